"""The solver against the oracle. Tests run a few hundred seeds; `make soak` runs thousands."""

from collections import Counter

from shared_rules.robots.solver import MIN_BUFFER, Solver, driver
from tests.generated import odd_position
from tests.oracle import Puzzle, named

ORACLE_STATES = 6000
MOST_MOVES = 3_000_000


def cross_check(seeds, prepare=lambda solver: None, oracle_states=ORACLE_STATES):
    """Small positions never reach the later stages, so most seeds are sent there at once."""
    solvers = [Solver(bytearray(size)) for size in (400_000, 60_000, MIN_BUFFER)]
    for solver in solvers:
        prepare(solver)
    usual, tally = driver._QUICK_MOVES, Counter()
    try:
        for seed in seeds:
            position, ricochet, solver = odd_position(seed), seed % 3 == 0, solvers[seed % 7 % 3]
            oracle = Puzzle.from_position(position)
            expected = oracle.shortest(ricochet, oracle_states)
            if expected == "unknown":
                tally["too large for the oracle"] += 1
                continue
            driver._QUICK_MOVES = 1 if seed % 4 else usual
            solver.start(position, ricochet)
            while not solver.step(5000) and solver.moves_generated < MOST_MOVES:
                pass
            assert solver.route is None or oracle.accepts(named(solver.route), ricochet), seed
            assert expected is None or solver.at_least <= expected, seed
            if solver.proven:
                assert (None if solver.route is None else len(solver.route)) == expected, seed
            tally[
                "unproven" if not solver.proven else "no route" if expected is None else "solved"
            ] += 1
            tally["with barriers"] += bool(position.board.barriers)
    finally:
        driver._QUICK_MOVES = usual
    return tally
