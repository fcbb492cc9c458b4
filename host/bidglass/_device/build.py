"""Cross-compiling the firmware, the rules and the display driver for a device."""

import contextlib
import hashlib
import importlib.metadata
import io
import subprocess
import sys
import tempfile
import zipfile
import zlib
from functools import cache
from pathlib import Path

import mpy_cross
import platformdirs

import bidglass
from bidglass._device.ports import INTO_BOOTSEL
from bidglass._firmware.built_in import built_in_library
from bidglass._firmware.languages import language_files
from bidglass._firmware.machine_code import SOLVER, arm_module, viper_functions
from bidglass._firmware.short_names import with_short_names
from bidglass._firmware.sources import DRIVERS, OURS, modules, path_on_device, source_of
from bidglass._formats.text import write_file
from bidglass._messages.errors import UserError
from shared_rules.stored.paths import BUILT_IN

VERSION_FILE = "version"  # It comes first in the archive. Release 1.0.0 had none.
_MPY_VERSION = (6, 3)  # MicroPython 1.23 and later
# A Pico 2 would take armv7emsp, but it also runs the armv6m code that we test.
_ARCHITECTURES = {4: "armv6m", 7: "armv6m", 11: "rv32imc"}


def architecture(version: tuple[int, ...], mpy: int) -> str:
    """The architecture to compile for, from the version and the `_mpy` of `sys.implementation`."""
    release, found = ".".join(map(str, version)), (mpy & 255, mpy >> 8 & 3)
    if found < _MPY_VERSION:
        raise UserError(
            f"MicroPython {release} is too old; Bidglass needs 1.23 or later. {INTO_BOOTSEL}."
        )
    if found > _MPY_VERSION:
        raise UserError(
            f"MicroPython {release} is newer than this Bidglass can compile for. Update Bidglass, or: {INTO_BOOTSEL}."
        )
    if mpy >> 10 & 15 not in _ARCHITECTURES:
        raise UserError("this board is no Pico, Pico W or Pico 2. Name the right one with --port.")
    return _ARCHITECTURES[mpy >> 10 & 15]


def compile_module(module: str, text: str, arch: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder) / "module.py", Path(folder) / "module.mpy"
        source.write_text(text, "utf-8")
        # -O2 leaves out the asserts, which are for the type checker, and keeps the line numbers.
        # Tracebacks name the module, not its file: the heap holds that name anyway.
        arguments = ("-O2", f"-march={arch}", "-s", module, "-o", str(output), str(source))
        compiler = mpy_cross.run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        complaint = compiler.communicate()[0].decode(errors="replace").strip()
        if compiler.returncode:
            raise UserError(
                f"{source_of(module)} does not compile for the Pico. Correct it:\n{complaint}"
            )
        return output.read_bytes()


def _source_for(arch: str, module: str) -> str:
    """On Arm, the solver's compiled code takes the place of all its viper functions."""
    if module == f"{SOLVER}.sweep":
        return ""  # no Pico has the memory for it
    if arch == "armv6m" and module.startswith(SOLVER) and viper_functions(module):
        return arm_module() if module == f"{SOLVER}.tasks" else ""
    return with_short_names(module)


def _compile_all(arch: str) -> dict[str, bytes]:
    built = {VERSION_FILE: f"{bidglass.__version__}\n".encode(), BUILT_IN: built_in_library()}
    built |= language_files()
    for module in modules(*OURS, *DRIVERS):
        # A module of constants ends up empty, and a package needs no __init__ on MicroPython.
        if text := _source_for(arch, module):
            built[path_on_device(module) + ".mpy"] = compile_module(module, text, arch)
    return built


def _fingerprint() -> str:
    """A checksum of the sources and the tools that a build is made from."""
    tools = [sys.version, *map(importlib.metadata.version, ("bidglass", "mpy-cross", "babel"))]
    checksum = hashlib.sha256(repr(tools).encode())
    for source in map(source_of, ("bidglass", *OURS, *DRIVERS)):
        paths = sorted(source.parent.rglob("*")) if source.name == "__init__.py" else [source]
        for path in paths:
            if path.is_file() and path.suffix != ".pyc":
                checksum.update(repr((str(path), zlib.crc32(path.read_bytes()))).encode())
    return checksum.hexdigest()[:16]


@cache
def build(arch: str) -> dict[str, bytes]:
    """Every file of one version, by its path in the archive.

    A build takes ten seconds, so it is cached.
    """
    kept, fingerprint = platformdirs.user_cache_path("bidglass") / f"{arch}.zip", _fingerprint()
    with contextlib.suppress(OSError, zipfile.BadZipFile), zipfile.ZipFile(kept) as archive:
        if archive.comment.decode() == fingerprint:
            return {name: archive.read(name) for name in archive.namelist()}
    built, content = _compile_all(arch), io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.comment = fingerprint.encode()
        for name, data in built.items():
            archive.writestr(name, data)
    with contextlib.suppress(UserError):
        write_file(kept, content.getvalue())
    return built
