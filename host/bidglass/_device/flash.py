"""Installing a version beside the running one, and switching over."""

import itertools
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from bidglass._device.link import Link, Part, digest, on_device_source
from handheld import paths, storage

_OUR_STARTER = b"# Bidglass starter"


@dataclass
class Outcome:
    sent: list[str] = field(default_factory=list)
    switched: bool = False
    notes: list[str] = field(default_factory=list)


def _archive_head(files: dict[str, bytes]) -> bytes:
    """on_device/main.py describes the format, and reads it."""
    offsets = itertools.accumulate(map(len, files.values()), initial=0)
    index = "".join(f"\n/{name} {next(offsets)} {len(content)}" for name, content in files.items())
    return f"bidglass firmware 1 {len(index) + 1}\n{index}\n".encode()


def archive(files: dict[str, bytes]) -> bytes:
    return _archive_head(files) + b"".join(files.values())


def _install_firmware(
    link: Link, files: dict[str, bytes], progress: Callable[[float], None]
) -> list[str]:
    """The device copies the files that it has already from its old archive."""
    present: dict[str, int] = link.call("archived", paths.FIRMWARE)
    parts: list[Part] = [_archive_head(files)]
    for content in files.values():
        offset = present.get(digest(content))
        parts.append(content if offset is None else (offset, len(content)))
    link.replace(paths.FIRMWARE, archive(files), parts, progress)
    return [name for name, content in files.items() if digest(content) not in present]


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
    progress: Callable[[float], None] = lambda share: None,
) -> Outcome:
    """Without a `profile`, the device keeps its own. main.py goes last: until then the old one runs."""
    sequence, stored = link.load_document("profile")
    outcome = Outcome(switched=link.call("digest", paths.FIRMWARE) != digest(archive(files)))
    link.call("make_folder", paths.DATA)
    if outcome.switched:
        outcome.sent = _install_firmware(link, files, progress)
    if profile and profile != stored:
        link.replace(
            f"{paths.DATA}/profile.{(sequence + 1) & 1}", storage.encode(profile, sequence + 1)
        )
    _install_starter(link, outcome)
    return outcome
