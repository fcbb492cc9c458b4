"""A race's round as the history keeps it.

Version 1: the round's number in 16 bits, a byte of flags, and then CAR for each car. That is its lane, row,
batteries and turn in the driving order (SAT_OUT if it had finished), all at the round's end; its
effort; and its program, as each tile's place in COMMANDS counted from 1, or zeros if none is known.
"""

import struct

from shared_rules.race.controller import COMMANDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CAR = "<bhBBI8s"
SAT_OUT = 255
TRACK, SLIDES = 1, 2  # the flags: the places are known; efforts are slides, not milliseconds


def packed_round(race: "Any") -> bytes:
    packed = struct.pack(
        "<HB", race.round, TRACK * bool(race.track) | SLIDES * race.counts_slides()
    )
    for index, car in enumerate(race.cars):
        turn = race.order.index(index) if index in race.order else SAT_OUT
        tiles = bytes([COMMANDS.index(tile) + 1 for tile in race.programs[index] or ()])
        effort = race.efforts[index] or 0
        packed += struct.pack(CAR, car.lane, car.row, car.batteries, turn, effort, tiles)
    return packed
