"""Setting up a race: options, track, cars."""

from handheld.device import Device
from handheld.gestures import CLICK, LONG
from handheld.library import SECTIONS, TRACKS, Shelf
from handheld.paths import LIBRARY
from handheld.race.meeting import PERSON, plan_race
from handheld.race.track_view import TrackView
from handheld.ui import icons, screens
from handheld.ui.browser import browse
from shared_rules.race.car import ABILITIES, CAR_NAMES
from shared_rules.race.match import MAX_CARS
from shared_rules.race.planner import BOT_NAMES
from shared_rules.race.track import MAX_ROWS, Track, join, random_track, unpack_track

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.race.meeting import Plan

DEFAULTS = {
    "limit": 90, "count_slides": False, "preview": False, "abilities": True,
    "crash_ends_turn": True, "all_places": False, "rows": 40,
}  # fmt: skip
_BOTH = (False, True)
_OPTIONS: "tuple[screens.Option, ...]" = (
    (
        "limit",
        "Time limit",
        (0, 45, 60, 90, 120, 180),
        ("none", "45 s", "60 s", "90 s", "2 min", "3 min"),
    ),
    ("count_slides", "Smileys by", _BOTH, ("time", "slides")),
    ("preview", "Preview the path", _BOTH, screens.NO_YES),
    ("abilities", "Car abilities", _BOTH, screens.NO_YES),
    ("crash_ends_turn", "A crash ends", _BOTH, ("command", "turn")),
    ("all_places", "Race on for places", _BOTH, screens.NO_YES),
    ("rows", "Random track, rows", (20, 30, 40, 60, 80, 100), None),
)
_LANES = 5


def _options(device: Device) -> "Plan":
    return dict(DEFAULTS, **device.settings.get("race", {}))


def edit_options(device: Device) -> None:
    options = _options(device)
    screens.edit_options(device, "Race options", _OPTIONS, options)
    device.remember("race", options)


def _browse(device: Device, shelf: Shelf, what: str) -> "Track | None":
    def caption(data: bytes) -> str:
        track = unpack_track(data)
        TrackView(device.canvas, Track(track.lanes, track.spaces[: 8 * track.lanes])).draw(
            33, 64, 0, min(track.rows, 8)
        )
        return f"{track.rows} rows"

    item = browse(device, shelf, what, caption)
    return unpack_track(item[1]) if item else None


def _from_sections(device: Device) -> "Track | None":
    shelves = (Shelf(device.built_in, SECTIONS), Shelf(LIBRARY, SECTIONS))
    sections: list[Track] = []
    choice: int | None = 0
    while True:
        rows = ("Add a section", "Add a synced section", "Add any section", "Race on this")
        length = 1 + sum(section.rows for section in sections)
        choice = screens.menu(device, f"{len(sections)} sections\t{length} rows", rows, choice or 0)
        if choice is None:
            if not sections:
                return None
            sections.pop()
            device.toast("Last section removed")
        elif choice == 3:
            screens.busy(device)
            if sections and join(sections).is_sound():
                return join(sections)
            device.refuse("These make a trap" if sections else "Add a section first")
        else:
            if choice == 2:
                section: Track | None = unpack_track(
                    shelves[0].load(device.new_rng().below(shelves[0].count))[1]
                )
            else:
                section = _browse(device, shelves[choice], "sections")
            if section and sections and section.lanes != sections[0].lanes:
                device.refuse("Its lanes do not match")
            elif section and length + section.rows > MAX_ROWS:
                device.refuse(f"At most {MAX_ROWS} rows")
            elif section:
                sections.append(section)


def _track(device: Device, source: int) -> "Track | None":
    if source == 0:
        screens.busy(device)
        return random_track(_LANES, _options(device)["rows"], device.new_rng())
    return (
        _from_sections(device) if source == 1 else _browse(device, Shelf(LIBRARY, TRACKS), "tracks")
    )


def _drivers(device: Device, track: "Track | None", at_table: bool) -> "list[list[int]] | None":
    stored = device.settings.get("drivers") or [
        2,
        [[PERSON, 0, 1], [1, 6, 3], [1, 4, 2], [1, 7, 0]],
    ]
    count, drivers = max(stored[0], 2 if at_table else 1), [list(each) for each in stored[1]]
    lanes = track.start_lanes() if track else [0]
    for driver in drivers:
        driver[2] = driver[2] if driver[2] in lanes or not track else lanes[0]
    choices = (list(range(PERSON, len(BOT_NAMES))), list(range(len(CAR_NAMES))), lanes)
    columns = [1] + ([] if at_table else [0]) + ([2] if track else [])
    index = 0
    while True:
        rows = ["Start", f"Cars\t{count}"]
        for number, (level, car, lane) in enumerate(drivers[:count]):
            who = "person" if level == PERSON else BOT_NAMES[level] + " bot"
            texts = (
                f"    driver\t{who}",
                f"Car {number + 1}\t{CAR_NAMES[car]}",
                f"    lane\t{lane + 1}",
            )
            rows += [texts[column] for column in columns]
        hint = f"{icons.CLICK} start/ability  {icons.SIDEWAYS} change"
        index, gesture = screens.pick(device, "Cars", rows, index, hint)
        driver, column = drivers[(index - 2) // len(columns)], columns[(index - 2) % len(columns)]
        if gesture == LONG:
            return None
        if index == 0 and gesture == CLICK:
            device.remember("drivers", [count, drivers])
            return [
                [PERSON if at_table else level, car, lane] for level, car, lane in drivers[:count]
            ]
        if index == 1:
            count = screens.stepped(list(range(2 if at_table else 1, MAX_CARS + 1)), count, gesture)
        elif index and column == 1 and gesture == CLICK:
            screens.message(device, CAR_NAMES[driver[1]], ABILITIES[driver[1]])
        elif index:
            value = screens.stepped(choices[column], driver[column], gesture)
            for other in drivers:
                if column == 1 and other[1] == value:
                    other[1] = driver[1]  # there is one of each car
            driver[column] = value


def ask(device: Device, at_table: bool) -> "Plan | None":
    rows = (
        ("Only keep score", "Verify on a synced track")
        if at_table
        else ("Random", "From sections", "Synced")
    )
    choice: int | None = 0
    while True:
        choice = screens.menu(device, "Track", rows, choice or 0)
        if choice is None:
            return None
        trackless = at_table and not choice
        track = None if trackless else _track(device, 2 if at_table else choice)
        drivers = _drivers(device, track, at_table) if track or trackless else None
        if drivers:
            return plan_race(_options(device), track, drivers, at_table)
