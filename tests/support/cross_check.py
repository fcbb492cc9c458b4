"""The solver against the oracle. Tests run a few hundred seeds; `make soak` runs thousands."""

import itertools
from collections import Counter
from unittest import mock

from bidglass._solver.all_states import Sweep
from shared_rules.robots.board import ANY
from shared_rules.robots.moves import in_play, runners
from shared_rules.robots.solver import MIN_BUFFER, Solver, driver
from tests.support.generated import plain_position
from tests.support.oracle import Puzzle, named
from tests.support.solvers import compiled


class AlwaysPlanning(Solver):
    def _steps_for_plans(self, area, robots):
        return 0


class NeverPlanning(Solver):
    def _steps_for_plans(self, area, robots):
        return 1


class Measuring(Solver):
    def _deepen(self):
        return iter(())


def _solve(solver, position, ricochet, most_steps, beams_at_once):
    with mock.patch.object(driver, "_STEPS_A_BEAM", 1 if beams_at_once else driver._STEPS_A_BEAM):
        solver.start(position, ricochet)
        while not solver.step(5000) and solver.steps < most_steps:
            pass


def seeds_of_length(generate, lengths, count):
    """By the solver's own word, so that the oracle wastes no time on those beyond its reach."""
    solver, seeds = compiled(400_000), []
    for seed in itertools.count():
        solver.start(generate(seed), seed % 3 == 0)
        while not solver.step() and solver.at_least <= lengths[-1]:
            pass
        seeds += [seed] * (solver.proven and len(solver.route or ()) in lengths)
        if len(seeds) == count:
            break
    return seeds


def cross_check(generate, seeds, oracle_states=6000, most_steps=3_000_000):
    """Small positions would never get to the plans or the beam, so some seeds are sent there."""
    kinds = (
        (Solver, 2_000_000),
        (AlwaysPlanning, 40 * 1024),
        (Solver, MIN_BUFFER),
        (AlwaysPlanning, 400_000),
    )
    solvers, tally = [compiled(size, kind) for kind, size in kinds], Counter()
    for seed in seeds:
        position, ricochet, solver = generate(seed), seed % 3 == 0, solvers[seed % 7 % 4]
        oracle = Puzzle.from_position(position)
        expected = oracle.shortest(ricochet, oracle_states)
        if expected == "unknown":
            tally["too large for the oracle"] += 1
            continue
        # Only the plain search can prove that there is no route.
        solver = solvers[seed % 2 * 2] if expected is None else solver
        _solve(solver, position, ricochet, most_steps, seed % 11 == 0)
        assert solver.route is None or oracle.accepts(named(solver.route), ricochet), seed
        assert expected is None or solver.at_least <= expected, seed
        if not solver.proven:
            tally["unproven, with no route" if expected is None else "unproven"] += 1
            continue
        assert (None if solver.route is None else len(solver.route)) == expected, seed
        tally["no route" if expected is None else "solved"] += 1
        tally["with barriers"] += bool(position.board.barriers)
        if (expected or 0) >= 6:
            tally["six moves or more"] += 1
            tally["of those, vortex"] += position.target[1] == ANY
            tally["of those, must-ricochet"] += ricochet
    return tally


def swept(position, longest=None):
    """By a sweep alone, which takes no notice of the solver's cheaper proofs."""
    solver = compiled(MIN_BUFFER, Measuring)
    solver.start(position, ricochet=True)  # so it measures even where the target is met already
    solver.step(10_000)
    runner = runners(position.robots, position.target[1])[0]
    helpers = [robot for robot in in_play(position.robots) if robot != runner]
    sweep = Sweep(position, [runner, *helpers], solver.space)
    for _ in sweep.settle(longest):
        pass
    return sweep.route


def cross_check_sweeps(seeds, oracle_states):
    tally = Counter()
    for seed in seeds:
        position = plain_position(seed)
        oracle = Puzzle.from_position(position)
        if (expected := oracle.shortest(False, oracle_states)) != "unknown":
            route = swept(position)
            assert (route and len(route)) == expected or (route, expected) == ([], 0), seed
            assert not route or oracle.accepts(named(route)), seed
            if route:
                assert len(swept(position, len(route))) == len(route), seed
                assert swept(position, len(route) - 1) is None, seed
            tally["no route" if route is None else "solved"] += 1
            tally[f"{len(in_play(position.robots))} robots"] += 1
            tally["seven moves or more"] += len(route or ()) >= 7
            tally["vortex"] += position.target[1] == ANY
    return tally
