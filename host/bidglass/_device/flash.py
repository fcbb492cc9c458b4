"""Installing a version beside the running one, and switching over."""

import itertools
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from bidglass._device.build import VERSION_FILE
from bidglass._device.link import Link, Part, digest, on_device_source
from handheld.ui.gestures import OPPOSITE
from shared_rules.stored import framing, paths
from shared_rules.stored.profiles import PROFILES

_OUR_STARTER = b"# Bidglass starter"
_UPSIDE_DOWN_PICOBOY = PROFILES["picoboy"] | {"rotated": True}  # Release 1.0.0 stored this.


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


def installed_version(link: Link) -> str | None:
    """The version on the device, or None if its archive cannot be read."""
    head = re.match(
        rb"bidglass firmware 1 (\d+)\n\n/(\S+) ", link.read_part(paths.FIRMWARE, 0) or b""
    )
    if not head or head[2].decode(errors="replace") != VERSION_FILE:
        return "1.0.0" if head else None
    first_file = link.read_part(paths.FIRMWARE, head.end(1) + 1 + int(head[1])) or b""
    version = re.match(rb"[\w.+]{1,30}(?=\n)", first_file)
    return version[0].decode() if version else None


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


def _put_starter(link: Link, present: bytes | None) -> bool:
    """Puts our main.py on the device, and returns whether it had to be sent."""
    starter = on_device_source("main").encode()
    if present != starter:
        link.replace("/main.py", starter)
    return present != starter


def _install_starter(link: Link, outcome: Outcome) -> None:
    present = link.read("/main.py")
    if present and not present.startswith(_OUR_STARTER):
        names = (f"/main.py.backup{number or ''}" for number in itertools.count())
        backup = next(
            name for name in names if link.call("digest", name) in (None, digest(present))
        )
        link.replace(backup, present)
        outcome.notes.append(
            f"The Pico had another program's main.py. It is kept there as {backup}."
        )
    if _put_starter(link, present):
        outcome.sent.append("main.py")
    if link.call("digest", "/boot.py"):
        outcome.notes.append(
            "The Pico has a boot.py, which runs first. If Bidglass does not start, remove it."
        )


def update_starter(link: Link) -> None:
    """Updates our main.py, which can start the archive of every release.

    Another program's main.py is left alone.
    """
    if (present := link.read("/main.py")) and present.startswith(_OUR_STARTER):
        _put_starter(link, present)


def _store(link: Link, name: str, document: Any, newest: int) -> None:
    link.replace(f"{paths.DATA}/{name}.{(newest + 1) & 1}", framing.encode(document, newest + 1))


def _keep_picoboys_self_test(link: Link) -> None:
    """Keeps a PicoBoy's self-test if its owner had turned the picture or the whole device.

    Otherwise the test runs again.
    """
    sequence, settings = link.load_document("settings")
    if settings and settings.get("checked_on") == _UPSIDE_DOWN_PICOBOY:
        learnt = settings.get("hardware") or {}
        is_upright = learnt.get("display", {}).get("rotated") is False
        if is_upright or learnt.get("mounting") == list(OPPOSITE):
            _store(link, "settings", settings | {"checked_on": PROFILES["picoboy"]}, sequence)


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
    if stored == _UPSIDE_DOWN_PICOBOY and profile in (None, PROFILES["picoboy"]):
        _store(link, "profile", PROFILES["picoboy"], sequence)
        _keep_picoboys_self_test(link)
    elif profile and profile != stored:
        _store(link, "profile", profile, sequence)
        if stored:
            outcome.notes.append("Its wiring profile has been replaced.")
    _install_starter(link, outcome)
    return outcome
