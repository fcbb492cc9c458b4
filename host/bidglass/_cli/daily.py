"""`bidglass daily`."""

import json
import re
from datetime import date
from typing import Annotated

import typer

from bidglass._cli.shared import AsJson, Force, Output, save
from bidglass._formats.robots import json_lines
from bidglass._formats.robots.board_file import write_board
from bidglass._formats.robots.entry import Entry
from bidglass._formats.text import shorten, suffix_of
from bidglass._messages.errors import UserError
from bidglass._messages.terminal import say

_PICTURES, _JSON = (".svg", ".png"), (".json", ".jsonl")


def _day(text: str) -> date:
    parts = re.fullmatch(r"\s*([0-9]{4})[-./]([0-9]{1,2})[-./]([0-9]{1,2})\s*", text)
    try:
        return date(*map(int, parts.groups() if parts else (0, 0, 0)))
    except ValueError:
        raise UserError(f"--date {shorten(text)} is no day. Write it like 2027-01-31.") from None


def daily(
    day: Annotated[
        str | None, typer.Option("--date", help="Such as 2027-01-31. Without it, today here.")
    ] = None,
    output: Output = None,
    as_json: AsJson = False,
    force: Force = False,
) -> None:
    """Show today's puzzle, which is the same for everyone."""
    from bidglass._cli import boards_show  # `bidglass --help` needs none of these
    from bidglass._pictures import terminal
    from bidglass._practice import daily as generator
    from bidglass._practice.shortest import Shortest

    suffix = suffix_of(str(output or ""))
    if suffix not in ("", ".board", ".txt", *_JSON, *_PICTURES * (not as_json)):
        advice = ".jsonl" if as_json else ".board, .jsonl, .svg or .png"
        raise UserError(f"-o cannot write {shorten(suffix)}. End the name with {advice}.")
    chosen = date.today() if day is None else _day(day)
    position, route = generator.daily(chosen, Shortest())
    entry = Entry(f"daily-{chosen}", position)
    line = json.dumps(json.loads(json_lines.write_json(entry)) | {"optimal": len(route)})
    if output and suffix in _PICTURES:
        boards_show.render_position(entry, output)
    elif output:
        save(output, f"{line}\n" if as_json or suffix in _JSON else write_board(entry), force)
    elif as_json:
        say(line)
    else:
        say(f"The puzzle of {chosen}")
        terminal.show(terminal.board_view(position, []))


def register(app: typer.Typer) -> None:
    app.command()(daily)
