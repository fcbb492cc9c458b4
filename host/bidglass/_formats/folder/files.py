"""Which files of a folder are for the handheld, and what a new one is called."""

import itertools
import os
import re
from collections.abc import Iterator
from pathlib import Path

from bidglass._formats.fields import is_near
from bidglass._formats.library import MAX_ITEMS
from bidglass._formats.lines import give_warning
from bidglass._formats.patterns import pattern
from bidglass._formats.race import track_file
from bidglass._formats.roster import roster_file
from bidglass._formats.text import (
    suffix_of,
)
from bidglass._messages.errors import UserError

OWN_FOLDER = Path("boards")
SUFFIXES = (".board", *track_file.SUFFIXES, roster_file.SUFFIX)
_MOST_ENTRIES = 50_000  # of any kind; past that it is not a folder of boards
# These are passed over: hidden files, Office's lock files, and what other systems leave on a drive.
_NOT_OURS = pattern(r"\.|~\$|__MACOSX$|\$RECYCLE\.BIN$|System Volume Information$|lost\+found$")
_SPREADSHEETS = (".xlsx", ".xls", ".ods", ".numbers")


def _walk(folder: Path, seen: set[str], fence: str | None) -> Iterator[Path]:
    """Walks the folder and follows links. What two links lead to comes only once."""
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
    """Advice for a file that may be a list of players, but is not named as a roster."""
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
    """This path if it is free, or else the path with a number added."""
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    return next(each for each in itertools.chain([path], numbered) if not os.path.lexists(each))
