"""The names that viper code uses, bound to no-ops for CPython.

MicroPython's compiler recognises `@micropython.viper`, `const` and the pointer types by their
spelling, so on the Pico it never looks at these.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias, TypeVar

    T = TypeVar("T")

ptr8: "TypeAlias" = "Any"
ptr16: "TypeAlias" = "Any"
ptr32: "TypeAlias" = "Any"


def const(value: int) -> int:
    return value


class micropython:
    @staticmethod
    def viper(function: "T") -> "T":
        return function


def typed(view: "Any", code: str) -> "Any":
    """The bytes as wider items. Viper needs no cast: a parameter's annotation does it."""
    return view.cast(code) if hasattr(view, "cast") else view


def fill(view: memoryview, value: int) -> None:
    """Sets every byte by doubling copies, which is quick on both runtimes and needs no source."""
    view[0] = value
    done = 1
    while done < len(view):
        count = min(done, len(view) - done)
        view[done : done + count] = view[:count]
        done += count
