"""The game that the pages show: the handheld's once one has been seen, else the simulator's."""

import asyncio
import time
from enum import Enum

from bidglass._web import Json
from bidglass._web.broadcast import Broadcast
from bidglass._web.jobs import best_route
from bidglass._web.match_scene import match_clock, match_scene
from bidglass._web.race_scene import race_clock, race_scene
from bidglass._web.reports import Report
from shared_rules.race.match import Race
from shared_rules.robots.board import Position
from shared_rules.robots.match import SETTLED, Match
from shared_rules.stored.results import Result

TOPIC = "table"
_SOLVING_S = 120  # as long as the handheld tries


class Link(str, Enum):
    NONE = "none"  # so the simulator plays
    LIVE = "live"
    WAITING = "waiting"  # for its first answer
    PULLED = "pulled"
    SILENT = "silent"
    BUSY = "busy"


class Table:
    """It lives in the event loop; threads reach it by `call_soon_threadsafe`."""

    def __init__(self, broadcast: Broadcast, link: Link) -> None:
        self.link = link
        self._broadcast = broadcast
        self._reports: dict[bool, tuple[Report | None, float]] = {}  # by whether it is simulated
        self.unfetched: dict[int, Result] = {}  # what a real handheld has shown since, by id
        self._subject: object = None  # of the search
        self._search: asyncio.Task[Json] | None = None
        self._show()

    @property
    def is_simulated(self) -> bool:
        return self.link is Link.NONE

    def set_link(self, link: Link) -> None:
        if link is not self.link:
            self.link = link
            self._show()

    def hear(self, report: Report | None, is_simulated: bool) -> None:
        self._reports[is_simulated] = report, time.monotonic()
        self.link = self.link if is_simulated else Link.LIVE
        if report and report.result and not is_simulated:
            self.unfetched = self.unfetched | {report.result.id: report.result}  # threads read it
        self._show()

    def close(self) -> None:
        if self._search:
            self._search.cancel()

    def may_have_a_game(self) -> bool:
        """That a sync would interrupt."""
        report = self._reports.get(self.is_simulated, (None, 0))[0]
        is_playing = bool(report and not report.game.is_over())
        return self.link is Link.SILENT or (is_playing and self.link is not Link.PULLED)

    def is_being_played(self, position: Position) -> bool:
        """Then its answer is a secret, even if an undo has left it in the history."""
        games = [report.game for report, _ in self._reports.values() if report]
        return any(
            (game.robots, game.target) == (position.robots, position.target)
            for game in games
            if isinstance(game, Match) and game.phase < SETTLED
        )

    def _best(self, match: Match) -> Json | None:
        """The search begins with the round, so that it has ended when that does."""
        ricochet = bool(match.rules["ricochet"])
        has_round = match.board and match.target
        subject = has_round and (
            match.document(0, 0)["board"],
            match.robots,
            match.target,
            ricochet,
        )
        if subject != self._subject:
            self.close()
            self._subject, self._search = subject, None
            if subject:
                self._search = asyncio.create_task(
                    best_route(match.position(), ricochet, _SOLVING_S)
                )
                self._search.add_done_callback(self._show_if_settled)
        return self._search.result() if self._search and self._search.done() else None

    def _show_if_settled(self, search: asyncio.Task[Json]) -> None:
        """Before that, even the moment of a new state would tell how hard the round is."""
        report = self._reports.get(self.is_simulated, (None, 0))[0]
        if not search.cancelled() and report and report.game.phase == SETTLED:
            self._show()

    def _show(self) -> None:
        report, heard_at = self._reports.get(self.is_simulated, (None, None))
        scene = clock = None
        if report and isinstance(report.game, Race):
            scene, clock = race_scene(report.game, report.turn), race_clock(report.game)
        elif report and isinstance(report.game, Match):
            scene = match_scene(report.game, self._best(report.game))
            clock = match_clock(report.game)
        self._broadcast.send(TOPIC, {"link": self.link, "scene": scene, "clock": clock}, heard_at)
