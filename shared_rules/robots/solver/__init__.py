"""The shortest route, in one buffer and in slices. docs/inside/solver.md explains why it is exact."""

from shared_rules.robots.solver.driver import SLICE, Solver
from shared_rules.robots.solver.workspace import MIN_BUFFER

__all__ = ["MIN_BUFFER", "SLICE", "Solver"]
