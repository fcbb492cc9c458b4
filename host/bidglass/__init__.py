"""Bidglass on the laptop. The `bidglass` command is its interface; its modules are private."""

from importlib.metadata import version as _version

__all__ = ["__version__"]
__version__ = _version("bidglass")
