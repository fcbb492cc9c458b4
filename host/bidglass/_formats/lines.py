"""The one rule of every reader: a line is understood, or is a comment, or is plainly prose.

A reader takes the lines that it understands, and hands all others to `account_for`, with a
function that knows what its data looks like. So no line is dropped in silence but a title.
"""

import contextlib
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass

from bidglass._formats.text import shorten
from bidglass._messages.errors import UserError

LINE_END = re.compile(r"\r{0,9}\n|\r")
LIST_MARK = re.compile(r"[\s*>•\u2013-]*(?:\(?\d{1,3}[.)]\s*)?")
_ODD_SPACES = str.maketrans(
    {"\xa0": " ", "\u202f": " ", "\ufeff": None, "\u200b": None, "\x1a": None}
)
_COLOR_CODES = re.compile(r"\x1b\[[0-9;]*m")  # copied from a terminal
_FOREIGN_COMMENT = re.compile(r"\s*(//|;|%)")
_RULE_OR_FENCE = re.compile(r"\s*```\w*|[-=_*\s]+")
_MOST_WARNINGS = 10

_listener: ContextVar[Callable[[str], None]] = ContextVar("listener", default=warnings.warn)


@contextlib.contextmanager
def warnings_to(listener: Callable[[str], None]) -> Iterator[None]:
    """Sends the readers' warnings to this listener. Without one, they are Python's warnings."""
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


def give_warning(text: str) -> None:
    _listener.get()(text)


class LineError(UserError):
    def __init__(self, place: str, problem: str, number: int) -> None:
        super().__init__(f"{place}: {problem}")
        self.problem, self.number = problem, number


@dataclass(frozen=True)
class Line:
    source: str
    number: int
    text: str

    @property
    def code(self) -> str:
        """The line without its comment.

        A # can be data only in a drawing, a track's row or a name.
        """
        return self.text.partition("#")[0].rstrip()

    @property
    def comment(self) -> str:
        return self.text[len(self.code) :]

    def error(self, problem: str, column: int = 0) -> UserError:
        """`column` counts from 0; the message counts from 1."""
        place = f"{self.source}, line {self.number}, column {column + 1}"
        return LineError(place, problem, self.number)

    def warn(self, problem: str) -> None:
        give_warning(f"{self.source}, line {self.number}: {problem}")

    @contextlib.contextmanager
    def blamed(self, column: int = 0) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            raise self.error(str(error), column) from None


@dataclass(frozen=True)
class Suspicion:
    """Why a line looks like data. If it is not `certain`, the line may be prose."""

    advice: str
    certain: bool = True
    column: int = 0


def cleaned(text: str) -> str:
    """The text with plain line ends and plain spaces."""
    return _COLOR_CODES.sub("", LINE_END.sub("\n", text)).translate(_ODD_SPACES)


def lines_of(text: str, source: str) -> Iterator[Line]:
    """The lines that are not blank."""
    for number, raw in enumerate(cleaned(text).split("\n"), 1):
        if kept := raw.rstrip():
            yield Line(source, number, kept)


def account_for(
    left_over: Iterable[Line],
    understood: Iterable[Line],
    suspect: Callable[[Line], Suspicion | None],
) -> None:
    """Refuses what looks like data, and warns of all prose but a title above the data."""
    data_begins = min((line.number for line in understood), default=None)
    passed: list[tuple[Line, str]] = []
    for line in sorted(left_over, key=lambda line: line.number):
        suspicion = suspect(line)
        is_title = data_begins is None or line.number < data_begins
        if suspicion and _FOREIGN_COMMENT.match(line.text):
            passed.append((line, "Start a comment with #."))
        elif suspicion and suspicion.certain:
            raise line.error(
                f"{suspicion.advice} If it is a note, start it with #.", suspicion.column
            )
        elif suspicion:
            passed.append((line, f"{suspicion.advice} If it is a note, start it with #."))
        elif not (is_title or _RULE_OR_FENCE.fullmatch(line.text)):
            passed.append((line, "If it is a note, start it with #."))
    if data_begins is None:
        return  # its reader refuses the whole file
    for line, advice in passed[:_MOST_WARNINGS]:
        line.warn(f"{shorten(line.text.strip())} is passed over. {advice}")
    if more := passed[_MOST_WARNINGS:]:
        more[0][0].warn(f"up to line {more[-1][0].number}, {len(more)} more are passed over.")
