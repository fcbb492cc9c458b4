"""Where everything lies: in mm, seen from the front, x from the middle and y down from the top.

No part hides another's solder joints, once the Pico is out of its sockets.
"""

from dataclasses import dataclass, field

from hardware.schematics.circuit import LINKS, PICO, Pin

Point = tuple[float, float]


@dataclass(frozen=True)
class Place:
    x: float
    y: float
    turn: int = 0  # degrees anticlockwise, seen from the part's own side
    on_back: bool = False


@dataclass(frozen=True)
class Track:
    """It leaves its pad up or down, to the first of `turns`: a y, then an x, and so on by turns.
    Then it runs straight on until it is in line with its end."""

    start: Pin
    turns: tuple[float, ...]
    end: Pin
    on_back: bool = False

    def corners(self, start: Point, end: Point) -> list[Point]:
        points, last = [start], end[1 - len(self.turns) % 2]
        for index, value in enumerate((*self.turns, last)):
            x, y = points[-1]
            points.append((value, y) if index % 2 else (x, value))
        return list(dict.fromkeys([*points, end]))


@dataclass(frozen=True)
class Label:
    text: str
    x: float
    y: float
    size: float = 1.2
    on_back: bool = False
    turn: int = 0


_PLACES = {
    PICO: Place(1.2, 80.4, 90, on_back=True),
    "BT1": Place(23.725, 20, on_back=True),
    "DS1": Place(0, 10.5),
    "JS1": Place(0, 55.5),
    "BZ1": Place(-18.3, 7.2, 180),
    "SW1": Place(18.4, 4.5, 180),
    "D1": Place(21.4, 75.3, 270),
    "R1": Place(-22.93, 85.2),
    "JP1": Place(3.74, 80.4),
}
# Ground is poured on both sides. The x of a track through a row of the Pico's is between two pins.
_TRACKS = (
    Track((PICO, 24), (), ("JS1", 1)),
    Track((PICO, 26), (), ("JS1", 2)),
    Track((PICO, 25), (), ("JS1", 3), on_back=True),
    Track((PICO, 27), (64, 0), ("JS1", 5)),
    Track((PICO, 29), (66, 2), ("JS1", 6), on_back=True),
    Track(("JP1", 1), (74.5, 6.28, 68, 8, 17), ("DS1", 1)),
    Track(("JP1", 4), (82.94, 8.82, 69, 9.6, 15.8), ("DS1", 2)),
    Track((PICO, 7), (86.5, 11.36, 14.6), ("DS1", 3)),
    Track((PICO, 6), (86.5, 13.9, 13.4), ("DS1", 4)),
    Track((PICO, 36), (), ("JP1", 2), on_back=True),
    Track((PICO, 20), (), ("R1", 1)),
    Track(("R1", 2), (82.6, -19.12, 14), ("BZ1", 1)),
    Track((PICO, 39), (), ("D1", 1)),
    Track(("D1", 2), (85.46, 18.98, 12), ("SW1", 2)),
    Track(("BT1", 1), (9.4,), ("SW1", 1)),
)
_LABELS = (
    Label("BZ1 piezo", -21, 15.6, 1.1),
    Label("either way", -21, 17.4, 1.1),
    Label("SW1", 16.8, 8.2, 1.1),
    Label("ON >", 19.4, 10.4, 1.1),
    Label("DS1 OLED, face up", 0, 26),
    Label("FIRST read its pins,", 0, 28.6),
    Label("and fit the links JP1", 0, 31.2),
    *(
        Label(name, 2.54 * (pin - 1.5), 15, 1.1, turn=90)
        for pin, name in enumerate(("PIN 1", "PIN 2", "SCL", "SDA"))
    ),
    Label("JS1 stick", 0, 48.6),
    Label("It fits one way round only", 0, 62.4, 1.1),
    Label("Sockets go on the BACK", 0, 68.6, 1.1),
    Label("OLED's pins begin", -12.5, 74.6, 1.1),
    Label("GND VCC: links", -14.4, 77.2, 1.1),
    Label("VCC GND: links", -14.4, 80.6, 1.1),
    Label("JP1", 3.74, 85.8, 1.1),
    Label("R1 220R", -6.8, 85.2, 1.1),
    Label("ring", 17.4, 77.8, 1.1),
    Label("D1 1N5817", 14.4, 80.4, 1.1),
    Label("BIDGLASS", 0, 94.6, 2.6),
    Label("Bidglass board 1", 0, 94.6, on_back=True),
    Label("BT1 holder, 3 x AAA", 0, 29, 1.6, on_back=True),
    Label("on THIS side, with tape", 0, 32.4, 1.6, on_back=True),
    Label("+", 20, 20, 2.4, on_back=True),
    Label("-", 20, 32.7, 2.4, on_back=True),
    Label("U1 Pico, in sockets on THIS side", 0, 65.8, 1.3, on_back=True),
    Label("chips away from the board", 0, 68.2, 1.3, on_back=True),
    Label("USB", 25.2, 80.4, 1.3, on_back=True, turn=90),
    Label("1", 25.33, 91.9, 1.1, on_back=True),
)
# Beside the two labels that say "links": how they lie.
_MARKS = tuple(
    tuple((x + 2 * (pad in (2, 4)), y + 2 * (pad in (3, 4))) for pad in link)
    for (x, y), links in zip(((-5.6, 75.9), (-5.6, 79.7)), LINKS.values(), strict=True)
    for link in links
)


@dataclass(frozen=True)
class Layout:
    width: float = 56
    length: float = 99
    corner_radius: float = 5
    thickness: float = 1.6
    track_width: float = 0.4
    clearance: float = 0.2
    # M3 holes: for the screws that hold the board in the case, and those that hold the case's back.
    board_screws: tuple[Point, ...] = ((-7, 4.8), (7, 4.8), (-20, 94.4), (20, 94.4))
    case_screws: tuple[Point, ...] = ((-23.5, 56.5), (23.5, 56.5))
    places: dict[str, Place] = field(default_factory=_PLACES.copy)
    tracks: tuple[Track, ...] = _TRACKS
    labels: tuple[Label, ...] = _LABELS
    marks: tuple[tuple[Point, ...], ...] = _MARKS
