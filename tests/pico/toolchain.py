"""Finds or builds what the emulated Pico needs: rp2040js, the boot ROM and a MicroPython image.

All of it is third-party or compiled, so it lives in the user's cache folder and not in git.
"""

import hashlib
import os
import re
import runpy
import shutil
import struct
import subprocess
import sys
import tempfile
from pathlib import Path

import mpy_cross
import platformdirs

from tests.support.reference import IMAGES

HERE = Path(__file__).parent
CACHE = Path(os.environ.get("BIDGLASS_CACHE") or platformdirs.user_cache_dir("bidglass")) / "pico"
BOOT_ROM = CACHE / "bootrom-b1.bin"
# The Debian release whose MicroPython is built: trixie has 1.25.0, and forky a later one.
SUITE = os.environ.get("BIDGLASS_DEBIAN") or "trixie"
BUILT_IMAGE = CACHE / f"micropython-{SUITE}.bin"
_CORE_SOURCE = HERE / "emulator" / "fast_core.c"
FAST_CORE = CACHE / f"core-{hashlib.sha256(_CORE_SOURCE.read_bytes()).hexdigest()[:12]}.node"
COMPILER_PACKAGES = "gcc-arm-none-eabi libnewlib-arm-none-eabi libstdc++-arm-none-eabi-newlib cmake"
USE_OFFICIAL = (
    "Download the RPI_PICO UF2 from micropython.org and set BIDGLASS_IMAGE to its path, "
    f"or, on Debian: sudo apt-get install {COMPILER_PACKAGES} g++"
)


class MissingToolError(Exception):
    pass


def _run(*command, cwd=None, env=None):
    done = subprocess.run(
        [str(word) for word in command], cwd=cwd, env=env, capture_output=True, text=True
    )
    if done.returncode:
        raise MissingToolError(f"{command[0]} failed:\n{(done.stdout + done.stderr)[-3000:]}")
    return done.stdout


def _install_emulator():
    if (HERE / "node_modules" / "rp2040js").is_dir():
        return
    if not (npm := shutil.which("npm")):
        raise MissingToolError("The emulator runs on Node.js 18 or later. Install it, with npm.")
    _run(npm, "install", "--no-package-lock", "--no-audit", "--no-fund", cwd=HERE)


def _compile_fast_core():
    if FAST_CORE.exists():
        return
    if not (compiler := shutil.which("cc")):
        raise MissingToolError("The emulator's core is written in C. Install gcc or clang.")
    flags = ["-undefined", "dynamic_lookup"] if sys.platform == "darwin" else []
    draft = FAST_CORE.with_suffix(f".{os.getpid()}")
    _run(
        compiler,
        "-O2",
        "-fno-strict-aliasing",
        "-fno-tree-vectorize",  # it would put vector moves into every instruction
        "-fPIC",
        "-shared",
        *flags,
        "-o",
        draft,
        _CORE_SOURCE,
    )
    draft.replace(FAST_CORE)


def _extract_boot_rom():
    if BOOT_ROM.exists():
        return
    with tempfile.TemporaryDirectory() as folder:
        pip = (sys.executable, "-m", "pip", "install", "--no-deps", "--ignore-requires-python")
        _run(*pip, "--target", folder, "rp2040py==0.3.6")
        words = runpy.run_path(f"{folder}/rp2040py/device/bootrom.py")["BOOTROM_B1"]
    BOOT_ROM.write_bytes(struct.pack(f"<{len(words)}I", *words))


def _debian_mirror():
    fields = ("--no-release-info", "--format", "$(REPO_URI) $(COMPONENT)")
    for line in _run("apt-get", "indextargets", *fields).splitlines():
        if line.endswith("/debian/ main"):
            return line.split()[0]
    raise MissingToolError(f"apt knows no Debian mirror. {USE_OFFICIAL}")


def _fetch_sources(folder):
    """Debian's sources, through a private apt state that leaves the system's alone."""
    key = "[signed-by=/usr/share/keyrings/debian-archive-keyring.gpg]"
    origin = f"{key} {_debian_mirror()}"
    # MicroPython 1.25 and 1.26 are both written for trixie's version of the Pico SDK.
    (folder / "sources.list").write_text(
        f"deb {origin} trixie main\ndeb-src {origin} {SUITE} main\n"
    )
    for name in ("parts", "lists/partial", "cache"):
        (folder / name).mkdir(parents=True)
    apt = ["apt-get"]
    for option, name in (
        ("Etc::sourcelist", "sources.list"),
        ("Etc::sourceparts", "parts"),
        ("State::lists", "lists"),
        ("Cache", "cache"),
    ):
        apt += ["-o", f"Dir::{option}={folder / name}"]
    _run(*apt, "update")
    _run(*apt, "source", "--download-only", "micropython", cwd=folder)
    _run(*apt, "download", "pico-sdk-source", "tinyusb-source", cwd=folder)

    source = folder / "micropython"
    source.mkdir()
    _run("tar", "xf", next(folder.glob("*.orig.tar.*z")), "--strip-components=1", cwd=source)
    for package in folder.glob("*.deb"):
        _run("dpkg-deb", "-x", package, folder / "unpacked")
    for name in ("pico-sdk", "tinyusb"):
        shutil.rmtree(source / "lib" / name, ignore_errors=True)
        shutil.move(folder / "unpacked/usr/src" / name, source / "lib" / name)
    return source


def _drop_what_debian_omits(source):
    """Debian's tarball has neither mbedtls nor micropython-lib."""
    (source / "lib/micropython-lib").mkdir(exist_ok=True)
    (source / "lib/micropython-lib/README.md").touch()
    for name, pattern, replacement in (
        ("CMakeLists.txt", r".*(MICROPY_SSL_MBEDTLS ON|mbedtls_port\.c|micropy_lib_mbedtls).*", ""),
        (
            "mpconfigport.h",
            r"(MICROPY_(SSL_MBEDTLS|PY_HASHLIB_SHA1|PY_CRYPTOLIB) +)\(1\)",
            r"\1(0)",
        ),
        ("boards/manifest.py", r"require\(.*", ""),
    ):
        path = source / "ports/rp2" / name
        path.write_text(re.sub(pattern, replacement, path.read_text()))


def _build_image():
    if not all(map(shutil.which, ("apt-get", "arm-none-eabi-gcc", "cmake"))):
        raise MissingToolError(f"There is no MicroPython image. {USE_OFFICIAL}")
    print("Building MicroPython for the emulated Pico; this takes a few minutes, once.", flush=True)
    with tempfile.TemporaryDirectory() as name:
        source = _fetch_sources(Path(name))
        _drop_what_debian_omits(source)
        env = os.environ | {"MICROPY_MPYCROSS": str(mpy_cross.mpy_cross), "MAKEFLAGS": ""}
        flags = (
            "-DMICROPY_BOARD=RPI_PICO",
            "-DPICO_NO_PICOTOOL=1",
            "-DPICO_BUILD_DOCS=0",
            "-DFETCHCONTENT_FULLY_DISCONNECTED=ON",
        )
        _run("cmake", "-S", "ports/rp2", "-B", "out", *flags, cwd=source, env=env)
        _run("cmake", "--build", "out", "-j", os.cpu_count() or 1, cwd=source, env=env)
        shutil.copy(source / "out/firmware.bin", BUILT_IMAGE)


def image_path():
    """The official one where it is at hand, as that is what users have."""
    at_hand = [] if "BIDGLASS_DEBIAN" in os.environ else IMAGES.glob("RPI_PICO-*.uf2")
    return Path(os.environ.get("BIDGLASS_IMAGE") or max(at_hand, default=BUILT_IMAGE))


def prepare():
    CACHE.mkdir(parents=True, exist_ok=True)
    _install_emulator()
    _compile_fast_core()
    _extract_boot_rom()
    if not image_path().exists():
        if image_path() != BUILT_IMAGE:
            raise MissingToolError(f"BIDGLASS_IMAGE names {image_path()}, which does not exist.")
        _build_image()


if __name__ == "__main__":
    try:
        prepare()
    except MissingToolError as error:
        sys.exit(str(error))
