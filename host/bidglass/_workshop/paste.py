"""Text that is pasted, and links, which hold a whole file."""

import base64
import re
import urllib.parse
import zlib
from pathlib import Path

from bidglass._formats.folder.contents import Content
from bidglass._formats.folder.files import roster_advice
from bidglass._formats.race import track_file
from bidglass._formats.rewrite_file import written
from bidglass._formats.robots.positions import parse_positions
from bidglass._formats.roster import roster_file
from bidglass._formats.text import LARGEST_FILE, SMALL_FILE, decoded, suffix_of
from bidglass._messages.errors import UserError

_SOURCE = "the pasted text"
_VERSION = "1"  # of a link's code: the file, deflated, in base64. The file says its own version
_LINK = re.compile(r"#workshop/position/([\w.%+!=/,-]*[\w!=-])", re.ASCII)
_OUR_ROSTER = re.compile(r"(?im)^\W*format\W+bidglass\s+players\b")
_CODE = re.compile(r"(\d{1,3})\.([\w-]+)")


def link_code(content: Content) -> str:
    deflated = zlib.compress(written(content).encode(), 9)
    return f"{_VERSION}.{base64.urlsafe_b64encode(deflated).decode().rstrip('=')}"


def _linked(code: str) -> bytes:
    """The text that a link holds. In place of our code, a link may have a game ID or four sides."""
    if not (match := _CODE.fullmatch(code)):
        return urllib.parse.unquote_to_bytes(code)
    if match[1] != _VERSION:
        raise UserError("this link is from a later Bidglass. Update Bidglass to open it.")
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(match[2] + "=="), SMALL_FILE)
    except (ValueError, zlib.error):
        data = b""
    if not inflater.eof:
        raise UserError("this link is cut short or damaged. Copy the whole of it again.")
    return data


def _read(data: bytes, name: str, file: str | None) -> tuple[list[Content], bytes | None]:
    """As for the commands, a file's ending says what it is, and otherwise its content does."""
    source, path = file or _SOURCE, Path(file or "")
    text, suffix, name = decoded(data, source).text, suffix_of(path), path.stem or name
    if len(text) <= SMALL_FILE:
        if suffix == roster_file.SUFFIX or roster_advice(path) or _OUR_ROSTER.search(text):
            return [roster_file.parse_roster(text, source)], data
        if suffix in track_file.SUFFIXES or (
            suffix != ".board" and track_file.looks_like_a_track(text)
        ):
            return [track_file.parse_track(text, source, name, suffix == ".section")], data
    entries = parse_positions(text, source, name)
    is_ours = len(entries) == 1 and re.search(r"(?im)^\s*(\+\S*\+|sides\b)", text)
    return [*entries], data if is_ours else None


def read_pasted(data: bytes, name: str, file: str | None) -> tuple[list[Content], bytes | None]:
    """Returns what the pasted data holds.

    If it is in a format of ours, its text is returned too, so that its comments are kept.
    """
    if len(data) > LARGEST_FILE:
        raise UserError(f"{_SOURCE} is over the limit of {LARGEST_FILE // 1024:,} KB. Paste less.")
    try:
        return _read(data, name, file)
    except UserError:
        # A link counts second, as a board's comment may have one.
        if link := _LINK.search(decoded(data, file or _SOURCE).text):
            return _read(_linked(link[1]), name, None)
        raise
