"""A round's best route, for the page to show once the round is over."""

import asyncio
from collections.abc import Callable

from bidglass._table import Json
from bidglass._table.jobs import Runner, best_route
from bidglass._table.scenes.drawings import route_json
from shared_rules.robots.engine import MatchEngine
from shared_rules.robots.match import Match
from shared_rules.robots.referee import Referee

_SOLVING_S = 120  # as long as the handheld tries


class BestRoutes:
    """It searches for one round at a time, and calls `on_found` when that has ended."""

    def __init__(self, run: Runner, on_found: Callable[[], None]) -> None:
        self._run, self._on_found = run, on_found
        self._subject: object = None
        self._search: asyncio.Task[Json] | None = None

    def stop(self) -> None:
        if self._search:
            self._search.cancel()
        self._subject = self._search = None

    def of_hosted(self, engine: MatchEngine) -> Json | None:
        """The best route of a hosted match.

        The laptop's larger search goes on only where the engine's own falls short.
        """
        match = engine.game
        if not (isinstance(engine, Referee) and match.target and engine.analysis.is_finished):
            self.stop()
            return None
        if route := engine.proven_route():
            drawn = route_json(match.position(), route)
            return {"route": drawn, "isProven": True, "atLeast": len(route)}
        return self.of(match)

    def of(self, match: Match) -> Json | None:
        """Ask from the round's start, so that the search has ended when the round does."""
        ricochet = bool(match.rules["ricochet"])
        subject = (match.document(0, 0)["board"], match.robots, match.target, ricochet)
        if subject != self._subject:
            self.stop()
            if match.board and match.target:
                self._subject = subject
                self._search = asyncio.create_task(
                    best_route(self._run, match.position(), ricochet, _SOLVING_S)
                )
                self._search.add_done_callback(lambda done: done.cancelled() or self._on_found())
        return self._search.result() if self._search and self._search.done() else None
