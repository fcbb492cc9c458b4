"""`bidglass boards show` and `render`, which take tracks too."""

from pathlib import Path
from typing import Annotated

import typer

from bidglass._cli.shared import (
    Name,
    Output,
    Ricochet,
    Robots,
    Source,
    Target,
    as_track,
    load_one,
    save,
)
from bidglass._formats.folder.files import file_for
from bidglass._formats.race.track_file import TrackFile
from bidglass._formats.robots import notation
from bidglass._formats.robots.board_file import puzzle_text
from bidglass._formats.robots.entry import Entry
from bidglass._formats.robots.positions import require_round, rounds_of
from bidglass._formats.robots.routes import parse_route
from bidglass._messages.terminal import say, warn
from bidglass._pictures import terminal
from bidglass._pictures.board import board_sheet, pack_sheet
from bidglass._pictures.sheet import Sheet
from bidglass._pictures.track import track_sheet
from bidglass._solver.laptop import LaptopSolver, solve

Route = Annotated[str | None, typer.Option(help="Draw this route: 'red N, blue E'.")]
Solved = Annotated[bool, typer.Option("--solve", help="Draw the shortest route.")]


def _route(entry: Entry, route: str | None, solved: bool, ricochet: bool) -> notation.Route:
    if not solved:
        return parse_route(route, entry.position.robots) if route else []
    require_round(entry)
    answer = solve(LaptopSolver(), entry.position, ricochet, seconds=60)
    if not answer.proven or answer.route is None:
        warn(
            "No route exists."
            if answer.proven
            else "No shortest route was proven in a minute; 'bidglass solve --limit 600' tries for ten."
        )
    return answer.route or []


def show_track(file: TrackFile) -> None:
    say(file.name)
    terminal.show(terminal.track_view(file))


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
    if track := as_track(source):
        show_track(track)
        return
    entry = load_one(source, name, robots, target)
    moves = _route(entry, route, solved, ricochet)
    view = terminal.board_view(entry.position, moves)
    say(entry.name)
    terminal.show(view)
    if moves:
        say(f"Route: {notation.route_text(moves)}")
    for number, puzzle in enumerate(entry.puzzles, 1):
        say(f"Puzzle {number}: {puzzle_text(*puzzle)}")


def _save_sheet(sheet: Sheet, name: str, output: Path | None) -> None:
    output = output or file_for(name, ".svg", Path())
    save(output, sheet.content_for(output))


def render_position(entry: Entry, output: Path) -> None:
    _save_sheet(board_sheet(entry.name, entry.position, []), entry.name, output)


def render_track(file: TrackFile, output: Path | None) -> None:
    _save_sheet(track_sheet(file), file.name, output)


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
    """Draw a board, a pack's puzzles or a track as SVG or PNG, by the ending of --output."""
    if track := as_track(source):
        render_track(track, output)
        return
    entry = load_one(source, name, robots, target)
    if entry.puzzles and not (route or robots or target):
        routes = [_route(puzzle, None, solved, ricochet) for puzzle in rounds_of([entry])]
        sheet = pack_sheet(entry, routes)
    else:
        sheet = board_sheet(entry.name, entry.position, _route(entry, route, solved, ricochet))
    _save_sheet(sheet, entry.name, output)
