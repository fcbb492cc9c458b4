"""Packs the site's Python. It runs in Pyodide, as only that can compile its own bytecode.

A phone would take many seconds to compile the source at each visit.
"""

import importlib.util
import marshal
import re
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

_OF_THE_LAPTOP = ("_cli", "_club", "_device", "_firmware", "_sim", "_web", "build")
# Python's library imports these only at the moment that it needs them.
_IMPORTED_LATE = ("_ast_unparse", "_colorize", "_pylong", "_strptime", "pprint", "traceback")
_NOT_FOR_A_BROWSER = (".pyc", ".so", ".pyd", ".thumb", ".yaml", ".typed")
_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # a header that names no source's time or size

Member = tuple[str, bytes]


def _compiled(name: str, source: bytes, optimize: int) -> Member:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return f"{name}c", importlib.util.MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)


def _package(folder: Path) -> Iterator[Member]:
    """A package's files, with its Python compiled. Our own packages keep their assertions."""
    for path in sorted(each for each in folder.rglob("*") if each.is_file()):
        name = path.relative_to(folder.parent)
        if set(name.parts).isdisjoint(_OF_THE_LAPTOP) and path.suffix not in _NOT_FOR_A_BROWSER:
            member = name.as_posix(), path.read_bytes()
            yield (
                _compiled(*member, 2 * (folder.name == "chardet"))
                if path.suffix == ".py"
                else member
            )


def _library(path: str) -> Iterator[Member]:
    """What the site needs of Python's library: the encodings, and all that is imported by now."""
    imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
    with zipfile.ZipFile(path) as archive:
        for name in archive.namelist():
            if f"{path}/{name}" in imported or re.fullmatch(r"encodings/.*\.py", name):
                yield _compiled(name, archive.read(name), 2)


def _write(path: str, members: Iterator[Member]) -> None:
    """The archive has no dates in it, so the same source makes the same file."""
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in members:
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)


def pack() -> None:
    """The packages are in /packages, and the site is in /site."""
    sys.dont_write_bytecode = True
    sys.path.append("/packages")
    for name in ("bidglass._site.tab", "bidglass._solver.in_pyodide", *_IMPORTED_LATE):
        importlib.import_module(name)
    importlib.import_module("bidglass._formats.text").decoded("Žofie".encode("cp1250"), "")
    folders = sorted(Path("/packages").iterdir())
    _write("/site/bidglass.zip", (member for each in folders for member in _package(each)))
    _write("/site/pyodide/python_stdlib.zip", _library(next(p for p in sys.path if ".zip" in p)))
