"""The laptop's folder of boards, and the one check of what can go to a handheld."""

import itertools
import os
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from bidglass._errors import UserError
from bidglass._formats.fields import is_near
from bidglass._formats.library import MAX_ITEMS, Item, Key, too_many_names
from bidglass._formats.lines import Line, give_warning
from bidglass._formats.patterns import pattern
from bidglass._formats.race import track_file
from bidglass._formats.race.track_file import TrackFile
from bidglass._formats.robots.entry import Entry
from bidglass._formats.robots.positions import parse_positions
from bidglass._formats.roster import roster_file
from bidglass._formats.roster.names import pack_roster
from bidglass._formats.text import (
    DATA,
    LARGEST_FILE,
    SMALL_FILE,
    decoded,
    read_bytes,
    shorten,
    suffix_of,
)
from shared_rules.race.track import pack_track
from shared_rules.robots import packed
from shared_rules.stored.library import BOARDS, PUZZLES, ROSTERS, SECTIONS, TRACKS

OWN_FOLDER = Path("boards")
SUFFIXES = (".board", *track_file.SUFFIXES, roster_file.SUFFIX)
LONGEST_NAME = 100  # bytes
_MOST_MARKS = 255  # of targets, and of barriers: each count is a byte
_MOST_ENTRIES = 50_000  # of any kind; past that it is not a folder of boards
# Hidden ones, Office's lock files, and what other systems leave on a drive.
_NOT_OURS = pattern(r"\.|~\$|__MACOSX$|\$RECYCLE\.BIN$|System Volume Information$|lost\+found$")
_SPREADSHEETS = (".xlsx", ".xls", ".ods", ".numbers")

Content = Entry | TrackFile | dict[str, str]


class UnsoundError(UserError):
    def __init__(self, path: Path, file: TrackFile) -> None:
        super().__init__(f"{path} is not sound: {file.problems()[0]}. Open a way out.")
        self.path, self.file = path, file


def _walk(folder: Path, seen: set[str], fence: str | None) -> Iterator[Path]:
    """Links are followed, and what two of them lead to comes once."""
    try:
        names = sorted(os.listdir(folder))
    except OSError as error:
        raise UserError(
            f"{folder} cannot be read: {error.strerror}. Make it readable, or move it away."
        ) from None
    for path in (folder / name for name in names if not _NOT_OURS.match(name)):
        real = os.path.realpath(path)
        if fence and not Path(real).is_relative_to(fence):
            give_warning(
                f"{path} is passed over: it leads out of the folder. 'make sync' follows it."
            )
        elif real not in seen:
            seen.add(real)
            yield from _walk(path, seen, fence) if os.path.isdir(path) else [path]


def require_folder(folder: Path) -> None:
    if not os.path.isdir(folder):
        raise UserError(f"{folder} is not a folder. Name the one that holds your .board files.")


def roster_advice(path: Path) -> str | None:
    """For a file that may be a list of players, but is not named as a roster."""
    ending, roster = path.suffix.lower(), path.stem + roster_file.SUFFIX
    if ending in (".csv", ".tsv") and suffix_of(path) not in SUFFIXES:
        return f"If it lists your players, rename it to {roster}, and it is the roster."
    if ending in _SPREADSHEETS:
        return f"If it lists your players, save it as CSV, and name that {roster}."
    return None


def playable_files(folder: Path, stays_inside: bool = False) -> list[Path]:
    require_folder(folder)
    real = os.path.realpath(folder)
    walk = _walk(folder, {real}, real if stays_inside else None)
    every = list(itertools.islice(walk, _MOST_ENTRIES + 1))
    if len(every) > _MOST_ENTRIES:
        raise UserError(
            f"{folder} holds over {_MOST_ENTRIES:,} files. Name the folder of your boards."
        )
    for path, suffix in ((path, suffix_of(path)) for path in every):
        if advice := roster_advice(path):
            give_warning(f"{path} is passed over. {advice}")
        elif suffix not in SUFFIXES and suffix[-1:].isalpha():
            for meant in (each for each in SUFFIXES if is_near(suffix[1:], each[1:])):
                give_warning(
                    f"{path} is passed over. If it is for the handheld, end its name in {meant}."
                )
        if not os.path.exists(path) and suffix not in SUFFIXES:
            give_warning(f"{path} is passed over: it is a link to nothing. Mend it, or remove it.")
    paths = [path for path in every if suffix_of(path) in SUFFIXES]
    if len(paths) > MAX_ITEMS:
        raise UserError(
            f"{folder} holds {len(paths)} files; the handheld takes {MAX_ITEMS}. Move some."
        )
    return paths


def file_for(name: str, suffix: str, folder: Path = OWN_FOLDER) -> Path:
    """A name becomes a file in the folder, whatever signs it holds."""
    stem = re.sub(r"[^\w]+", "-", name).strip("-").lower()[:60] or "unnamed"
    stem = stem.encode()[:200].decode(errors="ignore")
    reserved = re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", stem)  # on Windows
    return folder / f"{stem}{'-' if reserved else ''}{suffix}"


def unused(path: Path) -> Path:
    """That name, or it with a number."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(each for each in itertools.chain([path], numbered) if not os.path.lexists(each))


def bytes_in(path: Path) -> bytes:
    if os.path.exists(path) and not os.path.isfile(path):
        raise UserError(f"{path} is not a plain file. Move it away.")
    return read_bytes(path, LARGEST_FILE if suffix_of(path) == ".board" else SMALL_FILE)


def content_of(data: bytes, path: Path) -> Content:
    """As a file with that name would be read."""
    return _parsed(decoded(data, str(path)).text, path)


def _parsed(text: str, path: Path) -> Content:
    suffix = suffix_of(path)
    if suffix in track_file.SUFFIXES:
        return track_file.parse_track(text, str(path), path.stem, suffix == ".section")
    if suffix == roster_file.SUFFIX:
        return roster_file.parse_roster(text, str(path))
    first, *others = parse_positions(text, str(path), path.stem)
    if others and others[0].line:
        raise others[0].line.error("this is a second position. Give each a .board file of its own.")
    return first


def item_of(path: Path, content: Content) -> Item:
    if isinstance(content, dict):
        # As `boards pull` would name its file, so that it is known again.
        stem = re.sub(r"\W+", "-", path.name.lower().split(roster_file.SUFFIX)[0]).strip("-")
        return Item(ROSTERS, stem[:24] or "club", pack_roster(content))
    name = unicodedata.normalize("NFC", content.name.encode(errors="replace").decode())
    if isinstance(content, TrackFile):
        if content.problems():
            raise UnsoundError(path, content)
        return Item(SECTIONS if content.is_section else TRACKS, name, pack_track(content.track))
    board = content.position.board
    if max(len(board.targets), len(board.barriers)) > _MOST_MARKS:
        raise UserError(
            f"{path}: the handheld takes {_MOST_MARKS} targets or barriers. Remove one."
        )
    if content.puzzles:
        return Item(PUZZLES, name, packed.pack_puzzles(content.puzzles))
    return Item(BOARDS, name, packed.pack_position(content.position))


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
        """With a `content`, as if the file held that."""
        try:
            code_page = None
            if not content:
                file = decoded(bytes_in(path), str(path))
                content, code_page = _parsed(file.text, path), file.code_page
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
    """An example gives way to an item of its name, and to a full handheld."""
    taken = {item.key for item in items}
    fitting = [item for item in examples if item.key not in taken][: max(MAX_ITEMS - len(items), 0)]
    return sorted(items + fitting, key=lambda item: item.key)
