"""Loads a private copy of the firmware, which sees stand-ins for MicroPython's own modules."""

import __future__

import builtins
import importlib.util
from functools import cache
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

ON_THE_DEVICE = ("handheld", "adafruit_ssd1306", "adafruit_bus_device")
# The display driver tries these, and does without them on MicroPython.
_MISSING = ("typing", "types", "busio", "digitalio")


def source_of(name: str) -> Path:
    """Finds a module's file without importing it: the driver cannot be imported on a laptop."""
    top, *parts = name.split(".")
    spec = importlib.util.find_spec(top)
    assert spec and spec.origin, f"{top} is not installed"
    if not parts:
        return Path(spec.origin)
    path = Path(spec.origin).parent.joinpath(*parts)
    return path / "__init__.py" if path.is_dir() else path.with_suffix(".py")


@cache
def _compiled(name: str) -> CodeType:
    path = source_of(name)
    # MicroPython never evaluates annotations.
    code: CodeType = compile(path.read_bytes(), path, "exec", __future__.annotations.compiler_flag)
    return code


class Importer:
    def __init__(self, stand_ins: dict[str, Any], own_builtins: dict[str, Any]) -> None:
        self.modules: dict[str, ModuleType] = {}
        self._stand_ins = stand_ins
        self._builtins = vars(builtins) | own_builtins | {"__import__": self._import}

    def load(self, name: str) -> ModuleType:
        if name not in self.modules:
            package, _, child = name.rpartition(".")
            parent = self.load(package) if package else None
            module = self.modules[name] = ModuleType(name)
            vars(module)["__builtins__"] = self._builtins
            exec(_compiled(name), vars(module))
            if parent:
                setattr(parent, child, module)
        return self.modules[name]

    def _import(
        self, name: str, _globals: Any = None, _locals: Any = None, names: Any = (), level: int = 0
    ) -> Any:
        top = name.partition(".")[0]
        if name in self._stand_ins:
            return self._stand_ins[name]
        if top in _MISSING:
            raise ImportError(f"no module named {name!r}")
        if top not in ON_THE_DEVICE:
            return builtins.__import__(name, None, None, names)
        module = self.load(name)
        for child in names or ():
            if not hasattr(module, child):
                self.load(f"{name}.{child}")
        return module if names else self.modules[top]
