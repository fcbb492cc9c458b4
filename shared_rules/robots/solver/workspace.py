"""The solver's buffer: how it is shared out, what a position writes there, and the routes in it."""

from array import array

from shared_rules.robots.board import SLASH, Board
from shared_rules.robots.solver import layout
from shared_rules.robots.solver.beam import BYTES_A_PLACE, STATES
from shared_rules.robots.solver.memo import SMALL_TABLE
from shared_rules.viper import fill, put, repeat, typed

MIN_BUFFER = 24 * 1024
_MOST_STACK, _MOST_WIDTH = 1 << 14, 400
_PLAIN_STACK = 21 * layout.MAX_LENGTH + 64  # words
_FIRST_SLOTS = 4096  # an easy position should not wait for a large table to be cleared
_STEPS = b"\xf0\xff\xff\xff\1\0\0\0\x10\0\0\0\xff\xff\xff\xff"  # -16, 1, 16 and -1, as words
_BIT_NUMBERS = b"\0\1\2\5\3\x09\6\x0b\x0f\4\x08\x0a\x0e\7\x0d\x0c"


class Workspace:
    def __init__(self, buffer: bytearray, state: "array[int] | None" = None) -> None:
        if len(buffer) < MIN_BUFFER:
            raise ValueError("the buffer is too small")
        self.u8 = u8 = memoryview(buffer)[: len(buffer) & ~7]
        self.state = state or array("i", [0] * layout.STATE_SIZE)
        self.views = u8, typed(u8, "i"), typed(u8, "H"), self.state
        self.state[layout.WIDTH] = min((len(u8) - STATES) // BYTES_A_PLACE, _MOST_WIDTH)

    def load(self, board: Board, target: int, first_axes: int) -> None:
        u8, state = self.u8, self.state
        fill(u8[: layout.CLEARED], 0)
        put(u8, 4 * layout.STEPS, _STEPS + _BIT_NUMBERS)
        put(u8, layout.WALLS, board.walls)
        for cell, (color, slope) in board.barriers.items():
            u8[layout.BARRIERS + cell] = layout.BARRIER | color << 2 | (1 if slope == SLASH else 3)
        state[layout.TARGET], state[layout.FIRST_AXES] = target, first_axes
        state[layout.REVISIT] = 0

    def seat(self, colors: list[int], robots: "tuple[int, ...]", on_the_board: bool = True) -> None:
        """The robots of these colours take the slots."""
        u8 = self.u8
        put(u8, layout.OCCUPIED, u8[layout.BARRIERS : layout.BARRIERS + 256])
        for slot, color in enumerate(colors):
            u8[layout.COLORS + slot], u8[layout.STARTS + slot] = color, robots[color]
            u8[layout.OCCUPIED + robots[color]] = (slot + 1) * on_the_board
        self.state[layout.ROBOTS] = len(colors)

    def share_for_plans(self) -> None:
        state, room = self.state, len(self.u8) - layout.APPOINTMENTS
        blocks = state[layout.MOST_BLOCKS] = min(room // 1536, layout.MAX_BLOCKS)
        bottom = state[layout.BOTTOM] = layout.APPOINTMENTS // 4 + 128 * blocks
        visited = state[layout.CEILING] = state[layout.VISITED] = bottom + min(
            room // 10, _MOST_STACK
        )
        slots = state[layout.VISITED_SLOTS] = min(room // 80, SMALL_TABLE)
        state[layout.BARREN] = visited + 2 * slots
        state[layout.HOME], state[layout.STAMP] = layout.ALONE, 0
        fill(self.u8[4 * visited : 4 * state[layout.BARREN]], 0)
        fill(self.u8[2 * layout.APPOINTED : 2 * (layout.APPOINTED + layout.MAX_BLOCKS + 1)], 0)
        self._table, state[layout.BARREN_SLOTS] = layout.BARREN, 0

    def share_for_plain_search(self) -> None:
        """The plain search needs no rays and no lists, so its visited states get their room too."""
        state = self.state
        state[layout.BOTTOM] = layout.RAYS
        state[layout.CEILING] = state[layout.VISITED] = layout.RAYS + _PLAIN_STACK
        state[layout.HOME], state[layout.BLOCKS] = layout.DISTANCE, 0
        self._table, state[layout.VISITED_SLOTS] = layout.VISITED, 0

    def grow_table(self, steps: int) -> None:
        """The table that has the rest of the buffer uses as much of it as the work so far calls for."""
        u8, state = self.u8, self.state
        first, slots = 4 * state[self._table], state[self._table + 1]
        room = (len(u8) - first) // 8
        wanted = min(max(steps // 4 if self._table == layout.BARREN else steps, _FIRST_SLOTS), room)
        while wanted & wanted - 1 and room > SMALL_TABLE:
            wanted &= wanted - 1
        if wanted > slots:
            table = u8[first : first + 8 * wanted]
            if slots > SMALL_TABLE:
                repeat(table, 8 * slots)  # so each entry is also where its key now leads
            else:
                fill(table, 0)
            state[self._table + 1] = wanted

    def share_for_beam(self) -> None:
        fill(self.u8[4 * layout.TRAILS : STATES], 0)
        fill(self.u8[STATES : STATES + 16 * self.state[layout.WIDTH]], layout.NEVER)

    def share_after_beam(self) -> None:
        """In a large buffer, the barren table lies beyond the beam's reach."""
        state, slots = self.state, self.state[layout.BARREN_SLOTS]
        self.share_for_plans()
        if 4 * state[layout.BARREN] >= STATES + BYTES_A_PLACE * state[layout.WIDTH]:
            state[layout.BARREN_SLOTS] = slots

    def set_plan(self, blocks: list[int]) -> None:
        for at, block in enumerate(blocks, layout.PLAN):
            self.u8[2 * at], self.u8[2 * at + 1] = block & 255, block >> 8
        self.state[layout.BLOCKS] = len(blocks)

    def _move(self, slot_and_direction: int) -> tuple[int, int]:
        return self.u8[layout.COLORS + (slot_and_direction >> 2 & 7)], slot_and_direction & 3

    def followed_route(self) -> list[tuple[int, int]]:
        """The moves on the stack that have none left."""
        u8, words = self.u8, range(self.state[layout.FLOOR] + 1, self.state[layout.TOP])
        return [self._move(u8[4 * word + 2]) for word in words if u8[4 * word + 3] < 2]

    def beamed_route(self) -> list[tuple[int, int]]:
        u8, width, link = self.u8, self.state[layout.WIDTH], self.state[layout.PLACE]
        route = [self._move(link)]
        for layer in range(self.state[layout.LAYER] - 1, -1, -1):
            at = STATES + 2 * ((8 + layer) * width + (link >> 5))
            link = u8[at] | u8[at + 1] << 8
            route.insert(0, self._move(link))
        return route
