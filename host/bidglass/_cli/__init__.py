"""The `bidglass` command. Each module adds its own commands with `register(app)`."""

import atexit
import gc
import importlib
import io
import sys
from typing import Annotated

import typer

import bidglass
from bidglass._formats.lines import warnings_to
from bidglass._messages.errors import UserError
from bidglass._messages.terminal import say, warn

# Only the module whose command is called is imported, so that a script's many calls are quick.
_MODULES = {
    "sim": ("sim",),
    "web": ("web",),
    "solve": ("solve", "check"),
    "daily": ("daily",),
    "device": ("flash", "sync", "backup", "restore", "doctor"),
    "history": ("history",),
    "club": ("club",),
    "boards": ("boards",),
    "race": ("race",),
}


def _show_version(wanted: bool) -> None:
    if wanted:
        say(f"bidglass {bidglass.__version__}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """A pocket referee for board games: its simulator, solver and laptop tools."""


def _app(command: str) -> typer.Typer:
    app = typer.Typer(
        callback=_options,
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for module in [name for name in _MODULES if command in _MODULES[name]] or _MODULES:
        importlib.import_module(f"{__name__}.{module}").register(app)
    return app


def main() -> None:
    atexit.register(gc.freeze)  # A last collection would take a tenth of a short command's time.
    gc.set_threshold(5000)  # At the usual 700, collections take a fifth of the simulator's start.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a Windows pipe may not hold every letter
    try:
        with warnings_to(lambda text: warn(f"bidglass: warning: {text}")):
            _app("".join(sys.argv[1:2]))(prog_name="bidglass")
    except UserError as error:
        warn(f"bidglass: {error}")
        sys.exit(2)
