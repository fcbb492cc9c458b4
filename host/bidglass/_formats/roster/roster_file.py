"""A .players file: one name a line, or a spreadsheet's list. docs/reference/roster-files.md describes it."""

import csv
import io
import itertools
import re
import unicodedata
from dataclasses import replace

from bidglass._formats.fields import FORMAT, check_format, field_of, suspect_field
from bidglass._formats.lines import Line, LineError, Suspicion, account_for, lines_of
from bidglass._formats.patterns import pattern
from bidglass._formats.roster import columns
from bidglass._formats.roster.names import MOST_NAMES, short_names
from bidglass._formats.roster.rows import (
    MOST_TITLES,
    SEPARATORS,
    Row,
    code_of,
    rows_in,
    separator_in,
)
from bidglass._formats.text import shorten
from bidglass._messages.errors import UserError

SUFFIX = ".players"
_LONGEST, _LONGEST_BYTES = 24, 64
_SHAPES = {"format": FORMAT}
_SEPARATOR_LINE = pattern(r'"?sep=(.?)\W*', re.IGNORECASE)  # Excel's
_NO_NAME = pattern(r":\s*(\w|$|//)|^\W+$|^_+$|^(//|```)|\bbidglass\b", re.IGNORECASE)
_LIST_MARK = pattern(r"^([-*•\u2013]|\d{1,2}[.)])\s+")
_NOT_ONE_NAME = pattern(r"\w@[\w-]+\.\w|\s\d+[.)]\s|(\S+\s+){3}\S{3,}[.!?]$")
_PLAIN_NAME = pattern(r"([^\W\d_][\w '\u2019-]*\.?)?")
_IN_QUOTES = "If it is one name, put it in double quotes."


def _suspect(line: Line) -> Suspicion | None:
    code = line.code.rstrip(SEPARATORS)
    if mistyped := suspect_field(line, _SHAPES, ()):
        return mistyped
    if re.search(r"(player|name|member|regular)s?\s*:\s*\w|:.*\w,\s*\D", code, re.IGNORECASE):
        return Suspicion("write each name alone on its line.")
    is_heading = code.endswith(":") or not re.search(r"[:/]|bidglass", code, re.IGNORECASE)
    return None if is_heading else Suspicion(_IN_QUOTES, certain=False)


def _is_prose(row: Row) -> bool:
    """Only a colon or an underline tells a title from a name."""
    first, *others = row.filled
    is_a_tick_or_time = re.fullmatch(r"[^\w/`]+|[\d\W]*\d", first) and re.search(
        r"\w", "".join(others)
    )
    return bool(_NO_NAME.search(first)) and not (row.is_quoted or is_a_tick_or_time)


def _pass_over(row: Row) -> None:
    row.lines[0].warn(
        f"{shorten(row.lines[0].text.strip())} is taken for a heading. If it is a player, "
        "put a header with 'Name' above it."
    )


def _check(name: str, line: Line, earlier: dict[str, Line]) -> None:
    if len(name) > _LONGEST or len(name.encode(errors="replace")) > _LONGEST_BYTES:
        or_title = ", or start a title with #" if line.source else ""
        raise line.error(f"{shorten(name)} is over {_LONGEST} letters. Shorten it{or_title}.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise line.error(f"{shorten(name)} has a sign that cannot be printed. Remove it.")
    for twin in (each for each in earlier if each.casefold() == name.casefold()):
        raise line.error(
            f"{shorten(name)} is on line {earlier[twin].number} already. Remove one, or add an initial."
        )
    if len(earlier) == MOST_NAMES:
        raise line.error(f"the handheld takes {MOST_NAMES} names. Remove some.")


class Roster:
    """A roster's file.

    `rows` has each name's row. A name in double quotes is taken as it stands, whatever its signs.
    """

    def __init__(self, text: str, source: str) -> None:
        self.rows: dict[str, Row] = {}
        self._separator: str | None = None
        self._has_header = self._has_format_line = False
        self._left_over: list[Line] = []
        rows = self._rows_with_data(list(lines_of(text, source)))
        self._width = max((len(row.cells) for row in rows), default=1)
        self._columns = self._take_header(rows) or self._guess_columns(rows)
        for row in rows:
            self._add(row)
        account_for(self._left_over, (row.lines[0] for row in self.rows.values()), _suspect)
        if not self.rows:
            raise UserError(f"{source} holds no name. Write one a line.")

    def _rows_with_data(self, every: list[Line]) -> list[Row]:
        lines: list[Line] = []
        is_underlined = len(every) > 2 and re.fullmatch(r"\s*[-=]{3,}", every[1].text)
        for line in every:
            if re.match(r"\s*#\d+\s+\w", line.text):
                line.warn(f"this is a comment. {_IN_QUOTES}")
            # A spreadsheet pads this line too, and may quote it.
            padding = SEPARATORS + '"' * ("bidglass players" in line.text.lower())
            if version := field_of(replace(line, text=line.text.strip(padding)), _SHAPES):
                self._has_format_line = bool(check_format(version, "players"))
            elif named := line is every[0] and _SEPARATOR_LINE.fullmatch(line.text):
                self._separator = named[1] if named[1] in list(SEPARATORS) else None
            elif is_underlined and line is every[0] and not separator_in([line]):
                self._left_over.append(line)
            elif code_of(line):
                lines.append(line)
        self._separator = self._separator or separator_in(lines)
        rows = [row for row in rows_in(lines, self._separator) if row.filled]
        self._left_over += [row.lines[0] for row in rows if _is_prose(row)]
        return [row for row in rows if not _is_prose(row)]

    def _take_header(self, rows: list[Row]) -> columns.Columns:
        """Removes the header from `rows`, with the titles above it."""
        is_a_table = any(row.filled[1:] for row in rows)
        if self._has_format_line and not is_a_table:
            return ()  # in our own list of names, "Player" is somebody
        for at, row in enumerate(rows[: MOST_TITLES + 1]):
            if (found := columns.columns_under(row.cells)) and bool(row.filled[1:]) == is_a_table:
                for title in (each for each in rows[:at] if bool(each.filled[1:]) == is_a_table):
                    _pass_over(title)
                del rows[: at + 1]
                self._has_header = True
                return found
        return ()

    def _guess_columns(self, rows: list[Row]) -> columns.Columns:
        """Removes from `rows` a title, and a header that we do not know."""
        if len(filled := columns.filled_columns([row.cells for row in rows])) <= 1:
            return (*filled,)
        first_wide = next(row for row in rows if row.cells[1:])
        if len(rows) > 2 and len(rows[0].cells) == 1 and all(row.cells[1:] for row in rows[1:]):
            _pass_over(rows.pop(0))
        if (
            columns.is_other_header(rows[0].cells, [row.cells for row in rows[1:]])
            and rows[0].cells[1:]
        ):
            _pass_over(rows.pop(0))
        if found := columns.likely_columns([row.cells for row in rows]):
            return found
        line = next((row for row in rows if row.cells[1:]), first_wide).lines[0]
        raise line.error(
            f"it is unclear which column of {shorten(line.text)} is the name. Write one name a line, "
            f"or add a header with 'Name', or with 'First name' and 'Surname'. {_IN_QUOTES}"
        )

    def _add(self, row: Row) -> None:
        line, is_literal = row.lines[0], self._has_header or row.is_quoted
        text = " ".join(row.cells[at] for at in self._columns if at < len(row.cells))
        text = text if is_literal else _LIST_MARK.sub("", text)
        if not (name := unicodedata.normalize("NFC", " ".join(text.split()))):
            line.warn(f"{shorten(line.text)} is passed over, as its name's column is empty.")
            return
        _check(name, line, {each: self.rows[each].lines[0] for each in self.rows})
        if not is_literal and _NOT_ONE_NAME.search(name):
            raise line.error(
                f"{shorten(name)} is not one name. Write one a line, and start a title with #. {_IN_QUOTES}"
            )
        self.rows[name] = row

    def row_for(self, name: str, row: Row | None = None) -> str:
        """A line that would hold this name in this file, beside the other cells of that `row`."""
        if not self._separator or self._width == 1:
            return _alone(name)
        cells, text = [""] * self._width, io.StringIO()
        cells[: len(row.cells) if row else 0] = row.cells if row else []
        parts = name.rsplit(" ", len(self._columns) - 1)
        for at, part in itertools.zip_longest(self._columns, parts, fillvalue=""):
            cells[int(at)] = part
        dialect = csv.excel if _alone(name) == name else csv.unix_dialect  # that quotes every cell
        csv.writer(text, dialect, delimiter=self._separator).writerow(cells)
        return text.getvalue().rstrip("\r\n")


def _alone(name: str) -> str:
    """The name as a line of its own. It is quoted unless it is plainly a name."""
    is_plain = _PLAIN_NAME.fullmatch(name) and not (
        _NO_NAME.search(name) or _NOT_ONE_NAME.search(name)
    )
    return name if is_plain else '"' + name.replace('"', '""') + '"'


def parse_roster(text: str, source: str) -> dict[str, str]:
    """Each name, and its short form."""
    return short_names({name: row.lines[0] for name, row in Roster(text, source).rows.items()})


def roster_of(names: list[str]) -> dict[str, str]:
    """As `parse_roster`, for names that are in no file yet. Their lines count from 1."""
    lines: dict[str, Line] = {}
    for number, name in enumerate(names, 1):
        if name:
            _check(name, line := Line("", number, name), lines)
            lines[name] = line
    return short_names(lines)


def tidied(name: str) -> str:
    return unicodedata.normalize("NFC", " ".join(name.split()))


def typed_name(typed: str) -> str:
    """Checks a new person's name from a field or a command. It must be fit for a roster too."""
    if not (name := tidied(typed)):
        raise UserError("the new name is empty. Type one.")
    try:
        roster_of([name])
    except LineError as error:
        raise UserError(error.problem) from None
    return name


def write_roster(names: list[str]) -> str:
    return "\n".join(["format: bidglass players 1", *map(_alone, names)]) + "\n"
