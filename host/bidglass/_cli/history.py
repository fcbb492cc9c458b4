"""`bidglass history`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from bidglass._cli.club_options import Copy, Data, Sim, Whereabouts
from bidglass._cli.shared import Force, Output, Port, console, save
from bidglass._club import Json, tables
from bidglass._club.club import Club, Match
from bidglass._club.round_text import round_lines
from bidglass._formats.text import STANDARD, shorten, write_file
from bidglass._messages.errors import UserError
from bidglass._messages.terminal import say, warn

_LATEST, _ALL = 5, "all"


def _season_number(club: Club, season: str) -> int | None:
    """The number of the season that was asked for, or None for all seasons."""
    numbers = [str(number) for number in range(1, club.season + 1)]
    if season.strip().lower() not in (*numbers, _ALL):
        choices = ", ".join([*numbers, _ALL])
        raise UserError(f"there is no season {shorten(season)}. Choose from {choices}.")
    return int(season) if season.strip() in numbers else None


def _one_match(club: Club, number: int, season: int | None, is_exported: bool) -> Match:
    match = club.match(number)
    if season not in (None, match.season):
        raise UserError(f"match {number} is of season {match.season}. Leave out --season.")
    if match.is_struck and is_exported:
        raise UserError(
            f"match {number} is struck. 'bidglass club unstrike {number}' brings it back."
        )
    return match


def _with_one_round(match: Json, number: int) -> Json:
    rounds = match["rounds"]
    if found := [played for played in rounds if played["round"] == number]:
        return match | {"rounds": found}
    there = (
        f"Choose from {rounds[0]['round']} to {rounds[-1]['round']}"
        if rounds
        else "None is recorded"
    )
    raise UserError(f"there is no recorded round {number}. {there}.")


def _export(content: bytes, output: Path | None, force: bool) -> None:
    if output and str(output) != STANDARD:
        write_file(output, content, overwrite=force)
    else:
        sys.stdout.buffer.write(content)


def _write_board(match: Json, has_one_round: bool, output: Path, force: bool) -> None:
    from bidglass._club import positions  # it needs the solver

    if has_one_round:
        text, left_out = positions.round_file(match, match["rounds"][0]), list[int]()
    else:
        text, left_out = positions.pack_file(match)
    save(output, text, overwrite=force)
    for number in left_out:
        warn(f"Round {number} is left out: it has no proven route, or the pack is full.")


def _show_match(match: Match, rounds: list[Json]) -> None:
    console().print(tables.listing([match]))
    for played in rounds:
        say("\n".join(round_lines([seat.name for seat in match.seats], played)))


def _standings(club: Club, season: str | None) -> list[object]:
    """The standings, as the pieces to print."""
    number = club.season if season is None else _season_number(club, season)
    matches = club.matches(number)
    table = tables.standings(club.table(number, matches))
    listed = club.latest(_LATEST) if season is None else [each for each in matches if each.counts]
    return [
        f"Season {number}" if season is None else f"Season: {season.strip()}",
        table if table.rows else "No regular has played yet.",
        *map(tables.gap_text, club.gaps(number)),
        *(["", tables.listing(listed)] if listed else []),
    ]


def history(
    port: Port = None,
    data: Data = None,
    sim: Sim = False,
    copy_file: Copy = None,
    season: Annotated[
        str | None, typer.Option(help="Only this season, with all its matches: a number, or 'all'.")
    ] = None,
    match: Annotated[int | None, typer.Option(help="Only this match, round by round.")] = None,
    round_number: Annotated[
        int | None, typer.Option("--round", help="Only this round of it.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="A line for each match.")] = False,
    as_csv: Annotated[
        bool, typer.Option("--csv", help="A row for each player of each match.")
    ] = False,
    output: Output = None,
    force: Force = False,
) -> None:
    """Fetch the handheld's history, and print the standings.

    With --match, -o writes a --round as a board file, or the whole match as a puzzle pack.
    """
    where = Whereabouts(port, data, sim, copy_file)
    if as_json and as_csv:
        raise UserError("give one of --json and --csv at most.")
    if match is None and (round_number is not None or (output and not (as_json or as_csv))):
        raise UserError(
            "say which match with --match; 'bidglass history' lists them. For all matches, add --csv or --json."
        )
    if output and where.record.is_kept_in(output):
        raise UserError(f"{output} holds the club's record. Name another file.")
    if as_csv and round_number is not None:
        raise UserError("--csv has no rounds. Leave out --round, or use --json.")
    with where.visited() as visit:
        if not visit:
            warn("No handheld is plugged in, so this is the history as it was last fetched.")

    # Nothing is printed while the record is open, as a slow pipe would keep it locked.
    if match is None and not (as_json or as_csv):
        with where.record.reading() as club:
            parts = _standings(club, season)
        for part in parts:
            console().print(part)
        say(f"\nThe record is in {where.record.path}")
        return
    with where.record.reading() as club:
        number = None if season is None else _season_number(club, season)
        if match is None:
            matches = [each for each in club.matches(number) if each.counts]
        else:
            matches = [_one_match(club, match, number, as_json or as_csv)]
        lines = [] if as_csv else [json.dumps(club.as_json(each)) for each in matches]
    if round_number is not None:
        lines = [json.dumps(_with_one_round(json.loads(lines[0]), round_number))]
    if as_json or as_csv:
        content = (
            tables.as_csv(matches) if as_csv else "".join(f"{each}\n" for each in lines).encode()
        )
        _export(content, output, force)
    elif output:
        _write_board(json.loads(lines[0]), round_number is not None, output, force)
    else:
        _show_match(matches[0], json.loads(lines[0])["rounds"])


def register(app: typer.Typer) -> None:
    app.command()(history)
