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


def inline(function: "T") -> "T":
    """Marks a part of a viper function. The build writes its body in where it is called."""
    return function


def typed(view: "Any", code: str) -> "Any":
    """The bytes as wider items. Viper needs no cast: a parameter's annotation does it."""
    return view.cast(code) if hasattr(view, "cast") else view


def put(view: memoryview, at: int, data: "bytes | bytearray | memoryview") -> None:
    """Assigning to a slice of `view` would make MicroPython copy all that follows it, too."""
    view[at : at + len(data)][:] = data


def repeat(view: memoryview, done: int) -> None:
    """Fills the view with its first `done` bytes.

    Doubling copies are quick on both runtimes, and take no heap.
    """
    while done < len(view):
        count = min(done, len(view) - done)
        view[done : done + count][:] = view[:count]  # as `put`, which the C stack has no room for
        done += count


def fill(view: memoryview, value: int) -> None:
    done = min(len(view), 256)
    put(view, 0, bytes((value,)) * done)
    repeat(view, done)
