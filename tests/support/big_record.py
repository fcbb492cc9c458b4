"""A history of many years, as release 1.0.0 wrote it."""

import json
import random
from pathlib import Path

from tests.support.histories import NAMES

SAMPLE = Path(__file__).parents[1] / "stored/2/history.jsonl"


def write_history(path, count, rounds=20, players=6, names=NAMES):
    """All in one season, which is the most work for its standings."""
    first_line, first_match = SAMPLE.read_text().splitlines()[:2]
    sample, rng = json.loads(first_match), random.Random(count)
    played = [sample["rounds"][n % 3] | {"round": n + 1} for n in range(rounds)]
    with path.open("w") as file:
        print(first_line, file=file)
        for number in range(1, count + 1):
            seats = [
                {"name": name, "score": rng.randrange(7), "kind": "person", "left": False}
                for name in rng.sample(names, players)
            ]
            own = {"number": number, "id": f"referee-{number:08x}", "players": seats}
            print(json.dumps(sample | own | {"rounds_played": rounds, "rounds": played}), file=file)
