"""Routes as programs give and get them."""

from collections.abc import Iterable, Sequence

from bidglass._formats.robots import notation
from bidglass._formats.robots.routes import parse_route
from bidglass._formats.text import described
from bidglass._messages.errors import InputError, as_input_error
from shared_rules.robots.board import COLOR_NAMES

Moves = list[list[str]]
AnyRoute = str | Iterable[Sequence[str]]


def in_words(route: notation.Route) -> Moves:
    return [[COLOR_NAMES[robot], notation.COMPASS[direction]] for robot, direction in route]


def _move(move: object) -> tuple[int, int]:
    match move:
        case [str(color), str(direction)] if len(read := parse_route(f"{color} {direction}")) == 1:
            return read[0]
    raise InputError(
        f"{described(move)} is no move. Give a colour and a direction, like ('red', 'N')."
    )


def in_numbers(route: AnyRoute, robots: tuple[int, ...] | None = None) -> notation.Route:
    if not isinstance(route, Iterable):
        raise InputError(
            f"{described(route)} is no route. Give an answer's .moves, or a text like 'red N, blue E'."
        )
    with as_input_error():
        return parse_route(route, robots) if isinstance(route, str) else list(map(_move, route))
