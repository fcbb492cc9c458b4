"""The committed WebAssembly under wasmtime. Importing this compiles it for this processor."""

import atexit
import sys
from collections.abc import Callable

import wasmtime

from bidglass._formats.text import DATA

_PAGE = 65536


def _compile() -> tuple[wasmtime.Engine, wasmtime.Module]:
    config = wasmtime.Config()
    # Both would start threads, which a process that has forked would wait for in vain.
    config.parallel_compilation = config.macos_use_mach_ports = False
    engine = wasmtime.Engine(config)
    module = wasmtime.Module(engine, (DATA / "solver.wasm").read_bytes())
    # Later, wasmtime's own module may be gone, and their finalizers would print a traceback.
    atexit.register(engine.close)
    atexit.register(module.close)
    return engine, module


_ENGINE, _MODULE = _compile()


class _Store(wasmtime.Store):
    """A store that is not closed at exit, as a thread may still be at work in it."""

    def __del__(self, is_too_late: Callable[[], bool] = sys.is_finalizing) -> None:
        if not is_too_late():
            self.close()


def instantiate(size: int, name: str) -> tuple[memoryview, Callable[..., object]]:
    """A new memory of at least this size, and the exported function that works on it."""
    store = _Store(_ENGINE)
    memory = wasmtime.Memory(store, wasmtime.MemoryType(wasmtime.Limits(size // _PAGE + 1, None)))
    function = wasmtime.Instance(store, _MODULE, [memory]).exports(store)[name]
    assert isinstance(function, wasmtime.Func)
    cells = memory.get_buffer_ptr(store)
    vars(cells)["owner"] = store  # This keeps the memory alive for as long as a view of it.
    return memoryview(cells).cast("B"), lambda *numbers: function(store, *numbers)
