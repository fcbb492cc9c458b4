"""The laptop's race, from outside."""

import json

from bidglass._table.race_set_up import FIRST_FORM
from shared_rules.race.bot import Bot
from shared_rules.race.controller import slide
from shared_rules.race.drivers import HARD
from shared_rules.race.live.race import LiveRace
from shared_rules.race.match import resumed_race
from shared_rules.race.slider import BUFFER_SIZE
from tests.support.served import until


def form(people=("Ann", "Bert"), bots=(), track=None, **options):
    """What "New game" sends. `bots` are levels."""
    who = [(name, None) for name in people] + [("", level) for level in bots]
    drivers = [
        {"name": name, "level": level, "model": 7 - at, "lane": at}
        for at, (name, level) in enumerate(who)
    ]
    track = track or {"kind": "random", "seed": 1}
    return {"drivers": drivers, "track": track, "options": FIRST_FORM["options"] | options}


def start(host, *details, **changes):
    assert host.intend("start-race", **form(*details, **changes)) == 0
    return host.sees(kind="race")


def live(line, **facts):
    """Waits until the race's `live` has these values, and returns the scene."""

    def scene():
        found = line.states[-1]["scene"]
        return facts.items() <= found["live"].items() and found

    return until(scene)


def hosted_race(data):
    """As it is on the disk."""
    saved = json.loads((data / "club" / "game.json").read_bytes())["match"]["saved"]
    return resumed_race(saved, 0, LiveRace)


def good_slides(race, car):
    """Those of a hard bot, from the scramble on."""
    bot = Bot(race, car, HARD, bytearray(BUFFER_SIZE))
    while not bot.step():
        pass
    return bot._slider.slides


def slid(tiles, ways):
    tiles = list(tiles)
    assert all(slide(tiles, way) for way in ways)
    return tiles


def wander(tiles, rng, count):
    """So many slides that can be made."""
    tiles, ways = list(tiles), []
    while len(ways) < count:
        if slide(tiles, way := rng.randrange(4)):
            ways.append(way)
    return ways
