"""Telling a track's rows from its comments and its prose. A # is also a blocked space."""

import re
from collections import Counter

from bidglass._formats.lines import Line, Suspicion
from bidglass._formats.patterns import pattern
from bidglass._formats.text import shorten
from shared_rules.race.track import MAX_LANES, MIN_LANES, SPACES

MARKS = SPACES.decode()
_MARK = f"[{re.escape(MARKS)}O]"
_ONLY_MARKS = pattern(rf"[\s…O{re.escape(MARKS)}]*")
_LOOK_ALIKES = "0x\u00d7*•·,_@-"
_WORD = pattern(r"[^\W_]*[^\W_o0][^\W_]|[^\W_][^\W_o0]")


def signs_of(text: str) -> str:
    return "".join(text.lower().replace("…", "...").split())


def _leading_marks(line: Line) -> str:
    match = _ONLY_MARKS.match(line.text)
    return match[0] if match else ""


def _before_comment(line: Line, lanes: int | None = None) -> str:
    """The marks that the line starts with, if nothing or a comment follows. Otherwise empty."""
    marks = _leading_marks(line)
    if marks == line.text:
        return marks
    if re.match(r"\s*#+[^#]*$", marks):
        return ""
    heads = [marks[:at] for at, sign in enumerate(marks[:200]) if sign == "#"]
    fitting = [head for head in heads if lanes in (None, len(signs_of(head)))]
    return fitting[-1] if fitting else ""


def usual_lanes(lines: list[Line]) -> int:
    """The number of lanes that most rows have, so that a mistyped top row gets the blame."""
    widths = Counter(len(signs_of(_before_comment(line))) for line in lines)
    possible = [lanes for lanes in widths if MIN_LANES <= lanes <= MAX_LANES]
    return max(possible, key=widths.__getitem__, default=MIN_LANES)


def row_in(line: Line, lanes: int) -> str:
    """The spaces in this line, however many there are. It is empty if the line is no row."""
    row = signs_of(_before_comment(line, lanes))
    is_banner = set(row) == {"#"} and not 1 < len(row) <= lanes + 1
    return "" if is_banner else row


def comment_after(line: Line, lanes: int) -> str:
    """The comment after a row."""
    return line.text[len(_before_comment(line, lanes)) :]


def _is_mistyped_row(text: str, lanes: int) -> bool:
    signs, tokens = signs_of(text), text.lower().split()
    marks = sum(sign in MARKS for sign in signs)
    plain_marks = marks - signs.count("o")
    if abs(len(signs) - lanes) <= 1 and all(sign in MARKS + _LOOK_ALIKES for sign in signs):
        return bool(marks or set(signs) & set("0x"))
    if any(_WORD.search(token[:40]) for token in tokens):
        return len(tokens) == 1 and len(signs) == lanes and 2 * plain_marks >= lanes
    return 2 * marks > len(signs) or (len(tokens) == len(signs) == lanes and plain_marks > 0)


def is_comment(line: Line, lanes: int) -> bool:
    text = line.text.strip()
    if not text.startswith("#"):
        return False
    has_remark = re.match(rf"#( {_MARK}){{{lanes - 1}}}\s+[^\s{re.escape(MARKS)}O]", text)
    is_row = _is_mistyped_row(text[1:], lanes - 1) and len(signs_of(text)) == lanes
    return not (has_remark or is_row)


def suspect_row(line: Line, lanes: int) -> Suspicion | None:
    text, at = line.text.replace("…", "..."), len(_leading_marks(line))
    if _is_mistyped_row(text, lanes):
        wrong = shorten(line.text[at : at + 1])
        return Suspicion(f"{wrong} is no space. Use one of {' '.join(MARKS)} for each.", column=at)
    spaced = re.search(rf"{_MARK}(\s{{1,9}}{_MARK}){{{lanes - 1}}}(?!\w)", text)
    packed = re.search(rf"(?<![\w.]){_MARK}{{{lanes}}}(?!\S)", text)
    is_short = len(signs_of(_before_comment(line))) > 1
    advice = f"a row holds {lanes} marks and nothing else. Put a # before any note after it."
    if text.lstrip()[0] != "#" and (spaced or is_short or (packed and len(set(packed[0])) > 1)):
        return Suspicion(advice)
    signs = signs_of(text)
    has_row = spaced or any(run.strip("o") for run in re.findall(f"{_MARK}{{{lanes},}}", signs))
    if has_row or (len(signs) == lanes and not re.search(r"[^\W\do]{2}|[^\W\do]o+[^\W\do]", signs)):
        return Suspicion(f"A row has {lanes} of {' '.join(MARKS)} and nothing else.", certain=False)
    return None
