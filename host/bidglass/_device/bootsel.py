"""Putting MicroPython on a Pico that is waiting in BOOTSEL, as a USB drive."""

import http.client
import os
import re
import ssl
import string
import struct
import sys
import time
import urllib.request
from dataclasses import dataclass
from pathlib import Path

import truststore

from bidglass._device.ports import ERASE_THE_FLASH, micropython_ports
from bidglass._formats.text import read_bytes, shorten
from bidglass._messages.errors import UserError
from bidglass._messages.terminal import ask_which, say

_DOWNLOADS = "https://micropython.org/resources/firmware"
_RELEASE = "20250415-v1.25.0"  # the version that the emulated Pico runs
_MOUNTS = Path("/proc/self/mounts")
_LARGEST_UF2 = 8 * 1024 * 1024
_UF2_START = b"UF2\n\x57\x51\x5d\x9e"


@dataclass(frozen=True)
class Chip:
    name: str
    families: frozenset[int]


@dataclass(frozen=True)
class Board:
    """A kind of Pico.

    Each keeps its files at another place on the flash, so the wrong image wipes them.
    """

    name: str
    chip: Chip
    image: str

    @property
    def official_image(self) -> str:
        return f"{_DOWNLOADS}/{self.image}-{_RELEASE}.uf2"


_RP2040 = Chip("RP2040", frozenset({0xE48BFF56}))
_RP2350 = Chip("RP2350", frozenset({0xE48BFF59, 0xE48BFF5A}))
_CHIPS = {"RPI-RP2": _RP2040, "RP2350": _RP2350}  # by the name of the drive
BOARDS = {
    "pico": Board("Pico, Pico H or PicoBoy", _RP2040, "RPI_PICO"),
    "pico-w": Board("Pico W or WH", _RP2040, "RPI_PICO_W"),
    "pico2": Board("Pico 2", _RP2350, "RPI_PICO2"),
    "pico2-w": Board("Pico 2 W", _RP2350, "RPI_PICO2_W"),
}


def _spelling(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower())).removeprefix("rpi").removesuffix("h")


def board_named(name: str) -> Board:
    known = {_spelling(key): board for key, board in BOARDS.items()} | {"picoboy": BOARDS["pico"]}
    if _spelling(name) not in known:
        raise UserError(f"{shorten(name)} is no board that we know. Use {', '.join(BOARDS)}.")
    return known[_spelling(name)]


def choose_board(chip: Chip, wanted: Board | None) -> Board:
    """Chooses the board, as the BOOTSEL drive names only the chip."""
    boards = {key: board for key, board in BOARDS.items() if board.chip == chip}
    flag = f"--board {' or '.join(boards)} (make: BOARD=)"
    if wanted and wanted.chip != chip:
        raise UserError(
            f"the board in BOOTSEL has an {chip.name}, so it is no {wanted.name}. Use {flag}."
        )
    if wanted:
        return wanted
    say("A W has a metal can at the end without USB. The wrong answer erases the board's files.")
    index = ask_which("Which board is it", [board.name for board in boards.values()])
    if index is None:
        raise UserError(f"BOOTSEL does not tell a Pico from a Pico W. Say which it is with {flag}.")
    return list(boards.values())[index]


def chip_on(drive: Path) -> Chip | None:
    try:
        info = (drive / "INFO_UF2.TXT").read_text("latin-1")
    except OSError:
        return None
    return next((chip for board_id, chip in _CHIPS.items() if board_id in info), None)


def _mount_points() -> list[Path]:
    """Where Linux has mounted FAT drives. Its list writes a space as \\040."""
    try:
        mounts = [line.split() for line in _MOUNTS.read_bytes().splitlines()]
    except OSError:
        return []
    return [
        Path(os.fsdecode(re.sub(rb"\\([0-7]{3})", lambda code: bytes([int(code[1], 8)]), place)))
        for _, place, kind, *_ in mounts
        if kind in (b"vfat", b"msdos")
    ]


def find_drives() -> list[Path]:
    if sys.platform == "win32":
        places = [Path(f"{letter}:/") for letter in string.ascii_uppercase[2:]]
    else:
        user = os.environ.get("USER", "")
        parents = ("/Volumes", "/media", "/mnt", f"/media/{user}", f"/run/media/{user}")
        places = [Path(parent, name) for parent in parents for name in _CHIPS] + _mount_points()
    return sorted({place for place in places if chip_on(place)})


def fetch(source: str) -> bytes:
    if not source.lower().startswith(("http://", "https://")):
        return read_bytes(Path(source), _LARGEST_UF2)
    try:
        certificates = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # the system's own
        with urllib.request.urlopen(source, timeout=30, context=certificates) as response:
            return bytes(response.read(_LARGEST_UF2 + 1))
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise UserError(
            f"{source} could not be downloaded ({error}). Fetch that file with a browser, "
            "and run 'bidglass flash --uf2 FILE'."
        ) from None


def check_image(image: bytes, chip: Chip, source: str) -> None:
    images = " or ".join(board.official_image for board in BOARDS.values() if board.chip == chip)
    advice = f"Use your board's tested image: {images}"
    blocks = [image[at : at + 512] for at in range(0, len(image), 512)]
    if not blocks or not all(
        len(block) == 512 and block.startswith(_UF2_START) for block in blocks
    ):
        raise UserError(f"{source} is not a whole UF2 file. {advice}")
    headers = [struct.unpack_from("<II", block, 24) for block in blocks]
    totals = [total for total, family in headers if family in chip.families]
    if not totals:
        raise UserError(f"{source} is for another chip than this {chip.name}. {advice}")
    if len(totals) < totals[0]:
        raise UserError(f"{source} is cut short. {advice}")
    if b"MicroPython" not in b"".join(block[32:288] for block in blocks):
        raise UserError(f"{source} is not MicroPython. {advice}")


def write_image(drive: Path, image: bytes) -> None:
    try:
        with (drive / "micropython.uf2").open("wb") as file:
            file.write(image)
            file.flush()
            os.fsync(file.fileno())
    except OSError as error:
        # The Pico restarts as the last block arrives, and the drive vanishes under the write.
        if chip_on(drive):
            raise UserError(
                f"{drive} cannot be written: {error.strerror}. Copy the UF2 there by hand."
            ) from None


def await_port(wanted: str | None, before: list[str], seconds: float = 30) -> str:
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        ports = micropython_ports()
        if wanted and (wanted in ports or os.path.exists(wanted)):
            return wanted
        if not wanted and (new := [port for port in ports if port not in before]):
            time.sleep(1)  # the system sets its permissions a moment after it appears
            return new[0]
        time.sleep(0.25)
    raise UserError(
        "MicroPython is copied, but the Pico has not come back. Plug it in again, and run 'make flash'. "
        f"If it never shows up, {ERASE_THE_FLASH}"
    )
