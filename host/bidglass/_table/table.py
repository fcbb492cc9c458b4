"""Which game the pages show: the laptop's own, a handheld's or the simulator's.

A game stays with the engine that started it, so showing another only lets it wait.
"""

import asyncio
import copy
import time
from collections.abc import Callable
from enum import Enum
from typing import Any

from bidglass._table import Json
from bidglass._table.asked import Asked
from bidglass._table.best_routes import BestRoutes
from bidglass._table.handhelds.courier import Courier, shortened
from bidglass._table.handhelds.reports import Link, Report
from bidglass._table.hosted import HostedRace
from bidglass._table.intentions import event_of
from bidglass._table.jobs import Runner
from bidglass._table.laptop import LaptopGame, now
from bidglass._table.live_race import coaching, controllers, live_scene, race_event_of
from bidglass._table.scenes.controls import controls, moment_of
from bidglass._table.scenes.match import match_clock, match_scene
from bidglass._table.scenes.race import race_clock, race_scene
from shared_rules.engine import HOST, MALFORMED, NOT_YOURS, STALE, UNDO
from shared_rules.game import NOT_NOW
from shared_rules.race.live.race import LiveRace
from shared_rules.race.match import Race
from shared_rules.robots import events
from shared_rules.robots.board import Position
from shared_rules.robots.engine import MatchEngine
from shared_rules.robots.match import SETTLED, Match
from shared_rules.stored.orders import REMATCH
from shared_rules.stored.results import Result

# These intentions make the laptop act before an engine has checked who may send them.
_OF_THE_HOST = ("join", "leave", "handicap", "rematch")


class Source(str, Enum):
    LAPTOP = "laptop"
    HANDHELD = "handheld"
    SIMULATOR = "simulator"


def _engine_beside(name: str, match: Match) -> MatchEngine:
    """A stand-in for a handheld's engine, to ask what that would allow."""
    engine = MatchEngine(name, match, 0, lambda: [1, 1])
    engine.follow(0)
    return engine


class Table:
    """The table lives in the event loop.

    `send` takes a state for the pages, and the time at which it was true.
    """

    def __init__(
        self, laptop: LaptopGame, shown: Source, send: Callable[[Json, float], None], run: Runner
    ) -> None:
        self.laptop, self.shown, self.link = laptop, shown, Link.NONE
        self._send, self._best = send, BestRoutes(run, self._tell)
        self._reports: dict[Source, tuple[Report | None, float]] = {}
        self.couriers = {source: Courier() for source in (Source.HANDHELD, Source.SIMULATOR)}
        self._told: object = None
        self.controllers: dict[str, Json] = {}  # a race's, by the seat that alone may see each
        self.on_controllers: Callable[[], None] = lambda: None
        self.unfetched: dict[int, Result] = {}  # what a real handheld has shown since, by id
        laptop.on_change = self._tell
        self._tell()

    def show(self, source: Source) -> None:
        self.shown = source
        if source is Source.LAPTOP:
            self.laptop.is_put_away = False
        else:
            self.laptop.pause()
        self._tell()

    def set_link(self, link: Link) -> None:
        """A handheld that is plugged in takes over, unless the laptop runs a game."""
        is_plugged_in = self.link in (Link.NONE, Link.PULLED) and link is not Link.PULLED
        if is_plugged_in and not self.laptop.is_running:
            self.shown = Source.HANDHELD
        self.link = link
        self._tell()

    def hear(self, report: Report | None, source: Source) -> None:
        self._reports[source] = report, time.monotonic()
        if source is Source.SIMULATOR:
            self._tell()
            return
        if report:
            self.unfetched = self.unfetched | {report.result.id: report.result}  # threads read it
        self.set_link(Link.LIVE)

    @property
    def game(self) -> Match | LiveRace | None:
        """The game that is shown, if it can be played now."""
        if self.shown is Source.LAPTOP:
            hosted = None if self.laptop.is_put_away else self.laptop.hosted
            return hosted.game if hosted else None
        report = self._reports.get(self.shown, (None, 0))[0]
        is_in_reach = self.shown is Source.SIMULATOR or self.link is Link.LIVE
        return report.game if report and is_in_reach and isinstance(report.game, Match) else None

    @property
    def match(self) -> Match | None:
        return game if isinstance(game := self.game, Match) else None

    async def submit(self, actor: int, asked: Asked) -> int:
        """Passes an intention to the engine that is in charge. Returns 0, or why it is refused."""
        if actor != HOST and asked.text("do") in _OF_THE_HOST:
            return NOT_YOURS
        regulars = await self.laptop.regulars() if asked.text("do") == "join" else []
        if not (game := self.game):
            return NOT_NOW
        if asked.has("at") and asked.text("at") != moment_of(game):
            return STALE
        event = event_of(asked, game, regulars) if isinstance(game, Match) else race_event_of(asked)
        if self.shown is not Source.LAPTOP and isinstance(game, Match):
            return await self._pass_on(actor, event, game)
        if event[0] != REMATCH:
            return self.laptop.submit(actor, event)
        return await self.laptop.rematch()

    def coaching(self, asked: Asked) -> Json | None:
        if not isinstance(race := self.game, LiveRace):
            return None
        return coaching(race, asked.number("car", range(len(race.cars))))

    async def _pass_on(self, actor: int, event: tuple[Any, ...], match: Match) -> int:
        """Sends an event to the handheld.

        One that is sure to be refused stays off the cable, so that it holds nobody up.
        """
        courier, (report, heard_at) = self.couriers[self.shown], self._reports[self.shown]
        assert report
        age_ms = int((time.monotonic() - heard_at) * 1000)
        if event[0] != REMATCH:
            refusal = _engine_beside(report.name, copy.deepcopy(match)).submit(actor, event, age_ms)
            is_known_here = event[0] < UNDO and event[0] != events.TAKE_BACK
            if refusal in (MALFORMED, NOT_YOURS) or (refusal and is_known_here and courier.is_idle):
                return refusal
        order = courier.take(actor, match.moment(), shortened(event, match), time.monotonic())
        return await asyncio.wrap_future(order)

    def close(self) -> None:
        self._best.stop()

    @property
    def handheld_at_hand(self) -> Source:
        """The handheld that a sync would go to."""
        is_there = self.link not in (Link.NONE, Link.PULLED) and self.shown is Source.LAPTOP
        return Source.HANDHELD if is_there or self.shown is Source.HANDHELD else Source.SIMULATOR

    def may_have_a_game(self, source: Source) -> bool:
        """Whether that handheld may be in a game, which a command would interrupt."""
        report = self._reports.get(source, (None, 0))[0]
        is_playing = bool(report and not report.game.is_over())
        if source is Source.SIMULATOR:
            return is_playing
        return self.link is Link.SILENT or (is_playing and self.link is not Link.PULLED)

    def is_being_played(self, position: Position) -> bool:
        """The answer to such a position is a secret, even if an undo has left it in the history."""
        games = [report.game for report, _ in list(self._reports.values()) if report]
        games += [self.laptop.hosted.game] if self.laptop.hosted else []
        return any(
            (game.robots, game.target) == (position.robots, position.target)
            for game in games
            if isinstance(game, Match) and game.phase < SETTLED
        )

    def _of_the_laptop(self) -> Json:
        if self.laptop.is_put_away or not (hosted := self.laptop.hosted):
            return {}
        if isinstance(hosted, HostedRace):
            return {"scene": live_scene(hosted.engine), "clock": race_clock(hosted.game, now())}
        match, best = hosted.game, self._best.of_hosted(hosted.engine)
        return {
            "scene": match_scene(match, best),
            "clock": match_clock(match, now()),
            "controls": controls(hosted.engine, best, match.can_undo(), match.can_redo()),
        }

    def _of_a_handheld(self, report: Report | None) -> Json:
        if not report:
            return {}
        if isinstance(game := report.game, Race):
            return {"scene": race_scene(game, report.turn), "clock": race_clock(game)}
        engine, best = _engine_beside(report.name, game), self._best.of(game)
        return {
            "scene": match_scene(game, best),
            "clock": match_clock(game, 0),
            "controls": self.match and controls(engine, best, report.can_undo, report.can_redo),
        }

    def _controllers(self) -> dict[str, Json]:
        if isinstance(hosted := self.laptop.hosted, HostedRace) and hosted.game is self.game:
            return controllers(hosted.engine)
        return {}

    def _tell(self) -> None:
        """Sends the state only if it is news, as even the end of a search tells how hard a round is."""
        report, heard_at = self._reports.get(self.shown, (None, 0.0))
        laptop, is_laptops = self.laptop, self.shown is Source.LAPTOP
        state = {
            "source": self.shown,
            "link": self.link,
            "laptopGame": laptop.hosted and ("over" if laptop.hosted.game.is_over() else "open"),
            "troubles": laptop.troubles,
        } | dict.fromkeys(("scene", "clock", "controls"))
        state |= self._of_the_laptop() if is_laptops else self._of_a_handheld(report)
        # Running sand is no news, so the laptop's glass is compared by when it will be out.
        game = laptop.hosted.game if laptop.hosted and is_laptops else None
        glass = (dict(vars(game.glass)), getattr(game, "deadline", 0)) if game else heard_at
        self.controllers = self._controllers()
        self.on_controllers()
        if self._told != (news := (state | {"clock": None}, glass)):
            self._told = news
            self._send(state, heard_at or time.monotonic())
