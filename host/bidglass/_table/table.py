"""Which game the pages show: the laptop's own, a handheld's or the simulator's.

A game stays with the engine that started it, so showing another only lets it wait.
"""

import time
from collections.abc import Callable
from enum import Enum

from bidglass._table import Json
from bidglass._table.best_routes import BestRoutes, Search
from bidglass._table.controls import controls
from bidglass._table.following import Link
from bidglass._table.laptop import LaptopGame, now
from bidglass._table.match_scene import match_clock, match_scene
from bidglass._table.race_scene import race_clock, race_scene
from bidglass._table.reports import Report
from shared_rules.race.match import Race
from shared_rules.robots.board import Position
from shared_rules.robots.match import SETTLED, Match
from shared_rules.stored.results import Result


class Source(str, Enum):
    LAPTOP = "laptop"
    HANDHELD = "handheld"
    SIMULATOR = "simulator"


class Table:
    """It lives in the event loop. `send` takes a state for the pages, and when that was true."""

    def __init__(
        self, laptop: LaptopGame, shown: Source, send: Callable[[Json, float], None], search: Search
    ) -> None:
        self.laptop, self.shown, self.link = laptop, shown, Link.NONE
        self._send, self._best = send, BestRoutes(search, self._tell)
        self._reports: dict[Source, tuple[Report | None, float]] = {}
        self._told: object = None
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
        if report and report.result:
            self.unfetched = self.unfetched | {report.result.id: report.result}  # threads read it
        self.set_link(Link.LIVE)

    def close(self) -> None:
        self._best.stop()

    @property
    def handheld_at_hand(self) -> Source:
        """The one that a sync goes to."""
        is_there = self.link not in (Link.NONE, Link.PULLED) and self.shown is Source.LAPTOP
        return Source.HANDHELD if is_there or self.shown is Source.HANDHELD else Source.SIMULATOR

    def may_have_a_game(self, source: Source) -> bool:
        """That a command would interrupt."""
        report = self._reports.get(source, (None, 0))[0]
        is_playing = bool(report and not report.game.is_over())
        if source is Source.SIMULATOR:
            return is_playing
        return self.link is Link.SILENT or (is_playing and self.link is not Link.PULLED)

    def is_being_played(self, position: Position) -> bool:
        """Then its answer is a secret, even if an undo has left it in the history."""
        games = [report.game for report, _ in list(self._reports.values()) if report]
        games += [self.laptop.hosted.match] if self.laptop.hosted else []
        return any(
            (game.robots, game.target) == (position.robots, position.target)
            for game in games
            if isinstance(game, Match) and game.phase < SETTLED
        )

    def _of_the_laptop(self) -> Json:
        if self.laptop.is_put_away or not (hosted := self.laptop.hosted):
            return {}
        return {
            "scene": match_scene(hosted.match, self._best.of_hosted(hosted.engine)),
            "clock": match_clock(hosted.match, now()),
            "controls": controls(hosted.engine),
        }

    def _of_a_handheld(self, report: Report | None) -> Json:
        if not report:
            return {}
        if isinstance(game := report.game, Race):
            return {"scene": race_scene(game, report.turn), "clock": race_clock(game)}
        return {"scene": match_scene(game, self._best.of(game)), "clock": match_clock(game, 0)}

    def _tell(self) -> None:
        """Only news. Even the moment at which a search ends would tell how hard a round is."""
        report, heard_at = self._reports.get(self.shown, (None, 0.0))
        laptop, is_laptops = self.laptop, self.shown is Source.LAPTOP
        state = {
            "source": self.shown,
            "link": self.link,
            "laptopGame": laptop.hosted and ("over" if laptop.hosted.match.is_over() else "open"),
            "troubles": laptop.troubles,
        } | dict.fromkeys(("scene", "clock", "controls"))
        state |= self._of_the_laptop() if is_laptops else self._of_a_handheld(report)
        # Running sand is no news, so the laptop's glass is compared by when it will be out.
        glass = dict(vars(laptop.hosted.match.glass)) if laptop.hosted and is_laptops else heard_at
        if self._told != (news := (state | {"clock": None}, glass)):
            self._told = news
            self._send(state, heard_at or time.monotonic())
