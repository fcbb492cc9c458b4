"""Options and helpers that several commands have in common."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bidglass import Position
from bidglass._formats.folder.files import file_for
from bidglass._formats.folder.scan import LONGEST_NAME
from bidglass._formats.race import track_file
from bidglass._formats.robots.entry import Entry
from bidglass._formats.robots.positions import load_positions, rounds_of, select
from bidglass._formats.text import (
    LARGEST_FILE,
    SMALL_FILE,
    STANDARD,
    read_text,
    require_new,
    suffix_of,
    write_file,
)
from bidglass._messages.errors import UserError
from bidglass._messages.terminal import say, warn

if TYPE_CHECKING:
    from rich.console import Console

Port = Annotated[
    str | None, typer.Option(help="The Pico's serial port. Without it, it is found by itself.")
]
Source = Annotated[
    str,
    typer.Argument(
        metavar="POSITION",
        help="A file, - for standard input, a game ID, a dump, or four sides: '1A 2B 3C 4D'.",
    ),
]
Name = Annotated[str | None, typer.Option("--id", help="Which of the file's positions.")]
Robots = Annotated[
    str | None, typer.Option(help="In place of the position's own: 'red A1, blue C4'.")
]
Target = Annotated[
    str | None,
    typer.Option(help="In place of the position's own: 'red triangle', 'vortex' or 'red C4'."),
]
Ricochet = Annotated[bool, typer.Option("--ricochet", help="The runner must turn at least once.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Force = Annotated[bool, typer.Option("--force", help="Overwrite a file that exists.")]
Output = Annotated[
    Path | None, typer.Option("--output", "-o", help="The file to write, or - to print it.")
]
Seed = Annotated[int | None, typer.Option(min=0, help="The same seed gives the same result.")]
Jobs = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Use at most this many cores, and not all.")
]


def console(stderr: bool = False) -> "Console":
    from rich.console import Console  # slow to import, and only for tables and progress

    return Console(stderr=stderr, markup=False, highlight=False, emoji=False, soft_wrap=True)


def save(path: Path, content: str | bytes, overwrite: bool = True) -> None:
    if str(path) == STANDARD:
        sys.stdout.buffer.write(
            content.encode(errors="replace") if isinstance(content, str) else content
        )
    else:
        write_file(path, content, overwrite)
        say(f"Wrote {path}")


def new_file(name: str, suffix: str, output: Path | None, force: bool) -> tuple[str, Path]:
    """The title and the file of something new, which the user may have named by either."""
    is_a_file = name.lower().endswith(suffix)
    title = Path(name).stem if is_a_file else name
    path = output or (Path(name) if is_a_file else file_for(name, suffix))
    if not force and str(path) != STANDARD:
        require_new(path)
    if len(title.encode(errors="replace")) > LONGEST_NAME:
        warn(f"To sync it, shorten its 'name:' line to {LONGEST_NAME} bytes.")
    return title, path


def as_track(source: str) -> track_file.TrackFile | None:
    """Reads the source as a track, or returns None if it is something else.

    Where the file's name does not tell, its content does.
    """
    is_track = suffix_of(source) in track_file.SUFFIXES
    if source == STANDARD or (suffix_of(source) == "" and os.path.isfile(source)):
        text = read_text(Path(source), LARGEST_FILE)
        is_track = len(text) <= SMALL_FILE and track_file.looks_like_a_track(text)
    return track_file.load_track(Path(source)) if is_track else None


def words_given(words: list[str]) -> str:
    """A route or a program: in quotes, as loose words, or on standard input."""
    return read_text(Path(STANDARD)) if words == [STANDARD] else " ".join(words)


def _adjusted(entry: Entry, robots: str | None, target: str | None) -> Entry:
    try:
        adjusted = Position._of(entry).replace(robots=robots, target=target)
    except UserError as error:
        raise UserError(f"--robots or --target: {error}") from None
    return Entry(entry.name, adjusted._entry.position, entry.puzzles)


def load_rounds(
    source: str, name: str | None, robots: str | None, target: str | None
) -> list[Entry]:
    rounds = rounds_of(load_positions(source))
    return [
        _adjusted(entry, robots, target)
        for entry in (rounds if name is None else [select(rounds, name)])
    ]


def load_one(
    source: str, name: str | None, robots: str | None = None, target: str | None = None
) -> Entry:
    """A pack stands for its board, unless one of its puzzles is named."""
    entries = load_positions(source)
    return _adjusted(select(entries if name is None else rounds_of(entries), name), robots, target)
