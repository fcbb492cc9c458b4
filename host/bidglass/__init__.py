"""Bidglass on the laptop: Ricochet Robots positions, the solver and the judge. See docs/reference/python.md.

The names in `__all__` and the `bidglass` command are public. Every module in here is private.
"""

from bidglass._api.answers import Answer, Routes, solve, solve_all
from bidglass._api.chance import random_position
from bidglass._api.positions import Position, load, load_all
from bidglass._api.verdicts import Verdict, check
from bidglass._messages.errors import InputError

__all__ = [
    "Answer",
    "InputError",
    "Position",
    "Routes",
    "Verdict",
    "__version__",
    "check",
    "load",
    "load_all",
    "random_position",
    "solve",
    "solve_all",
]
__version__: str


def __getattr__(name: str) -> str:
    if name != "__version__":
        raise AttributeError(f"module 'bidglass' has no attribute {name!r}")
    # Importing the API at the top would slow every command's start by a third.
    from importlib.metadata import version

    return version("bidglass")
