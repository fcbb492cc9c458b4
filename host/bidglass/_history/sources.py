"""Fetching the history into the laptop's copy, from a handheld or from a simulator's folder."""

from collections.abc import Callable
from pathlib import Path

from bidglass._device.link import connect
from bidglass._errors import UserError
from bidglass._formats.documents import next_copy
from bidglass._formats.text import SMALL_FILE, read_bytes, write_file
from bidglass._history import Json, copy, reading
from bidglass._terminal import warn
from handheld.paths import DATA


def _take_in(
    files: dict[str, bytes], path: Path, known: list[Json], write: Callable[[str, bytes], None]
) -> tuple[list[Json], int]:
    """Every match, and the handheld's season. It hears what is safe only once that is so."""
    fetched = reading.read(files)
    for name in fetched.damaged:
        warn(f"The handheld's '{name}' is damaged. What can be read of it is here.")
    matches = copy.merged(known, fetched.matches)
    copy.save(path, matches)
    if any(fetched.whole_files.values()) and (
        mark := next_copy("fetched", files, fetched.whole_files)
    ):
        write(*mark)
    return matches, fetched.season


def from_handheld(port: str | None, path: Path) -> tuple[list[Json], int]:
    known = copy.load(path)
    with connect(port) as link:
        names = filter(reading.WANTED.fullmatch, link.call("names", DATA))
        files = {name: link.read(f"{DATA}/{name}") or b"" for name in names}
        return _take_in(files, path, known, lambda name, new: link.replace(f"{DATA}/{name}", new))


def from_simulator(root: Path, path: Path) -> tuple[list[Json], int]:
    folder = root / DATA.lstrip("/")
    if not folder.is_dir():
        raise UserError(
            f"no simulator has played in {root}. Name the folder that 'bidglass sim --data' had."
        )
    wanted = (file for file in folder.iterdir() if reading.WANTED.fullmatch(file.name))
    files = {file.name: read_bytes(file, SMALL_FILE) for file in wanted}
    return _take_in(files, path, copy.load(path), lambda name, new: write_file(folder / name, new))
