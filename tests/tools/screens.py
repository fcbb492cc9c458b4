"""Key scripts that, with the manual's pictures, bring every text to the screen.

`make screens` draws them all on a few sheets, to look at.
"""

import contextlib
import sys
from pathlib import Path

from PIL import Image

from bidglass._formats.documents import newest_copy
from bidglass._formats.library import Item
from bidglass._sim import screen
from bidglass._sim.parts import USB_POWER_PIN, VSYS_PIN, battery_reading
from shared_rules.race.track import Track, pack_track
from shared_rules.robots.board import ABSENT, Board, Position
from shared_rules.robots.packed import pack_position, pack_puzzles
from shared_rules.robots.presets import OFFICIAL
from shared_rules.seats import usual_seats
from shared_rules.stored import framing, paths
from shared_rules.stored.library import BOARDS, PUZZLES, SECTIONS, TRACKS
from shared_rules.stored.profiles import PROFILES
from tests.firmware.race_keys import (
    ALL_LESSONS,
    CLOCK,
    DONE,
    GO,
    ON_A_SYNCED_TRACK,
    RACE,
    TABLE,
    driving,
    entering,
    lesson,
)
from tests.support.boards import CORNER, open_board, position
from tests.support.generated import hard_position
from tests.support.handheld import rules
from tests.support.histories import fill_history
from tests.support.stored_saves import SAMPLES
from tests.tools.pictures import (
    BEGIN,
    BID,
    BIDS,
    BY_HAND,
    CHIPS,
    CLUB,
    DRIVE,
    EVENING,
    FIRST,
    GUESTS,
    NEW_TO_RACING,
    ON_CELLS,
    PLACED,
    PREVIEW,
    QUICK,
    SEATED,
    SHOTS,
    SHOW,
    SIX,
    SLID,
    SOLVED,
    TO_TWO,
    WON,
    Shot,
    take,
)

EMPTY = ". . . ."
STORED = "up down down click click click click "
PACK = "down click up click click "
SELF_TEST = "click wait:1 up right click "
SECTIONS_MENU = "right click down click "
TRACK = "right click up click click click "
UNSLID = TRACK + CLOCK + DONE + "wait:3 click "
ON_TRACK = ON_A_SYNCED_TRACK
LEARN = "right click click "
EIGHT = {"people": [["", seat] for seat in usual_seats(8)]}
UNSEATED = {"people": [["", 4]] * 8}  # as settings without seats have them
POINT = f"left left {BID} click right up wait:0.3 "
CROWDED = f"left left up {BID} click right up wait:0.3 "
NEWCOMER = "click up up click up left click "
POINTS = ("down right", "down left", "left down", "left up", "up left", "up right", "right up")
FOUR_CARS = {"drivers": [4, [[-1, 4, 0], [-1, 1, 1], [-1, 6, 2], [-1, 7, 3]]]}
LOWEST_SCORES = "click click click " + "left*10 down " * 4 + "click long "
SEVEN_BIDS = "left " + "".join(f"{flicks} click " for flicks in POINTS)


def _board(start, **settings):
    return {"items": [Item(BOARDS, "Test", pack_position(start))]} | settings


def _track(rows, **settings):
    return {"items": [Item(TRACKS, "Test", pack_track(Track(8, rows)))]} | settings


def _sections(*sections):
    return {"items": [Item(SECTIONS, "Test", pack_track(Track(*each))) for each in sections]}


def _volts(volts):
    def prepare(chip):
        chip.set_pin(USB_POWER_PIN, False)
        chip.set_adc(VSYS_PIN, battery_reading(volts))

    return prepare


def _file(path, content):
    return lambda chip: chip.write_file(path, content)


def _damage_a_board(chip):
    library = chip.path(paths.LIBRARY)
    library.write_bytes(library.read_bytes().replace(b"First steps", b"Worst steps"))


def _fill_the_flash(chip):
    for copy in "01":
        chip.path(f"{paths.DATA}/quick.{copy}").mkdir()


def _send_ctrl_c(chip):
    def interrupted(device):
        raise KeyboardInterrupt

    def on_start(importer, before=chip.on_start):
        before(importer)
        app = importer.load("handheld.app")

        def run_to_the_repl(folder, run=app.run):
            with contextlib.suppress(KeyboardInterrupt):
                run(folder)

        app._play_for_ever, app.run = interrupted, run_to_the_repl

    chip.on_start = on_start


def _saved_by_first_release(chip):
    for name, content in SAMPLES["quick-bidding-bids"]["files"].items():
        if name.startswith("quick"):
            chip.write_file(f"{paths.DATA}/{name}", content.encode())


def _corrected_on_a_laptop(chip):
    fill_history(chip, 0)
    path = chip.path(f"{paths.DATA}/history.0")
    ledger = newest_copy("history", [path.read_bytes()])[1]
    path.write_bytes(framing.encode(ledger | {"ruled": {ledger["last"][0]: False}}, 0, 2))


def _hold_stick_aside(chip):
    chip.set_adc(PROFILES["analog"]["x"], 11_000)
    chip.set_adc = lambda pin, reading: None


TINY = _board(position(CORNER))
STRAIGHT = open_board("R . . .", EMPTY, EMPTY, EMPTY, target="red D1")
ALONE = open_board("R . . .", EMPTY, EMPTY, EMPTY, target="red B2")
FIVE = open_board("R G B Y", EMPTY, ". . . S", EMPTY, target="any B2")
ONLY_SILVER = Position(Board(4, 4), (ABSENT,) * 4 + (0,))
BLUE_ON_RED = position(CORNER.replace("target: red circle", "target: blue D4"))
TINY_PACK = {"items": [Item(PUZZLES, "Test", pack_puzzles([(position(CORNER), 2)]))]}
SILVER = {"rules": rules(silver=True, glass=180)}
NAMED = {"racers": [["Wwwwwww", ""]] * 4}
ALONE_RACING = {"drivers": [1, FOUR_CARS["drivers"][1]]}

EXTRA = {
    # The device
    "again": Shot(WON + "down", settings={"rules": rules(goal=1)}),
    "point-undone": Shot(QUICK + "click right up wait:0.3 long"),
    "verdict-undone": Shot(QUICK + "click right down wait:0.3 long"),
    "minus-undone": Shot(
        QUICK + "click right down wait:0.3 long", settings={"rules": rules(penalty=True)}
    ),
    "our-boards": Shot("up down down click down down long long down click up click"),
    "our-sections": Shot("right click down click click" + " down" * 9),
    "our-track": Shot("right click up click"),
    "resume-quick": Shot("left long up click"),
    "resume-referee": Shot(BEGIN + "long up click"),
    "resume-race": Shot(RACE + "long long up click"),
    "race-pause": Shot(RACE + CLOCK + "long long click"),
    "no-game": Shot("click"),
    "muted": Shot("down down click click"),
    "turned": Shot("up", settings=FIRST),
    "let-go": Shot("click", settings=FIRST),
    "wrong-flick": Shot("click wait:1 up down", settings=FIRST),
    "no-analog-stick": Shot("click wait:10", settings=FIRST),
    "no-switches": Shot("click wait:10", settings=FIRST | {"profile": PROFILES["5way"]}),
    "stick-trouble": Shot("long"),
    "stopped": Shot("", prepare=_send_ctrl_c),
    "off-centre": Shot("wait:0.1 click wait:1", settings=FIRST, prepare=_hold_stick_aside),
    "bars": Shot(SELF_TEST, settings=FIRST, prepare=_volts(4)),
    "no-gauge": Shot(SELF_TEST, settings=FIRST, prepare=_volts(0.09)),
    "battery-unknown": Shot("", prepare=_volts(0.09)),
    "battery-low": Shot("wait:3", prepare=_volts(2.8)),
    "flash-full": Shot("left", prepare=_fill_the_flash),
    "damaged": Shot("left", prepare=_file(f"{paths.DATA}/quick.0", b"junk")),
    "too-new": Shot("left", prepare=_file(f"{paths.DATA}/quick.0", framing.encode({}, 0, 9))),
    "sorry": Shot(
        "left",
        settings={"may_crash": True, "last": ["quick", "playing"]},
        prepare=_file(f"{paths.DATA}/quick.0", framing.encode({"odd": 1}, 0)),
    ),
    "damaged-board": Shot("up down down click", prepare=_damage_a_board),
    "damaged-library": Shot("up down down click", prepare=_file(paths.LIBRARY, b"junk")),
    "newer-library": Shot("up down down click", prepare=_file(paths.LIBRARY, b"BGL2" + bytes(30))),
    "no-packs": Shot("down click up click", settings=TINY),
    # Setting up a match
    "rules-2": Shot("up up click down*5", settings={"rules": rules(**OFFICIAL)}),
    "rules-3": Shot("up up click up"),
    "rules-4": Shot("up up click down*11"),
    "rules-1": Shot("up up click", settings={"rules": rules(**OFFICIAL)}),
    "as-stored": Shot("up down down click click", settings=TINY),
    "taken-cell": Shot("up down click down click click click"),
    "no-cell": Shot("up down click down click right down click"),
    "put-five": Shot("up click click*4 click", settings=SILVER),
    "place-five": Shot("up down click down click" + " up click up" * 4, settings=SILVER),
    "saved-match": Shot(BEGIN + "long up click up"),
    "same-again": Shot(BEGIN + "long up up click down up"),
    "drop-match": Shot(
        BEGIN + "long click right click up click up down down down click click click"
    ),
    "eight-players": Shot("up down click click up", settings=EIGHT),
    # A quick game
    "four-seats": Shot("left " + LOWEST_SCORES, settings={"people": [["", s] for s in range(4)]}),
    "eight-seats": Shot("left " + LOWEST_SCORES, settings=EIGHT),
    "seven-bids": Shot(SEVEN_BIDS, settings=EIGHT),
    "high-bid": Shot("left left up*91 click right up", settings=SILVER),
    "high-verdict": Shot("left left up*91 click wait:0.3 click right"),
    "nobody": Shot("left up"),
    "only-down": Shot("left left click left up up", settings={"rules": rules(**OFFICIAL)}),
    "not-lowest": Shot("left left click right up", settings={"rules": rules(higher_bids=False)}),
    "scored": Shot(WON),
    "quick-failed": Shot(QUICK + "click right down"),
    "redo": Shot(QUICK + "long*4"),
    "scores": Shot(QUICK + "click click down click"),
    "sideways": Shot("left left right"),
    "skip": Shot(QUICK + "click left"),
    "which-bid": Shot(QUICK + "click click click"),
    "bid-of-two": Shot(
        f"left left {BID} click click click wait:0.3 click wait:0.3 up", settings=SIX
    ),
    "handed-over": Shot(QUICK + "click click click click down"),
    "has-a-bid": Shot(QUICK + "click click click click left"),
    "withdrawn": Shot(QUICK + "click click click click wait:0.3 click"),
    "unseated": Shot("left", settings=UNSEATED),
    "quick-more": Shot("left click"),
    "quick-chip": Shot("left", settings={"draws": ["chips", False]}),
    "quick-chip-glass": Shot("left left click", settings={"draws": ["chips", False]}),
    "quick-corner": Shot("left", settings={"draws": ["cell", False]}),
    "quick-landmark": Shot("left left click", settings=ON_CELLS),
    # Coming and going
    "whose-seat": Shot(PLACED + SEATED + "click up", settings=CLUB | {"people": None}),
    "drop-ticks": Shot(PLACED + "down click long long"),
    "guest": Shot(PLACED + "up up click"),
    "typed": Shot(PLACED + "up*3 click down click"),
    "forget": Shot(PLACED + "up*3 click down click click"),
    "nobody-plays": Shot(PLACED + "down click click click long click"),
    "ninth": Shot(PLACED + "up click", settings=EIGHT),
    "joins": Shot(POINT + "click up click left up", settings=CLUB | SIX),
    "seated": Shot(POINT + "click up click"),
    "leaves": Shot(POINT + "click up click click"),
    "changes-seats": Shot(POINT + "click up click up"),
    "seventeenth": Shot(CROWDED + NEWCOMER * 9, settings=EIGHT),
    # The history
    "no-results": Shot("down left"),
    "no-standings": Shot("down right"),
    "new-season": Shot(EVENING + "down down right click", settings=TO_TWO),
    "unfinished": Shot(POINT + "click click up click down left"),
    "long-table": Shot(EVENING + "down down right", settings=TO_TWO),
    "short-table": Shot(POINT + "click click up click down right", settings={"people": GUESTS}),
    "strike": Shot(POINT + "click click up click down left click"),
    "unstrike": Shot(POINT + "click click up click down left click up click"),
    "older-result": Shot(EVENING + "down down left right", settings=TO_TWO),
    "corrected": Shot("down left click", prepare=_corrected_on_a_laptop),
    "not-counted": Shot(POINT + "click click up up click down"),
    "no-winner": Shot("left long up up click"),
    "long-result": Shot(CROWDED + NEWCOMER + "click click up click down left", settings=EIGHT),
    "history-full": Shot("left", prepare=fill_history),
    "tie": Shot(
        "left click click click " + "right down " * 8 + "click up up click up", settings=EIGHT
    ),
    "eight-statistics": Shot(
        "left " + LOWEST_SCORES + "click click up up click up up down", settings=EIGHT
    ),
    # A refereed match
    "other-target": Shot(BEGIN + "click", settings=BY_HAND),
    "target-by-cursor": Shot(BEGIN + "up click", settings=BY_HAND),
    "target-met": Shot(BEGIN + "up click click", settings=BY_HAND),
    "no-chip": Shot(STORED + "click left click up right", settings=TINY | BY_HAND),
    "no-target": Shot(STORED, settings=_board(ONLY_SILVER)),
    "none-in-range": Shot(
        STORED + "click left click wait:3", settings=TINY | {"rules": rules(fewest=15)}
    ),
    "any-robot": Shot(STORED, settings=_board(FIVE)),
    "on-a-chip": Shot(STORED, settings=_board(BLUE_ON_RED)),
    "chip-beside-glass": Shot(BIDS, settings=CHIPS),
    "five-on-board": Shot(STORED + "wait:3", settings=_board(FIVE, **SILVER)),
    "five-shown": Shot(STORED + "left up*91 click wait:0.3 click right", settings=_board(FIVE)),
    "five-picked": Shot(STORED + "left click wait:0.3 click right click", settings=_board(FIVE)),
    "board-paused": Shot(
        STORED + "left up*91 click wait:0.3 click up", settings=_board(FIVE, **SILVER)
    ),
    "board-time-up": Shot(STORED + "left click wait:61", settings=TINY),
    "board-menu": Shot(STORED + "click", settings=TINY),
    "all-hints": Shot(BEGIN + "wait:3 click right click click"),
    "one-robot-hint": Shot(STORED + "click right click click", settings=TINY),
    "last-hint": Shot(STORED + "click right click*4", settings=TINY),
    "hinted": Shot(BEGIN + "wait:1 click right long"),
    "hinted-scores": Shot(BEGIN + "wait:1 click right long click left"),
    "pair-on-board": Shot(STORED + "up", settings=TINY | SIX),
    "later-rules": Shot(BEGIN + "click click down down click up up right click"),
    "family": Shot("up up click left"),
    "undone-old": Shot(
        "long", prepare=_saved_by_first_release, settings={"last": ["quick", "playing"]}
    ),
    "no-hint-yet": Shot(STORED + "click right", settings=_board(hard_position())),
    "no-route-hint": Shot(STORED + "wait:1 click right", settings=_board(ALONE)),
    "no-route": Shot(STORED + "wait:1 click left", settings=_board(ALONE)),
    "at-least": Shot(STORED + "click left", settings=_board(hard_position())),
    "move-a-robot": Shot(BEGIN + "long down click"),
    "demonstration-menu": Shot(SHOW + "click click"),
    "zoomed-menu": Shot(SHOW + "click click", settings={"zoomed": True}),
    "used-up": Shot(
        STORED + "left down*7 click wait:0.3 click right right wait:1",
        settings=TINY | {"rules": rules(penalty=True)},
    ),
    "must-turn": Shot(
        STORED + "left down*4 click wait:0.3 click right right",
        settings=_board(STRAIGHT, rules=rules(**OFFICIAL)),
    ),
    "computer": Shot(STORED + "wait:30 click right wait:1", settings=TINY | {"computer": 3}),
    "eight-on-scoreboard": Shot(BEGIN + LOWEST_SCORES + "click left", settings=EIGHT),
    "last-on-board": Shot(STORED + "wait:1 click left up right", settings=TINY),
    "seen": Shot(SHOW + "click click up click"),
    "fewer-first": Shot("up up click up", settings={"rules": rules(fewer_first=True)}),
    "winners-route": Shot(SOLVED + "right", settings=CHIPS),
    # Puzzles
    "looking": Shot("down click down down click"),
    "packs": Shot("down click up click"),
    "puzzle-menu": Shot(PACK + "long"),
    "puzzle-perfect": Shot(PACK + "wait:1 right down wait:1", settings=TINY_PACK),
    # The race
    "race-options-2": Shot("right up click up"),
    "no-limit": Shot("right up click", settings={"race": {"limit": 0}}),
    "tracks": Shot("right click"),
    "table-tracks": Shot("right down click"),
    "ability": Shot("right click click down down click"),
    "no-section": Shot(SECTIONS_MENU + "up click"),
    "removed": Shot(SECTIONS_MENU + "click click long"),
    "other-lanes": Shot(
        SECTIONS_MENU + "click click down click click", settings=_sections((3, b"..."))
    ),
    "too-long": Shot(
        SECTIONS_MENU + "down" + " click click" * 2, settings=_sections((3, b"." * 180))
    ),
    "trap": Shot(
        SECTIONS_MENU + "down click click down down click", settings=_sections((3, b"###"))
    ),
    "offer": Shot("right", settings=NEW_TO_RACING),
    "leave-lessons": Shot(LEARN + "long", settings=NEW_TO_RACING),
    "lesson-failed": Shot(LEARN + "click " + DONE + "click*4", settings=NEW_TO_RACING),
    "lesson-hurt": Shot(LEARN + lesson(0) + "click click " + DONE + "long", settings=NEW_TO_RACING),
    "lesson-legend": Shot(LEARN + "click long", settings=NEW_TO_RACING),
    "modified": Shot(
        ON_TRACK + entering("+ F1 - F2 + _ C T") + "click up wait:15", settings=_track(b"." * 800)
    ),
    "coachs-idea": Shot(DRIVE + "click up wait:4 click wait:4", settings=PREVIEW),
    "shields-given": Shot(DRIVE + "click*5", settings=PREVIEW),
    "learnt": Shot(LEARN + ALL_LESSONS, settings=NEW_TO_RACING),
    "who-drives": Shot("right click click down*3 click up click", settings=CLUB),
    "replace-race": Shot(RACE + "long long up click right down click click click"),
    "flick-to-start": Shot(RACE + "click"),
    "pass-it-on": Shot(TRACK, settings=_track(b"." * 800, **FOUR_CARS)),
    "legend": Shot(SLID + "long" + " right" * 8, settings=PREVIEW | FOUR_CARS),
    "named-car": Shot(RACE + "long left left", settings=NAMED),
    "no-abilities": Shot(RACE + "long left", settings={"race": {"abilities": False}}),
    "eight-lanes": Shot(TRACK + CLOCK, settings=_track(b".~+o%..." * 99, **PREVIEW, **FOUR_CARS)),
    "time-is-up": Shot(RACE + CLOCK + "wait:90"),
    "thinking": Shot(TRACK, settings=_track(b"." * 80, drivers=[4, [[2, n, n] for n in range(4)]])),
    "slides": Shot(SLID + DONE + "wait:3", settings={"race": {"count_slides": True}}),
    "four-cars": Shot(
        TRACK + (CLOCK + DONE) * 4 + "click", settings=_track(b"." * 80, **FOUR_CARS)
    ),
    "named-cars": Shot(
        TRACK + (CLOCK + DONE) * 4 + "click*12", settings=_track(b"." * 800, **NAMED, **FOUR_CARS)
    ),
    "carpet": Shot(UNSLID + "wait:6", settings=_track(b"~" * 800, **ALONE_RACING)),
    "crash": Shot(ON_TRACK + driving("B") + "wait:4"),
    "turn-again": Shot(UNSLID + "click left wait:3", settings=_track(b"." * 800, **ALONE_RACING)),
    "lies-down": Shot(ON_TRACK + driving("F1 F1 F2 F2") + "wait:9", settings=_track(b"o" * 800)),
    "boost": Shot(
        ON_TRACK + driving("") + "wait:7",
        settings=_track(b"." * 800, drivers=[2, [[-1, 4, 0], [-1, 1, 1]] * 2]),
    ),
    "finish": Shot(
        ON_TRACK + (driving("F2") + "click click ") * 2 + "wait:3", settings=_track(b"." * 16)
    ),
    "finish-alone": Shot(
        UNSLID + "click click wait:3", settings=_track(b"." * 8, drivers=[1, [[-1, 0, 3]] * 4])
    ),
    "one-finished": Shot(
        ON_TRACK.replace("down up", "down left right")
        + "".join(driving(program) + "click click " for program in ("F2", "", "")),
        settings=_track(
            b"." * 16, drivers=[3, FOUR_CARS["drivers"][1][1:] * 2], race={"all_places": True}
        ),
    ),
    "nothing-better": Shot(
        ON_TRACK + driving("") + "click up wait:3", settings=_track(b"." * 8 + b"#" * 8)
    ),
    "four-timed": Shot(TABLE + GO, settings=FOUR_CARS),
    "clock-stopped": Shot(TABLE + GO + "wait:2 power"),
    "shield": Shot(TABLE + GO + "up left right wait:11 click", settings=FOUR_CARS),
    "service": Shot(TABLE + GO + "down left up right click click", settings=FOUR_CARS),
    "cars-ahead": Shot(TABLE + GO + "up down click down down click right down right click"),
    "who-won": Shot(TABLE + GO + "up down click up up click"),
    "next-place": Shot(
        TABLE + GO + "left down up right click up up click click up click",
        settings=FOUR_CARS | {"race": {"all_places": True}},
    ),
    "too-few-tiles": Shot(ON_TRACK + "up up click long long"),
    "odd-tiles": Shot(ON_TRACK + entering("F1 F1 F1 J J") + "click"),
}


def _further(name, keys):
    shot = (SHOTS | EXTRA)[name]
    return Shot(f"{shot.keys} {keys}", "", shot.settings, shot.prepare)


EXTRA |= {
    "drop-game": _further("sorry", "long"),
    "never-turned": _further("must-turn", "left wait:2"),
    "ricochet-costs": _further("must-turn", "left wait:2 click"),
    "puzzle-hinted": _further("puzzle-perfect", "click wait:1 long click long right down wait:1"),
    "puzzle-solved": _further("puzzle-perfect", "click right left right down wait:1"),
    "puzzle-undone": _further("puzzle", "up left long"),
    "puzzle-picker": _further("puzzle", "click"),
    "race-undone": _further("race-program", "click left"),
    "boosted": _further("boost", "up wait:2"),
    "shield-at-table": _further("service", "down"),
    "skipping": _further("table-pits", "click down click down click down click"),
}
assert not SHOTS.keys() & EXTRA.keys()
TOUR = SHOTS | EXTRA

if __name__ == "__main__":
    language, columns, rows = sys.argv[1], 5, 7
    pictures = [screen.picture(take(shot, language=language), 2) for shot in TOUR.values()]
    width, height = pictures[0].width + 4, pictures[0].height + 4
    Path("build").mkdir(exist_ok=True)
    for first in range(0, len(pictures), columns * rows):
        sheet = Image.new("RGB", (columns * width, rows * height), "gray")
        for at, picture in enumerate(pictures[first : first + columns * rows]):
            sheet.paste(picture, (at % columns * width, at // columns * height))
        sheet.save(path := f"build/screens-{language}-{first // (columns * rows) + 1}.png")
        print(path)
