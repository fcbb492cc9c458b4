import functools

import pytest

from shared_rules.rng import Rng
from shared_rules.robots import bids, hints
from shared_rules.robots.difficulty import DifficultySearch
from shared_rules.robots.opponent import Opponent
from shared_rules.robots.route_search import RouteSearch
from shared_rules.robots.solver import MIN_BUFFER, Solver, layout
from tests.support.boards import open_board
from tests.support.cross_check import NeverPlanning, cross_check, seeds_of_length
from tests.support.generated import deep_position, hard_position, odd_position, printed_position
from tests.support.handheld import rules
from tests.support.oracle import Puzzle, named
from tests.support.reference import DATA, needs_reference, optima_in
from tests.support.scripts import shortest_route
from tests.support.solvers import compiled


def finished(work):
    while not work.step():
        pass
    return work


def solved(position, size=1_000_000, ricochet=False):
    solver = compiled(size)
    solver.start(position, ricochet)
    return finished(solver)


@pytest.mark.parametrize("first", range(0, 320, 80))
def test_it_agrees_with_the_oracle_on_odd_boards(first):
    tally = cross_check(
        odd_position, range(first, first + 80), oracle_states=800, most_steps=40_000
    )
    assert tally["solved"] > 25 and tally["no route"] > 5 and tally["with barriers"] > 20


def test_it_agrees_with_the_oracle_on_four_robots_barriers_and_six_moves():
    tally = cross_check(
        deep_position, seeds_of_length(deep_position, (6,), 12), oracle_states=10**6
    )
    assert tally["six moves or more"] == 12
    assert tally["of those, vortex"] and tally["of those, must-ricochet"]


@pytest.mark.parametrize("seed", range(100, 112))
def test_plans_give_the_plain_searchs_length(seed):
    """On positions that are too large for the oracle's search."""
    position = printed_position(seed, 4 + seed % 2, any_cell=seed % 4 < 2, barriers=True)
    plain, planned = compiled(4_000_000, NeverPlanning), compiled(40 * 1024)
    for solver in (plain, planned):
        solver.start(position, seed % 3 == 0)
        while not solver.step() and solver.steps < 2_000_000:
            pass
    assert planned.at_least >= plain.at_least
    assert not plain.proven or (planned.proven and len(planned.route) == len(plain.route))
    assert planned.route is None or Puzzle.from_position(position).accepts(
        named(planned.route), seed % 3 == 0
    )


@needs_reference
@pytest.mark.parametrize(
    ("name", "step", "longest"),
    [("positions", 3, 16), ("five_robots", 1, 14), ("any_cell", 1, 16), ("published", 1, 16)],
)
def test_reference_positions(name, step, longest):
    solver = compiled(4_000_000)
    for position, ricochet, length in list(optima_in(DATA / f"{name}.jsonl"))[::step]:
        if length <= longest:
            answer = finished(RouteSearch(solver, position, ricochet))
            assert answer.proven and len(answer.route) == length
            assert Puzzle.from_position(position).accepts(named(answer.route), ricochet)


@needs_reference
@pytest.mark.parametrize("line", [383, 509, 552, 884])
def test_positions_that_go_wrong_if_blocks_are_put_in_one_order(line):
    position, _, length = _any_cell_1000()[line]
    assert len(solved(position).route) == length


@functools.cache
def _any_cell_1000():
    return [case for case in optima_in(DATA / "any_cell_1000.jsonl") if not case[1]]


def test_a_node_in_which_the_bound_cuts_nothing_fits_the_lists():
    class Generous(Solver):
        def _deepen(self):
            self.at_least = 25
            return super()._deepen()

    for seed in range(40):
        solver = compiled(1_000_000, Generous)
        solver.start(printed_position(seed, any_cell=True, robots=5))
        solver.step(8000)
        assert solver._is_planning, seed


def test_the_plain_search_can_take_over_after_any_step():
    class Impatient(Solver):
        def _steps_for_plans(self, area, robots):
            return patience

    position = odd_position(3138)
    solver = compiled(MIN_BUFFER, Impatient)
    for patience in range(3000, 3400, 7):  # noqa: B007
        solver.start(position, True)
        while not solver.step() and solver.steps < 6000:
            pass
        is_in_a_node = solver.space.state[layout.TRAIL]
        assert not (solver._is_planning or is_in_a_node) and solver.at_least <= 11
    patience = 45_563
    solver.start(position, True)
    assert len(finished(solver).route) == 11


def test_a_long_search_soon_has_a_route_to_show():
    solver = compiled(40 * 1024)
    solver.start(hard_position())
    while not solver.route:
        assert not solver.step() and solver.steps < 800_000
    assert not solver.proven and Puzzle.from_position(hard_position()).accepts(named(solver.route))


def test_a_plan_too_long_for_the_buffer_is_left_to_the_plain_search():
    position, solver = printed_position(5), Solver(bytearray(MIN_BUFFER))
    share = solver.space.share_for_plans
    solver.space.share_for_plans = lambda: (
        share(),
        solver.space.state.__setitem__(layout.MOST_BLOCKS, 0),
    )
    solver.start(position)
    assert len(finished(solver).route) == len(solved(position).route) and not solver._is_planning


def test_the_solver_leaves_nothing_behind_for_the_next_position():
    solver = Solver(bytearray(b"\xa5" * MIN_BUFFER))
    for slices in (1, 4, 9, 30):
        solver.start(hard_position(), ricochet=True)
        for _ in range(slices):
            solver.step()
        solver.start(printed_position(5))
        fresh = solved(printed_position(5), MIN_BUFFER)
        assert (finished(solver).route, solver.steps) == (fresh.route, fresh.steps)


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
    solver, bounds = compiled(64 * 1024), []
    solver.start(hard_position())
    for _ in range(100):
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


@pytest.mark.parametrize(
    ("fewest", "most", "kinds"),
    [
        (0, 0, [hints.AT_MOST, hints.EXACTLY]),
        (3, 8, [hints.AT_MOST, hints.EXACTLY]),
        (2, 4, [hints.EXACTLY]),
        (4, 6, [hints.EXACTLY]),
        (4, 4, []),
        (2, 3, [hints.AT_MOST, hints.EXACTLY]),  # none was found in that range
    ],
)
def test_each_hint_tells_something_new(fewest, most, kinds):
    told = {hints.AT_MOST: 6, hints.EXACTLY: 4, hints.MOVERS: [0, 2]}
    found = hints.facts([(2, 1), (0, 2), (0, 3), (0, 0)], fewest, most)
    assert found == [(kind, told[kind]) for kind in (*kinds, hints.MOVERS)]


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
