"""`bidglass club`: correcting the club's record."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from bidglass._cli.club_options import Copy, Data, Sim, Whereabouts
from bidglass._cli.shared import Port, console
from bidglass._club import corrector, tables
from bidglass._club.club import Club
from bidglass._club.correction import MERGE
from bidglass._club.record import Record, club_folder
from bidglass._club.rosters import Rosters
from bidglass._club.visits import Visit
from bidglass._formats.folder.files import OWN_FOLDER, require_folder
from bidglass._formats.text import name_of, read_bytes
from bidglass._messages.terminal import say

Boards = Annotated[
    Path | None,
    typer.Option(help="The folder with the roster. Without it: ./boards, or the last one synced."),
]
Number = Annotated[
    int, typer.Argument(metavar="N", help="The match, as 'bidglass history' lists it.")
]


@contextlib.contextmanager
def _changing(where: Whereabouts) -> Iterator[tuple[Club, Visit | None]]:
    with where.visited() as visit, where.record.changing() as club:
        yield club, visit
    if not visit:
        say("No handheld is plugged in. It hears of this at its next sync or fetch.")


def _rosters(club: Club, boards: Path | None) -> Rosters:
    if boards:
        require_folder(boards)
    synced = club.fact("boards")
    return Rosters(boards or (Path(synced) if synced and not OWN_FOLDER.is_dir() else OWN_FOLDER))


def _report(text: str, rosters: Rosters) -> None:
    say(text)
    for path in rosters.changed:
        say(f"Changed {path}")


def rename(
    old: Annotated[str, typer.Argument(metavar="OLD")],
    new: Annotated[str, typer.Argument(metavar="NEW")],
    match: Annotated[int | None, typer.Option(help="Give only this match's seat to NEW.")] = None,
    port: Port = None,
    data: Data = None,
    sim: Sim = False,
    copy_file: Copy = None,
    boards: Boards = None,
) -> None:
    """Rename a person, in the roster too. If NEW exists, the two become one."""
    with _changing(Whereabouts(port, data, sim, copy_file)) as (club, visit):
        rosters = _rosters(club, boards)
        if match is None:
            typed = visit.fetched.typed_names if visit else []
            made = corrector.rename(club, old, new, rosters, typed)
        else:
            played = club.match(match)
            names = {corrector.place_of(played, old): new}
            is_new = not club.people.find(new) and new not in rosters.names
            made = corrector.give_seats(club, played, names, rosters)
    _report(f"Correction {made.number}: {tables.correction_text(made)}.", rosters)
    if match is not None and is_new:
        say(
            f"{new} is new to the club. If that is a slip, run: bidglass club take-back {made.number}"
        )


def _set_struck(where: Whereabouts, number: int, is_struck: bool) -> None:
    with _changing(where) as (club, _):
        corrector.set_struck(club, match := club.match(number), is_struck)
    match.is_struck = False
    say(f"Match {number} {'is struck' if is_struck else 'counts'}: {tables.scores_text(match)}")


def strike(
    number: Number, port: Port = None, data: Data = None, sim: Sim = False, copy_file: Copy = None
) -> None:
    """Take a match out of the standings, the lists and the exports."""
    _set_struck(Whereabouts(port, data, sim, copy_file), number, True)


def unstrike(
    number: Number, port: Port = None, data: Data = None, sim: Sim = False, copy_file: Copy = None
) -> None:
    """Bring a struck match back."""
    _set_struck(Whereabouts(port, data, sim, copy_file), number, False)


def new_season(
    port: Port = None, data: Data = None, sim: Sim = False, copy_file: Copy = None
) -> None:
    """Start a season. The table begins again, and the matches stay."""
    with _changing(Whereabouts(port, data, sim, copy_file)) as (club, visit):
        is_begun = bool(visit and visit.has_started_season)
        if not is_begun:
            corrector.start_season(club)
        season = club.season
    say(f"Season {season} has begun{' on the handheld already' * is_begun}.")


def corrections(
    port: Port = None, data: Data = None, sim: Sim = False, copy_file: Copy = None
) -> None:
    """List the corrections that hold, and the matches that a handheld has struck."""
    where = Whereabouts(port, data, sim, copy_file)
    with where.visited(), where.record.reading() as club:
        holding = [each for each in club.corrections if each.holds()]
        struck = [match for match in club.matches() if match.is_struck]
    console().print(tables.corrections(holding) if holding else "Nothing has been corrected.")
    if struck:
        say()
        console().print(tables.listing(struck))


def take_back(
    number: Annotated[
        int, typer.Argument(metavar="N", help="As 'bidglass club corrections' lists it.")
    ],
    port: Port = None,
    data: Data = None,
    sim: Sim = False,
    copy_file: Copy = None,
    boards: Boards = None,
) -> None:
    """Take a correction back."""
    with _changing(Whereabouts(port, data, sim, copy_file)) as (club, _):
        taken = corrector.take_back(club, number, rosters := _rosters(club, boards))
    _report(f"This no longer holds: {tables.correction_text(taken)}.", rosters)
    if taken.kind == MERGE:
        say(
            f"Where a handheld has {taken.details['new']} seated, check who it is before the next match."
        )


def import_matches(
    file: Annotated[Path, typer.Argument(help="What Export has saved, under Your data.")],
    data: Data = None,
    copy_file: Copy = None,
) -> None:
    """Take in the matches that were played on the site. None counts twice."""
    from bidglass._formats import export  # no other command needs these
    from bidglass._table.exported_matches import matches_in, take_in

    matches = matches_in(read_bytes(file, export.LARGEST), name_of(file))
    record = Record(copy_file) if copy_file else Record.in_folder(club_folder(data))
    with record.changing() as club:
        added, newcomers = take_in(club, matches)
    say(
        f"Matches in the file: {len(matches)}. New to the club: {added}. The others are up to date."
    )
    if newcomers:
        say(f"New people: {', '.join(newcomers)}. 'bidglass club rename' mends a slip.")


def register(app: typer.Typer) -> None:
    group = typer.Typer(no_args_is_help=True, help="Correct the club's record.")
    for command in (rename, strike, unstrike, new_season, corrections, take_back):
        group.command()(command)
    group.command("import")(import_matches)
    app.add_typer(group, name="club")
