"""`bidglass boards ...`: making and converting. It also lists the commands of its neighbours."""

import itertools
import os
import re
from enum import Enum
from pathlib import Path
from typing import Annotated

import typer

from bidglass._cli import boards_check, boards_pull, boards_show
from bidglass._cli.shared import (
    Force,
    Jobs,
    Name,
    Output,
    Robots,
    Seed,
    Source,
    Target,
    console,
    load_one,
    load_rounds,
    new_file,
    save,
)
from bidglass._formats.folder.files import OWN_FOLDER, file_for
from bidglass._formats.folder.scan import scan_folder
from bidglass._formats.lines import warnings_to
from bidglass._formats.robots import driftingdroids, json_lines, sides
from bidglass._formats.robots.board_file import write_board
from bidglass._formats.robots.entry import Entry
from bidglass._formats.robots.positions import require_round
from bidglass._formats.text import shorten
from bidglass._messages.errors import UserError
from bidglass._messages.terminal import count, say
from bidglass._solver import generate
from shared_rules.robots.board import MAX_SIZE, MIN_SIZE, Board, Position
from shared_rules.robots.packed import MAX_PUZZLES

_HOW_TO_DRAW = """Walls: | between two cells, --- between two rows. ### blocks a cell.
Targets: a colour (r g b y), then o circle, ^ triangle, * hexagon or # square. @ is the vortex.
Barriers: a colour, then / or \\. Robots, if you want them placed: R G B Y S."""
_RANGE = re.compile(r"\s*([0-9]{1,3})(?:\s*(?:[-x*\u00d7\u2013]|to|by|\.\.)\s*([0-9]{1,3}))?\s*")


class ExportFormat(str, Enum):
    ID = "id"
    DUMP = "dump"
    JSON = "json"


def _range(text: str, option: str, example: str, low: int, high: int) -> tuple[int, int]:
    match = _RANGE.fullmatch(text.lower())
    pair = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
    if not all(low <= number <= high for number in pair):
        raise UserError(
            f"{option} {shorten(text)}: write it like {example}, with numbers from {low} to {high}."
        )
    return pair


def new(
    name: Annotated[str, typer.Argument(help="It is written to boards/NAME.board.")],
    size: Annotated[str, typer.Option(help="Such as 16 or 12x8.")] = "16",
    random: Annotated[
        bool, typer.Option("--random", help="In the style of the printed boards, not empty.")
    ] = False,
    barriers: Annotated[
        bool, typer.Option("--barriers", help="With --random: add diagonal barriers.")
    ] = False,
    printed: Annotated[
        str | None, typer.Option("--sides", help="Start from four printed sides: '1A 2B 3C 4D'.")
    ] = None,
    seed: Seed = None,
    output: Output = None,
    force: Force = False,
) -> None:
    """Start a board: an empty template, a random one, or printed sides."""
    width, height = _range(size, "--size", "12x8", MIN_SIZE, MAX_SIZE)
    if printed and (random or (width, height) != (MAX_SIZE, MAX_SIZE)):
        raise UserError("printed sides make one 16x16 board. Leave out --size and --random.")
    if printed:
        board = sides.board_of(sides.parse_sides(printed))
    elif random or barriers or seed is not None:
        board = generate.random_board(width, height, generate.seeded(seed), barriers)
    else:
        board = Board(width, height)
    title, path = new_file(name, ".board", output, force)
    save(path, write_board(Entry(title, Position(board)), _HOW_TO_DRAW))


def import_(
    source: Source,
    output: Output = None,
    name: Name = None,
    robots: Robots = None,
    target: Target = None,
    force: Force = False,
) -> None:
    """Turn a DriftingDroids ID or dump, ASP facts or JSON into a board file in boards/."""
    entry = load_one(source, name, robots, target)
    save(output or file_for(entry.name, ".board"), write_board(entry), overwrite=force)


def export(
    source: Source,
    to: Annotated[
        ExportFormat, typer.Option(case_sensitive=False, help="An ID holds only printed boards.")
    ] = ExportFormat.ID,
    barriers: Annotated[
        bool, typer.Option(help="None of these formats has any, so they must be left out.")
    ] = True,
    name: Name = None,
    robots: Robots = None,
    target: Target = None,
) -> None:
    """Print a DriftingDroids game ID or dump; or JSON, with a line for each position or puzzle."""
    if to is ExportFormat.JSON:
        entries = load_rounds(source, name, robots, target)
        for entry in entries:
            require_round(entry)
    else:
        entries = [load_one(source, name, robots, target)]
    for entry in () if barriers else entries:
        entry.position.board.barriers.clear()
    if to is ExportFormat.JSON:
        say("\n".join(map(json_lines.write_json, entries)))
    else:
        write = driftingdroids.write_id if to is ExportFormat.ID else driftingdroids.write_dump
        say(write(entries[0].position))


def _packs_beside(output: Path | None) -> list[tuple[Path, Entry]]:
    """The packs that would be synced together with `output`."""
    folder = output.parent if output else OWN_FOLDER
    folder = OWN_FOLDER if OWN_FOLDER.resolve() in folder.resolve().parents else folder
    try:
        with warnings_to(lambda _: None):
            found = [(each.path, each.content) for each in scan_folder(folder).found.values()]
    except UserError:
        return []
    return [(path, pack) for path, pack in found if isinstance(pack, Entry) and pack.puzzles]


def _free_title(lengths: str, source: Entry | None, output: Path | None, force: bool) -> str:
    """A new pack is named for its lengths.

    If another board's pack has that name, the board's name is added.
    """
    packs = _packs_beside(output)

    def clashes(title: str, path: Path, pack: Entry) -> bool:
        if os.path.abspath(path) != os.path.abspath(output or file_for(title, ".board")):
            return pack.name.casefold() == title.casefold()
        is_same = vars(pack.position.board) == vars(source.position.board) if source else force
        return not (output or is_same)

    def is_free(title: str) -> bool:
        return not any(clashes(title, *each) for each in packs)

    own = f"{source.name[:18]}, {lengths}" if source else lengths
    numbered = (f"{own} ({number})" for number in itertools.count(2))
    return next(filter(is_free, itertools.chain((lengths, own), numbered)))


def puzzles(
    source: Annotated[
        str | None, typer.Argument(metavar="BOARD", help="Without it, a random board.")
    ] = None,
    moves: Annotated[
        str, typer.Option(help="The length of the shortest routes: 7 or 5-9.")
    ] = "5-9",
    number: Annotated[int, typer.Option("--count", min=1, max=MAX_PUZZLES)] = 20,
    silver: Annotated[bool, typer.Option("--silver", help="Five robots.")] = False,
    title: Annotated[str | None, typer.Option("--name", help="The pack's name.")] = None,
    seed: Seed = None,
    output: Output = None,
    force: Force = False,
    jobs: Jobs = None,
) -> None:
    """Make a pack of puzzles in boards/, shortest first, for sync to send."""
    from rich.progress import track as with_progress

    fewest, most = sorted(_range(moves, "--moves", "5-9", 1, generate.LONGEST_PUZZLE))
    rng, entry = generate.seeded(seed), load_one(source, None) if source else None
    board = entry.position.board if entry else generate.random_board(16, 16, rng)
    lengths = f"{fewest} to {most} moves" if fewest < most else count(most, "move")
    title, path = new_file(
        title or _free_title(lengths, entry, output, force), ".board", output, force
    )
    bar = console(stderr=True)
    sifted = filter(None, generate.sift_puzzles(board, number, fewest, most, 4 + silver, rng, jobs))
    found = iter(
        with_progress(
            sifted, "Searching", number, console=bar, transient=True, disable=not bar.is_terminal
        )
    )
    pack = Entry(title, Position(board), sorted(found, key=lambda puzzle: puzzle[1]))
    save(path, write_board(pack))


def register(main: typer.Typer) -> None:
    app = typer.Typer(no_args_is_help=True, help="Make, check, draw and convert boards.")
    for command in (
        *(new, boards_check.check, boards_show.show, boards_show.render),
        *(import_, export, puzzles, boards_pull.list_, boards_pull.pull),
    ):
        app.command(command.__name__.rstrip("_"))(command)
    main.add_typer(app, name="boards")
