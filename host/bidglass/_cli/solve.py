"""`bidglass solve` and `bidglass check`."""

import contextlib
import json
from typing import Annotated

import typer

from bidglass import _solving
from bidglass._cli.shared import (
    AsJson,
    Name,
    Ricochet,
    Robots,
    Source,
    Target,
    console,
    load_rounds,
)
from bidglass._errors import UserError
from bidglass._formats import notation
from bidglass._formats.board_file import Entry
from bidglass._formats.positions import require_round, select
from bidglass._pictures.terminal import board_view
from bidglass._solving import Answer
from bidglass._terminal import say, warn
from shared_rules.robots.board import ABSENT, COLOR_NAMES
from shared_rules.robots.demonstration import GOING, SUCCESS, Demonstration
from shared_rules.robots.presets import HOUSE, OFFICIAL

_PROGRESS_AFTER_MS, _LOGGED_AFTER_MS = 1000, 10_000


def _in_json(entry: Entry, answer: Answer) -> str:
    moves = (
        None
        if answer.route is None
        else [[COLOR_NAMES[robot], notation.COMPASS[way]] for robot, way in answer.route]
    )
    record: dict[str, object] = {
        "id": entry.name,
        "moves": moves,
        "proven": answer.proven,
        "at_least": answer.at_least,
    }
    record["ms"] = round(answer.ms, 1)
    if answer.without_ricochet is not None:
        record["without_ricochet"] = answer.without_ricochet
    return json.dumps(record)


def _in_words(entry: Entry, answer: Answer, where: str) -> str:
    route = answer.route
    if route is None:
        found = (
            "no route exists"
            if answer.proven
            else f"no route found; it takes at least {answer.at_least}"
        )
    else:
        found = f"{len(route)} move{'' if len(route) == 1 else 's'}"
        found += (
            ", the shortest"
            if answer.proven
            else f"; the shortest takes at least {answer.at_least}"
        )
    text = f"{entry.name}: {found} ({answer.ms:,.0f} ms{where})"
    text += f": {notation.route_text(route)}" if route else ""
    if answer.without_ricochet is not None:
        text += f". Without the must-ricochet rule it takes {answer.without_ricochet}."
    return text


class _Progress:
    """Keeps the latest answer, and shows it on stderr once a solve is taking a while."""

    def __init__(self) -> None:
        self.answer = Answer()
        self._console = console(stderr=True)
        self._status = self._console.status("")

    def __call__(self, answer: Answer) -> None:
        text = f"at least {answer.at_least} moves, after {answer.ms / 1000:.0f} s. Ctrl-C stops."
        if self._console.is_terminal and answer.ms > _PROGRESS_AFTER_MS:
            self._status.update(text)
            self._status.start()
        elif answer.ms > _LOGGED_AFTER_MS and answer.at_least > self.answer.at_least:
            warn(text)
        self.answer = answer

    def close(self) -> None:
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
) -> None:
    """Find the shortest route, and prove it."""
    if limit is not None and not limit > 0:
        raise UserError("--limit must be a number of seconds above 0, such as 10.")
    entries = load_rounds(source, name, robots, target)
    for entry in entries:
        require_round(entry)
    with contextlib.ExitStack() as stack:
        worker: _solving.Worker
        if port:
            from bidglass._device.link import connect
            from bidglass._device.remote_solver import RemoteSolver

            worker = RemoteSolver(stack.enter_context(connect(port)))
        else:
            worker = _solving.LaptopSolver()
        for entry in entries:
            stopped = False
            with contextlib.closing(_Progress()) as progress:
                try:
                    _solving.solve(worker, entry.position, ricochet, limit, progress)
                except KeyboardInterrupt:
                    stopped = True
            if len(entries) == 1 and not as_json:
                console().print(board_view(entry.position, progress.answer.route or []))
            say(
                _in_json(entry, progress.answer)
                if as_json
                else _in_words(entry, progress.answer, " on the Pico" if port else "")
            )
            if stopped:
                warn("Stopped.")
                raise typer.Exit(130)


def check(
    source: Source,
    route: Annotated[str, typer.Argument(help="Such as 'red N, blue E'.")],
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
    entry, moves = (
        select(load_rounds(source, name, robots, target), None),
        notation.parse_route(route),
    )
    require_round(entry)
    for robot, _ in moves:
        if entry.position.robots[robot] == ABSENT:
            raise UserError(
                f"the route moves {COLOR_NAMES[robot]}, which is not in this position. Correct it."
            )
    rules = OFFICIAL if official else HOUSE
    exact, ricochet = (
        rules["exact"] if exact is None else exact,
        rules["ricochet"] if ricochet is None else ricochet,
    )
    shown, notes = Demonstration(entry.position, bid, bool(exact), bool(ricochet)), []
    for number, move in enumerate(moves, 1):
        if shown.outcome != GOING:
            notes.append(f"The demonstration was over before push {number}.")
            break
        if not shown.push(*move):
            notes.append(
                f"Push {number}, {notation.route_text([move])}, goes nowhere and is not a move."
            )
    shown.give_up()
    say(
        "\n".join(
            [
                f"{'Stands' if shown.outcome == SUCCESS else 'Fails'}: {notation.verdict_text(shown)}.",
                *notes,
            ]
        )
    )
    raise typer.Exit(shown.outcome != SUCCESS)


def register(app: typer.Typer) -> None:
    app.command()(solve)
    app.command()(check)
