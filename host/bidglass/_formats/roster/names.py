"""A roster's names on the handheld: their short forms, and how they are packed."""

from collections.abc import Iterator

from bidglass._formats.font import glyphs
from bidglass._formats.lines import Line
from bidglass._formats.text import shorten

MOST_NAMES = 40  # all are in the handheld's memory while somebody is chosen
_ROOM = 41  # pixels beside a bid or a score


def _width(text: str) -> int:
    return sum(len(glyphs().get(ord(letter), range(5))) + 1 for letter in text) - 1


def _shortenings(name: str) -> Iterator[str]:
    first, *others = name.split()
    initial = f" {others[-1][0]}" if others else ""
    yield from (name, first.rstrip(",") or first, first + initial)
    yield from (name[:end].rstrip() for end in range(len(name), 3, -1))
    for letters in range(1, 5) if others else ():
        yield from (f"{first[:end]} {others[-1][:letters]}" for end in range(len(first), 1, -1))


def short_names(lines: dict[str, Line]) -> dict[str, str]:
    """What the handheld calls each person where there is little room. No two may be the same."""
    shown: dict[str, str] = {}
    for name, line in lines.items():
        others = {
            short.casefold() for other in lines if other != name for short in _shortenings(other)
        }
        fitting = [short for short in _shortenings(name) if _width(short) <= _ROOM]
        clear = [short for short in fitting if short == name or short.casefold() not in others]
        if not clear:
            twin = next(
                n
                for n in lines
                if n != name and fitting[0].casefold() in map(str.casefold, _shortenings(n))
            )
            raise line.error(
                f"the screen has room for only {shorten(fitting[0])} of {shorten(name)}, and that "
                f"could be {shorten(twin)} too. Use a nickname for one of them."
            )
        shown[name] = clear[0]
    return shown


def unknown_letters(name: str) -> str:
    return "".join(dict.fromkeys(letter for letter in name if ord(letter) not in glyphs()))


def pack_roster(shown: dict[str, str]) -> bytes:
    """Packs the names as handheld/storage/roster.py reads them."""
    return "\n".join(n if n == short else f"{n}\t{short}" for n, short in shown.items()).encode()


def names_in(data: bytes) -> list[str]:
    return [line.split("\t")[0] for line in data.decode(errors="replace").split("\n")]
