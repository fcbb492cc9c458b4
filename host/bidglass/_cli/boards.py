"""`bidglass boards ...`. Checking, showing and rendering take tracks too."""

import re
import secrets
from enum import Enum
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import track as with_progress

from bidglass import _solving, _workshop
from bidglass._cli.shared import (
    Force,
    Name,
    Output,
    Port,
    Ricochet,
    Robots,
    Seed,
    Source,
    Target,
    console,
    load_one,
)
from bidglass._device.link import connect
from bidglass._errors import UserError
from bidglass._formats import driftingdroids, notation, roster_file, sides, track_file
from bidglass._formats.board_file import Entry, write_board
from bidglass._formats.library import (
    OWN_FOLDER,
    Item,
    default_folder,
    playable_files,
    scan_folder,
    unpack_library,
)
from bidglass._formats.positions import load_positions, require_round
from bidglass._formats.text import shorten, suffix_of, write_file
from bidglass._pictures.board import board_sheet
from bidglass._pictures.terminal import board_view, track_view
from bidglass._pictures.track import track_sheet
from bidglass._terminal import count, say, warn
from handheld.paths import LIBRARY
from shared_rules.rng import Rng
from shared_rules.robots.board import MAX_SIZE, MIN_SIZE, Board, Position
from shared_rules.robots.packed import MAX_PUZZLES

app = typer.Typer(no_args_is_help=True, help="Make, check, draw and convert boards.")

_HOW_TO_DRAW = """Walls: | between two cells, --- between two rows. ### blocks a cell.
Targets: a colour (r g b y), then o circle, ^ triangle, * hexagon or # square. @ is the vortex.
Barriers: a colour, then / or \\. Robots, if you want them placed: R G B Y S."""
Route = Annotated[str | None, typer.Option(help="Draw this route: 'red N, blue E'.")]
Solved = Annotated[bool, typer.Option("--solve", help="Draw the shortest route.")]


class ExportFormat(str, Enum):
    ID = "id"
    DUMP = "dump"


def seeded(seed: int | None) -> Rng:
    return Rng(secrets.randbits(30) if seed is None else seed).fork()


def file_for(name: str, suffix: str, folder: Path = OWN_FOLDER) -> Path:
    """A name becomes a file in the folder, whatever signs it holds."""
    stem = re.sub(r"[^\w]+", "-", name).strip("-").lower()[:60] or "unnamed"
    reserved = re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", stem)  # on Windows
    return folder / f"{stem}{'-' if reserved else ''}{suffix}"


def write_new(name: str, suffix: str, text: str, output: Path | None, force: bool) -> None:
    path = output or (Path(name) if name.lower().endswith(suffix) else file_for(name, suffix))
    write_file(path, text, overwrite=force)
    say(f"Wrote {path}")


def title_of(name: str, suffix: str) -> str:
    return Path(name).stem if name.lower().endswith(suffix) else name


def _is_track(source: str) -> bool:
    return suffix_of(source) in track_file.SUFFIXES


def _range(text: str, option: str, example: str, low: int, high: int) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([0-9]{1,3})(?:\s*(?:x|-|to)\s*([0-9]{1,3}))?\s*", text.lower())
    pair = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
    if not all(low <= number <= high for number in pair):
        raise UserError(
            f"{option} {shorten(text)}: write it like {example}, with numbers from {low} to {high}."
        )
    return pair


@app.command()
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
        board = _workshop.random_board(width, height, seeded(seed), barriers)
    else:
        board = Board(width, height)
    text = write_board(Entry(title_of(name, ".board"), Position(board)), _HOW_TO_DRAW)
    write_new(name, ".board", text, output, force)


def check_track(source: str) -> bool:
    file = track_file.load_track(Path(source))
    problems = file.problems()
    verdict = "not sound" if problems else "sound"
    say(
        f"{source}: {file.name}, {file.track.lanes} lanes, {count(file.track.rows, 'row')}: {verdict}"
    )
    for problem in problems:
        say(f"  {problem}")
    return not problems


def _check_roster(source: str) -> None:
    shown = roster_file.load_roster(Path(source))
    say(f"{source}: {count(len(shown), 'name')}: ok")
    if roster_file.is_guessed(Path(source)):
        accented = ", ".join(name for name in shown if not name.isascii())
        say(
            f"  warning: it is not UTF-8, and was read as {accented}. If that is wrong, save it as UTF-8"
        )
    for name, short in shown.items():
        if short != name:
            say(f"  {name} is {short} where the screen has little room")
        if letters := roster_file.unknown_letters(name):
            say(f"  warning: the handheld cannot draw {shorten(letters)} in {name}")


def _check_board(source: str, laptop: _solving.LaptopSolver) -> None:
    for entry in load_positions(source):
        board = entry.position.board
        facts = [f"{board.width}x{board.height}", count(len(board.targets), "target")]
        facts += [
            count(len(some), noun)
            for some, noun in ((board.barriers, "barrier"), (entry.puzzles, "puzzle"))
            if some
        ]
        say(f"{source}: {entry.name}, {', '.join(facts)}: ok")
        for warning in _workshop.warnings_for(entry, laptop):
            say(f"  warning: {warning}")


@app.command()
def check(
    sources: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="FILES", help="Files or folders; without any, what sync would send."
        ),
    ] = None,
) -> None:
    """Check boards, tracks and players. Exits with 2 for a bad file, and 1 for a track that is not sound."""
    laptop, status = _solving.LaptopSolver(), 0
    for given in sources or [str(default_folder())]:
        is_folder = len(given) < 250 and Path(given).is_dir()
        for source in map(str, playable_files(Path(given))) if is_folder else [given]:
            try:
                if suffix_of(source) == roster_file.SUFFIX:
                    _check_roster(source)
                elif not _is_track(source):
                    _check_board(source, laptop)
                elif not check_track(source):
                    status = max(status, 1)
            except UserError as error:
                warn(f"bidglass: {error}")
                status = 2
    raise typer.Exit(status)


def _route(entry: Entry, route: str | None, solved: bool, ricochet: bool) -> notation.Route:
    if not solved:
        return notation.parse_route(route) if route else []
    require_round(entry)
    answer = _solving.solve(_solving.LaptopSolver(), entry.position, ricochet, seconds=60)
    if not answer.proven or answer.route is None:
        warn(
            "No route exists."
            if answer.proven
            else "No shortest route was proven in a minute; 'bidglass solve' keeps going."
        )
    return answer.route or []


def show_track(source: str) -> None:
    file = track_file.load_track(Path(source))
    say(file.name)
    console().print(track_view(file))


@app.command()
def show(
    source: Source,
    route: Route = None,
    solved: Solved = False,
    ricochet: Ricochet = False,
    name: Name = None,
    robots: Robots = None,
    target: Target = None,
) -> None:
    """Show a board or a track in the terminal."""
    if _is_track(source):
        show_track(source)
        return
    entry = load_one(source, name, robots, target)
    view = board_view(entry.position, _route(entry, route, solved, ricochet))
    say(entry.name)
    console().print(view)


def render_track(source: str, output: Path | None) -> None:
    file = track_file.load_track(Path(source))
    output = output or file_for(file.name, ".svg", Path())
    track_sheet(file).save(output)
    say(f"Wrote {output}")


@app.command()
def render(
    source: Source,
    output: Output = None,
    route: Route = None,
    solved: Solved = False,
    ricochet: Ricochet = False,
    name: Name = None,
    robots: Robots = None,
    target: Target = None,
) -> None:
    """Draw a board or a track as SVG or PNG, by the ending of --output."""
    if _is_track(source):
        render_track(source, output)
        return
    entry = load_one(source, name, robots, target)
    output = output or file_for(entry.name, ".svg", Path())
    board_sheet(entry.name, entry.position, _route(entry, route, solved, ricochet)).save(output)
    say(f"Wrote {output}")


@app.command("import")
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
    write_file(
        path := output or file_for(entry.name, ".board"), write_board(entry), overwrite=force
    )
    say(f"Wrote {path}")


@app.command()
def export(
    source: Source,
    to: Annotated[
        ExportFormat, typer.Option(case_sensitive=False, help="An ID holds only printed boards.")
    ] = ExportFormat.ID,
    barriers: Annotated[
        bool, typer.Option(help="DriftingDroids has none, so they must be left out.")
    ] = True,
    name: Name = None,
    robots: Robots = None,
    target: Target = None,
) -> None:
    """Print a position as a DriftingDroids game ID or dump."""
    position = load_one(source, name, robots, target).position
    if not barriers:
        position.board.barriers.clear()
    say((driftingdroids.write_id if to is ExportFormat.ID else driftingdroids.write_dump)(position))


@app.command()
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
) -> None:
    """Make a pack of puzzles in boards/, shortest first, for sync to send."""
    fewest, most = sorted(_range(moves, "--moves", "5-9", 1, 14))
    rng = seeded(seed)
    board = load_one(source, None).position.board if source else _workshop.random_board(16, 16, rng)
    title = title or (f"{fewest} to {most} moves" if fewest < most else count(most, "move"))
    bar = console(stderr=True)
    found = _workshop.make_puzzles(board, number, fewest, most, 4 + silver, rng)
    found = iter(
        with_progress(
            found, "Searching", number, console=bar, transient=True, disable=not bar.is_terminal
        )
    )
    pack = Entry(title, Position(board), sorted(found, key=lambda puzzle: puzzle[1]))
    write_new(title, ".board", write_board(pack), output, force)


def _on_device(port: str | None) -> list[Item]:
    with connect(port) as link:
        items, damaged = unpack_library(link.read(LIBRARY) or b"")
    if damaged:
        warn(f"Skipped {count(damaged, 'damaged item')} on the Pico. 'make sync' replaces them.")
    return items


@app.command("list")
def list_(port: Port = None) -> None:
    """List the boards, packs and tracks on the handheld."""
    say("\n".join(map(str, _on_device(port))) or "There is nothing on it yet. Run 'make sync'.")


@app.command()
def pull(
    folder: Annotated[Path, typer.Argument(help="Where the files go.")] = OWN_FOLDER,
    port: Port = None,
    force: Force = False,
) -> None:
    """Copy the handheld's boards, packs and tracks into a folder, as text files."""
    present = scan_folder(folder)[0] if folder.is_dir() else {}
    for item in _on_device(port):
        suffix, text = item.as_file()
        twin, path = present.get(item.key, (None, file_for(item.name, suffix, folder)))
        while not twin and path.exists():
            path = path.with_stem(path.stem + "-")
        if twin == item or (twin and not force):
            say(f"Kept {path}" + ("" if twin == item else ", which differs; --force overwrites it"))
        else:
            write_file(path, text)
            say(f"Wrote {path}")


def register(main: typer.Typer) -> None:
    main.add_typer(app, name="boards")
