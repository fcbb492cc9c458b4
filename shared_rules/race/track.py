"""A track. Lanes count from 0 on the left here, rows from 0 at the start."""

from shared_rules.rng import Rng

FREE, CARPET, SPEEDER, OBSTACLE, PUDDLE, BLOCKED = tuple(b".~+o%#")
SPACES = b".~+o%#"
MIN_LANES, MAX_LANES, MAX_ROWS = 3, 8, 100
NO_WAY = 255
OTHER_LANES, TOO_LONG = 1, 2
_STEPS = ((0, 1), (-1, 1), (1, 1), (0, -1))  # all that a car can do, one space at a time
_VERSION = 1


class Track:
    """`spaces` holds the marks row by row. A section is a track without a start row."""

    def __init__(self, lanes: int, spaces: bytes) -> None:
        self.lanes = lanes
        self.spaces = spaces
        self.rows = len(spaces) // lanes
        self._to_go: bytearray | None = None

    def at(self, lane: int, row: int) -> int:
        """Walls read as blocked spaces, and past the finish line the track is free."""
        if row < 0 or not 0 <= lane < self.lanes:
            return BLOCKED
        return self.spaces[row * self.lanes + lane] if row < self.rows else FREE

    def start_lanes(self) -> list[int]:
        return [lane for lane in range(self.lanes) if self.spaces[lane] != BLOCKED]

    def _flood(self, first: list[tuple[int, int]], sign: int) -> bytearray:
        """Steps from the nearest of `first`, driving forwards (sign 1) or in reverse (-1)."""
        steps = bytearray(bytes([NO_WAY]) * len(self.spaces))
        count = 0
        while first:
            following = []
            for lane, row in first:
                if 0 <= row < self.rows and 0 <= lane < self.lanes:
                    index = row * self.lanes + lane
                    if steps[index] == NO_WAY and self.spaces[index] != BLOCKED:
                        steps[index] = min(count + 1, NO_WAY - 1)
                        for across, along in _STEPS:
                            following.append((lane + across, row + sign * along))
            first, count = following, count + 1
        return steps

    def to_go(self, lane: int, row: int) -> int:
        """Steps to the finish around blocked spaces: NO_WAY in a trap, 0 or less past the line."""
        if row >= self.rows:
            return self.rows - row
        if self._to_go is None:
            self._to_go = self._flood([(top, self.rows - 1) for top in range(self.lanes)], -1)
        return self._to_go[row * self.lanes + lane]

    def traps(self) -> list[tuple[int, int]]:
        """The (lane, row) of each space that a car can reach and not finish from."""
        reached = self._flood([(lane, 0) for lane in range(self.lanes)], 1)
        spaces = [(i % self.lanes, i // self.lanes) for i, n in enumerate(reached) if n != NO_WAY]
        return [space for space in spaces if self.to_go(*space) == NO_WAY]

    def is_sound(self) -> bool:
        return bool(self.start_lanes()) and not self.traps()


def join(sections: list[Track]) -> Track:
    """A free start row, then the sections, the first nearest to the start."""
    lanes = sections[0].lanes
    return Track(lanes, bytes([FREE]) * lanes + b"".join(section.spaces for section in sections))


def joint_fault(sections: list[Track], section: Track) -> int:
    """0, or why this section cannot follow those."""
    if sections and section.lanes != sections[0].lanes:
        return OTHER_LANES
    return TOO_LONG if sum(part.rows for part in sections) + section.rows >= MAX_ROWS else 0


def random_track(lanes: int, rows: int, rng: Rng) -> Track:
    """The track is always sound: no two blocked spaces touch, so a step forwards is always open."""
    spaces = bytearray(bytes([FREE]) * (lanes * rows))
    for index in range(2 * lanes, len(spaces)):
        space = rng.choice(b"...........................~~~+++ooo%%###")
        near = (index - 1, index - lanes - 1, index - lanes, index - lanes + 1)
        if space != BLOCKED or all(spaces[other] != BLOCKED for other in near):
            spaces[index] = space
    return Track(lanes, bytes(spaces))


def pack_track(track: Track) -> bytes:
    """Version 1: the version, the number of lanes, then the marks from the start row on."""
    return bytes((_VERSION, track.lanes)) + track.spaces


def unpack_track(data: bytes) -> Track:
    if len(data) < 2 + MIN_LANES or data[0] != _VERSION or not MIN_LANES <= data[1] <= MAX_LANES:
        raise ValueError("no track of a known version")
    return Track(data[1], bytes(data[2:]))
