"""Finding the names among the columns of a spreadsheet's list."""

import re
from collections.abc import Sequence

from bidglass._formats.patterns import pattern
from bidglass._formats.text import unaccented

Cells = Sequence[str]
Columns = tuple[int, ...]  # the columns whose cells make up a name, in the name's order

# Headings in English, Czech and German, in small letters with no accents or spaces.
_WHOLE = pattern(
    r"(full|players?|members?|spieler|voller|cele)?(names?|namen|jmeno|jmena)(hrace|clena)?"
    r"|players?|members?|regulars?|hrac[ie]?|clen(ove)?|(mit)?spieler(in(nen)?)?|mitglied(er)?"
    r"|teilnehmer|jmenoa?prijmeni|prijmenia?jmeno|vor(name)?undnachname"
)
_FIRST = pattern(r"(first|given|fore|vor)names?|first|krestni(jmeno)?")
_LAST = pattern(r"(sur|last|family|nach|familien|zu)names?|last|prijmeni")
_NICKNAME = pattern(r"nicknames?|prezdivka|spitzname")
_NO_NAME = pattern(
    r"[\W_]*(\d.*)?|[^@\s]+@\S+|\w|yes|no|true|false|ano|ne|pravda|nepravda|ja|nein|wahr|falsch",
    re.IGNORECASE,
)


def columns_under(header: Cells) -> Columns:
    """The columns that this header gives for the names.

    It is empty if the row is no such header.
    """
    words = [re.sub(r"[\s_:*/-]", "", unaccented(cell[:40])) for cell in header]
    whole, first, last, nickname = (
        [at for at, word in enumerate(words) if kind.fullmatch(word)]
        for kind in (_WHOLE, _FIRST, _LAST, _NICKNAME)
    )
    named = [at for at in whole if re.search("name|jmen", words[at])]
    if first:  # "Name" is a surname beside "Vorname", and a first name beside "Surname"
        return first[0], *(last or [at for at in named if words[at] == "name"])[:1]
    return (*(named or whole)[:1], *last[:1]) or (*nickname[:1],)


def filled_columns(rows: Sequence[Cells]) -> dict[int, list[str]]:
    """For each column's index, its cells that are not empty."""
    columns: dict[int, list[str]] = {}
    for row in rows:
        for at, cell in enumerate(row):
            if cell:
                columns.setdefault(at, []).append(cell)
    return dict(sorted(columns.items()))


def is_other_header(first: Cells, others: Sequence[Cells]) -> bool:
    """Whether it has words above a column of numbers, addresses or ticks, as "Who;Phone" has."""
    below = (cells for at, cells in filled_columns(others).items() if at < len(first))
    is_all_words = not any(map(_NO_NAME.fullmatch, first))
    return is_all_words and any(all(map(_NO_NAME.fullmatch, cells)) for cells in below)


def likely_columns(rows: Sequence[Cells]) -> Columns:
    """Guesses the names' columns where no header says. It is empty if that is unclear."""
    columns = filled_columns(rows)
    found = [
        at
        for at, cells in columns.items()
        if 2 * sum(not _NO_NAME.fullmatch(cell) for cell in cells) > len(cells)
    ]
    if len(found) < 2:
        return (*found,)
    if len(rows) == 1 or any(len(row) == 1 for row in rows):
        return ()  # A spreadsheet pads its rows, so this was typed by hand.
    found = [at for at in found if not all(map(str.islower, columns[at]))] or found
    if all(" " in cell for cell in columns[found[0]]):
        return (found[0],)
    return (*found,) if found[1:] in ([], [found[0] + 1]) else ()
