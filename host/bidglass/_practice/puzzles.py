"""Each puzzle has a key, from which it can be made again. So the page keeps a key, and never an answer.

A key is `daily/DATE`, `pack/DIGEST`, `level/LEVEL/SEED`, or `lesson` or `technique` and then
`/IDEA/LEVEL/SEED`. Levels count from 1.
"""

import functools
import hashlib
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

from bidglass._formats.robots.notation import Route
from bidglass._messages.errors import UserError
from bidglass._practice.daily import daily
from bidglass._practice.recipes import LEVELS, TECHNIQUES, draw
from bidglass._practice.shortest import Shortest
from bidglass._solver.wasm import affordable
from bidglass._table.asked import MalformedError
from shared_rules.robots.board import Position

Packs = dict[str, list[Position]]  # by name
MOST_MOVES = 99
PACK_STEPS = 50_000_000  # about two seconds
_DRAWN = re.compile(r"(?:level|(?:lesson|technique)/([a-z-]+))/([1-9][0-9]?)/([0-9]{1,9})")


@dataclass(frozen=True)
class Puzzle:
    key: str
    position: Position
    route: Route  # a shortest one


def pack_key(position: Position) -> str:
    """The key covers all that could change a route, so an edited puzzle loses its stars."""
    board = position.board
    facts = bytes(board.walls), sorted(board.barriers.items()), position.robots, position.target
    return f"pack/{hashlib.sha256(repr(facts).encode()).hexdigest()[:16]}"


def date_in(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise MalformedError("date") from None


class Puzzles:
    def __init__(self, packs: Callable[[], Packs]) -> None:
        self._packs, self.shortest = packs, Shortest()
        self.find = functools.lru_cache(256)(self._make)

    def _make(self, key: str) -> Puzzle:
        kind, _, rest = key.partition("/")
        if kind == "daily" and (day := date_in(rest)).isoformat() == rest:
            return Puzzle(key, *daily(day, self.shortest))
        if kind == "pack":
            return self._of_a_pack(key)
        idea, level, seed = found.groups() if (found := _DRAWN.fullmatch(key)) else ("", 1, 0)
        recipes = LEVELS if idea is None else TECHNIQUES.get(idea, ())
        if int(level) > len(recipes):
            raise MalformedError("puzzle")
        return Puzzle(key, *draw(recipes[int(level) - 1], idea, int(seed), self.shortest))

    def _of_a_pack(self, key: str) -> Puzzle:
        every = (position for pack in self._packs().values() for position in pack)
        if not (position := next((each for each in every if pack_key(each) == key), None)):
            raise UserError("that puzzle has changed, or its pack has gone. Choose it again.")
        if not (route := self.shortest.route(position, MOST_MOVES, affordable(PACK_STEPS))):
            raise UserError("no shortest route is known for that puzzle. Check it in the workshop.")
        return Puzzle(key, position, route)
