"""The fullest match and race that there can be, for the heap and the C stack."""

from bidglass._firmware import languages
from bidglass._firmware.messages import Message
from tests.handheld import rules

# The language with the largest catalogue.
LANGUAGE = max(
    languages.installed(), key=lambda code: len(languages.language_files()[f"texts/{code}"])
)
SETTINGS = {
    "language": LANGUAGE,
    "people": [["Ěščřžýá", 4]] * 7,
    "computer": 1,  # it plans, but these targets are too long for it to bid
    "rules": rules(silver=True, fewest=7, most=9, ricochet=True, equal_bids=True, penalty=True),
    "drivers": [4, [[-1, 4, 0], [2, 6, 3], [2, 0, 2], [2, 3, 4]]],
    "race": {"preview": True, "rows": 100},
}
_HINTS = "click right click " * 4
_BIDS = "up click up*91 click " + "".join(f"up down*{n} click up click " for n in range(1, 7))
# Key scripts, each with the English of a text that then shows.
RACE = (
    ("right click click click click" + " left up right down" * 7, "✚ slide  ● look/done  ▬ undo"),
    ("click click wait:4 click wait:3 up wait:1 long", "Go on"),
    ("up click", "Referee"),
)
MATCH = (
    ("up down click click click wait:7", "✚bid ▬undo"),
    (_BIDS + "click right " + "left right " * 37 + "wait:3 power wait:1", "74/99"),
    ("left right " * 12 + "long*24", "74/99"),
    ("left right " * 12 + "click click up click click", "Scores"),
    ("long long left wait:1 click " + "click click click click " * 6 + "up wait:2", "Best route"),
    ("long click wait:7 " + _HINTS + "click click down click click up click", "Move which robot?"),
    ("long down click right right", "Preset"),
    ("long down down click up", "Perfect"),
)


def play(handheld, parts):
    language = languages.installed()[LANGUAGE]
    for keys, english in parts:
        handheld.play(keys)
        handheld.expect(language.forms(Message(english))[0], within_ms=8000)
