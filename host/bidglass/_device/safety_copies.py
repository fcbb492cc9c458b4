"""Saving on the laptop what a command is about to remove from the handheld."""

import datetime
import os
from pathlib import Path

import platformdirs

from bidglass._formats.folder.files import file_for, unused
from bidglass._formats.library import Item
from bidglass._formats.text import write_file


def dated(label: str, suffix: str = "", folder: Path = Path()) -> Path:
    return unused(folder / f"bidglass-{label}-{datetime.date.today()}{suffix}")


def out_of_the_way() -> Path:
    return platformdirs.user_data_path("bidglass") / "replaced"


def at_hand(synced: Path | None = None) -> Path:
    """Where a copy goes: the current folder, unless that cannot be written or the next sync
    would find the copy there."""
    is_synced = synced and Path.cwd().is_relative_to(synced.resolve())
    return Path() if os.access(Path(), os.W_OK) and not is_synced else out_of_the_way()


def keep_items(items: list[Item], folder: Path) -> None:
    for item in items:
        suffix, text = item.as_file()
        write_file(unused(file_for(item.name, suffix, folder)), text)
