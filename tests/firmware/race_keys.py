"""Key scripts for the race."""

from bidglass._firmware.constants import constants_of
from handheld.ui.gestures import GESTURE_NAMES
from shared_rules.race import lessons
from shared_rules.race.controller import GAP, SLOTS

GROUPS = constants_of("handheld.race.flows.enter_program")["GROUPS"]
RACE = "right click click click "  # up to the first player's track
CLOCK = "right wait:0.3 "
DONE = "click right click wait:0.3 "
TABLE = "right down click click click "
GO = "click wait:3 "
ON_A_SYNCED_TRACK = "right down click down click click click " + GO + "down up click "


def flicks(ways):
    return " ".join(GESTURE_NAMES[way] for way in ways) + " "


def entering(program):
    """At a table. Slots that it leaves out get the gap."""
    tiles = (program.split() + [GAP] * SLOTS)[:SLOTS]
    places = {tile: (a, b) for a, group in enumerate(GROUPS) for b, tile in enumerate(group)}
    return "".join(flicks(places[tile]) for tile in tiles)


def driving(program):
    """Enters a short program, and overrules the warning about its gaps."""
    return entering(program) + "click up wait:0.3 "


def lesson(number):
    """From its first screen to its verdict."""
    each = lessons.Lesson(number, "")
    tiles = sum(tile != lessons.BLANK for tile in each.scrambled(0)[4:12]) + 1
    tiles -= GAP in each.scrambled(0)[4:12]
    return f"click {flicks(each.solution)}{DONE}" + "click click " * tiles


ALL_LESSONS = "click ".join(map(lesson, range(lessons.COUNT))) + "click "
