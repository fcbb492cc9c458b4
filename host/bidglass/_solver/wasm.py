"""Runs the solver's compiled code under wasmtime, or its plain source where that has no wheel."""

import mmap
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

from bidglass._formats.text import DATA
from shared_rules.robots.solver import Solver, layout, tasks
from shared_rules.robots.solver.workspace import Workspace

if TYPE_CHECKING:
    import wasmtime

_PLAIN_IS_SLOWER = 50  # times, roughly
_PAGE = 65536
_STATE_AT, _BUFFER_AT = 1024, 4096
_COMPILING = threading.Lock()


@dataclass(frozen=True)
class Memory:
    """A buffer and a state, all zeros, and what works on them. Untouched pages cost nothing."""

    buffer: Any
    state: Any
    work: Callable[..., object]


@cache
def is_compiled() -> bool:
    try:
        import wasmtime  # noqa: F401  # it takes a tenth of a second, which most commands can spare
    except (ImportError, OSError, RuntimeError):  # its wheel for "any" platform raises those two
        return False
    return True


def affordable(steps: int) -> int:
    """As many as this machine takes in the time that the compiled code needs for these."""
    return steps if is_compiled() else steps // _PLAIN_IS_SLOWER


@cache
def _module() -> tuple["wasmtime.Engine", "wasmtime.Module"]:
    import wasmtime

    config = wasmtime.Config()
    # A process that has forked would wait for ever for the threads of either.
    config.parallel_compilation = config.macos_use_mach_ports = False
    engine = wasmtime.Engine(config)
    return engine, wasmtime.Module(engine, (DATA / "solver.wasm").read_bytes())


def _in_wasmtime(size: int, name: str) -> tuple[memoryview, Callable[..., object]]:
    from wasmtime import Func, Instance, Limits, Memory, MemoryType, Store

    with _COMPILING:
        engine, module = _module()
    store = Store(engine)
    memory = Memory(store, MemoryType(Limits(size // _PAGE + 1, None)))
    work = Instance(store, module, [memory]).exports(store)[name]
    assert isinstance(work, Func)
    cells = memory.get_buffer_ptr(store)
    vars(cells)["owner"] = store  # no view may outlive the memory
    return memoryview(cells).cast("B"), lambda *_views: work(store, _BUFFER_AT, _STATE_AT)


def new_memory(size: int, plain: Callable[..., object]) -> Memory:
    """`plain` is the source of a function that the compiled code exports."""
    end = _BUFFER_AT + size
    if is_compiled():
        whole, work = _in_wasmtime(end, plain.__name__)
    else:
        whole, work = memoryview(mmap.mmap(-1, end, access=mmap.ACCESS_COPY)), plain
    state = whole[_STATE_AT:].cast("i")[: layout.STATE_SIZE]
    return Memory(whole[_BUFFER_AT:end], state, work)


def equip(solver: Solver, size: int) -> Solver:
    """Gives it a new buffer of this size, and the compiled code."""
    memory = new_memory(size, tasks.work)
    solver.use(Workspace(memory.buffer, memory.state), memory.work)
    return solver
