"""What the case is made to fit. In mm; x and y as on the board, and z up from the board's front."""

import math
from dataclasses import dataclass, field
from typing import Any

from hardware.board.footprints import OLED_OUTLINE
from hardware.board.layout import Layout, Point
from hardware.board.survey import Survey
from hardware.schematics.circuit import PICO

WALL, THIN_WALL = 2.0, 1.7

PIEZO_RADIUS, PIEZO_HEIGHT = 6.1, 6.5
HOLDER_HEIGHT = 14.5  # with its cells, and the tape under it
SOCKET_HEIGHT, HEADER_HEIGHT, PICO_THICKNESS = 8.5, 2.54, 1.0
PICO_TALLEST = 4.3  # a Pico H's debug connector
USB_HEIGHT, USB_REACH = 2.6, 2.67  # the receptacle's, and how far it ends beyond pin 1
PLUG_WIDTH, PLUG_HEIGHT = 10.6, 8.5  # the most that micro-USB allows a plug's grip
STICK_BODY, STEM_TOP, STEM_WIDTH, STEM_PIVOT = 5.8, 10.0, 3.2, 1.23
SWITCH_HEIGHT, SLIDER_REACH = 4.7, 6.2
NUT_WIDTH, NUT_HEIGHT = 5.5, 2.4


def _parameter(usual: float, least: float, most: float, meaning: str) -> Any:
    return field(default=usual, metadata={"range": (least, most), "meaning": meaning})


@dataclass(frozen=True)
class Parameters:
    clearance: float = _parameter(0.3, 0.1, 0.6, "the gap between parts that fit together")
    stem_clearance: float = _parameter(
        0.1, 0, 0.4, "how much wider the cap's socket is than the stem"
    )
    oled_width: float = _parameter(OLED_OUTLINE[2] - OLED_OUTLINE[0], 20, 40, "of the module")
    oled_length: float = _parameter(OLED_OUTLINE[3] - OLED_OUTLINE[1], 20, 40, "of the module")
    oled_pins_down: float = _parameter(-OLED_OUTLINE[1], 0.5, 4, "from its top edge to its pins")
    oled_height: float = _parameter(5.4, 3, 7.5, "of its glass above our board")
    picture_width: float = _parameter(21.8, 15, 32, "of the area that lights up")
    picture_length: float = _parameter(10.9, 8, 18, "of the area that lights up")
    picture_down: float = _parameter(10.8, 6, 20, "from the pins to that area's middle")


@dataclass(frozen=True)
class Measures:
    given: Parameters = field(default_factory=Parameters)
    board: Layout = field(default_factory=Layout)
    survey: Survey = field(default_factory=Survey.load)

    @property
    def ceiling(self) -> float:
        return max(PIEZO_HEIGHT + 0.5, self.given.oled_height + 1.6)

    @property
    def board_back(self) -> float:
        return -self.board.thickness

    @property
    def pico_face(self) -> float:
        return self.board_back - SOCKET_HEIGHT - HEADER_HEIGHT - PICO_THICKNESS

    @property
    def floor(self) -> float:
        return min(self.pico_face - PICO_TALLEST, self.board_back - HOLDER_HEIGHT) - 0.4

    @property
    def usb_axis(self) -> float:
        return self.pico_face - USB_HEIGHT / 2

    @property
    def picture(self) -> Point:
        x, y = self.survey.middle_of("DS1")
        return x, y + self.given.picture_down

    @property
    def bootsel(self) -> Point:
        """A Pico has it 10.63 mm along from pin 1, and 5.39 mm across."""
        first, along, across = (self.survey.pad((PICO, number)) for number in (1, 20, 40))
        return (
            first.x + math.copysign(10.63, along.x - first.x),
            first.y + math.copysign(5.39, across.y - first.y),
        )
