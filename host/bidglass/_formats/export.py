"""The site's export: all that one browser keeps, in one file.

Version 1 is a ZIP archive. `format` names it. The other members are the site's own files, under the
names below, and each says its own version.
"""

import io
import re
import zipfile
import zlib

from bidglass._messages.errors import UserError

GAME, DIARY, PAGE = "game.json", "practice.jsonl", "page.json"  # the last has drafts and settings
BOARDS, MATCH = "boards/", re.compile(r"matches/[a-z]+-[0-9a-f]{8}(-\d+)?\.json")
LARGEST = 12 * 1024 * 1024
_LARGEST_UNPACKED, _MOST_FILES = 100 * 1024 * 1024, 50_000
_FORMAT, _VERSION = re.compile(rb"bidglass export (\d{1,9})\s*"), 1
_LEADS_OUT = re.compile(r"(^|/)\.{0,2}(/|$)|[\\\0]")


def pack(files: dict[str, bytes]) -> bytes:
    with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("format", f"bidglass export {_VERSION}\n")
        for name, content in sorted(files.items()):
            archive.writestr(name, content)
    return packed.getvalue()


def unpack(data: bytes, source: str) -> dict[str, bytes]:
    """The export's files by name. No name that it returns leads out of a folder."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [each for each in archive.infolist() if not each.is_dir()]
            size = sum(each.file_size for each in members)
            if len(data) > LARGEST or size > _LARGEST_UNPACKED or len(members) > _MOST_FILES:
                raise UserError(f"{source} is larger than an export can be. Is it the right file?")
            files = {each.filename: archive.read(each) for each in members}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        files = {}
    if not (found := _FORMAT.fullmatch(files.pop("format", b""))) or any(
        map(_LEADS_OUT.search, files)
    ):
        raise UserError(
            f"{source} is not a whole export of Bidglass. Make one on the site, under Your data. "
            "A board or a track opens in the workshop."
        )
    if int(found[1]) > _VERSION:
        raise UserError(f"a later Bidglass wrote {source}. Update Bidglass to read it.")
    return files
