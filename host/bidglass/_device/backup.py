"""All user data as one ZIP file: a `format` entry that says "bidglass backup 1", and data/*."""

import io
import re
import zipfile
import zlib
from pathlib import Path

from bidglass._device.link import Link
from bidglass._errors import UserError
from bidglass._formats.text import read_bytes
from handheld.paths import DATA

_FORMAT = b"bidglass backup 1\n"
_LARGEST = 4 * 1024 * 1024
_NAME = re.compile(r"[a-z-]{1,30}[0-9]{0,9}\.(0|1|lib|log)")


def read_device(link: Link) -> dict[str, bytes]:
    names = filter(_NAME.fullmatch, sorted(link.call("names", DATA)))
    return {name: link.read(f"{DATA}/{name}") or b"" for name in names}


def pack_backup(files: dict[str, bytes]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("format", _FORMAT)
        for name, data in files.items():
            archive.writestr(f"data/{name}", data)
    return content.getvalue()


def load_backup(path: Path) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(io.BytesIO(read_bytes(path, _LARGEST))) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > _LARGEST:
                raise UserError(f"{path} holds more than any Pico can. Is it the right file?")

            def unpacked(name: str) -> bytes:
                with archive.open(name) as file:
                    return file.read(_LARGEST)

            if unpacked("format") != _FORMAT:
                raise UserError(f"{path} is from a later Bidglass. Update Bidglass to restore it.")
            names = [name.removeprefix("data/") for name in archive.namelist() if name != "format"]
            return {name: unpacked(f"data/{name}") for name in names if _NAME.fullmatch(name)}
    except (zipfile.BadZipFile, KeyError, zlib.error, RuntimeError, EOFError, ValueError):
        raise UserError(
            f"{path} is damaged, or no backup. Name a file made by 'bidglass backup'."
        ) from None


def restore_device(link: Link, files: dict[str, bytes], present: dict[str, bytes]) -> None:
    """A device that has a wiring profile keeps it: the backup may be of another handheld."""
    own = {name for name in present if name.startswith("profile.")}
    for name, content in files.items():
        if present.get(name) != content and not (own and name.startswith("profile.")):
            link.replace(f"{DATA}/{name}", content)
    for name in present.keys() - files.keys() - own:
        link.call("remove", f"{DATA}/{name}")
