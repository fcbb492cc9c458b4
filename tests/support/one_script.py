"""One match as events, for every engine to be held to the same saved game and the same history."""

import functools
from unittest import mock

from bidglass._club import handheld_files
from bidglass._club.intake import take_in
from bidglass._formats.documents import newest_document
from bidglass._table.club_desk import ClubDesk
from bidglass._table.hosted import BUFFER, HostedMatch
from shared_rules.engine import Engine
from shared_rules.robots.match import resumed_match
from shared_rules.stored import paths
from tests.support import scripts
from tests.support.handheld import rules, simulated
from tests.support.scripts import bid_keys, route_keys, saved_match, shortest_route
from tests.support.solvers import compiled

SETTINGS = {
    "people": [["Ann", 2], ["Bert", 3], ["", 1]],
    "computer": 3,
    "rules": rules(fewest=3, most=5, goal=2, penalty=True, equal_bids=True, fewer_first=True),
    "seed": 8,
}
_TO_A_TARGET = "wait:4"


def _noting_events(noted):
    """What the handheld's flows give its engine, after the match as it was set up."""
    perform, follow = Engine.perform, Engine.follow

    def noting_start(self, now):
        if not noted:
            noted.append((self.game.document(now), now))
        follow(self, now)

    def noting_event(self, actor, event, now):
        noted.append((actor, event, now))
        return perform(self, actor, event, now)

    return mock.patch.multiple(Engine, perform=noting_event, follow=noting_start)


def _play(game):
    """A hint, equal bids, a failure, an undo, "It worked", a latecomer, and a round of the computer's."""
    handheld = game.handheld

    def route():
        game.play(_TO_A_TARGET)
        match = saved_match(handheld)
        return match, shortest_route(match.position()), match.target[1]

    game.play("up down click click click")
    match, best, runner = route()
    game.play(f"click right long {bid_keys(match, 'left', len(best))} click right")
    game.play(route_keys(best, runner) + " wait:1 click wait:1 click")
    match, best, runner = route()
    game.play(f"{bid_keys(match, 'left', 9)} down up click wait:0.3 click right")
    game.check("Ann", "0/9")
    game.play("click click click wait:1 long wait:1 click click up click wait:1 click wait:1")
    game.play("down click up click up wait:3 click wait:1 click")
    route()
    game.play("wait:30 click right wait:9 click wait:1 click")
    match, best, runner = route()
    game.play(f"{bid_keys(match, 'left', len(best))} click right")
    game.play(route_keys(best, runner) + " wait:1 click wait:1 click wait:3")
    game.check("Bert", "wins")


@functools.cache
def in_the_simulator():
    """Its keys, its events, and the files that it leaves."""
    noted = []
    with _noting_events(noted), simulated(**SETTINGS) as handheld:
        _play(game := scripts.Recording(handheld))
        folder = handheld.chip.path(paths.DATA)
        return game.steps, noted, {path.name: path.read_bytes() for path in folder.iterdir()}


def on_the_laptop(record):
    """Returns the saved game, after it has been filed."""
    (start, now), *all_events = in_the_simulator()[1]
    hosted = HostedMatch(resumed_match(start, now), {}, 0, compiled(BUFFER), 0, now)
    for actor, event, at in all_events:
        for moment in range(now, at, 100):
            while hosted.has_work:
                hosted.work()
            hosted.tick(moment)
        hosted.submit(actor, event, now := at)
    ClubDesk(record, None).file(stored := hosted.stored(now))
    return stored["saved"]


def comparable(saved, record):
    """Without the id, which is meant to differ."""
    with record.reading() as club:
        (match,) = map(club.as_json, club.matches())
    return resumed_match(saved, 0).save(0), saved["board"], match | {"id": None}


def of_a_handheld(files, record):
    with record.changing() as club:
        take_in(club, handheld_files.read(files))
    return comparable(newest_document("referee", files), record)
