"""`bidglass solve` and `bidglass check`."""

import contextlib
import functools
import json
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

import typer

import bidglass
from bidglass import Answer, Position, Routes
from bidglass._api.routes import Moves, in_numbers
from bidglass._api.solving import MOST_ROUTES, solve_on
from bidglass._cli.shared import (
    AsJson,
    Name,
    Ricochet,
    Robots,
    Source,
    Target,
    console,
    load_rounds,
    words_given,
)
from bidglass._errors import UserError
from bidglass._formats.robots.notation import route_text
from bidglass._formats.robots.positions import require_round, select
from bidglass._formats.text import STANDARD
from bidglass._pictures import terminal
from bidglass._terminal import count, say, warn

if TYPE_CHECKING:
    from rich.status import Status

_PROGRESS_AFTER_MS, _LOGGED_AFTER_MS = 1000, 10_000
_MAY_NEVER_END = (
    "No route so far. If there is none, a board this large can keep the search going for ever: "
    "press Ctrl-C, or give --limit SECONDS."
)


def _in_json(answer: Answer) -> str:
    record: dict[str, object] = {"id": answer.position.name, "moves": answer.moves}
    record |= {"proven": answer.proven, "at_least": answer.at_least, "ms": round(answer.ms, 1)}
    if answer.without_ricochet is not None:
        record["without_ricochet"] = answer.without_ricochet
    if isinstance(answer, Routes):
        record |= {"routes": answer.routes, "complete": answer.complete}
    return json.dumps(record)


def _route_text(moves: Moves) -> str:
    return route_text(in_numbers(moves))


def _list_text(answer: Routes, most: int) -> str:
    found = count(len(answer.routes), "shortest route")
    heading = f"{found} in all:" if answer.complete else f"{found} before the time was up:"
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
        found = f"no route found in the time; it takes at least {answer.at_least}"
    elif answer.proven:
        found = f"{count(len(moves), 'move')}, the shortest"
    else:
        found = f"{count(len(moves), 'move')}; the shortest takes at least {answer.at_least}"
    text = f"{answer.position.name}: {found} ({answer.ms:,.0f} ms{where})"
    text += f": {_route_text(moves)}" if moves else ""
    if answer.without_ricochet is not None:
        text += f". Without the must-ricochet rule it takes {answer.without_ricochet}."
    return text


class _Progress:
    """Keeps the latest answer, and shows it on stderr once a solve is taking a while."""

    def __init__(self, position: Position, has_limit: bool) -> None:
        self.answer = Answer(None, False, 0, 0, None, position)
        self._may_never_end = not has_limit
        self._status: Status | None = None

    def __call__(self, answer: Answer) -> None:
        text = f"at least {answer.at_least} moves, after {answer.ms / 1000:.0f} s. Ctrl-C stops."
        if sys.stderr.isatty() and answer.ms > _PROGRESS_AFTER_MS:
            self._status = self._status or console(stderr=True).status("")
            self._status.update(text)
            self._status.start()
        elif answer.ms > _LOGGED_AFTER_MS and answer.at_least > self.answer.at_least:
            warn(text)
        if self._may_never_end and answer.ms > _LOGGED_AFTER_MS and answer.moves is None:
            self._may_never_end = False
            (self._status.console.print if self._status else warn)(_MAY_NEVER_END)
        self.answer = answer

    def close(self) -> None:
        if self._status:
            self._status.stop()


def solve(
    source: Source,
    as_json: AsJson = False,
    ricochet: Ricochet = False,
    limit: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="For each position.")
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
) -> None:
    """Find the shortest route, and prove it."""
    if limit is not None and not limit > 0:
        raise UserError("--limit must be a number of seconds above 0, such as 10.")
    if (every or most) and port:
        raise UserError("the Pico finds one route only. Leave out --port to list them all.")
    entries = load_rounds(source, name, robots, target)
    for entry in entries:
        require_round(entry)
    with contextlib.ExitStack() as stack:
        search: Callable[..., Answer] = bidglass.solve
        if every or most:
            search = functools.partial(bidglass.solve_all, most=most or MOST_ROUTES)
        elif port:
            from bidglass._device.link import connect
            from bidglass._device.remote_solver import RemoteSolver

            search = functools.partial(solve_on, RemoteSolver(stack.enter_context(connect(port))))
        for entry in entries:
            position, stopped = Position._of(entry), False
            with contextlib.closing(_Progress(position, limit is not None)) as progress:
                try:
                    answer = search(position, ricochet, limit, progress=progress)
                except KeyboardInterrupt:
                    answer, stopped = progress.answer, True
            if len(entries) == 1 and not as_json:
                terminal.show(terminal.board_view(entry.position, in_numbers(answer.moves or ())))
            say(_in_json(answer) if as_json else _in_words(answer, " on the Pico" if port else ""))
            if isinstance(answer, Routes) and answer.moves and answer.routes and not as_json:
                say(_list_text(answer, most or MOST_ROUTES))
            if stopped:
                warn("Stopped.")
                raise typer.Exit(130)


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
    say(
        "\n".join([f"{'Stands' if verdict.stands else 'Fails'}: {verdict.reason}.", *verdict.notes])
    )
    raise typer.Exit(not verdict.stands)


def register(app: typer.Typer) -> None:
    app.command()(solve)
    app.command()(check)
