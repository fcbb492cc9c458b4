"""`bidglass sim`."""

import contextlib
import io
import os
import sys
import tempfile
from pathlib import Path
from typing import Annotated

import typer

from bidglass._firmware import languages
from bidglass._formats.folder.files import OWN_FOLDER
from bidglass._formats.folder.scan import Scan, scan_folder, shipped, with_examples
from bidglass._formats.library import Item, shown_names, unpack_library
from bidglass._formats.text import shorten, write_file
from bidglass._messages.errors import UserError
from bidglass._messages.terminal import say, warn
from bidglass._sim import screen
from bidglass._sim.ownership import owning, simulator_folder, unwritable
from bidglass._sim.player import Player, parse_keys
from bidglass._sim.settings import set_language
from bidglass._sim.terminal import framed, play_in_terminal
from bidglass._sim.virtual_pico import VirtualPico, ready_settings
from shared_rules.stored import paths

Boards = Annotated[Path | None, typer.Option(help="The folder of boards and tracks, as for sync.")]
Seed = Annotated[
    int | None,
    typer.Option(min=1, help="Start a fresh handheld, whose chances follow from this number."),
]
_DEMONSTRATION = (
    ("", "The menu."),
    ("left left click right click wait:20", "A quick game: West bids 8, and East 7."),
    ("wait:41 click", "The sand has run out, and East shows the route."),
    ("up wait:2", "It worked: a point for East."),
)


def language_code(wanted: str) -> str:
    """A language goes by its code or its own name."""
    for code, language in languages.installed().items():
        if wanted.strip().casefold() in (code, language.name.casefold()):
            return code
    known = ", ".join(f"{code} ({each.name})" for code, each in languages.installed().items())
    raise UserError(f"the handheld does not speak {shorten(wanted)}. Choose from {known}.")


def _sync(chip: VirtualPico, items: list[Item], folder: Path) -> None:
    """As with a handheld, a name that was corrected in the roster keeps its results."""
    library = chip.path(paths.LIBRARY)
    before = unpack_library(library.read_bytes())[0] if library.exists() else []
    if shown_names(before).keys() <= shown_names(items).keys():
        chip.sync(items)
        return
    from bidglass._club import record, syncs, visits

    club_record, flash = record.Record.in_folder(chip.root), visits.Simulated(chip.root)
    with syncs.syncing(club_record, flash, before, items, folder) as news:
        chip.sync(items)
    for line in news:
        warn(line)


def switch_on(
    root: Path, boards: Path | None, seed: int | None, language: str | None = None
) -> VirtualPico:
    """Starts a simulated handheld. The caller must hold the lock on `root`."""
    has_folder = boards or OWN_FOLDER.is_dir()
    scan = scan_folder(boards or OWN_FOLDER, may_be_empty=True) if has_folder else Scan()
    items = with_examples(scan.items, [] if boards else shipped("boards"))
    for error in scan.errors:
        warn(f"Skipped: {error}")
    try:
        chip = VirtualPico(root)
        _sync(chip, items, boards or OWN_FOLDER)
        if not any(chip.path(paths.DATA).glob("settings.?")):
            chip.write_file(paths.DATA + "/settings.0", ready_settings(chip.profile, seed=seed))
        if language:
            set_language(chip, language)
    except OSError as error:
        raise unwritable(root, error) from None
    chip.run(100)
    return chip


def may_have_screen() -> bool:
    if os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"}:
        return any(
            os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
        )
    return sys.platform in ("win32", "darwin") and "SSH_CONNECTION" not in os.environ


def _interact(chip: VirtualPico, terminal: bool) -> bool:
    """Returns False if there is neither a screen nor a terminal."""
    chip.paced = True
    if not terminal and may_have_screen():
        from bidglass._sim.window import NoWindowError, play_in_window

        try:
            play_in_window(chip)
            return True
        except NoWindowError as error:
            warn(f"No window: {error}.")
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        return False
    play_in_terminal(chip)
    return True


def _demonstrate(language: str | None) -> None:
    say("There is no screen and no terminal here, so this is a short scripted round.")
    with (
        tempfile.TemporaryDirectory() as root,
        contextlib.closing(switch_on(Path(root), None, 1, language)) as chip,
    ):
        for keys, caption in _DEMONSTRATION:
            Player(chip).play(keys)
            say("\n".join(["", caption, *framed(chip.panel.pixels())]))
    say("\nThat was the scripted round. Run this in a terminal to play.")


def sim(
    terminal: Annotated[
        bool, typer.Option("--terminal", help="Play in the terminal, not in a window.")
    ] = False,
    headless: Annotated[
        bool, typer.Option("--headless", help="Play --keys on a virtual clock, and exit.")
    ] = False,
    keys: Annotated[
        str,
        typer.Option(help="up, down, left, right, click, long, wait:SECONDS, power; up*3 repeats."),
    ] = "",
    screenshot: Annotated[Path | None, typer.Option(help="Save the last screen as a PNG.")] = None,
    boards: Boards = None,
    data: Annotated[
        Path | None,
        typer.Option(help="Where settings and games are kept. Headless runs keep none without it."),
    ] = None,
    seed: Seed = None,
    language: Annotated[
        str | None, typer.Option(help="A language's code, like cs or de, as if chosen in Settings.")
    ] = None,
) -> None:
    """Play the handheld on this computer."""
    parse_keys(keys)
    language = None if language is None else language_code(language)
    if screenshot and screenshot.suffix.lower() != ".png":
        raise UserError(f"{screenshot}: a screenshot is a PNG. End its name in .png.")
    with contextlib.ExitStack() as stack:
        if not data and (headless or seed or keys):
            data = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        root = stack.enter_context(owning(data or simulator_folder()))
        chip = stack.enter_context(
            contextlib.closing(switch_on(root, boards, seed or (1 if headless else None), language))
        )
        Player(chip).play(keys)
        if headless:
            say("\n".join(framed(chip.panel.pixels())))
        elif not _interact(chip, terminal):
            _demonstrate(language)
        if screenshot:
            png = io.BytesIO()
            screen.picture(chip.panel.pixels(), margin=0).save(png, "PNG")
            write_file(screenshot, png.getvalue())
        chip.interrupt()


def register(app: typer.Typer) -> None:
    app.command()(sim)
