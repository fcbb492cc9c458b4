"""Every screen, with the key script that reaches it. `make pictures` redraws docs/screens."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from bidglass._sim import screen
from tests.firmware.race_keys import CLOCK, DONE, GO, ON_A_SYNCED_TRACK, RACE, TABLE, entering
from tests.support.handheld import REGULARS, THREE_SEATS, roster, rules, simulated

FOLDER = Path(__file__).parents[2] / "docs" / "screens"
SCALE = 3


@dataclass
class Shot:
    keys: str
    text: str = ""  # that it must show
    settings: dict = field(default_factory=dict)
    prepare: Callable | None = None  # gets the chip before power-on


BID = "click wait:0.3 "  # a click straight after it would be taken for a slip
PRINTED = "up click " + "click " * 4
PLACED = PRINTED + "click click "
BEGIN = PLACED + "click "
BIDS = BEGIN + "left click right click down down click wait:14 "
SHOW = BIDS + "click right "
SOLVED = BEGIN + f"down down {BID} click right down click right up click down right up left wait:1 "
QUICK = "left left click right " + BID
WON = QUICK + "click right up wait:0.3 "
# Six of the roster, from the list's start.
SEATED = (
    "down click down down click down left down click left down click up down click up right "
    "down click right "
)
SLID = RACE + CLOCK + "right down down "
DRIVE = SLID + DONE + "wait:3 click "
PREVIEW = {"race": {"preview": True}, "seed": 12}
NEW_TO_RACING = {"offered_lessons": False}
ROUND = (
    "wait:0.6*3 left up click wait:1*2 right click wait:1*2 down click wait:9*6 click wait:0.6*2 "
    + " wait:0.05*3 ".join(("down", "click right up", "click down right", "up", "left"))
    + " wait:0.6*4 click wait:0.6*3 click wait:0.6*4"
)
CHIPS = {"rules": rules(targets="chips")}
BY_HAND = {"rules": rules(targets="hand")}
GUESTS = [["Markéta", 2], ["Jürgen", 3], ["Šárka", 1]]
WITH_A_CHILD = {"people": [["Ann", 2], ["Tim", 3, "", 2]]}
FIRST = {"first_start": True}
SIX = {"people": [["Ann", 10], ["Cyril", 2], ["Eva", 3], ["Greta", 0], ["Ivo", 8], ["Karel", 1]]}
ON_CELLS = {"draws": ["cell", True], "sides": [0, 5, 10, 15]}
CLUB = {"items": [roster(REGULARS)]}
# Three quick matches to two points.
EVENING = "left " + "right ".join(
    "".join(f"{seat} {BID} click right up wait:0.3 " for seat in winners)
    for winners in (("left", "right", "left"), ("up left", "right", "right"), ("left", "left"))
)
TO_TWO = SIX | {"rules": rules(goal=2)}

SHOTS = {
    "home": Shot("", "Referee"),
    "more": Shot("down", "Puzzles"),
    "settings": Shot("down down click", "Sound"),
    "display-settings": Shot("down down click down down click", "SSD1306"),
    "rules": Shot("up up click", "Preset"),
    "self-test-display": Shot("", "all four edges", FIRST),
    "self-test-stick": Shot("click wait:1", "Push up", FIRST),
    "self-test-buzzer": Shot("click wait:1 up right", "Buzzer", FIRST),
    "self-test-battery": Shot("click wait:1 up right click", "from USB", FIRST),
    "language": Shot("down down click up click down", "Čeština"),
    "czech": Shot(BEGIN, "Kolo 1", {"language": "cs"}),
    "german": Shot(BIDS, "Jürgen", {"language": "de", "people": GUESTS}),
    "quick-seats": Shot("left", "West: 0"),
    "quick-verdict": Shot(QUICK + "click right", "It worked"),
    "referee-menu": Shot("up", "Printed board"),
    "pick-side": Shot("up click up", "1D"),
    "stored-board": Shot("up down down click down down", "Kitchen"),
    "robots-menu": Shot(PRINTED, "At random"),
    "place-robot": Shot(PRINTED + "down click click up up left", "Where is"),
    "put-robots": Shot(PRINTED + "click", "Put robots"),
    "players": Shot(PLACED, "Who plays?"),
    "name": Shot(PLACED + "down*4 click down right down*14 right down*14", "New name"),
    "roster": Shot(PLACED + SEATED + "long", "Cyril", CLUB | {"people": None}),
    "where": Shot(PLACED + SEATED + "click", "Where does", CLUB | {"people": None}),
    "beside": Shot(PLACED + SEATED + "click left", "Which side", CLUB | {"people": None}),
    "six-seats": Shot("left", "Cyril: 0", SIX),
    "latecomer": Shot(f"left left {BID} click right up wait:0.3 click up", "Who comes", CLUB | SIX),
    "last-board": Shot("up", "Last board", ON_CELLS),
    "quick-targets": Shot("left click down", "Draw targets", ON_CELLS),
    "quick-target": Shot("left wait:2", "from the", ON_CELLS),
    "results": Shot(EVENING + "down down left", "1/3", TO_TWO),
    "standings": Shot(EVENING + "down down right", "Season 1", TO_TWO),
    "does-it-count": Shot(WON + "click click up up click", "It counts"),
    "target-cell": Shot(BEGIN, "Round 1"),
    "target-chip": Shot(BEGIN, "Round 1", CHIPS),
    "enter-colour": Shot(BEGIN, "Which target?", BY_HAND),
    "enter-shape": Shot(BEGIN + "up", "which shape?", BY_HAND),
    "drawing": Shot(BEGIN, "Drawing a target", {"rules": rules(fewest=5, most=9)}),
    "bid": Shot(BEGIN + "left click wait:5 right", "East"),
    "bid-taken": Shot(BEGIN + "left click wait:5 right up", "taken by West"),
    "bid-pair": Shot("left left click up", "Who?", SIX),
    "bid-board": Shot("up down click click click left click right", "East"),
    "whose-bid": Shot(BIDS + "click click click down click", "Who bid 7?"),
    "undone": Shot(BIDS + "long", "Undone: a bid"),
    "glass": Shot(BIDS, "South"),
    "glass-menu": Shot(BIDS + "click", "End now"),
    "glass-paused": Shot(BIDS + "click up", "PAUSED"),
    "glass-board": Shot(BIDS + "click down", "South"),
    "board-waiting": Shot("up down click click click wait:3.5", "Yellow"),
    "time-up": Shot(BIDS + "wait:50", "TIME"),
    "hint": Shot(BEGIN + "wait:3 click right click click", "Exactly"),
    "hint-move": Shot(BEGIN + "wait:3 click right click*4", "2/"),
    "match-menu": Shot(BEGIN + "click click", "Scores"),
    "demonstration": Shot(SHOW + "up wait:1", "/5"),
    "pick-robot": Shot(SHOW + "click", "Which robot?"),
    "zoomed": Shot(SHOW, "0/5", {"zoomed": True}),
    "failed": Shot(SHOW + "click click click", "Next: East, 7"),
    "success": Shot(SOLVED, "Success", CHIPS),
    "it-worked": Shot(SHOW + "click click up click click click", "other robots"),
    "move-robots": Shot(SOLVED + "click click", "Move robots", CHIPS),
    "scoreboard": Shot(SOLVED + "click", "Best", CHIPS),
    "replay": Shot(SOLVED + "click up right", "Best route", CHIPS),
    "replay-board": Shot("up down click click click wait:3 click left up right wait:1", "2/"),
    "handicaps": Shot(BEGIN + "click click up*4 click down right right", "rank lower"),
    "handicap-bids": Shot(
        BEGIN + "down down down click left up click wait:9", "7(-2)", WITH_A_CHILD
    ),
    "victory": Shot(WON, "wins with 1", {"rules": rules(goal=1)}),
    "statistics": Shot(
        SOLVED + "click click click up", "Perfect", {"rules": rules(goal=1, targets="chips")}
    ),
    "puzzles": Shot("down click", "Medium"),
    "puzzle": Shot("down click up click click wait:4.5", "Puzzle"),
    "puzzle-result": Shot("down click up click click long down*3 click", "Not solved"),
    "race-menu": Shot("right", "At a table"),
    "race-options": Shot("right up click", "Time limit"),
    "race-lesson": Shot("right click click", "forward 2", NEW_TO_RACING),
    "race-lesson-tiles": Shot("right click click click", "to slide a tile", NEW_TO_RACING),
    "race-sections": Shot("right click down click click down", "Book pile"),
    "race-cars": Shot("right click click down*3 right", "Ann", CLUB),
    "race-hand-over": Shot(RACE, "Your turn", PREVIEW),
    "race-program": Shot(SLID, "look/done", {"seed": 12}),
    "race-preview": Shot(SLID, "look/done", PREVIEW),
    "race-look": Shot(SLID + "click up", "done", PREVIEW),
    "race-legend": Shot(SLID + "long right right", "carpet"),
    "race-smileys": Shot(SLID + DONE + "wait:3", "Driving order"),
    "race-drive": Shot(DRIVE + "wait:4.6", "skip", PREVIEW),
    "race-turn-over": Shot(DRIVE + "click", "coach", PREVIEW),
    "race-coach": Shot(DRIVE + "click up wait:4", "Better", PREVIEW),
    "race-standings": Shot(DRIVE + "click*4", "After round 1", PREVIEW),
    "race-podium": Shot(TABLE + GO + "wait:20 up down click up up click click wait:3", "wins!"),
    "table-start": Shot(TABLE + "click wait:1", "Get ready"),
    "table-timing": Shot(TABLE + GO + "wait:20 up wait:2", "Flick when done"),
    "table-pits": Shot(TABLE + GO + "wait:20 up down click", "Next round"),
    "table-program": Shot(ON_A_SYNCED_TRACK + entering("F2 + L1")[: -len("down left ") * 5], "3/8"),
}


def take(shot, **overrides):
    settings = {"people": THREE_SEATS} | shot.settings | overrides
    with simulated(prepare=shot.prepare, **settings) as handheld:
        handheld.play(shot.keys)
        return handheld.pixels


def animated_round():
    """The frames of a whole round, each with how long it stays, in ms."""
    frames = []
    with simulated(people=THREE_SEATS, **CHIPS) as handheld:
        handheld.play(BEGIN)
        for key in handheld.steps(ROUND):
            frames.append((handheld.pixels, 60 if isinstance(key, float) and key < 100 else 550))
    return frames


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, shot in SHOTS.items():
        screen.picture(take(shot), SCALE).save(FOLDER / f"{name}.png", optimize=True)
    pixels, durations = zip(*animated_round(), strict=True)
    first, *rest = (screen.picture(frame, 4) for frame in pixels)
    first.save(FOLDER / "round.gif", save_all=True, append_images=rest, duration=durations, loop=0)
