"""Splitting a roster's lines into cells and comments."""

import csv
import re
from dataclasses import dataclass

from bidglass._formats.lines import Line
from bidglass._formats.patterns import pattern
from bidglass._formats.roster.columns import columns_under

SEPARATORS = "\t;,|"
MOST_TITLES = 3  # rows above a header
_QUOTED = pattern(r'(?<![^\s;,|])"(?:[^"]|""){0,999}"(?![^\s;,|])')
_UP_TO_A_COMMENT = pattern(rf"(?:{_QUOTED.pattern}|(?!\s#).)*")


@dataclass
class Row:
    lines: list[Line]  # a cell may hold line breaks
    cells: list[str]
    comment: str

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def is_quoted(self) -> bool:
        return bool(_QUOTED.match(self.lines[0].text.lstrip(" " + SEPARATORS)))


def code_of(line: Line) -> str:
    """The line without its comment. A header may start with a column called "#"."""
    if line.text.lstrip().startswith("#"):
        cells = re.split(f"[{SEPARATORS}]", line.text)
        return line.text if cells[0] == "#" and columns_under(cells) else ""
    match = _UP_TO_A_COMMENT.match(line.text)
    return match[0].rstrip() if match else ""


def separator_in(lines: list[Line]) -> str | None:
    """The separator that most lines have outside quotes.

    A | must be in all lines, as a name may hold one.
    """
    bare = [_QUOTED.sub("", code_of(line)) for line in lines]
    counts = {each: sum(each in text for text in bare) for each in SEPARATORS}
    counts["|"] *= counts["|"] == len(lines) > 1
    return max(counts, key=counts.__getitem__) if any(counts.values()) else None


def _only_cell(line: Line) -> Row:
    cell = (code := code_of(line)).strip()
    cells = next(csv.reader([cell])) if _QUOTED.fullmatch(cell) else [cell]
    return Row([line], cells, line.text[len(code) :])


def rows_in(lines: list[Line], separator: str | None) -> list[Row]:
    if not (separator and lines):
        return list(map(_only_cell, lines))
    codes, rows, first = list(map(code_of, lines)), [], 0
    usual = max(code.count(separator) for code in codes[: MOST_TITLES + 1])
    for at, line in enumerate(lines):
        # No comment begins in "High Street #3;Ann", as the row would then lack a cell.
        if codes[at].count(separator) < line.text.count(separator) == usual:
            codes[at] = line.text
    ended = (code + "\n" for code in codes)
    reader = csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for cells in reader:
            own, first = lines[first : reader.line_num], reader.line_num
            comment = own[-1].text[len(codes[first - 1]) :]
            rows.append(Row(own, [cell.strip() for cell in cells], comment))
    except csv.Error:
        raise lines[first].error(
            "a cell that starts with a double quote must end with one. Close it, or remove it."
        ) from None
    return rows
