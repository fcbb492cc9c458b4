"""What `boards check` and the workshop warn of, in a board or a roster that can be read."""

from collections import Counter
from collections.abc import Iterable, Iterator

from bidglass._formats.robots.entry import Entry
from bidglass._formats.robots.notation import target_text
from bidglass._formats.roster.names import unknown_letters
from bidglass._formats.text import shorten
from bidglass._messages.errors import Flaw
from bidglass._solver.cores import on_all_cores
from bidglass._solver.laptop import LaptopSolver
from bidglass._solver.wasm import affordable
from shared_rules.robots.board import Board, Position
from shared_rules.robots.moves import in_play, runners
from shared_rules.robots.route_search import RouteSearch
from shared_rules.robots.targets import cell_name, chip_name, regions

_STEPS_A_LOOK = 3_000_000


def _look(laptop: LaptopSolver, position: Position) -> RouteSearch:
    return laptop.look(position, affordable(_STEPS_A_LOOK))


def _misplaced(position: Position, to_try: list[tuple[Position, Flaw]]) -> Iterator[Flaw]:
    """Finds the flaws of placing.

    Where only a search can tell, `to_try` gets a round, and the flaw to report if that has no
    route.
    """
    board, robots, labels = position.board, position.robots, regions(position.board)
    sizes = Counter(labels[cell] for cell in board.open_cells())
    marks = [(cell, color, chip_name(color, shape)) for cell, color, shape in board.targets]
    if position.target and position.target not in [mark[:2] for mark in marks]:
        marks.append((*position.target, "target"))
    for cell, color, name in marks:
        facts = {"chip": name, "cell": cell_name(cell)}
        starts = [labels[robots[runner]] for runner in runners(robots, color)]
        starts = starts or [label for label, _ in sizes.most_common(1)]
        if not board.can_hold(cell) or labels[cell] not in starts:
            # Translators: {chip} is in English, so leave it out, here and below.
            yield Flaw("the {chip} on {cell} is unreachable: it is walled off", cell, **facts)
        elif in_play(robots) and runners(robots, color):
            flaw = Flaw(
                "the {chip} on {cell} is unreachable: these robots cannot stop there", cell, **facts
            )
            to_try.append((Position(board, robots, (cell, color)), flaw))
        elif not board.walls[cell]:
            yield Flaw(
                "the {chip} on {cell} has no wall beside it, so it is unreachable without a blocker",
                cell,
                **facts,
            )


def _plain_flaws(board: Board) -> Iterator[Flaw]:
    if len(board.open_cells()) < 5:
        yield Flaw("there is hardly room for the robots")
    cells: dict[str, list[int]] = {}
    for cell, color, shape in board.targets:
        cells.setdefault(chip_name(color, shape), []).append(cell)
    for name, (*others, last) in cells.items():
        if others:
            yield Flaw(
                "the {chip} is there {times} times, so its chip is ambiguous",
                last,
                chip=name,
                times=len(others) + 1,
            )


def _wrong_length(number: int, puzzle: Position, length: int, search: RouteSearch) -> Flaw | None:
    if search.at_least <= length and not (search.proven and len(search.route or ()) != length):
        return None
    assert puzzle.target
    facts = {"number": number, "chip": target_text(puzzle.board, puzzle.target), "length": length}
    if length == 1:
        return Flaw("puzzle {number} ({chip}) does not take 1 move", **facts)
    return Flaw("puzzle {number} ({chip}) does not take {length} moves", **facts)


class BoardCheck:
    """A board's `plain_flaws` are known at once. Each of the others needs a search."""

    def __init__(self, entry: Entry) -> None:
        self._puzzles, self._to_try = entry.puzzles, list[tuple[Position, Flaw]]()
        position = entry.position
        self.plain_flaws = [*_plain_flaws(position.board), *_misplaced(position, self._to_try)]
        self.search_count = len(self._to_try) + len(self._puzzles)

    def searched(self, jobs: int | None = None) -> Iterator[Flaw | None]:
        """What each search has found."""
        rounds = [position for position, _ in (*self._to_try, *self._puzzles)]
        searches = on_all_cores(_look, rounds, jobs)
        for (_, flaw), search in zip(self._to_try, searches, strict=False):
            yield flaw if search.proven and search.route is None else None
        for number, search in enumerate(searches, 1):
            yield _wrong_length(number, *self._puzzles[number - 1], search)


def roster_flaws(names: Iterable[str]) -> Iterator[Flaw]:
    for name in names:
        if letters := unknown_letters(name):
            yield Flaw(
                "the handheld cannot draw {letters} in {name}", letters=shorten(letters), name=name
            )
