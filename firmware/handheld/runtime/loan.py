"""Code that is in memory only while it is needed."""

import sys


def unload(name: str) -> None:
    if sys.modules.pop(name, None):
        package, _, child = name.rpartition(".")
        if hasattr(sys.modules.get(package), child):
            delattr(sys.modules[package], child)


class Loan:
    """Whatever is first imported inside `with Loan():` is unloaded at its end.

    Keep no object of a class from such a module: it would hold on to the module's code.
    """

    def __enter__(self) -> None:
        self._before = list(sys.modules)

    def __exit__(self, *failure: object) -> None:
        for name in [name for name in sys.modules if name not in self._before]:
            unload(name)
