"""`bidglass history`."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from bidglass._cli.shared import Force, Output, Port, console, save
from bidglass._cli.sim import simulator_folder
from bidglass._device.ports import micropython_ports
from bidglass._errors import UserError
from bidglass._formats.text import STANDARD, shorten, write_file
from bidglass._history import Json, copy, positions, sources, tables
from bidglass._terminal import say, warn

_LATEST = 5


def _gather(port: str | None, data: Path | None, path: Path) -> tuple[list[Json], int]:
    if data:
        return sources.from_simulator(data, path)
    if port or micropython_ports():
        return sources.from_handheld(port, path)
    if not (known := copy.load(path)):
        raise UserError(
            "no handheld is plugged in, and none has been fetched from yet. Plug it in; "
            "or for the simulator's games add --sim, or --data with its folder."
        )
    warn("No handheld is plugged in, so this is the history as it was last fetched.")
    return known, known[-1]["season"]


def _of_season(matches: list[Json], season: str) -> list[Json]:
    if season.strip().lower() == "all":
        return matches
    seasons = sorted({match["season"] for match in matches})
    if season.strip() not in map(str, seasons):
        choices = ", ".join([*map(str, seasons), "all"])
        raise UserError(f"there is no season {shorten(season)}. Choose from {choices}.")
    return [match for match in matches if match["season"] == int(season)]


def _numbered(items: list[Json], key: str, number: int, noun: str) -> Json:
    for item in items:
        if item[key] == number:
            return item
    there = f"Choose from {items[0][key]} to {items[-1][key]}." if items else "None is recorded."
    raise UserError(f"there is no {noun} {number}. {there}")


def _write_board(match: Json, one_round: Json | None, output: Path, force: bool) -> None:
    text, left_out = (
        (positions.round_file(match, one_round), []) if one_round else positions.pack_file(match)
    )
    save(output, text, overwrite=force)
    for number in left_out:
        warn(f"Round {number} is left out: it has no proven route, or the pack is full.")


def _show_match(match: Json) -> None:
    console().print(tables.listing([match]))
    for played in match["rounds"]:
        say("\n".join(tables.round_lines(match, played)))


def _show_standings(title: str, matches: list[Json], listed: list[Json], path: Path) -> None:
    say(title)
    standings = tables.standings(matches)
    console().print(standings if standings.rows else "Nobody has played yet.")
    if listed := list(filter(copy.counts, listed)):
        say()
        console().print(tables.listing(listed))
    say(f"\nThe laptop's copy is {path}")


def history(
    port: Port = None,
    data: Annotated[
        Path | None, typer.Option(help="Read the folder that 'bidglass sim --data' has played in.")
    ] = None,
    sim: Annotated[bool, typer.Option("--sim", help="Read the games of 'make play'.")] = False,
    copy_file: Annotated[
        Path | None, typer.Option("--copy", help="Keep the laptop's copy in this file.")
    ] = None,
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
    if bool(port) + bool(data) + sim > 1 or (as_json and as_csv):
        raise UserError(
            "give one of --port, --data and --sim, and one of --json and --csv, at most."
        )
    if match is None and (round_number is not None or (output and not (as_json or as_csv))):
        raise UserError(
            "say which match with --match; 'bidglass history' lists them. For all matches, add --csv or --json."
        )
    data = simulator_folder() if sim else data
    path = copy_file or (data / copy.FILE_NAME if data else copy.usual_path())
    if output and output.resolve() == path.resolve():
        raise UserError(f"{output} is the laptop's copy of the history. Name another file.")
    if as_csv and round_number is not None:
        raise UserError("--csv has no rounds. Leave out --round, or use --json.")
    matches, current = _gather(port, data, path)
    matches = matches if season is None else _of_season(matches, season)
    one_round = None
    if match is not None:
        matches = [_numbered(matches, "number", match, "match")]
    if round_number is not None:
        one_round = _numbered(matches[0]["rounds"], "round", round_number, "recorded round")
        matches = [matches[0] | {"rounds": [one_round]}]
    if as_json or as_csv:
        lines = "".join(json.dumps(each) + "\n" for each in matches)
        content = tables.as_csv(matches) if as_csv else lines.encode()
        if output and str(output) != STANDARD:
            write_file(output, content, overwrite=force)
        else:
            sys.stdout.buffer.write(content)
    elif output:
        _write_board(matches[0], one_round, output, force)
    elif match is not None:
        _show_match(matches[0])
    elif season is None:
        latest = [each for each in matches if each["season"] == current]
        _show_standings(f"Season {current}", latest, matches[-_LATEST:], path)
    else:
        _show_standings(f"Season: {season.strip()}", matches, matches, path)


def register(app: typer.Typer) -> None:
    app.command()(history)
