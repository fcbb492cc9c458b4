"""Saved games in version 1 of the format, in every phase of both games. Never regenerate the samples."""

import json
from pathlib import Path

from shared_rules.race.match import resumed_race
from shared_rules.robots.match import resumed_match
from shared_rules.robots.moves import move_of

_LINES = (
    (Path(__file__).parents[1] / "stored" / "1" / "saves.jsonl").read_text("utf-8").splitlines()
)
# Each has its "files", the "facts" that that release read from them, and texts that it "shows".
SAMPLES = {sample["name"]: sample for sample in map(json.loads, _LINES)}
GAMES = [name for name in SAMPLES if name.startswith(("quick", "referee", "race"))]
_NEWER_FIELDS = ("rules", "sand_runs", "shown", "hints", "starters", "draws", "sides", "seen")
_REWORDED = {"Pass": "→ start", "program": "next tile"}
for _sample in SAMPLES.values():
    _sample["shows"] = [_REWORDED.get(text, text) for text in _sample.get("shows", ())]


def _as_json(value):
    return json.loads(json.dumps(value))


def _route(match):
    return list(map(move_of, match.moves.encode()))


def _match_facts(document):
    match = resumed_match(document, 0)
    shown = match.demonstration
    facts = {
        field: getattr(match, field) for field in match.FIELDS if field not in _NEWER_FIELDS
    } | {
        "moves": _route(match),
        "players": [[p.name, p.seat if p.level is None else 5 + p.level] for p in match.players],
        "outcome": shown.outcome if shown and match.stands is not None else None,
        "shown_robots": shown and shown.robots,
        "after_undo": None,
    }
    if match.is_timed():
        facts["sand"] = match.glass.left(0)
    if match.undo(0) is not None:
        facts["after_undo"] = {
            field: getattr(match, field) for field in ("phase", "bids", "scores")
        }
        facts["after_undo"]["moves"] = _route(match)
    return facts


def _race_facts(document):
    race = resumed_race(document, 0)
    fields = "phase round seed programs efforts order turn places total_effort at_table"
    return {field: getattr(race, field) for field in fields.split()} | {
        "cars": [[getattr(car, field) for field in car.FIELDS] for car in race.cars],
        "drivers": [[-1 if d.level is None else d.level, d.model, d.lane] for d in race.drivers],
        "rows": race.track and race.track.rows,
    }


def assert_whole(name, document):
    """`document` is what today's firmware has made of the sample's game."""
    expected = SAMPLES[name]["facts"]
    found = _as_json((_race_facts if expected["game"] == "race" else _match_facts)(document))
    assert found == {key: expected[key] for key in found}
    assert expected.keys() - found.keys() <= {"game", "sand"}
