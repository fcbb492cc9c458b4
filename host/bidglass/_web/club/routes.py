"""What the Club page may ask for, under /api/club/SOURCE/."""

import asyncio
import contextlib
from collections.abc import Callable
from typing import TypeVar

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from bidglass._club import corrector
from bidglass._club.club import Club, Match
from bidglass._club.rosters import Rosters
from bidglass._club.visits import Visit
from bidglass._formats.folder.files import OWN_FOLDER
from bidglass._formats.lines import warnings_to
from bidglass._messages.errors import UserError
from bidglass._table import Json, exported_matches
from bidglass._table.asked import Asked
from bidglass._table.jobs import best_route
from bidglass._web import processes
from bidglass._web.club import replays, views
from bidglass._web.club.sources import OwnRecord, Simulator, Source
from bidglass._web.guard import is_host
from bidglass._web.hub import CLUB, Hub
from shared_rules.stored.games import RACE

_REPLAY_SOLVING_S, _LOOK_AGAIN_S = 20, 0.5
_NUMBERS, _SCORES = range(1, 1 << 31), range(-999, 1000)
_Found = TypeVar("_Found")


def _page_of(request: Request) -> int:
    page = request.query_params.get("page", "")
    return int(page) if page.isascii() and page.isdigit() and len(page) < 9 else 1


def _match_in(club: Club, asked: Asked) -> Match:
    return club.match(asked.number("match", _NUMBERS))


def correct_match(club: Club, asked: Asked, rosters: Rosters) -> None:
    """The page sends the whole form, and what differs from the match becomes a correction."""
    match = _match_in(club, asked)
    corrector.set_date(club, match, asked.text("date"))
    corrector.set_scores(club, match, asked.numbers("scores", _SCORES), asked.flag("isFinished"))
    typed = enumerate(asked.texts("names")[: len(match.seats)])
    if names := {place: name for place, name in typed if name.strip()}:
        corrector.give_seats(club, match, names, rosters)


class ClubRoutes:
    def __init__(self, hub: Hub) -> None:
        self._hub, self._solving = hub, asyncio.Semaphore(1)  # however many watchers ask
        self._reading = asyncio.Lock()
        self._own = OwnRecord(hub, hub.setup.record)
        self._sources: dict[str, Source] = {"own": self._own}
        if hub.setup.chip and hub.setup.simulators_record:
            self._sources["simulator"] = Simulator(
                hub, hub.setup.chip.root, hub.setup.simulators_record
            )

    def routes(self) -> list[Route]:
        return [
            Route("/{source}/season/{season:int}", self._season),
            Route("/{source}/people", self._people),
            Route("/{source}/person/{person:int}", self._person),
            Route("/{source}/corrections", self._corrections),
            Route("/{source}/match/{match:int}", self._match),
            Route("/{source}/match/{match:int}/{round:int}", self._replay),
            Route("/own/fetch", self._fetch, methods=["POST"]),
            Route("/own/import", self._import, methods=["POST"]),
            Route("/{source}/{action}", self._correct, methods=["POST"]),
        ]

    async def announce_changes(self) -> None:
        """Runs for ever. A command in another process may change a record too."""
        before, count = None, 0
        while True:
            if before != (before := [source.stamp() for source in self._sources.values()]):
                self._hub.broadcast.send(CLUB, count := count + 1)
                await self._hub.table.laptop.regulars()  # for a rename
            await asyncio.sleep(_LOOK_AGAIN_S)

    def _source(self, request: Request) -> Source:
        if not (source := self._sources.get(request.path_params["source"])):
            raise HTTPException(404, f"Ask for the record of: {', '.join(self._sources)}.")
        return source

    async def _read(self, request: Request, view: Callable[[Club], _Found]) -> _Found:
        def read(source: Source) -> _Found:
            with warnings_to(lambda _: None), source.reading() as club:
                return view(club)

        # Threads share one interpreter, so visitors read one at a time, and hold no bid up.
        async with contextlib.nullcontext() if is_host(request.scope) else self._reading:
            return await asyncio.to_thread(read, self._source(request))

    async def _season(self, request: Request) -> Response:
        details = request.path_params["season"], _page_of(request), self._source(request).unfetched
        return JSONResponse(
            await self._read(request, lambda club: views.season_json(club, *details))
        )

    async def _people(self, request: Request) -> Response:
        return JSONResponse(await self._read(request, views.people_json))

    async def _person(self, request: Request) -> Response:
        details = request.path_params["person"], _page_of(request)
        return JSONResponse(
            await self._read(request, lambda club: views.person_json(club, *details))
        )

    async def _corrections(self, request: Request) -> Response:
        return JSONResponse(await self._read(request, views.corrections_json))

    async def _match(self, request: Request) -> Response:
        def view(club: Club) -> Json:
            found = views.match_json(club, club.match(request.path_params["match"]))
            return found | {"regulars": sorted(club.people.by_name, key=str.casefold)}

        return JSONResponse(await self._read(request, view))

    async def _replay(self, request: Request) -> Response:
        def view(club: Club) -> tuple[Json, list[int] | None]:
            found = club.match(request.path_params["match"])
            return club.as_json(found), club.course(found)[1]

        match, lanes = await self._read(request, view)
        wanted = [each for each in match["rounds"] if each["round"] == request.path_params["round"]]
        if not wanted:
            raise UserError("that round is not recorded. Choose another.")
        if match["game"] == RACE:
            return JSONResponse(replays.race_round(match, wanted[0], lanes))
        return JSONResponse(await self._of_match(match, wanted[0]))

    async def _of_match(self, match: Json, played: Json) -> Json:
        position, best = replays.position_of(match, played), None
        if position and played["robots"] and position.target:
            async with self._solving:
                best = await best_route(
                    processes.run, position, played["rules"]["ricochet"], _REPLAY_SOLVING_S
                )
            if self._hub.table.is_being_played(position):
                return {"kind": "secret"}
        return replays.match_round(match, played, position, best)

    async def _fetch(self, request: Request) -> Response:
        warnings = list[str]()
        with warnings_to(warnings.append):
            await asyncio.to_thread(self._own.fetch)
        return JSONResponse({"warnings": warnings, "isTold": True})

    async def _import(self, request: Request) -> Response:
        data, warnings = await request.body(), list[str]()

        def take() -> tuple[int, list[str]]:
            matches = exported_matches.matches_in(data, "that file")
            with self._own.record.changing() as club:
                return exported_matches.take_in(club, matches)

        with warnings_to(warnings.append):
            added, newcomers = await asyncio.to_thread(take)
        return JSONResponse({"warnings": warnings, "added": added, "newcomers": newcomers})

    def _change(self, club: Club, visit: Visit | None, action: str, asked: Asked) -> None:
        rosters = Rosters(self._hub.setup.boards or OWN_FOLDER)
        if action == "rename":
            corrector.rename(club, asked.text("old"), asked.text("new"), rosters, [])
        elif action in ("strike", "unstrike"):
            corrector.set_struck(club, _match_in(club, asked), action == "strike")
        elif action == "correct-match":
            correct_match(club, asked, rosters)
        elif action == "take-back":
            corrector.take_back(club, asked.number("number", _NUMBERS), rosters)
        elif action != "new-season":
            raise HTTPException(404, "The club has no such action. Reload the page.")
        elif not (visit and visit.has_started_season) and club.season == asked.number(
            "after", _NUMBERS
        ):
            corrector.start_season(club)

    async def _correct(self, request: Request) -> Response:
        source, action = self._source(request), request.path_params["action"]
        asked, warnings = Asked.of(await request.body()), list[str]()

        def correct() -> bool:
            # A handheld's matches so far belong to the season that ends.
            with source.visited(action == "new-season") as visit, source.record.changing() as club:
                names = club.people.names
                self._change(club, visit, action, asked)
                has_renamed = any(club.people.names[each] != names[each] for each in names)
            if has_renamed and isinstance(source, Simulator) and self._hub.simulation:
                self._hub.simulation.restart()  # so that it takes its letter in, as a real one does
            return bool(visit)

        with warnings_to(warnings.append):
            is_told = await asyncio.to_thread(correct)
        return JSONResponse({"warnings": warnings, "isTold": is_told})
