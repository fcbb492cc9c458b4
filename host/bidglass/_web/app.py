"""What the server answers, by address."""

import asyncio
import contextlib
import io
import mimetypes
import os
import secrets
from collections.abc import AsyncIterator

import segno
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import (
    FileResponse,
    JSONResponse,
    PlainTextResponse,
    Response,
)
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket

from bidglass._firmware import languages
from bidglass._formats.folder.files import OWN_FOLDER
from bidglass._messages.errors import UserError
from bidglass._messages.terminal import printable
from bidglass._table.asked import Asked
from bidglass._web import texts
from bidglass._web.club import routes as club
from bidglass._web.door import phone_id
from bidglass._web.guard import ENTER, KEY_COOKIE, SECRET_COOKIE, WORKSHOP, has_key, is_host
from bidglass._web.hub import Hub
from bidglass._web.line import Line
from bidglass._web.workshop import WorkshopRoute

_A_YEAR_S = 365 * 24 * 3600


class _Pages:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub

    async def front(self, request: Request) -> Response:
        return FileResponse(texts.STATIC / "index.html")

    async def hello(self, request: Request) -> Response:
        setup, is_ours = self._hub.setup, is_host(request.scope)
        return JSONResponse(
            {
                "isHost": is_ours,
                "hasKey": has_key(request.scope),
                "phone": None if is_ours else phone_id(request.cookies.get(SECRET_COOKIE, "")),
                "folder": os.path.abspath(setup.boards or OWN_FOLDER) if is_ours else None,
                "hasSimulator": bool(setup.chip),
                "isSite": False,
                "language": setup.language,
            }
            | texts.constants()
        )

    async def enter(self, request: Request) -> Response:
        """The right key comes back as a cookie, with a secret by which the phone is known again."""
        door, visitor = self._hub.setup.door, request.scope["client"][0]
        if not door.admits(visitor, Asked.of(await request.body()).text("key")):
            if door.is_barred(visitor):
                raise HTTPException(429, "Too many wrong keys. Wait a minute, and try again.")
            raise HTTPException(403, "That is not the table's key. The host sees it under Invite.")
        response, secret = Response(), request.cookies.get(SECRET_COOKIE, "")
        secret = secret if secret.isascii() and secret.isalnum() else secrets.token_hex(16)
        for name, value in ((KEY_COOKIE, door.key), (SECRET_COOKIE, secret)):
            response.set_cookie(name, value, _A_YEAR_S, httponly=True, samesite="strict")
        return response

    async def words(self, request: Request) -> Response:
        if (code := request.path_params["code"]) not in languages.installed():
            raise HTTPException(404, "There is no such language.")
        return JSONResponse(texts.texts_in(code))

    async def qr_code(self, request: Request) -> Response:
        if not (door := self._hub.setup.door).address:
            raise HTTPException(404, "The table is not open. Tap Invite first.")
        picture = io.BytesIO()
        segno.make_qr(door.link).save(picture, "svg", light="#fff", border=3, omitsize=True)
        return Response(picture.getvalue(), media_type="image/svg+xml")

    async def live(self, socket: WebSocket) -> None:
        await Line(self._hub, socket).serve()


async def _refuse(request: Request, error: Exception) -> Response:
    return PlainTextResponse(printable(error), 409)


def make_app(hub: Hub) -> Starlette:
    mimetypes.add_type("text/javascript", ".js")  # Windows may know it as plain text
    pages, club_routes = _Pages(hub), club.ClubRoutes(hub)

    @contextlib.asynccontextmanager
    async def running(app: Starlette) -> AsyncIterator[None]:
        async with hub.running():
            announcing = asyncio.create_task(club_routes.announce_changes())
            yield
            announcing.cancel()

    routes = [
        Route("/", pages.front),
        Route("/api/hello", pages.hello),
        Route(ENTER, pages.enter, methods=["POST"]),
        Route("/api/texts/{code}", pages.words),
        Route("/api/qr.svg", pages.qr_code),
        WebSocketRoute("/api/live", pages.live),
        Mount("/api/club", routes=club_routes.routes()),
        Route(WORKSHOP + "{action}", WorkshopRoute(hub).answer, methods=["POST"]),
        Mount("/static", StaticFiles(directory=texts.STATIC)),
    ]
    return Starlette(routes=routes, lifespan=running, exception_handlers={UserError: _refuse})
