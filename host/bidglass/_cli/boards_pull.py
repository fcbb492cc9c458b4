"""`bidglass boards list` and `pull`."""

from pathlib import Path
from typing import Annotated

import typer

from bidglass._cli.shared import Force, Port, save
from bidglass._formats.folder.files import OWN_FOLDER, file_for, unused
from bidglass._formats.folder.scan import scan_folder
from bidglass._formats.library import Item, unpack_library
from bidglass._messages.terminal import count, say, warn
from shared_rules.stored.paths import LIBRARY


def _on_device(port: str | None) -> list[Item]:
    # The other commands under `boards` need no port, so this import waits until here.
    from bidglass._device.link import connect

    with connect(port) as link:
        items, damaged = unpack_library(link.read(LIBRARY) or b"")
    if damaged:
        warn(f"Skipped {count(damaged, 'damaged item')} on the Pico. 'make sync' replaces them.")
    return items


def list_(port: Port = None) -> None:
    """List the boards, packs and tracks on the handheld."""
    say("\n".join(map(str, _on_device(port))) or "There is nothing on it yet. Run 'make sync'.")


def pull(
    folder: Annotated[Path, typer.Argument(help="Where the files go.")] = OWN_FOLDER,
    port: Port = None,
    force: Force = False,
) -> None:
    """Copy the handheld's boards, packs and tracks into a folder, as text files."""
    present = scan_folder(folder, may_be_empty=True).found if folder.is_dir() else {}
    for item in _on_device(port):
        (suffix, text), twin = item.as_file(), present.get(item.key)
        if not twin:
            save(unused(file_for(item.name, suffix, folder)), text)
        elif twin.item == item:
            say(f"Kept {twin.path}")
        elif force:
            save(twin.path, text)
        else:
            say(f"Kept {twin.path}, which differs; --force overwrites it")
