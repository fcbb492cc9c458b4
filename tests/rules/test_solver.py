import json

import pytest

from bidglass._formats.positions import load_positions
from shared_rules.rng import Rng
from shared_rules.robots import bids, hints
from shared_rules.robots.difficulty import DifficultySearch
from shared_rules.robots.opponent import Opponent
from shared_rules.robots.route_search import RouteSearch
from shared_rules.robots.solver import MIN_BUFFER, Solver
from tests.boards import open_board
from tests.cross_check import cross_check
from tests.generated import hard_position, printed_position
from tests.handheld import rules
from tests.oracle import Puzzle, named
from tests.reference import DATA, needs_reference
from tests.scripts import shortest_route


def finished(work):
    while not work.step():
        pass
    return work


def solved(position, size=1_000_000, ricochet=False, **options):
    solver = Solver(bytearray(size), **options)
    solver.start(position, ricochet)
    return finished(solver)


@pytest.mark.parametrize("first", range(0, 320, 80))
def test_it_agrees_with_the_oracle_on_odd_boards(first):
    tally = cross_check(range(first, first + 80), oracle_states=800)
    assert tally["solved"] > 25 and tally["no route"] > 5 and tally["with barriers"] > 20


@pytest.mark.parametrize("seed", range(16))
def test_the_better_bounds_give_the_textbook_bounds_length(seed, monkeypatch):
    """On printed boards with barriers, which are too large for the oracle's search."""
    position = printed_position(100 + seed, 4 + seed % 2, any_cell=seed % 4 < 2, barriers=True)
    plain = Solver(bytearray(4_000_000), textbook=True)
    plain.start(position, seed % 3 == 0)
    while not plain.step() and plain.moves_generated < 150_000:
        pass
    monkeypatch.setattr("shared_rules.robots.solver.driver._QUICK_MOVES", 1)
    better = Solver(bytearray(64 * 1024))
    better.start(position, seed % 3 == 0)
    while (
        not better.step() and better.at_least <= plain.at_least and better.moves_generated < 300_000
    ):
        pass
    if plain.proven:
        assert better.proven and len(better.route) == len(plain.route)
    elif better.proven:
        assert len(better.route) >= plain.at_least
    assert better.route is None or Puzzle.from_position(position).accepts(
        named(better.route), seed % 3 == 0
    )


@needs_reference
@pytest.mark.parametrize(
    ("name", "step", "longest"), [("positions", 9, 12), ("five_robots", 4, 10), ("any_cell", 3, 12)]
)
def test_reference_positions(name, step, longest):
    path, solver = DATA / f"{name}.jsonl", Solver(bytearray(4_000_000))
    records = [json.loads(line) for line in path.read_text().splitlines()]
    for record, entry in list(zip(records, load_positions(str(path)), strict=True))[::step]:
        for ricochet, key in ((False, "optimal"), (True, "optimal_ricochet")):
            if record.get(key, 99) <= longest:
                answer = finished(RouteSearch(solver, entry.position, ricochet))
                assert answer.proven and len(answer.route) == record[key], record["id"]
                assert Puzzle.from_json(record).accepts(named(answer.route), ricochet)


def test_the_size_of_a_slice_changes_nothing():
    position, routes = printed_position(5), []
    for budget in (1, 7, 100_000):
        solver = Solver(bytearray(MIN_BUFFER))
        solver.start(position)
        while not solver.step(budget):
            pass
        routes.append(solver.route)
    assert routes[0] == routes[1] == routes[2] and len(routes[0]) > 3


def test_when_stopped_early_it_has_a_bound_and_no_proof():
    solver, bounds = Solver(bytearray(64 * 1024)), []
    solver.start(hard_position())
    for _ in range(400):
        assert not solver.step()
        bounds.append(solver.at_least)
    assert bounds == sorted(bounds) and bounds[-1] >= 9 and not solver.proven


def test_a_lone_robot_cannot_stop_in_the_open():
    answer = solved(open_board("R . . .", ". . . .", ". . . .", ". . . .", target="red B2"))
    assert answer.proven and answer.route is None


def test_the_search_says_what_must_ricochet_costs():
    position = open_board("R . . .", ". . . .", ". . . .", ". . . .", target="red D1")
    answer = finished(RouteSearch(Solver(bytearray(MIN_BUFFER)), position, True))
    assert (len(answer.route), answer.without_ricochet, answer.ricochet_costs()) == (3, 1, True)


@pytest.mark.parametrize(("fewest", "most"), [(2, 3), (5, 9), (8, 0)])
def test_the_sieve_finds_a_length_in_range(fewest, most):
    positions = (printed_position(seed) for seed in range(200))
    sieve = finished(
        DifficultySearch(Solver(bytearray(64 * 1024)), positions, False, fewest, most, 9999)
    )
    assert sieve.fits and fewest <= len(solved(sieve.choice).route) <= (most or 99)


def test_hints_give_away_more_and_more():
    assert hints.hints([(2, 1), (0, 2), (0, 3), (0, 0)]) == [
        (hints.AT_MOST, 6),
        (hints.EXACTLY, 4),
        (hints.MOVERS, [0, 2]),
        (hints.FIRST_MOVE, (2, 1)),
    ]


def test_the_computer_bids_only_what_it_may_and_can_show():
    made, extra = [0, 0, 0], [0, 0, 0]
    for seed in range(30):
        position = printed_position(seed)
        if not (best := shortest_route(position)):
            continue
        for level in range(3):
            opponent = finished(Opponent(level, position, best, False, Rng(seed).below(1000)))
            taken = ((0, len(best) + seed % 2),)
            if number := opponent.bid(rules(), taken, 1):
                assert not bids.refusal(rules(), taken, 1, number) and opponent.delay_ms > 5000
                route = opponent.route(number)
                assert len(route) == number and Puzzle.from_position(position).accepts(named(route))
                made[level] += 1
                extra[level] += number - len(best)
    assert made[0] < made[1] <= made[2] and extra[0] / made[0] > extra[2] / made[2]
