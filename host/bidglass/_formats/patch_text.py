"""Exchanging what a text says, while its comments, its prose and its layout stay."""

import difflib
import itertools
from dataclasses import dataclass

from bidglass._formats.lines import LINE_END, Line


@dataclass(frozen=True)
class Statement:
    """One thing that a text says: in our writer's words, and the lines and comments that it has."""

    words: str
    lines: list[Line]
    comments: list[str]


class Patch:
    """With `is_thorough`, even a statement that stays the same is put in our writer's words."""

    def __init__(self, text: str, is_thorough: bool) -> None:
        self._end = match[0] if (match := LINE_END.search(text)) else "\n"
        # By the number of an old line: what stands in its place, and what is added after it.
        self._lines = [[], *([line] for line in LINE_END.split(text))]
        self._added: list[list[str]] = [[] for _ in self._lines]
        self._is_thorough = is_thorough

    def add(self, lines: list[str], after: int) -> None:
        self._added[after] += lines

    def _put(self, old: Statement, words: str | None) -> None:
        if words == old.words and not self._is_thorough:
            return
        for line in old.lines:
            self._lines[line.number] = []
        lines = [comment.strip() for comment in old.comments if comment.strip()]
        if words is not None:
            lines[:1] = ["  ".join([words, *lines[:1]])]
        self._lines[old.lines[0].number] = lines

    def exchange(
        self, old: list[Statement], new: list[str], after: int = 0, by_place: bool = False
    ) -> None:
        """Replaces the `old` statements with the `new` ones.

        A comment stays with its statement. With `by_place` it stays in its row instead, if no row
        is added or removed. If there is nothing `old`, the new statements go `after` that line.
        """
        matcher = difflib.SequenceMatcher(None, [each.words for each in old], new, autojunk=False)
        runs = [opcode[1:] for opcode in matcher.get_opcodes()]
        if by_place and len(old) == len(new):
            runs = [(0, len(old), 0, len(new))]
        after = old[0].lines[0].number - 1 if old else after
        for old_start, old_end, new_start, new_end in runs:
            pairs = itertools.zip_longest(old[old_start:old_end], new[new_start:new_end])
            for statement, words in pairs:
                if statement:
                    self._put(statement, words)
                    after = statement.lines[-1].number
                else:
                    self.add([words], after)

    def text(self) -> str:
        pieces = zip(self._lines, self._added, strict=True)
        return self._end.join(line for own, added in pieces for line in own + added)
