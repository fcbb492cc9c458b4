"""`bidglass boards check`. What may be synced is judged by the scan that `sync` uses."""

import itertools
import os
from pathlib import Path
from typing import Annotated

import typer

from bidglass._cli.progress import with_a_bar
from bidglass._cli.shared import Jobs, as_track
from bidglass._formats.folder.contents import Content, UnsoundError
from bidglass._formats.folder.files import OWN_FOLDER, SUFFIXES, roster_advice
from bidglass._formats.folder.scan import Scan, scan_files, scan_folder
from bidglass._formats.race.track_file import TrackFile
from bidglass._formats.robots.entry import Entry
from bidglass._formats.robots.positions import load_positions
from bidglass._formats.text import DATA, name_of, suffix_of
from bidglass._messages.errors import UserError
from bidglass._messages.terminal import count, say, warn
from bidglass._solver.flaws import BoardCheck, roster_flaws


def report_track(source: str, file: TrackFile) -> bool:
    """Returns whether it is sound."""
    problems = file.problems()
    size = f"{file.track.lanes} lanes, {count(file.track.rows, 'row')}"
    say(f"{name_of(source)}: {file.name}, {size}: {'not sound' if problems else 'sound'}")
    for problem in problems:
        say(f"  {problem}")
    return not problems


def _report_roster(source: str, shown: dict[str, str]) -> None:
    say(f"{source}: {count(len(shown), 'name')}: ok")
    for name, short in shown.items():
        say(f"  {name}" + f" is {short} where the screen has little room" * (short != name))
    for flaw in roster_flaws(shown):
        say(f"  warning: {flaw}")


def _report_board(source: str, entry: Entry, jobs: int | None) -> None:
    board = entry.position.board
    facts = [f"{board.width}x{board.height}", count(len(board.targets), "target")]
    facts += [
        count(len(some), noun)
        for some, noun in ((board.barriers, "barrier"), (entry.puzzles, "puzzle"))
        if some
    ]
    say(f"{name_of(source)}: {entry.name}, {', '.join(facts)}: ok")
    check = BoardCheck(entry)
    searched = with_a_bar(check.searched(jobs), check.search_count)
    for warning in filter(None, itertools.chain(check.plain_flaws, searched)):
        say(f"  warning: {warning}")


class _Check:
    def __init__(self, jobs: int | None) -> None:
        self.status, self._jobs = 0, jobs

    def report(self, source: str, content: Content) -> None:
        if isinstance(content, dict):
            _report_roster(source, content)
        elif isinstance(content, Entry):
            _report_board(source, content, self._jobs)
        elif not report_track(source, content):
            self.status = max(self.status, 1)

    def refuse(self, error: UserError) -> None:
        if isinstance(error, UnsoundError):
            self.report(str(error.path), error.file)
        else:
            warn(f"bidglass: {error}")
            self.status = 2

    def report_scan(self, scan: Scan) -> None:
        for found in scan.found.values():
            self.report(str(found.path), found.content)
            if found.encoding_note:
                say(f"  {found.encoding_note}")
        for error in scan.errors:
            self.refuse(error)


def check(
    sources: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="FILES", help="Files or folders; without any, what sync would send."
        ),
    ] = None,
    jobs: Jobs = None,
) -> None:
    """Check boards, tracks and players. Exits with 2 for a bad file, and 1 for a track that is not sound."""
    checked, files = _Check(jobs), dict[str, Path]()
    for source in sources or [str(OWN_FOLDER if OWN_FOLDER.is_dir() else DATA / "boards")]:
        try:
            if os.path.isdir(source):
                checked.report_scan(scan_folder(Path(source)))
            elif suffix_of(source) in SUFFIXES:
                files.setdefault(os.path.realpath(source), Path(source))
            elif advice := os.path.isfile(source) and roster_advice(Path(source)):
                raise UserError(f"{source} is no file for the handheld. {advice}")
            else:
                track = as_track(source)
                contents: list[Content] = [track] if track else [*load_positions(source)]
                for content in contents:
                    checked.report(source, content)
        except UserError as error:
            checked.refuse(error)
    checked.report_scan(scan_files(list(files.values())))
    raise typer.Exit(checked.status)
