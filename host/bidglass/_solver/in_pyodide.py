"""The committed WebAssembly in a browser, working inside the memory of Pyodide's own Python.

The module has no data, and its stack of 16 bytes lies below all of Pyodide's, so it touches only
what it is given.
"""

import ctypes
from collections.abc import Callable

import js
import pyodide_js
from pyodide.ffi import to_js

from bidglass._formats.text import DATA

_MODULE = js.WebAssembly.Module.new(to_js((DATA / "solver.wasm").read_bytes()))
_IMPORTS = to_js({"env": {"memory": pyodide_js._module.memory}})
_EXPORTS = js.WebAssembly.Instance.new(_MODULE, _IMPORTS).exports


def instantiate(size: int, name: str) -> tuple[memoryview, Callable[..., object]]:
    """A new memory of this size, and the exported function, which takes offsets into it."""
    memory, function = bytearray(size), getattr(_EXPORTS, name)
    start = ctypes.addressof(ctypes.c_char.from_buffer(memory))
    return memoryview(memory), lambda buffer, state: function(start + buffer, start + state)
