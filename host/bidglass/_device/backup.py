"""All user data as one ZIP file: a `format` entry that says "bidglass backup 1", and data/*."""

import io
import re
import zipfile
import zlib
from pathlib import Path

from bidglass._device.flash import update_starter
from bidglass._device.link import Link
from bidglass._formats.lines import give_warning
from bidglass._formats.text import name_of, read_bytes, shorten
from bidglass._messages.errors import UserError
from shared_rules.stored.paths import DATA

_FORMAT = b"bidglass backup 1\n"
_LARGEST = 4 * 1024 * 1024
_NAME = re.compile(r"[a-z-]{1,30}[0-9]{0,9}\.(0|1|lib|log)")
_LEFT_BY_ZIPPING = re.compile(r"(^|/)(__macosx/|\.[^./]|thumbs\.db$|desktop\.ini$)|/$")
_OUR_STARTS = (b"bidglass ", b"BGL")
_ADVICE = "Name a file made by 'bidglass backup'."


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


def _entries(path: Path) -> list[tuple[str, bytes]]:
    """Each file's path, with forward slashes and in small letters, and its content."""
    try:
        with zipfile.ZipFile(io.BytesIO(read_bytes(path, _LARGEST))) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > _LARGEST:
                raise UserError(
                    f"{name_of(path)} holds more than any Pico can. Is it the right file?"
                )
            entries = []
            for entry in archive.infolist():
                name = entry.filename.replace("\\", "/").lower()
                if not _LEFT_BY_ZIPPING.search(name):
                    with archive.open(entry) as file:
                        entries.append((name, file.read(_LARGEST)))
            return entries
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError):
        raise UserError(f"{name_of(path)} is damaged, or no backup. {_ADVICE}") from None


def load_backup(path: Path) -> dict[str, bytes]:
    """Reads a backup.

    Somebody may have unpacked it and zipped it again, on any system and inside any folder.
    """
    source, files, strangers = name_of(path), dict[str, bytes](), []
    for whole_name, content in _entries(path):
        name = whole_name.rpartition("/")[2]
        version = (
            re.search(rb"bidglass backup (\d+)", content[:40])
            if name.startswith("format")
            else None
        )
        if version and version[1] != b"1":
            raise UserError(f"{source} is from a later Bidglass. Update Bidglass to restore it.")
        if name in files:
            raise UserError(f"{source} holds {shorten(name)} twice. Zip one backup by itself.")
        if _NAME.fullmatch(name):
            files[name] = content
        elif not version:
            strangers.append(whole_name)
    if not any(content.startswith(_OUR_STARTS) for content in files.values()):
        raise UserError(f"{source} is no backup, or an empty one. Nothing was changed. {_ADVICE}")
    for name in strangers[:10]:
        give_warning(f"{source}: {shorten(name)} is passed over, as no handheld has such a file.")
    return files


def restore_device(link: Link, files: dict[str, bytes], present: dict[str, bytes]) -> None:
    """A device that has a wiring profile keeps it: the backup may be of another handheld."""
    own = {name for name in present if name.startswith("profile.")}
    changed = {
        name: content
        for name, content in files.items()
        if present.get(name) != content and not (own and name.startswith("profile."))
    }
    obsolete = sorted(present.keys() - files.keys() - own)
    if changed or obsolete:
        update_starter(link)  # An older starter would not complete a restore that is cut short.
        link.replace_together(DATA, changed, obsolete)
