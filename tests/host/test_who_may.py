"""Every kind of message from every kind of sender in every phase. Only the allowed ones change anything."""

import asyncio
import contextlib
import json
import random

import pytest

from bidglass._club.record import Record
from bidglass._messages.errors import UserError
from bidglass._table import laptop as laptops
from bidglass._table.asked import Asked
from bidglass._table.club_desk import ClubDesk
from bidglass._table.intentions import INTENTIONS
from bidglass._table.scenes.controls import moment_of
from bidglass._table.seats import Seats
from bidglass._web.door import Door
from bidglass._web.host_intentions import carry_out
from bidglass._web.hub import Hub, Setup
from shared_rules.robots.moves import in_play, slide_path
from tests.support.handheld import rules
from tests.support.hosting import form

OF_THE_TABLE = (
    "show", "press", "speak", "offers", "printed-sides", "printed-board", "stored-boards", "lay-out",
    "start", "open-door", "close-door", "new-key", "free-seat", "give-seat",
)  # fmt: skip
HOST, BIDDER, OTHER, WATCHER, ASKER, LEAVER = "host", "Ann", "Bert", "watcher", "asker", "Cyril"
_ROBOTS = [{"robot": robot, "cell": 17 * robot} for robot in range(4)]
_BOARD = {"kind": "printed", "sides": ["1A", "2A", "3A", "4A"]}
_BID, _SAND_OUT = ("bid", {"player": 0, "number": 9}), ("wait", {})
_SHOWING = (_BID, ("close-bids", {}))
_ALWAYS = {"scores", "end", "undo"}
_EARLY = _ALWAYS | {"rules", "join", "leave"}
_IN_A_ROUND = _ALWAYS | {"strike"}
_AMID_BIDS = _IN_A_ROUND | {"bid", "withdraw", "hand-over", "close-bids", "skip", "pause"}
# By phase: the form, the host's way there, and what the host, the bidder and another player may do.
PHASES = {
    "drawing": ({"targets": "hand"}, (), _EARLY | {"target", "move-robot", "strike"}, set(), set()),
    "thinking": (
        {}, (), _EARLY | {"bid", "turn-glass", "close-bids", "skip", "hint", "move-robot", "strike"},
        {"bid"}, {"bid"},
    ),
    "bidding": ({}, (_BID,), _AMID_BIDS | {"take-back"}, {"bid", "take-back"}, {"bid"}),
    "sand out": ({}, (_BID, _SAND_OUT), _AMID_BIDS, {"close-bids"}, {"close-bids"}),
    "showing": ({}, _SHOWING, _IN_A_ROUND | {"push", "give-up", "it-worked"}, {"push", "give-up"}, set()),
    "judging": ({"isQuick": True}, _SHOWING, _IN_A_ROUND | {"judge"}, set(), {"judge"}),
    "judged": ({}, (*_SHOWING, ("give-up", {})), _IN_A_ROUND | {"go-on"}, {"go-on"}, {"go-on"}),
    "settled": (
        {}, (("skip", {}),), _IN_A_ROUND | {"next-round", "join", "leave"}, {"next-round"}, {"next-round"},
    ),
    "ended": ({}, (("end", {}),), {"undo", "strike", "rematch"}, set(), set()),
}  # fmt: skip


class Evening:
    def __init__(self, hub, clock, phase):
        self.hub, self._clock, self._phase, self._rng = hub, clock, phase, random.Random(1)

    @property
    def match(self):
        return self.hub.table.match

    async def send(self, sender, do, **details):
        asked = Asked.of(json.dumps(details | {"do": do}))
        with contextlib.suppress(UserError):
            await (
                carry_out(self.hub, asked)
                if sender == HOST
                else self.hub.players.carry_out(sender, asked)
            )

    async def lay(self):
        changes, way = PHASES[self._phase][:2]
        await self.send(
            HOST, "start", **form(("Ann", "Bert", "Cyril", ""), _BOARD, **changes), robots=_ROBOTS
        )
        await self.send(HOST, "scores", scores=[0, 0, 0, 1])
        for phone, name in ((BIDDER, BIDDER), (OTHER, OTHER), (ASKER, BIDDER), (LEAVER, LEAVER)):
            await self.send(phone, "sit", name=name)
        await self.send(HOST, "leave", player=2)
        while (hosted := self.hub.table.laptop.hosted).has_work:
            hosted.work()
        for name, details in way:
            self._clock[0] += 61_000 * (name == "wait")
            await self.send(HOST, name, **details)

    def details(self, player):
        """Such that the match would take any message from the right sender."""
        match, rng = self.match, self._rng
        ways = [(r, w) for r in in_play(match.robots) for w in range(4)]
        robot, way = rng.choice(
            [m for m in ways if slide_path(match.board, match.robots, *m)] or [(0, 0)]
        )
        return form() | {
            "at": moment_of(match), "tap": str(rng.random()), "player": player, "number": rng.randrange(10, 99),
            "giver": 0, "taker": 1, "stands": True, "scores": [0, 2, 0, 1], "cell": 5, "target": [5, 0],
            "robot": robot, "way": way, "rules": rules(glass=30, targets=match.rules["targets"]),
            "draws": "chips", "name": "Eva", "source": "simulator", "phone": ASKER, "robots": _ROBOTS,
        }  # fmt: skip

    def state(self):
        seats = {
            id: (each.seat, each.is_asking) for id, each in self.hub.setup.seats.phones.items()
        }
        door = self.hub.setup.door
        return (
            self.match.document(self._clock[0]),
            vars(self.match.glass).copy(),
            seats,
            door.told(),
            door.key,
        )

    async def changes_by(self, sender, names, player):
        changing = set()
        for name in names:
            details, before = self.details(player), self.state()
            if name == "it-worked" and self.match.target:
                details["robot"] = self.match.target[1]
            if name == "join":
                del details["player"]
            await self.send(sender, name, **details)
            if self.state() != before:
                changing.add(name)
                await self.lay()
        return changing


@pytest.mark.parametrize("phase", PHASES)
def test_only_the_allowed_messages_change_anything(tmp_path, monkeypatch, phase):
    clock = [1000]
    monkeypatch.setattr(laptops, "now", lambda: clock[0])

    async def changes():
        record = Record.in_folder(tmp_path)
        laptop = laptops.LaptopGame(tmp_path, ClubDesk(record, tmp_path), 1)
        door = Door(tmp_path, "127.0.0.1", 0)
        hub = Hub(
            Setup(laptop, None, Seats(tmp_path), door, None, None, False, False, record, None)
        )
        async with hub.running():
            evening, everything = Evening(hub, clock, phase), [*INTENTIONS, *OF_THE_TABLE]
            await evening.lay()
            found = {HOST: await evening.changes_by(HOST, INTENTIONS, 0)}
            for sender, own in ((BIDDER, 0), (OTHER, 1), (LEAVER, 2), (ASKER, 0), (WATCHER, 3)):
                found[sender] = await evening.changes_by(sender, everything, own)
                for_another = await evening.changes_by(sender, ("bid", "take-back"), int(not own))
                assert not for_another, sender
            return found

    allowed = dict(zip((HOST, BIDDER, OTHER), PHASES[phase][2:], strict=True))
    assert asyncio.run(changes()) == allowed | {LEAVER: set(), ASKER: set(), WATCHER: set()}
