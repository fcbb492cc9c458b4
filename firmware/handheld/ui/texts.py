"""The screens' words, in the player's language.

Write `_("Scores")`. The build turns each such literal into a number, and each language's .po file
into a catalogue, which stays on the flash.

A catalogue is the 16-bit size of its index; the index, which is the plural form for each count
from 0 to 199, then a 16-bit offset for each text and one for the end; and the texts, with a zero
byte between plural forms.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO

ENGLISH = "en"
COUNTS = 200
_file: "BinaryIO | None" = None
_index, _start = b"", 0


def path_of(folder: str, language: str) -> str:
    return f"{folder}/texts/{language}"


def use(folder: str, language: str) -> None:
    """Falls back on English."""
    global _file, _index, _start
    if _file:
        _file.close()
    try:
        file = open(path_of(folder, language or ENGLISH), "rb")  # noqa: SIM115
    except (OSError, KeyError):
        file = open(path_of(folder, ENGLISH), "rb")  # noqa: SIM115
    _file, _index = file, file.read(int.from_bytes(file.read(2), "little"))
    _start = file.tell()


def _(text: "Any") -> str:
    assert _file
    index, at = _index, COUNTS + 2 * text
    offset = index[at] | index[at + 1] << 8
    _file.seek(_start + offset)
    return _file.read((index[at + 2] | index[at + 3] << 8) - offset).decode()


def N_(text: str) -> str:
    """Marks a text in a table, for `_` to look up later."""
    return text


def pgettext(context: str, text: str) -> str:
    """For English words that need another translation in this place."""
    return _(text)


def ngettext(one: str, many: str, count: int) -> str:
    """The form for `count`, with `{n}` yet to be filled in."""
    count = abs(count)
    return _(one).split("\0")[_index[count if count < 100 else 100 + count % 100]]
