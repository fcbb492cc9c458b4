"""What goes into the case, as plain solids at the places that the board gives them."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from manifold3d import Manifold, OpType

from hardware.board.layout import Point
from hardware.board.parts_list import BOARD_SCREW_MM, CASE_SCREW_MM
from hardware.case import measures as m
from hardware.case.measures import WALL, Measures
from hardware.schematics.circuit import PICO

_SIDES = 32
_JOINT_HEIGHT = 2.5  # of a clipped leg in its solder
_SCREW_CORE = 1.2  # its thread cuts into the plastic, as it is meant to
Pieces = Iterator[tuple[str, Any]]  # a material, and a solid


def block(at: Point, width: float, length: float, low: float, high: float) -> Any:
    cube = Manifold.cube((width, length, abs(high - low)), center=True)
    return cube.translate((at[0], -at[1], (low + high) / 2))


def rod(
    at: Point, radius: float, low: float, high: float, top: float = -1, sides: int = _SIDES
) -> Any:
    return Manifold.cylinder(high - low, radius, top, sides).translate((at[0], -at[1], low))


def _lying(at: Point, z: float, radius: float, length: float, turn: float = 0) -> Any:
    """Along x, unless it is turned."""
    body = Manifold.cylinder(length, radius, -1, _SIDES, center=True).rotate((0, 90, turn))
    return body.translate((at[0], -at[1], z))


def union(solids: list[Any]) -> Any:
    return Manifold.batch_boolean(solids, OpType.Add)


@dataclass
class Mockups:
    fit: Measures

    def _middle(self, ref: str, dx: float = 0, dy: float = 0) -> Point:
        x, y = self.fit.survey.middle_of(ref)
        return x + dx, y + dy

    def _joints(self, ref: str) -> Pieces:
        low, high = self.fit.board_back, _JOINT_HEIGHT
        for pad in self.fit.survey.pads:
            if pad.ref == ref and pad.is_plated:
                at, radius = (pad.x, pad.y), pad.size / 2
                if self.fit.board.places[ref].on_back:
                    yield "metal", rod(at, radius, 0, high, 0.3, 12)
                else:
                    yield "metal", rod(at, 0.3, low - high, low, radius, 12)

    def _board(self) -> Pieces:
        board, radius = self.fit.board, self.fit.board.corner_radius
        across, along = board.width / 2 - radius, (radius, board.length - radius)
        corners = [
            rod((x, y), radius, -board.thickness, 0) for x in (-across, across) for y in along
        ]
        plate = Manifold.batch_hull(corners)
        holes = [
            rod((p.x, p.y), p.drill / 2, -9, 9) for p in self.fit.survey.pads if not p.is_plated
        ]
        yield "board", plate - union(holes)

    def _sockets(self) -> Pieces:
        top = self.fit.board_back
        for number in (1, 40):
            at = self._middle(PICO)[0], self.fit.survey.pad((PICO, number)).y
            yield "black", block(at, 51.3, 2.54, top - m.SOCKET_HEIGHT, top)

    def _pico(self) -> Pieces:
        face, (x, y) = self.fit.pico_face, self._middle(PICO)
        under, mouth = face + m.PICO_THICKNESS, self.usb_mouth
        yield "green", block((x, y), 51, 21, face, under)
        for number in (1, 40):
            at = x, self.fit.survey.pad((PICO, number)).y
            yield "black", block(at, 50.8, 2.5, under, under + m.HEADER_HEIGHT)
            yield "metal", block(at, 49.5, 1, face - 1, face)
        yield "black", block((x, y), 7, 7, face - 0.9, face)
        yield "metal", block((mouth - 2.8, y), 5.6, 8, face - m.USB_HEIGHT, face)
        yield "white", block(self.fit.bootsel, 4.25, 3.2, face - 2.5, face)
        yield "white", block((x - 21.5, y), 4, 6, face - m.PICO_TALLEST, face)

    @property
    def usb_mouth(self) -> float:
        return self.fit.survey.pad((PICO, 1)).x + m.USB_REACH

    def _plug(self) -> Pieces:
        y, axis, half = self._middle(PICO)[1], self.fit.usb_axis, m.PLUG_HEIGHT / 2
        yield "metal", block((self.usb_mouth + 0.65, y), 1.3, 6.9, axis - 0.9, axis + 0.9)
        yield "black", block((self.usb_mouth + 11.3, y), 20, m.PLUG_WIDTH, axis - half, axis + half)

    def _holder_at(self, dy: float = 0) -> Point:
        plus = self.fit.survey.pad(("BT1", 1))
        return plus.x - 23.725, plus.y + 11.75 + dy

    def _holder(self) -> Pieces:
        top = self.fit.board_back
        tray = block(self._holder_at(), 52.7, 37.5, top - m.HOLDER_HEIGHT + 1.5, top)
        rows = [block(self._holder_at(dy), 48, 10.8, -99, top - 3) for dy in (-11.75, 0, 11.75)]
        yield "black", tray - union(rows)

    def _cells(self) -> Pieces:
        z = self.fit.board_back - m.HOLDER_HEIGHT + 5.25
        for dy in (-11.75, 0, 11.75):
            yield "copper", _lying(self._holder_at(dy), z, 5.25, 44.5)

    def _oled(self) -> Pieces:
        given = self.fit.given
        at = self._middle("DS1", 0, given.oled_length / 2 - given.oled_pins_down)
        top = given.oled_height - 1.6
        yield "black", block(self._middle("DS1"), 10.2, 2.5, 0, top - 1.2)
        yield "metal", block(self._middle("DS1"), 8.6, 1, top, top + 2)
        yield "blue", block(at, given.oled_width, given.oled_length, top - 1.2, top)
        glass = self.fit.picture[0], self.fit.picture[1] + 2
        size = given.picture_width + 5, given.picture_length + 8.4
        yield "glass", block(glass, *size, top, given.oled_height)

    def _stick(self) -> Pieces:
        yield "black", block(self._middle("JS1"), 10, 10, 0, 3.6)
        yield "metal", block(self._middle("JS1"), 11.3, 7.6, 0, 3)
        yield "metal", rod(self._middle("JS1"), 5, 3.6, m.STICK_BODY)

    def stem(self) -> Any:
        return block(self._middle("JS1"), m.STEM_WIDTH, m.STEM_WIDTH, m.STICK_BODY, m.STEM_TOP)

    def slider(self) -> Any:
        """In both of its positions at once."""
        return block(self._middle("SW1", 0, 2 - m.SLIDER_REACH), 4, 4, 1.3, 3.5)

    def _switch(self) -> Pieces:
        yield "metal", block(self._middle("SW1"), 8.6, 4.4, 0, m.SWITCH_HEIGHT)
        yield "black", self.slider()

    def _piezo(self) -> Pieces:
        at = self._middle("BZ1")
        yield "black", rod(at, m.PIEZO_RADIUS, 0, m.PIEZO_HEIGHT) - rod(at, 1, 3, 9)

    def _axial(self, ref: str, material: str, radius: float, length: float) -> Pieces:
        one, other = (self.fit.survey.pad((ref, number)) for number in (1, 2))
        turn = math.degrees(math.atan2(other.y - one.y, other.x - one.x))
        yield material, _lying(self._middle(ref), radius, radius, length, turn)
        yield "metal", _lying(self._middle(ref), radius, 0.35, 10.6, turn)

    def _diode(self) -> Pieces:
        yield from self._axial("D1", "black", 1.35, 5.2)
        yield "white", _lying(self._middle("D1", 0, -1.8), 1.4, 1.4, 0.8, 90)

    def _links(self) -> Pieces:
        for dx in (-2.54, 2.54):
            yield "metal", _lying(self._middle("JP1", dx), 0.4, 0.4, 5.6, 90)

    def _board_screws(self) -> Pieces:
        under = self.fit.board_back
        for at in self.fit.board.board_screws:
            yield "metal", rod(at, 2.8, under - 2.4, under)
            yield "metal", rod(at, _SCREW_CORE, under, under + BOARD_SCREW_MM)

    def _case_screws(self) -> Pieces:
        outside = self.fit.floor - WALL
        for at in self.fit.board.case_screws:
            yield "metal", rod(at, 2.8, outside + 0.1, outside + 1.4, 1.5)
            yield "metal", rod(at, 1.5, outside + 0.1, outside + 0.4 + CASE_SCREW_MM)

    def _nuts(self) -> Pieces:
        for at in self.fit.board.case_screws:
            nut = rod(at, m.NUT_WIDTH / math.sqrt(3), 0, m.NUT_HEIGHT, sides=6)
            yield "metal", nut - rod(at, 1.5, -1, 9)

    def all(self) -> dict[str, list[tuple[str, Any]]]:
        soldered = {
            PICO: ("sockets", self._sockets()),
            "BT1": ("holder", self._holder()),
            "DS1": ("OLED", self._oled()),
            "JS1": ("stick", self._stick()),
            "SW1": ("switch", self._switch()),
            "BZ1": ("piezo", self._piezo()),
            "D1": ("diode", self._diode()),
            "R1": ("resistor", self._axial("R1", "beige", 1.25, 6.3)),
            "JP1": ("links", self._links()),
        }
        return {name: [*pieces, *self._joints(ref)] for ref, (name, pieces) in soldered.items()} | {
            "board": list(self._board()),
            "stem": [("black", self.stem())],
            "Pico": list(self._pico()),
            "cells": list(self._cells()),
            "plug": list(self._plug()),
            "nuts": list(self._nuts()),
            "board's screws": list(self._board_screws()),
            "case's screws": list(self._case_screws()),
        }
