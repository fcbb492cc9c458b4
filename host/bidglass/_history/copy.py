"""The laptop's copy. Version 1: _FIRST_LINE, then a line of JSON for each match, the oldest first."""

import datetime
import json
from pathlib import Path

import platformdirs

from bidglass._errors import UserError
from bidglass._formats.lines import lines_of
from bidglass._formats.text import read_text, write_file
from bidglass._history import Json

FILE_NAME = "history.jsonl"
_FIRST_LINE = {"format": "bidglass history 1"}
_LARGEST = 256 * 1024 * 1024
_NEEDED = {
    "id": str, "number": int, "first_seen": str, "season": int, "game": str, "finished": bool,
    "players": list, "rounds_played": int, "rounds": list,
}  # fmt: skip


def usual_path() -> Path:
    return platformdirs.user_data_path("bidglass") / FILE_NAME


def load(path: Path) -> list[Json]:
    if not path.exists():
        return []
    matches = []
    for index, line in enumerate(lines_of(read_text(path, _LARGEST), str(path))):
        try:
            found = json.loads(line.text)
        except (ValueError, RecursionError):
            found = None
        if not index and found == _FIRST_LINE:
            continue
        if not index and str(found).startswith("{'format': 'bidglass history "):
            raise UserError(f"a later Bidglass wrote {path}. It is left as it is; update Bidglass.")
        is_match = isinstance(found, dict) and all(
            isinstance(found.get(key), kind) for key, kind in _NEEDED.items()
        )
        if not (index and is_match):
            raise line.error(
                "this is not the history as Bidglass writes it. Nothing was changed. Mend the line, "
                "or name another file with --copy."
            )
        matches.append(found)
    return matches


def counts(match: Json) -> bool:
    """Whether anything has happened in it."""
    return bool(match["rounds_played"] or any(player["score"] for player in match["players"]))


def save(path: Path, matches: list[Json]) -> None:
    lines = [_FIRST_LINE, *filter(counts, matches)]
    write_file(path, "".join(json.dumps(line) + "\n" for line in lines))


def _brought_up(old: Json, new: Json) -> Json:
    """An undo may take a round back. Going back further, from the end, is a restored backup."""
    if old["finished"] and new["rounds_played"] < old["rounds_played"] - 1:
        return old
    rounds = {each["round"]: each for each in old["rounds"] + new["rounds"]}
    kept = {
        key: value for key, value in new.items() if value is not None
    }  # it may have been dropped
    played = [rounds[number] for number in sorted(rounds) if number <= new["rounds_played"]]
    return old | kept | {"rounds": played}


def merged(known: list[Json], fetched: list[Json]) -> list[Json]:
    """A match that is new gets the next number, and today's date."""
    matches, today = {match["id"]: match for match in known}, datetime.date.today().isoformat()
    number = max((match["number"] for match in known), default=0)
    for match in sorted(fetched, key=lambda match: not counts(match)):
        if match["id"] in matches:
            matches[match["id"]] = _brought_up(matches[match["id"]], match)
        else:
            number += 1
            matches[match["id"]] = {"number": number, "first_seen": today} | match
    return list(matches.values())
