"""Memory and code for a solver: compiled, or the plain source where wasmtime has no wheel."""

import mmap
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any

from shared_rules.robots.solver import Solver, layout, tasks
from shared_rules.robots.solver.workspace import Workspace

_PLAIN_IS_SLOWER = 100  # times, roughly
_STATE_AT, _BUFFER_AT = 1024, 4096
# While one thread's import is failing, Python would hand the half-made module to another.
_IMPORTING = threading.Lock()


@dataclass(frozen=True)
class Memory:
    """A buffer and a state, all zeros, and what works on them. Untouched pages cost nothing."""

    buffer: Any
    state: Any
    work: Callable[..., object]


@cache
def is_compiled() -> bool:
    if sys.platform == "emscripten":
        return True
    try:
        with _IMPORTING:
            import wasmtime  # noqa: F401
    except (ImportError, OSError, RuntimeError):  # its wheel for "any" platform raises the last two
        return False
    return True


def affordable(steps: int) -> int:
    """How many steps this machine takes in the time that the compiled code needs for `steps`."""
    return steps if is_compiled() else steps // _PLAIN_IS_SLOWER


def new_memory(size: int, plain: Callable[..., object]) -> Memory:
    """`plain` is the source of a function that the compiled code exports."""
    end = _BUFFER_AT + size
    if not is_compiled():
        return _shared_out(memoryview(mmap.mmap(-1, end, access=mmap.ACCESS_COPY)), plain)
    if sys.platform == "emscripten":
        from bidglass._solver.in_pyodide import instantiate
    else:
        from bidglass._solver.in_wasmtime import instantiate  # most commands can spare its time

    whole, work = instantiate(end, plain.__name__)
    return _shared_out(whole[:end], lambda *_views: work(_BUFFER_AT, _STATE_AT))


def _shared_out(whole: memoryview, work: Callable[..., object]) -> Memory:
    return Memory(whole[_BUFFER_AT:], whole[_STATE_AT:].cast("i")[: layout.STATE_SIZE], work)


def equip(solver: Solver, size: int) -> Solver:
    """Gives a solver a new buffer of this size, and the compiled code."""
    memory = new_memory(size, tasks.work)
    solver.use(Workspace(memory.buffer, memory.state), memory.work)
    return solver
