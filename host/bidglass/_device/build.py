"""Cross-compiling the firmware, the rules and the display driver for a device."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

import mpy_cross

from bidglass._device.ports import INTO_BOOTSEL
from bidglass._errors import UserError
from bidglass._formats.library import built_in_library
from bidglass._sim.importer import ON_THE_DEVICE, source_of
from handheld.paths import BUILT_IN

_MPY_VERSION = (6, 3)  # MicroPython 1.23 and later
_ARCHITECTURES = {4: "armv6m", 7: "armv7emsp", 11: "rv32imc"}


def architecture(version: tuple[int, ...], mpy: int) -> str:
    """From `sys.implementation`'s version and `_mpy`."""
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


def sources() -> dict[str, Path]:
    """Each module's path on the device, and its source here."""
    found = {}
    for name in (*ON_THE_DEVICE, "shared_rules"):
        origin = source_of(name)
        is_package = origin.name == "__init__.py"
        for path in sorted(origin.parent.rglob("*.py")) if is_package else [origin]:
            found[path.relative_to(origin.parents[is_package]).as_posix()] = path
    return found


def compile_module(name: str, source: Path, arch: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder) / "module.mpy"
        arguments = (f"-march={arch}", "-s", name, "-o", str(output), str(source))
        compiler = mpy_cross.run(*arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        complaint = compiler.communicate()[0].decode(errors="replace").strip()
        if compiler.returncode:
            raise UserError(f"{source} does not compile for the Pico. Correct it:\n{complaint}")
        return output.read_bytes()


@cache
def build(arch: str) -> dict[str, bytes]:
    """Every file of one version, by its path in the archive."""
    built = {BUILT_IN: built_in_library()}
    for name, source in sources().items():
        # A package needs no __init__ on MicroPython, and ours hold only a docstring.
        if source.name != "__init__.py" or "\nfrom " in source.read_text("utf-8"):
            built[name.removesuffix(".py") + ".mpy"] = compile_module(name, source, arch)
    return built
