"""The four printed parts, where they are in the closed case. A drawing's y is down, a solid's up."""

import math
from typing import Any

import build123d as cad

from hardware.board.layout import Point
from hardware.case import measures as m
from hardware.case.measures import THIN_WALL, WALL, Measures
from hardware.schematics.circuit import PICO

_SEAM = -4.0  # where front and back meet: below the board, which thus lies in the front
_CHAMFER, _PLAY = 1.7, 0.1
_LEAN = 0.85  # an overhang's step outwards for each mm up: 40 degrees
_SCREW, _PILOT_HOLE, _COUNTERSINK = 3.0, 2.7, 6.4
_SWITCH_NOTCH = 9.6  # leaves room for a fingernail on either side of the slider
_WINDOW_MARGIN, _WINDOW_BEVEL = 1.5, 1.6
_RING, _RING_BORE, _RING_FLANGE = 15.7, 7.7, 17.2  # radii
_CAP_TOP = m.STEM_TOP + THIN_WALL + 0.5
_RING_TOP = _CAP_TOP + 0.8
_LIP_ENDS = (11.5, 6.5)  # from the top and the bottom; the holder and the Pico lie between


def _raised(face: Any, at: Point, low: float, high: float, taper: float = 0) -> Any:
    return cad.extrude(cad.Pos(at[0], -at[1], low) * face, high - low, taper=taper)


def _rod(at: Point, radius: float, low: float, high: float) -> Any:
    return _raised(cad.Circle(radius), at, low, high)


def _turned(at: Point, profile: list[Point]) -> Any:
    """`profile` has radii and heights."""
    face = cad.Plane.XZ * cad.Polygon(*profile, align=None)
    return cad.Pos(at[0], -at[1]) * cad.revolve(face, cad.Axis.Z)


def _slab(fit: Measures, beyond: float, low: float, high: float) -> Any:
    """In the board's outline, but larger by `beyond` on each side."""
    board = fit.board
    face = cad.RectangleRounded(
        board.width + 2 * beyond, board.length + 2 * beyond, board.corner_radius + beyond
    )
    return _raised(face, (0, board.length / 2), low, high)


def _tray(fit: Measures, inside: float) -> Any:
    """From the seam to the ceiling or the floor."""
    gap, is_front = fit.given.clearance, inside > _SEAM
    block = _slab(fit, gap + WALL, *sorted((_SEAM, inside + math.copysign(WALL, inside))))
    bed = block.faces().sort_by(cad.Axis.Z)[-1 if is_front else 0]
    block = cad.chamfer(bed.edges(), _CHAMFER * _LEAN, _CHAMFER, reference=bed)
    return block - _slab(fit, gap, *sorted((_SEAM, inside)))


def _at_the_switch(fit: Measures, width: float, low: float, high: float) -> Any:
    depth = fit.given.clearance + WALL
    at = fit.survey.middle_of("SW1")[0], -depth / 2
    return _raised(cad.Rectangle(width, depth), at, low, high)


def _with_window(fit: Measures, shell: Any) -> Any:
    """Its frame hangs down to the glass, and it widens towards the eye."""
    given, face = fit.given, fit.ceiling + WALL
    width, length = (
        each + 2 * _WINDOW_MARGIN for each in (given.picture_width, given.picture_length)
    )
    glass = given.oled_height + given.clearance
    slope = min(face - glass - THIN_WALL, _WINDOW_BEVEL)
    shell += _raised(cad.Rectangle(width + 2 * WALL, length + 2 * WALL), fit.picture, glass, face)
    opening = cad.Rectangle(width, length)
    shell -= _raised(opening, fit.picture, glass, face)
    return shell - _raised(opening, fit.picture, face - slope, face, taper=-45)


def front(fit: Measures) -> Any:
    gap, ceiling, face = fit.given.clearance, fit.ceiling, fit.ceiling + WALL
    shell = _with_window(fit, _tray(fit, ceiling))
    for at in fit.board.board_screws:
        shell += _rod(at, _PILOT_HOLE / 2 + THIN_WALL, 0, ceiling)
        shell -= _rod(at, _PILOT_HOLE / 2, 0, ceiling)
    nut = (m.NUT_WIDTH + gap) / math.sqrt(3)
    for at in fit.board.case_screws:  # the board keeps each nut in its pocket
        shell += _rod(at, nut + THIN_WALL, 0, ceiling)
        shell -= _raised(cad.RegularPolygon(nut, 6), at, 0, m.NUT_HEIGHT + gap)
        shell -= _rod(at, _SCREW / 2 + gap, 0, ceiling)
    shell -= _rod(fit.survey.middle_of("JS1"), _RING + gap, ceiling, face)
    x, y = fit.survey.middle_of("BZ1")
    around = [
        (3.6 * math.cos(n * math.tau / 6), 3.6 * math.sin(n * math.tau / 6)) for n in range(6)
    ]
    shell -= [_rod((x + dx, y + dy), 0.9, ceiling, face) for dx, dy in [(0, 0), *around]]
    return shell - _at_the_switch(fit, _SWITCH_NOTCH, _SEAM, m.SWITCH_HEIGHT + 0.8)


def _lips(fit: Measures) -> Any:
    """They reach into the front at both ends, and hold the back in place."""
    top, board = fit.board_back - _PLAY, fit.board
    lip = _slab(fit, fit.given.clearance, fit.floor, _SEAM) + _slab(fit, 0, _SEAM, top)
    lip += _at_the_switch(fit, _SWITCH_NOTCH - 2 * fit.given.clearance, _SEAM, top)
    start, end = _LIP_ENDS[0], board.length - _LIP_ENDS[1]
    between = _raised(
        cad.Rectangle(2 * board.width, end - start), (0, (start + end) / 2), fit.floor, 0
    )
    return lip - _slab(fit, -THIN_WALL, fit.floor, 0) - between


def back(fit: Measures) -> Any:
    gap, outside = fit.given.clearance, fit.floor - WALL
    shell, bore = _tray(fit, fit.floor) + _lips(fit), _SCREW / 2 + gap
    for at in fit.board.case_screws:
        shell += _rod(at, 4, fit.floor, fit.board_back)
        neck = outside + (_COUNTERSINK / 2 - bore) / _LEAN
        hole = [(0, outside), (_COUNTERSINK / 2, outside), (bore, neck), (bore, 0), (0, 0)]
        shell -= _turned(at, hole)
    shell -= _rod(fit.bootsel, 1.5, outside, fit.floor)
    in_the_wall = fit.board.width / 2 + gap + WALL / 2, fit.survey.middle_of(PICO)[1]
    grip = cad.Rectangle(WALL, m.PLUG_WIDTH + 2 * gap)
    return shell - _raised(grip, in_the_wall, outside, fit.usb_axis + m.PLUG_HEIGHT / 2 + gap)


def ring(fit: Measures) -> Any:
    """It stands on the board, caught under the front, and rises above the cap."""
    flange = fit.ceiling - _PLAY
    outer = [
        (_RING_FLANGE - _LEAN * (flange - THIN_WALL), 0),
        (_RING_FLANGE, flange - THIN_WALL),
        (_RING_FLANGE, flange),
        (_RING, flange),
        (_RING, _RING_TOP - 0.6),
        (_RING - 0.6, _RING_TOP),
    ]
    dish = [(_RING - 1.9, _RING_TOP), (_RING_BORE, m.STICK_BODY + 1), (_RING_BORE, 0)]
    return _turned(fit.survey.middle_of("JS1"), outer + dish)


def cap(fit: Measures) -> Any:
    at, low = fit.survey.middle_of("JS1"), m.STICK_BODY + 1.1
    hollow = [(4.7, _CAP_TOP), (2.5, _CAP_TOP - 0.4), (0, _CAP_TOP - 0.5)]
    knob = _turned(at, [(0, low), (4.3, low), (6.5, low + 2.2 / _LEAN), (6.5, _CAP_TOP), *hollow])
    width = m.STEM_WIDTH + fit.given.stem_clearance
    return knob - _raised(cad.Rectangle(width, width), at, low, m.STEM_TOP)


def all_parts(fit: Measures) -> dict[str, Any]:
    return {make.__name__: make(fit) for make in (front, back, ring, cap)}
