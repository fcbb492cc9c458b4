"""Solvers for tests. Those that run the plain source are made as the handheld makes them."""

from bidglass._solver.wasm import equip
from shared_rules.robots.solver import MIN_BUFFER, Solver


def compiled(size, kind=Solver):
    return equip(kind(bytearray(MIN_BUFFER)), size)


def plain(size, kind=Solver):
    return kind(bytearray(size))
