"""`bidglass solve` and `bidglass check`."""

import contextlib
import functools
import json
from collections.abc import Generator
from typing import Annotated

import typer

import bidglass
from bidglass import Answer, Position, Routes
from bidglass._api.answers import MOST_ROUTES, solve_all_on, solve_on
from bidglass._api.routes import Moves, in_numbers
from bidglass._cli.progress import SolveProgress
from bidglass._cli.shared import (
    AsJson,
    Jobs,
    Name,
    Ricochet,
    Robots,
    Source,
    Target,
    load_rounds,
    words_given,
)
from bidglass._formats.robots.notation import route_text
from bidglass._formats.robots.positions import require_round, select
from bidglass._formats.text import STANDARD
from bidglass._messages.errors import UserError
from bidglass._messages.terminal import count, say, warn
from bidglass._pictures import terminal
from bidglass._solver.cores import on_all_cores
from bidglass._solver.laptop import LaptopSolver

_GAVE_UP = "The solver has reached its limit of work, so this is not proven. --limit SECONDS replaces that limit."


def _in_json(answer: Answer) -> str:
    record: dict[str, object] = {"id": answer.position.name, "moves": answer.moves}
    record |= {"proven": answer.proven, "at_least": answer.at_least, "ms": round(answer.ms, 1)}
    if answer.without_ricochet is not None:
        record["without_ricochet"] = answer.without_ricochet
    if answer.gave_up:
        record["gave_up"] = True
    if isinstance(answer, Routes):
        record |= {"routes": answer.routes, "complete": answer.complete}
    return json.dumps(record)


def _route_text(moves: Moves) -> str:
    return route_text(in_numbers(moves))


def _list_text(answer: Routes, most: int) -> str:
    found = count(len(answer.routes), "shortest route")
    heading = f"{found} in all:" if answer.complete else f"{found}, and there may be more:"
    if not answer.complete and len(answer.routes) == most:
        heading = f"The first {found}; --most lists more:"
    width = len(str(len(answer.routes)))
    lines = (f"  {n:>{width}}. {_route_text(moves)}" for n, moves in enumerate(answer.routes, 1))
    return "\n".join([heading, *lines])


def _in_words(answer: Answer, where: str) -> str:
    moves = answer.moves
    if moves is None and answer.proven:
        found = "no route exists"
    elif moves is None:
        found = f"no route found so far; it takes at least {answer.at_least}"
    elif answer.proven:
        found = f"{count(len(moves), 'move')}, the shortest"
    else:
        found = f"{count(len(moves), 'move')}; the shortest takes at least {answer.at_least}"
    text = f"{answer.position.name}: {found} ({answer.ms:,.0f} ms{where})"
    text += f": {_route_text(moves)}" if moves else ""
    if answer.without_ricochet is not None:
        text += f". Without the must-ricochet rule it takes {answer.without_ricochet}."
    return f"{text.removesuffix('.')}. {_GAVE_UP}" if answer.gave_up else text


def _on_the_pico(
    port: str,
    positions: list[Position],
    ricochet: bool,
    limit: float | None,
    progress: SolveProgress,
) -> Generator[Answer, None, None]:
    from bidglass._device.link import connect
    from bidglass._device.remote_solver import RemoteSolver

    with connect(port) as link:
        pico = RemoteSolver(link)
        for number, position in enumerate(positions):
            yield solve_on(
                pico, position, ricochet, limit, functools.partial(progress.note, number)
            )


def solve(
    source: Source,
    as_json: AsJson = False,
    ricochet: Ricochet = False,
    limit: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", help="For each position, in place of the limit of work."),
    ] = None,
    port: Annotated[str | None, typer.Option(help="Solve on the Pico at this serial port.")] = None,
    name: Name = None,
    robots: Robots = None,
    target: Target = None,
    every: Annotated[
        bool,
        typer.Option("--all", help="List the shortest routes in which some robot moves otherwise."),
    ] = False,
    most: Annotated[
        int | None,
        typer.Option(min=1, help=f"As --all, with up to this many routes and not {MOST_ROUTES}."),
    ] = None,
    jobs: Jobs = None,
) -> None:
    """Find the shortest route, and prove it."""
    if limit is not None and not limit > 0:
        raise UserError("--limit must be a number of seconds above 0, such as 10.")
    if (every or most) and port:
        raise UserError("the Pico finds one route only. Leave out --port to list them all.")
    entries = load_rounds(source, name, robots, target)
    for entry in entries:
        require_round(entry)
    positions, progress = list(map(Position._of, entries)), SolveProgress(len(entries))
    most = most or (MOST_ROUTES if every else 0)

    def on_the_laptop(laptop: LaptopSolver, number: int) -> Answer:
        given = laptop, positions[number], ricochet, limit, functools.partial(progress.note, number)
        return solve_all_on(*given, most) if most else solve_on(*given)

    def report(answer: Answer) -> None:
        if len(entries) == 1 and not as_json:
            terminal.show(terminal.board_view(entries[0].position, in_numbers(answer.moves or ())))
        say(_in_json(answer) if as_json else _in_words(answer, " on the Pico" if port else ""))
        if isinstance(answer, Routes) and answer.moves and answer.routes and not as_json:
            say(_list_text(answer, most))

    if port:
        answers = _on_the_pico(port, positions, ricochet, limit, progress)
    else:
        answers = on_all_cores(on_the_laptop, range(len(positions)), jobs)
    try:
        with progress, contextlib.closing(answers):
            for answer in answers:
                progress.count_printed()
                report(answer)
    except KeyboardInterrupt:
        if progress.printed < len(positions):
            nothing = Answer(None, False, 0, 0, None, positions[progress.printed])
            report(progress.latest.get(progress.printed, nothing))
        warn("Stopped.")
        raise typer.Exit(130) from None


def check(
    source: Source,
    route: Annotated[
        list[str], typer.Argument(metavar="ROUTE", help="Such as 'red N, blue E' or 'rN bE', or -.")
    ],
    bid: Annotated[int, typer.Option(min=1, max=999, help="The number of moves that was bid.")],
    official: Annotated[
        bool, typer.Option("--official", help="The official rules, not the house rules.")
    ] = False,
    ricochet: Annotated[bool | None, typer.Option(help="Whether the runner must turn.")] = None,
    exact: Annotated[
        bool | None, typer.Option(help="Whether a route shorter than the bid fails.")
    ] = None,
    name: Name = None,
    robots: Robots = None,
    target: Target = None,
    as_json: AsJson = False,
) -> None:
    """Judge a route. Exits with 0 if it stands, and 1 if it fails."""
    if [source] == route == [STANDARD]:
        raise UserError("standard input can hold the position or the route. Write the other out.")
    entry = select(load_rounds(source, name, robots, target), None)
    require_round(entry)
    verdict = bidglass.check(
        Position._of(entry),
        words_given(route),
        bid,
        official=official,
        ricochet=ricochet,
        exact=exact,
    )
    lines = [f"{'Stands' if verdict.stands else 'Fails'}: {verdict.reason}.", *verdict.notes]
    say(json.dumps({"id": entry.name} | vars(verdict)) if as_json else "\n".join(lines))
    raise typer.Exit(not verdict.stands)


def register(app: typer.Typer) -> None:
    app.command()(solve)
    app.command()(check)
