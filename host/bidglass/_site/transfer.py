"""Exporting all that this browser keeps, and importing that. An import adds, and replaces no work."""

import json
from collections.abc import Callable
from pathlib import Path

from bidglass._formats import export
from bidglass._formats.folder import versions
from bidglass._formats.text import write_file
from bidglass._practice import diary
from bidglass._site.desk import SiteDesk, checked, leads_to
from bidglass._table import Json, kept_file
from bidglass._table.hosted import result_of

_SOURCE = "that file"


def exported(of_the_page: Json) -> bytes:
    files = {path.as_posix(): path.read_bytes() for path in Path().rglob("*") if path.is_file()}
    return export.pack(
        files | {export.PAGE: json.dumps({"version": 1, "kept": of_the_page}).encode()}
    )


def _texts(content: Json) -> dict[str, str]:
    return {key: text for key, text in content["kept"].items() if isinstance(text, str)}


def _is_wanted(ours: Json | None, theirs: Json, is_open: bool) -> bool:
    """Whether to take the imported game.

    One that is open here stays, unless the imported one is the same game and has gone further.
    """
    if ours and result_of(ours["match"]).id == result_of(theirs["match"]).id:
        return theirs["played_at"] > ours["played_at"] and leads_to(ours["match"], theirs["match"])
    return not is_open


def _add_boards(files: dict[str, bytes]) -> int:
    """Adds the boards.

    One that differs from a file of its name becomes a version of that file; it returns how many
    did.
    """
    kept, differing = versions.Versions(Path(export.BOARDS)), []
    for name, content in files.items():
        if f"/{versions.FOLDER}/" in name and any(
            Path(name).parent.glob(f"*_{versions.digest_of(content)}.*")
        ):
            continue  # that version is here under another number
        if not Path(name).exists():
            write_file(Path(name), content)
        elif Path(name).is_file() and Path(name).read_bytes() != content:
            differing.append(name.removeprefix(export.BOARDS))
    for name in differing:
        with kept.changing():
            kept.keep(name, files[export.BOARDS + name], versions.FOUND)
    return len(differing)


def imported(
    data: bytes, desk: SiteDesk, is_open: bool, check_game: Callable[[Json], Json]
) -> Json:
    """All is checked before anything is written. `is_open` says whether a game is under way here."""
    files = export.unpack(data, _SOURCE)

    def read(name: str, check: Callable[[Json], Json]) -> Json:
        return kept_file.opened(files[name], f"{name} in {_SOURCE}", check) if name in files else {}

    matches = [read(name, checked) for name in files if export.MATCH.fullmatch(name)]
    game, of_the_page = read(export.GAME, check_game), read(export.PAGE, _texts)
    before, tries = desk.match_count, Path(export.DIARY)
    versioned = _add_boards({n: each for n, each in files.items() if n.startswith(export.BOARDS)})
    for match in matches:
        desk.file(match["match"], match["date"])
    if export.DIARY in files:
        ours = tries.read_bytes() if tries.exists() else b""
        write_file(tries, diary.merged(ours, files[export.DIARY]))
    is_taken = game and _is_wanted(kept_file.load(Path(export.GAME), dict), game, is_open)
    if is_taken:
        write_file(Path(export.GAME), files[export.GAME])
    return {
        "matches": desk.match_count - before,
        "versioned": versioned,
        "isGameLeft": bool(game and not is_taken and is_open),
        "kept": of_the_page,
    }
