"""`bidglass flash`, `sync`, `backup`, `restore` and `doctor`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import Progress

import bidglass
from bidglass._cli.club_options import Copy
from bidglass._cli.shared import Force, Port, console
from bidglass._club.record import Record, usual_folder
from bidglass._club.syncs import syncing
from bidglass._club.visits import OverUsb
from bidglass._device import backup as backups
from bidglass._device import bootsel, build, safety_copies
from bidglass._device.doctor import examine
from bidglass._device.flash import install
from bidglass._device.link import connect
from bidglass._device.ports import micropython_ports, waiting_in_bootsel
from bidglass._device.sync import Plan, plan_sync
from bidglass._formats.folder.files import OWN_FOLDER
from bidglass._formats.folder.scan import scan_folder, shipped
from bidglass._formats.library import Item
from bidglass._formats.pins import load_profile
from bidglass._formats.text import require_new, write_file
from bidglass._messages.errors import UserError
from bidglass._messages.terminal import count, say
from shared_rules.stored import paths


def _install_micropython(
    port: str | None, uf2: str | None, drive: Path | None, board: bootsel.Board | None
) -> str | None:
    """Installs MicroPython if a Pico waits in BOOTSEL. Returns the port to go on with."""
    if port and not (uf2 or drive):
        return port
    drives = [drive] if drive else bootsel.find_drives()
    if len(drives) > 1:
        raise UserError(
            f"several Picos are in BOOTSEL: {', '.join(map(str, drives))}. Name one with --drive."
        )
    chip = bootsel.chip_on(drives[0]) if drives else None
    if not chip:
        is_wanted = drive or uf2 or not micropython_ports()
        if is_wanted and (label := waiting_in_bootsel()):
            raise UserError(
                "a Pico is waiting in BOOTSEL. Mount the drive: open it in your file manager, or run "
                f"'udisksctl mount -b /dev/disk/by-label/{label}'. Then run 'make flash' again."
            )
        if drive or uf2:
            raise UserError(
                "no Pico in BOOTSEL was found. Hold its button while you plug it in, and open its drive."
            )
        return None
    source = uf2 or bootsel.choose_board(chip, board).official_image
    before = micropython_ports()
    say(f"Putting MicroPython on the {chip.name} at {drives[0]}, from {source}")
    image = bootsel.fetch(source)
    bootsel.check_image(image, chip, source)
    bootsel.write_image(drives[0], image)
    return bootsel.await_port(port, before)


def flash(
    port: Port = None,
    profile: Annotated[
        str | None,
        typer.Option(
            help="analog, 5way, picoboy, or a file with your own pins. The Pico remembers it."
        ),
    ] = None,
    uf2: Annotated[
        str | None, typer.Option(help="For a blank Pico: a MicroPython UF2, as a file or a URL.")
    ] = None,
    drive: Annotated[
        Path | None, typer.Option(help="For a blank Pico: where its BOOTSEL drive is.")
    ] = None,
    board: Annotated[
        str | None,
        typer.Option(
            help=f"For a blank Pico, instead of being asked: {', '.join(bootsel.BOARDS)}."
        ),
    ] = None,
) -> None:
    """Install or update the firmware. Boards, settings and saved games stay."""
    wiring = load_profile(profile) if profile else None
    kind = bootsel.board_named(board) if board else None
    with connect(_install_micropython(port, uf2, drive, kind)) as link:
        files = build.build(build.architecture(link.version, link.mpy))
        say(f"{link.board}, MicroPython {'.'.join(map(str, link.version))}")
        bar = console(stderr=True)
        with Progress(console=bar, transient=True, disable=not bar.is_terminal) as progress:
            task = progress.add_task("Flashing", total=1)
            outcome = install(
                link, files, wiring, lambda share: progress.update(task, completed=share)
            )
    for note in outcome.notes:
        say(note)
    state = "installed" if outcome.switched else "already up to date"
    say(
        f"Bidglass is {state} and verified: sent {count(len(outcome.sent), 'file')}. It is starting."
    )


def _own_items(folder: Path | None, prune: bool) -> list[Item]:
    if not folder and not OWN_FOLDER.is_dir():
        if prune:
            raise UserError(
                f"there is no folder '{OWN_FOLDER}' here, so --prune would delete all your boards. "
                "Go to where that folder is, or name it; or fetch it with 'bidglass boards pull'."
            )
        say(
            f"There is no folder '{OWN_FOLDER}' here, so these are the examples that come with Bidglass."
        )
        return []
    scan = scan_folder(folder or OWN_FOLDER, may_be_empty=prune and folder is not None)
    if scan.errors:
        raise UserError("\n".join([*map(str, scan.errors), "Nothing was sent."]))
    for note in filter(None, (found.encoding_note for found in scan.found.values())):
        say(note)
    return scan.items


def _keep_what_is_lost(plan: Plan, folder: Path, prune: bool) -> None:
    """Saves what the sync will remove.

    Every edit replaces an item, so those copies stay out of the user's way.
    """
    if prune and plan.only_there:
        kept = safety_copies.dated("pruned", folder=safety_copies.at_hand(folder))
    else:
        kept = safety_copies.dated("replaced", folder=safety_copies.out_of_the_way())
    safety_copies.keep_items(plan.lost, kept)
    say(
        f"Saved {count(len(plan.lost), 'item')} that the Pico will lose. "
        f"To bring {'it' if len(plan.lost) == 1 else 'them'} back, run: bidglass sync {shlex.quote(str(kept))}"
    )


def _report(plan: Plan, prune: bool, dry_run: bool) -> None:
    groups = (
        ("new", plan.added),
        ("changed", plan.changed),
        ("deleted", plan.only_there if prune else []),
    )
    for verb, group in groups:
        for item in group:
            say(f"{verb:>8}  {item}")
            for name in plan.new_names(item):
                say(f"{'new':>8}  player {name}")
    if plan.damaged:
        say(
            f"Skipped {count(plan.damaged, 'damaged item')} on the Pico; the folder's copies replace them."
        )
    if plan.only_there and not prune:
        only = count(len(plan.only_there), "item")
        say(
            f"Kept {only} that only the Pico has. 'bidglass boards pull' copies them to the laptop."
        )
    summary = ", ".join(
        f"{len(group)} {word}" for word, group in (*groups, ("unchanged", plan.unchanged))
    )
    say(f"Dry run, nothing was sent: {summary}" if dry_run else f"Synced: {summary}")


def sync(
    folder: Annotated[
        Path | None,
        typer.Argument(help="Without it: ./boards, and the examples that come with Bidglass."),
    ] = None,
    port: Port = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Only say what would be done.")
    ] = False,
    prune: Annotated[
        bool, typer.Option("--prune", help="Move to the laptop what the folder lacks.")
    ] = False,
    copy_file: Copy = None,
) -> None:
    """Send boards, puzzle packs, tracks, sections and players to the handheld, and the standings."""
    items, news = _own_items(folder, prune), list[str]()
    with connect(port) as link:
        plan = plan_sync(link, items, prune, [] if folder else shipped("boards"))
        if not dry_run:
            if plan.lost:
                _keep_what_is_lost(plan, folder or OWN_FOLDER, prune)
            record = Record(copy_file) if copy_file else Record.in_folder(usual_folder())
            own_folder = (folder or OWN_FOLDER) if items else None
            with syncing(record, OverUsb(link), plan.before, plan.after, own_folder) as news:
                plan.carry_out(link)
        installed = link.has_firmware()
    _report(plan, prune, dry_run)
    for line in news:
        say(line)
    if not installed:
        say("Bidglass itself is not on this Pico yet. Run 'make flash'.")


def backup(
    file: Annotated[Path | None, typer.Argument(help="The ZIP file to write.")] = None,
    port: Port = None,
    force: Force = False,
) -> None:
    """Copy all boards, settings, records, saved games and the history from the handheld."""
    file = file or safety_copies.dated("backup", ".zip")
    if not force:
        require_new(file)
    with connect(port) as link:
        files = backups.read_device(link)
    write_file(file, backups.pack_backup(files), overwrite=force)
    say(f"Saved {count(len(files), 'file')} to {file}")


def restore(
    file: Annotated[Path, typer.Argument(help="A file made by 'bidglass backup'.")],
    port: Port = None,
) -> None:
    """Put a backup on the handheld. What is there now is saved first."""
    files = backups.load_backup(file)
    with connect(port) as link:
        present = backups.read_device(link)
        if present and present != files:
            kept = safety_copies.dated("before-restore", ".zip", safety_copies.at_hand())
            write_file(kept, backups.pack_backup(present))
            say(f"What was on the Pico is saved in {kept}")
        backups.restore_device(link, files, present)
    say(f"Restored {file}")


def doctor(
    port: Port = None,
    clear: Annotated[bool, typer.Option("--clear", help="Forget the logged crash.")] = False,
) -> None:
    """Check a handheld. Exits with 1 if something needs attention."""
    healthy = True
    say(f"ok  Laptop: Bidglass {bidglass.__version__}")
    with connect(port) as link:
        if clear:
            link.call("remove", paths.CRASH_LOG)
        for all_right, finding in examine(link):
            say(f"{'ok ' if all_right else '!! '} {finding}")
            healthy &= all_right
    raise typer.Exit(not healthy)


def register(app: typer.Typer) -> None:
    for command in (flash, sync, backup, restore, doctor):
        app.command()(command)
