"""Installing a version beside the running one, and switching over."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from mpremote.transport import TransportExecError

from bidglass._device.link import SLOTS, FlashFullError, Link, digest, on_device_source
from bidglass._errors import UserError
from handheld import paths, storage

_BLOCK = 4096
_OUR_STARTER = b"# Bidglass starter"


@dataclass
class Outcome:
    sent: list[str] = field(default_factory=list)
    switched: bool = False
    notes: list[str] = field(default_factory=list)


def _room_needed(files: dict[str, bytes]) -> int:
    """littlefs gives each file whole blocks, and each folder two."""
    folders = {name.rpartition("/")[0] for name in files}
    return _BLOCK * (
        sum(-(-len(content) // _BLOCK) for content in files.values()) + 2 * len(folders)
    )


def _fill(
    link: Link,
    folder: str,
    files: dict[str, bytes],
    old_folder: str,
    old: dict[str, str],
    advance: Callable[[int], None],
) -> list[str]:
    """Whatever an interrupted run left in the folder is kept, if it is right."""
    wanted = {name: digest(content) for name, content in files.items()}
    present = link.call("digests", folder)
    for name in present.keys() - wanted.keys():
        link.call("remove", f"{folder}/{name}")
    missing = {
        name: content for name, content in files.items() if present.get(name) != wanted[name]
    }
    needed, free = _room_needed(missing), link.free_bytes()
    if needed > free:
        link.call("remove", folder)
        raise FlashFullError(f": it needs {needed // 1024} KB and has {free // 1024} KB")
    sent = []
    for name, content in files.items():
        if name in missing and old.get(name) == wanted[name]:
            link.write(f"{folder}/{name}", [(0, len(content))], f"{old_folder}/{name}")
        elif name in missing:
            link.write(f"{folder}/{name}", [content])
            sent.append(name)
        advance(len(content))
    if link.call("digests", folder) != wanted:
        raise UserError("a file did not arrive whole; nothing was changed. Try another cable.")
    return sent


def _install_starter(link: Link, outcome: Outcome) -> None:
    starter, present = on_device_source("main").encode(), link.read("/main.py")
    if present and not present.startswith(_OUR_STARTER):
        names = (f"/main.py.backup{number or ''}" for number in itertools.count())
        backup = next(
            name for name in names if link.call("digest", name) in (None, digest(present))
        )
        link.replace(backup, present)
        outcome.notes.append(
            f"The Pico had another program's main.py. It is kept there as {backup}."
        )
    if present != starter:
        link.replace("/main.py", starter)
        outcome.sent.append("main.py")
    if link.call("digest", "/boot.py"):
        outcome.notes.append(
            "The Pico has a boot.py, which runs first. If Bidglass does not start, remove it."
        )


def install(
    link: Link,
    files: dict[str, bytes],
    profile: dict[str, Any] | None = None,
    advance: Callable[[int], None] = lambda size: None,
) -> Outcome:
    """Without a `profile`, the device keeps its own. docs/architecture.md has the order's reasons."""
    outcome, slot = Outcome(), link.installed_slot()
    running = f"{paths.HOME}/{slot}"
    spare = next(name for name in SLOTS if name != slot)
    old = link.call("digests", running)
    link.call("make_folder", paths.DATA)
    outcome.switched = old != {name: digest(content) for name, content in files.items()}
    if outcome.switched:
        try:
            outcome.sent = _fill(link, f"{paths.HOME}/{spare}", files, running, old, advance)
        except TransportExecError:
            link.call("remove", f"{paths.HOME}/{spare}")  # leave room for the game's saves
            raise
    sequence, stored = link.load_document("profile")
    if profile and profile != stored:
        link.replace(
            f"{paths.DATA}/profile.{(sequence + 1) & 1}", storage.encode(profile, sequence + 1)
        )
    if outcome.switched:
        link.replace(paths.POINTER, spare.encode())
    _install_starter(link, outcome)
    link.call("remove", running if outcome.switched else f"{paths.HOME}/{spare}")
    return outcome
