"""The `bidglass` command. Each module adds its own commands with `register(app)`."""

import io
import sys
from typing import Annotated

import typer

from bidglass import __version__
from bidglass._cli import boards, device, history, race, sim, solve
from bidglass._errors import UserError
from bidglass._terminal import say, warn

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for _module in (sim, solve, device, history, boards, race):
    _module.register(app)


def _show_version(wanted: bool) -> None:
    if wanted:
        say(f"bidglass {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """A pocket referee for board games: its simulator, solver and laptop tools."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a Windows pipe may not hold every letter
    try:
        app(prog_name="bidglass")
    except UserError as error:
        warn(f"bidglass: {error}")
        sys.exit(2)
