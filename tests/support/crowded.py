"""The fullest match and race that there can be, for the heap and the C stack."""

from bidglass._firmware import languages
from bidglass._firmware.messages import Message
from bidglass._formats.roster.names import MOST_NAMES
from shared_rules.seats import usual_seats
from tests.support.handheld import roster, rules

# The language with the largest catalogue.
LANGUAGE = max(
    languages.installed(), key=lambda code: len(languages.language_files()[f"texts/{code}"])
)
_NAMES = [f"Ěščřž{number:02}" for number in range(MOST_NAMES)]
SETTINGS = {
    "language": LANGUAGE,
    "people": [[name, seat, "", 3] for name, seat in zip(_NAMES, usual_seats(7), strict=False)],
    "items": [roster(_NAMES)],
    "computer": 1,  # it plans, but these targets are too long for it to bid
    "rules": rules(silver=True, fewest=7, most=9, ricochet=True, equal_bids=True, penalty=True),
    "drivers": [4, [[-1, 4, 0], [2, 6, 3], [2, 0, 2], [2, 3, 4]]],
    "race": {"preview": True, "rows": 100},
}
_HINTS = "click right click*5 long "
_POINTS = ("down right", "down left", "left down", "left up", "up left", "up right", "right")
_BIDS = f"{_POINTS[0]} up*91 click " + "".join(f"{point} up click " for point in _POINTS[1:])
# Key scripts, each with the English of a text that then shows.
RACE = (
    (
        "right click click click right wait:0.3" + " left up right down" * 7,
        "✚ slide  ● look/done  ▬ help",
    ),
    ("click right click", "Driving order"),
    ("click wait:2 long", "Go on"),
    ("up click", "Referee"),
)
MATCH = (
    ("up down click click click wait:7", "✚bid ▬undo"),
    (_BIDS + "wait:0.3 click right " + "left right " * 37 + "wait:3 power wait:1", "74/99"),
    ("left right " * 12 + "long*24", "74/99"),
    ("left right " * 12 + "click click up up click click", "Scores"),
    # A Pico W restarts here, and the phones' next order must not meet the menus that follow.
    ("long long wait:5 left wait:1 click " + "click click click click wait:0.6 " * 6, "↑ show"),
    ("up right", "↔ moves"),
    ("long down click up up click down click", "✚ side  ▬ back"),
    ("left up click wait:1", "● next  ↓ menu  ▬ undo"),
    ("click wait:7", "✚bid ▬undo"),
    ("wait:3 " + _HINTS + "click click down click click up click", "Move which robot?"),
    ("long down click right right", "Preset"),
    ("long down*2 click", "Their bids rank lower by"),
    ("long down*2 click up wait:1 up", "Perfect"),
    ("long right wait:7", "✚bid ▬undo"),
)


def play(handheld, parts):
    language = languages.installed()[LANGUAGE]
    for keys, english in parts:
        handheld.play(keys)
        handheld.expect(language.forms(Message(english))[0], within_ms=15_000)
