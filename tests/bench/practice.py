"""Practice, from a page's question to the server's answer. Each puzzle is new to the server."""

import random
import tempfile
import time
from datetime import date, timedelta

from bidglass._practice.recipes import LEVELS, TECHNIQUES
from tests.bench.page import spread
from tests.support.served import Watcher, served

_COURSES = [("level", level) for level in range(1, len(LEVELS) + 1)]
_COURSES += [(f"technique/{idea}", level) for idea in TECHNIQUES for level in (1, 2, 3)]


def _ask(line, what, **details):
    answer = line.intend("practice", what=what, person="Ann", today="2027-01-31", **details)
    assert isinstance(answer, dict), answer
    return answer


def _timed(times, work, *arguments, **details):
    began = time.perf_counter()
    result = work(*arguments, **details)
    times.append(1000 * (time.perf_counter() - began))
    return result


def _next_puzzle(line, course, level):
    return _ask(
        line, "open", puzzle=_ask(line, "draw", course=course, level=level)["key"], moves=[]
    )


def _help(line, key, rng, hints, reviews):
    """It follows the hints for a while, and then strays: the hardest case for the next one."""
    moves = []
    for taken in range(3, 3 + rng.randrange(4)):
        move = _timed(hints, _ask, line, "hint", puzzle=key, moves=moves, hints=taken)["move"]
        if _ask(line, "push", puzzle=key, moves=[*moves, 4 * move["robot"] + move["way"]])[
            "pushes"
        ]:
            moves.append(4 * move["robot"] + move["way"])
    for _ in range(rng.randrange(1, 12)):
        if pushes := _ask(line, "push", puzzle=key, moves=moves)["pushes"]:
            move = rng.choice(pushes)
            moves.append(4 * move["robot"] + move["way"])
    _timed(hints, _ask, line, "hint", puzzle=key, moves=moves, hints=9)
    _timed(reviews, _ask, line, "finish", puzzle=key, moves=moves, hints=9, ms=1)


def run(options):
    rng, nexts, days, hints, reviews = random.Random(1), {}, [], [], []
    with tempfile.TemporaryDirectory() as data, served("--data", data, cwd=data) as web:
        line = Watcher(web)
        for course, level in _COURSES * (100 if options.full else 20):
            times = nexts.setdefault(f"{course} {level}", [])
            _help(
                line, _timed(times, _next_puzzle, line, course, level)["key"], rng, hints, reviews
            )
        for day in (date(2027, 1, 1) + timedelta(n) for n in range(700 if options.full else 140)):
            _timed(days, _ask, line, "open", puzzle=f"daily/{day}", moves=[])
            _help(line, f"daily/{day}", rng, hints, reviews)
    yield spread(
        "the next puzzle, of any level or technique",
        [ms for each in nexts.values() for ms in each],
        500,
    )
    slowest = max(nexts, key=lambda name: sum(nexts[name]))
    yield spread(f"of the slowest, {slowest}", nexts[slowest], 500)
    yield spread("a day's puzzle", days, 500)
    yield spread("a hint for the next move", hints, 300)
    yield spread("a try's review, with its saving", reviews, None)
