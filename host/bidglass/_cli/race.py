"""`bidglass race ...`."""

import json
import os
from pathlib import Path
from typing import Annotated, Any

import typer

from bidglass._cli import boards_check, boards_show
from bidglass._cli.shared import AsJson, Force, Output, Seed, new_file, save
from bidglass._formats.folder.files import OWN_FOLDER, file_for
from bidglass._formats.race import notation as race_notation
from bidglass._formats.race.track_file import TrackFile, load_track, write_track
from bidglass._formats.text import DATA, STANDARD, shorten, suffix_of
from bidglass._messages.errors import UserError
from bidglass._messages.terminal import count, say
from bidglass._solver.best_program import best_program
from bidglass._solver.generate import seeded
from shared_rules.race import slider
from shared_rules.race.car import Car
from shared_rules.race.planner import Rehearsal
from shared_rules.race.track import (
    MAX_LANES,
    MAX_ROWS,
    MIN_LANES,
    Track,
    join,
    joint_fault,
    random_track,
)
from shared_rules.race.turn import Turn, TurnWatcher

app = typer.Typer(no_args_is_help=True, help="Tracks and programs of the race game.")

Source = Annotated[
    str, typer.Argument(metavar="TRACK", help="A track file, or - for standard input.")
]
At = Annotated[str, typer.Option(metavar="LANE,ROW", help="Lanes count from 1, rows from 0.")]
Batteries = Annotated[
    int | None, typer.Option(min=0, max=4, help="Full without it; with 0 the car is lying down.")
]
Shields = Annotated[int, typer.Option(min=0, max=31, help="Each pays for one damage.")]
CarName = Annotated[str | None, typer.Option("--car", help="Its ability; none without this.")]
Others = Annotated[
    list[str] | None,
    typer.Option("--other", metavar="LANE,ROW", help="Another car; repeat it for more."),
]
_SLIDES = ("up", "right", "down", "left")


class _Reporter(TurnWatcher):
    def __init__(self, driver: Car) -> None:
        self._driver = driver
        self.remarks: list[str] = []

    def note(self, remark: int) -> None:
        self.remarks.append(race_notation.REMARKS[remark])

    def damaged(self, car: Car, cause: int, shielded: bool) -> None:
        who = "" if car is self._driver else f"the car at {car.lane + 1},{car.row} is "
        price = (
            "a shield pays"
            if shielded
            else "the last battery, and lies down"
            if car.skips
            else "one battery"
        )
        self.remarks.append(f"{who}{race_notation.REMARKS[cause]} ({price})")


def _state(car: Car) -> dict[str, Any]:
    return {
        "lane": car.lane + 1,
        "row": car.row,
        "batteries": car.batteries,
        "shields": car.shields,
    }


def _drive(track: Track, car: Car, others: list[Car], program: list[str]) -> dict[str, Any]:
    reporter = _Reporter(car)
    turn, slots = Turn(track, car, others, reporter), []
    for tile in program:
        reporter.remarks = ["does not run: the crash ended the turn"] if turn.crashed else []
        modifier, is_awake = turn.modifier, not (turn.crashed or car.skips)
        turn.run(tile)
        if is_awake:
            reporter.remarks.insert(0, race_notation.meaning(tile, modifier))
        slots.append({"tile": tile, **_state(car), "notes": reporter.remarks})
    outcome = {"finished": car.row >= track.rows, "crashed": turn.crashed, "skips": car.skips}
    return _state(car) | outcome | {"others": [_state(other) for other in others], "slots": slots}


def _explain(report: dict[str, Any]) -> None:
    for number, slot in enumerate(report["slots"], 1):
        say(
            f"{number}  {slot['tile']:<2}  lane {slot['lane']}, row {slot['row']:<3} {'; '.join(slot['notes'])}"
        )
    facts = [
        f"Lane {report['lane']}",
        f"row {report['row']}",
        f"batteries {report['batteries']}",
        f"shields {report['shields']}",
    ]
    facts += [f"lying down for {count(report['skips'], 'more slot')}"] if report["skips"] else []
    say(", ".join(facts) + (". Finished!" if report["finished"] else "."))


# A program may start with the tile "-", which must not be taken for an option.
@app.command(context_settings={"ignore_unknown_options": True})
def drive(
    source: Source,
    program: Annotated[
        list[str], typer.Argument(metavar="PROGRAM", help="Up to eight slots: 'F2 + L1 _ T C J M'.")
    ],
    at: At,
    batteries: Batteries = None,
    shields: Shields = 0,
    car: CarName = None,
    others: Others = None,
    as_json: AsJson = False,
) -> None:
    """Run one turn, and explain each slot."""
    track = load_track(Path(source)).track
    driver = race_notation.parse_car(track, at, car, batteries, shields)
    rivals = [race_notation.parse_car(track, place) for place in others or ()]
    report = _drive(track, driver, rivals, race_notation.parse_program(" ".join(program)))
    if as_json:
        say(json.dumps(report))
    else:
        _explain(report)


@app.command()
def plan(
    source: Source,
    at: At,
    batteries: Batteries = None,
    shields: Shields = 0,
    car: CarName = None,
    others: Others = None,
    controller: Annotated[
        str | None,
        typer.Option(help="The 16 tiles in reading order, _ for the gap: also find the slides."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Find the best program, proven: furthest, then most batteries."""
    track = load_track(Path(source)).track
    driver = race_notation.parse_car(track, at, car, batteries, shields)
    rivals = [race_notation.parse_car(track, place) for place in others or ()]
    tiles = None if controller is None else race_notation.parse_controller(controller)
    program = best_program(Rehearsal(track, driver, rivals, TurnWatcher(), True))
    report = {"program": program, "proven": True} | _drive(track, driver, rivals, program)
    slides: list[str] = []
    if tiles:
        search = slider.Slider(bytearray(slider.BUFFER_SIZE), tiles, program)
        while not search.step():
            pass
        report["slides"] = slides = [_SLIDES[direction] for direction in search.slides]
    if as_json:
        say(json.dumps(report))
        return
    say(f"Best program, proven: {' '.join(program)}")
    _explain(report)
    if tiles:
        say(
            f"{count(len(slides), 'slide')}, each the way that a tile moves into the gap: {' '.join(slides)}"
        )


def _section(given: str) -> TrackFile:
    """Finds a section as a file, or by its name in boards/ or among the built-in ones."""
    name = given.lower().removesuffix(".section")
    places = [
        Path(given),
        *(file_for(name, ".section", at) for at in (OWN_FOLDER, DATA / "sections")),
    ]
    path = next((place for place in places if given == STANDARD or os.path.isfile(place)), None)
    if not path:
        ours = ", ".join(sorted(file.stem for file in (DATA / "sections").iterdir()))
        raise UserError(f"there is no section {shorten(given)}. Name a file, or one of: {ours}.")
    file = load_track(path)
    if not file.is_section:
        raise UserError(f"{given} is a track, with a start row. Name a .section file.")
    return file


@app.command()
def new(
    name: Annotated[str, typer.Argument(help="It is written to boards/NAME.track.")],
    sections: Annotated[
        list[str] | None,
        typer.Option("--section", help="Join these files or built-in sections, from the start on."),
    ] = None,
    lanes: Annotated[int, typer.Option(min=MIN_LANES, max=MAX_LANES)] = 5,
    rows: Annotated[
        int | None, typer.Option(min=2, max=MAX_ROWS, help="Without it 40, or 8 for a section.")
    ] = None,
    seed: Seed = None,
    output: Output = None,
    force: Force = False,
) -> None:
    """Make a track: a random one, which is always sound, or one of sections.

    If the file's name ends in .section, it is a section.
    """
    is_section = suffix_of(output or name) == ".section"
    title, path = new_file(name, ".section" if is_section else ".track", output, force)
    rows = min((rows or 8) + 1, MAX_ROWS) if is_section else rows or 40
    parts = [_section(given).track for given in sections or ()]
    if any(joint_fault(parts[:at], part) for at, part in enumerate(parts)):
        raise UserError(
            f"the sections must have the same lanes, and under {MAX_ROWS} rows in all. Leave some out."
        )
    track = join(parts) if parts else random_track(lanes, rows, seeded(seed))
    if is_section:
        track = Track(track.lanes, track.spaces[track.lanes :])  # without its start row
    save(path, write_track(TrackFile(title, track, is_section)))


@app.command()
def check(sources: Annotated[list[str], typer.Argument(metavar="TRACKS")]) -> None:
    """Check tracks and sections, and name their traps. Exits with 1 if one is not sound."""
    raise typer.Exit(
        not min([boards_check.report_track(source, load_track(Path(source))) for source in sources])
    )


@app.command()
def show(source: Source) -> None:
    """Show a track in the terminal."""
    boards_show.show_track(load_track(Path(source)))


@app.command()
def render(source: Source, output: Output = None) -> None:
    """Draw a track as SVG or PNG, by the ending of --output."""
    boards_show.render_track(load_track(Path(source)), output)


def register(main: typer.Typer) -> None:
    main.add_typer(app, name="race")
