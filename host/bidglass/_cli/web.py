"""`bidglass web`."""

import contextlib
import tempfile
import threading
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bidglass._cli import sim
from bidglass._cli.club_options import Copy
from bidglass._cli.shared import Port
from bidglass._club.record import Record, club_folder
from bidglass._device.ports import check_openable, choose_port, micropython_ports
from bidglass._formats.folder.files import require_folder
from bidglass._messages.errors import UserError
from bidglass._messages.terminal import say, warn
from bidglass._sim.ownership import InUseError, note_owner, owning, simulator_folder

if TYPE_CHECKING:
    from bidglass._web.door import Door


def _announce(address: str, door: "Door", news: str, browser: bool) -> None:
    import segno

    say(f"Bidglass is at {address}")
    say(news)
    if door.address:
        say(f"Phones and televisions join at {door.home} with the key {door.key}")
        segno.make_qr(door.link).terminal(compact=True)
    say("Ctrl-C stops it.")
    if browser:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()


def _own(stack: contextlib.ExitStack, root: Path, browser: bool) -> Path:
    try:
        return stack.enter_context(owning(root))
    except InUseError as error:
        if browser and error.address:
            webbrowser.open(error.address)
        raise


def web(
    port: Port = None,
    listen: Annotated[
        int | None, typer.Option(min=0, max=65535, help="The TCP port; 0 is any that is free.")
    ] = None,
    lan: Annotated[
        bool,
        typer.Option("--lan", help="Open the table to phones on this network, as Invite does."),
    ] = False,
    lan_address: Annotated[
        str | None, typer.Option(help="This computer's address for phones, if it has several.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Whether to open the page.")] = True,
    simulated: Annotated[
        bool, typer.Option("--sim", help="Open on the simulated handheld, and follow no real one.")
    ] = False,
    boards: sim.Boards = None,
    data: Annotated[
        Path | None,
        typer.Option(help="Keep the games, the club's record and the simulator in this folder."),
    ] = None,
    seed: sim.Seed = None,
    language: Annotated[
        str | None, typer.Option(help="For the page and the simulator: a code like cs or de.")
    ] = None,
    copy_file: Copy = None,
) -> None:
    """Play in a browser, or follow a handheld there. It has the club and the workshop too."""
    from bidglass._practice.diary import Diary  # `bidglass --help` needs none of these
    from bidglass._practice.practice import Practice
    from bidglass._table.club_desk import ClubDesk
    from bidglass._table.laptop import LaptopGame
    from bidglass._table.seats import Seats
    from bidglass._web import server
    from bidglass._web.door import Door, checked_address
    from bidglass._web.hub import Hub, Setup

    if port and (simulated or seed):
        raise UserError("--port follows a real handheld. Leave out --sim and --seed.")
    if boards:
        require_folder(boards)
    language = None if language is None else sim.language_code(language)
    found = port or (choose_port(None) if not simulated and micropython_ports() else None)
    if found:
        check_openable(found)
    browser = browser and sim.may_have_screen()  # a text browser would take this terminal over
    with contextlib.ExitStack() as stack:
        if seed and not data:
            data = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        root = None if port else _own(stack, data or simulator_folder(), browser)
        folder = _own(stack, club_folder(data), browser)
        listener = stack.enter_context(server.listening_socket(listen))
        number = listener.getsockname()[1]
        door = Door(folder, lan_address and checked_address(lan_address), number)
        if lan and not door.choices():
            warn("This computer is on no network, so no phone can join. Join one, and tap Invite.")
        elif lan:
            door.open()
        address, chip = f"http://127.0.0.1:{number}/", None
        note_owner(folder, address)
        if root:
            note_owner(root, address)
            chip = sim.switch_on(root, boards, seed, language)
            stack.callback(chip.close)
        followed = port or (found if len(micropython_ports()) > 1 else None)
        record = Record.in_folder(folder)
        simulators_record = Record.in_folder(root) if root else None
        if copy_file and simulated:
            simulators_record = Record(copy_file)
        elif copy_file:
            record = Record(copy_file)
        laptop = LaptopGame(folder, desk := ClubDesk(record, boards), seed)
        if simulated:
            news = "The simulated handheld is on the page."
        elif found and not laptop.is_running:
            news = f"It follows the handheld on {found}."
        else:
            news = "Your game goes on there." if laptop.is_running else "Start a game there."
        setup = Setup(
            laptop,
            Practice(Diary(folder), desk),
            Seats(folder),
            door,
            chip,
            followed,
            not simulated,
            bool(found),
            record,
            simulators_record,
            language,
            boards,
        )
        server.serve(Hub(setup), listener, lambda: _announce(address, door, news, browser))


def register(app: typer.Typer) -> None:
    app.command()(web)
