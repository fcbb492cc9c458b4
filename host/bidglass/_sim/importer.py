"""Loads a private copy of the firmware, which sees stand-ins for MicroPython's own modules."""

import __future__

import builtins
from functools import cache
from types import CodeType, ModuleType
from typing import Any

from bidglass._firmware.prepare import prepared
from bidglass._firmware.sources import DRIVERS, source_of

_PRIVATE = ("handheld", *DRIVERS)  # the rules are the laptop's own
# The display driver tries these, and does without them on MicroPython.
_MISSING = ("typing", "types", "busio", "digitalio")


@cache
def _compiled(name: str) -> CodeType:
    path = source_of(name)
    # MicroPython never evaluates annotations.
    code: CodeType = compile(prepared(name), path, "exec", __future__.annotations.compiler_flag)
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
        if top not in _PRIVATE:
            return builtins.__import__(name, None, None, names)
        module = self.load(name)
        for child in names or ():
            if not hasattr(module, child):
                self.load(f"{name}.{child}")
        return module if names else self.modules[top]
