"""What the server answers, by address."""

import asyncio
import io
import mimetypes
import os

import segno
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import (
    FileResponse,
    JSONResponse,
    PlainTextResponse,
    Response,
    StreamingResponse,
)
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from bidglass._errors import UserError
from bidglass._firmware import languages
from bidglass._formats.folder import OWN_FOLDER
from bidglass._terminal import printable
from bidglass._web import Json, club, table, texts
from bidglass._web.guard import WORKSHOP, may_play
from bidglass._web.hub import SCREEN, Hub
from bidglass._web.jobs import best_route
from bidglass._web.workshop.actions import Workshop
from handheld import sounds
from handheld.gestures import GESTURE_NAMES

_REPLAY_SOLVING_S = 20
_TUNES = {name: tune for name, tune in vars(sounds).items() if name.isupper()}
_DONE = 204


class _Pages:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._solving = asyncio.Semaphore(1)  # however many watchers ask

    async def front(self, request: Request) -> Response:
        return FileResponse(texts.STATIC / "index.html")

    async def hello(self, request: Request) -> Response:
        setup, is_ours = self._hub.setup, may_play(request.scope)
        return JSONResponse(
            {
                "mayPlay": is_ours,
                "folder": os.path.abspath(setup.boards or OWN_FOLDER) if is_ours else None,
                "hasSimulator": bool(setup.chip),
                "lanAddress": setup.lan_address,
                "language": setup.language,
                "languages": {code: each.name for code, each in languages.installed().items()},
                "tunes": _TUNES,
            }
        )

    async def words(self, request: Request) -> Response:
        if (code := request.path_params["code"]) not in languages.installed():
            raise HTTPException(404, "There is no such language.")
        return JSONResponse(texts.texts_in(code))

    async def qr_code(self, request: Request) -> Response:
        if not (address := self._hub.setup.lan_address):
            raise HTTPException(404, "Start 'bidglass web' with --lan.")
        picture = io.BytesIO()
        segno.make_qr(address).save(picture, "svg", light="#fff", border=3, omitsize=True)
        return Response(picture.getvalue(), media_type="image/svg+xml")

    async def live(self, request: Request) -> Response:
        """The simulator's screen shows scrambles and hints, so only its player gets it."""
        topics = (table.TOPIC, SCREEN) if may_play(request.scope) else (table.TOPIC,)
        return StreamingResponse(self._hub.broadcast.events(topics), media_type="text/event-stream")

    async def press(self, request: Request) -> Response:
        gesture, simulation = request.path_params["gesture"], self._hub.simulation
        if gesture not in GESTURE_NAMES:
            raise HTTPException(404, f"Use one of: {', '.join(GESTURE_NAMES)}.")
        if not (simulation and self._hub.table.is_simulated):
            raise HTTPException(409, "A real handheld is in charge. Use its stick.")
        return Response(status_code=_DONE if simulation.press(gesture) else 429)

    async def play_here(self, request: Request) -> Response:
        if not (self._hub.simulation and self._hub.table.link is not table.Link.LIVE):
            raise HTTPException(
                409, "Unplug the handheld, and start 'bidglass web' without --port."
            )
        self._hub.table.set_link(table.Link.NONE)
        return Response(status_code=_DONE)

    async def fetch(self, request: Request) -> Response:
        await asyncio.to_thread(self._hub.fetch_history)
        return Response(status_code=_DONE)

    async def _matches(self, request: Request) -> list[Json]:
        source = request.path_params["source"]
        if source not in ("handheld", "simulator"):
            raise HTTPException(404, "Ask for the handheld's history or the simulator's.")
        return await asyncio.to_thread(self._hub.matches, source == "simulator")

    async def season(self, request: Request) -> Response:
        return JSONResponse(
            club.season_json(await self._matches(request), request.path_params["season"])
        )

    async def replay(self, request: Request) -> Response:
        wanted = request.path_params["match"], request.path_params["round"]
        for match in await self._matches(request):
            for played in match["rounds"]:
                if (match["number"], played["round"]) == wanted:
                    is_race = match["game"] == "race"
                    found = (
                        club.race_round(match, played)
                        if is_race
                        else await self._of_match(match, played)
                    )
                    return JSONResponse(found)
        raise HTTPException(404, "That round is not recorded. Choose another.")

    async def _of_match(self, match: Json, played: Json) -> Json:
        position, best = club.position_of(match, played), None
        if position and played["robots"] and position.target:
            async with self._solving:
                best = await best_route(position, played["rules"]["ricochet"], _REPLAY_SOLVING_S)
            if self._hub.table.is_being_played(position):
                return {"kind": "secret"}
        return club.match_round(match, played, position, best)


async def _refuse(request: Request, error: Exception) -> Response:
    return PlainTextResponse(printable(error), 409)


def make_app(hub: Hub) -> Starlette:
    mimetypes.add_type("text/javascript", ".js")  # Windows may know it as plain text
    pages = _Pages(hub)
    routes = [
        Route("/", pages.front),
        Route("/api/hello", pages.hello),
        Route("/api/texts/{code}", pages.words),
        Route("/api/qr.svg", pages.qr_code),
        Route("/api/live", pages.live),
        Route("/api/press/{gesture}", pages.press, methods=["POST"]),
        Route("/api/play-here", pages.play_here, methods=["POST"]),
        Route("/api/fetch", pages.fetch, methods=["POST"]),
        Route("/api/club/{source}/{season:int}", pages.season),
        Route("/api/club/{source}/{match:int}/{round:int}", pages.replay),
        Route(WORKSHOP + "{action}", Workshop(hub).answer, methods=["POST"]),
        Mount("/static", StaticFiles(directory=texts.STATIC)),
    ]
    return Starlette(
        routes=routes, lifespan=lambda _: hub.running(), exception_handlers={UserError: _refuse}
    )
