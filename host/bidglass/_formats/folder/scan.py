"""The one check of what can go to a handheld together."""

from dataclasses import dataclass, field
from pathlib import Path

from bidglass._formats.folder.contents import Content, bytes_in, item_of, parsed
from bidglass._formats.folder.files import SUFFIXES, playable_files
from bidglass._formats.library import MAX_ITEMS, Item, Key, too_many_names
from bidglass._formats.lines import Line
from bidglass._formats.text import (
    DATA,
    decoded,
    shorten,
)
from bidglass._messages.errors import UserError
from shared_rules.stored.library import ROSTERS

LONGEST_NAME = 100  # bytes


@dataclass(frozen=True)
class Found:
    item: Item
    path: Path
    content: Content
    code_page: str | None = None  # in which its file was read, unless that is Unicode

    @property
    def _named_at(self) -> Line | None:
        return None if isinstance(self.content, dict) else self.content.line

    @property
    def encoding_note(self) -> str | None:
        """An encoding can only be guessed, so the user is shown which one it was."""
        advice = "If a name is wrong, save the file as UTF-8."
        return self.code_page and f"{self.path} was read as {self.code_page}. {advice}"

    @property
    def place(self) -> str:
        return f"{self.path}, line {self._named_at.number}" if self._named_at else str(self.path)

    def misnamed(self, problem: str, better: str) -> UserError:
        advice = (
            f"Write {better} name on this line"
            if self._named_at
            else f"Give the file {better} name"
        )
        if self._named_at and "name" not in self._named_at.text.lower():
            advice = f"Run 'bidglass boards import' on it, and give that file {better} name"
        return UserError(f"{self.place}: {problem}. {advice}.")


@dataclass
class Scan:
    """Files that go to a handheld together. Both `sync` and `boards check` judge by this."""

    found: dict[Key, Found] = field(default_factory=dict)
    errors: list[UserError] = field(default_factory=list)

    @property
    def items(self) -> list[Item]:
        return [self.found[key].item for key in sorted(self.found)]

    def add(self, path: Path, content: Content | None = None) -> None:
        """Adds a file. With a `content`, it is judged as if it held that."""
        try:
            code_page = None
            if not content:
                file = decoded(bytes_in(path), str(path))
                content, code_page = parsed(file.text, path), file.code_page
            new = Found(item_of(path, content), path, content, code_page)
            if len(new.item.name.encode()) > LONGEST_NAME:
                raise new.misnamed(f"its name is over {LONGEST_NAME} bytes", "a shorter")
            if twin := self.found.get(new.item.key):
                problem = f"{shorten(new.item.name)} is also the name of {twin.place}"
                raise new.misnamed(problem, "another")
            if new.item.kind == ROSTERS and (problem := too_many_names([*self.items, new.item])):
                raise UserError(f"{path}: with it, the {problem}. Remove some.")
            self.found[new.item.key] = new
        except UserError as error:
            self.errors.append(error)


def scan_files(paths: list[Path]) -> Scan:
    scan = Scan()
    for path in paths:
        scan.add(path)
    return scan


def scan_folder(folder: Path, may_be_empty: bool = False) -> Scan:
    paths = playable_files(folder)
    if not (paths or may_be_empty):
        raise UserError(
            f"{folder} holds no {', '.join(SUFFIXES[:-1])} or {SUFFIXES[-1]} file. "
            "Put one there, or name another folder."
        )
    return scan_files(paths)


def shipped(folder: str) -> list[Item]:
    """Our example "boards", or the "sections" that every handheld has."""
    return scan_folder(DATA / folder).items


def with_examples(items: list[Item], examples: list[Item]) -> list[Item]:
    """Adds our examples. One is left out if an item has its name, or if the handheld is full."""
    taken = {item.key for item in items}
    fitting = [item for item in examples if item.key not in taken][: max(MAX_ITEMS - len(items), 0)]
    return sorted(items + fitting, key=lambda item: item.key)
