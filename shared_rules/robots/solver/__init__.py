"""The shortest route, in one buffer and in slices. docs/solver.md explains why it is exact."""

from shared_rules.robots.solver.driver import MIN_BUFFER, SLICE, Solver

__all__ = ["MIN_BUFFER", "SLICE", "Solver"]
