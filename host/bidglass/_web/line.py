"""A page's one WebSocket. States go out, and intentions come in and are answered."""

import asyncio
import contextlib
import json
import time
from collections.abc import Iterator

from starlette.websockets import WebSocket, WebSocketDisconnect

from bidglass._messages.errors import UserError
from bidglass._messages.terminal import printable
from bidglass._table import Json
from bidglass._table.asked import Asked
from bidglass._table.live_race import HOSTS_PAGE
from bidglass._web.broadcast import Latest
from bidglass._web.door import phone_id
from bidglass._web.guard import SECRET_COOKIE, is_host
from bidglass._web.host_intentions import carry_out
from bidglass._web.hub import CLUB, PHONES, SCREEN, TABLE, Hub

_SIGN_OF_LIFE_S = 3  # A script cannot see the protocol's own pings.
_NOT_ALLOWED = 1008


class Line:
    def __init__(self, hub: Hub, socket: WebSocket) -> None:
        self._hub, self._socket, self._is_host = hub, socket, is_host(socket.scope)
        self._phone = "" if self._is_host else phone_id(socket.cookies.get(SECRET_COOKIE, ""))
        # The simulator's screen shows scrambles and hints, so only its player gets it.
        topics = (PHONES, TABLE, CLUB) + (SCREEN,) * self._is_host
        self._sent: dict[str, Latest | None] = dict.fromkeys(topics)
        self._controller: Json | None = {}  # as it was last sent
        self._turn, self._spoke_at = asyncio.Lock(), time.monotonic()

    async def serve(self) -> None:
        await self._socket.accept()
        self._hub.setup.seats.count_line(self._phone, 1)
        telling = asyncio.create_task(self._keep_telling())
        try:
            while (message := await self._socket.receive())["type"] == "websocket.receive":
                if not (self._is_host or (self._phone and self._hub.taps.spends(self._phone))):
                    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
                        await self._socket.close(_NOT_ALLOWED, "Too many messages.")
                    return
                await self._send(await self._answer(message.get("text") or ""))
        finally:
            telling.cancel()
            self._hub.setup.seats.count_line(self._phone, -1)

    async def _answer(self, text: str) -> Json:
        """Answers come in the order of their intentions, so they need no numbers."""
        try:
            asked = Asked.of(text)
            if asked.text("do") == "practice":
                return {"topic": "answer", "state": await self._hub.practise(asked)}
            if self._is_host:
                return {"topic": "answer", "state": await carry_out(self._hub, asked)}
            return {
                "topic": "answer",
                "state": await self._hub.players.carry_out(self._phone, asked),
            }
        except UserError as error:
            return {"topic": "answer", "error": printable(error)}

    def _news(self) -> Iterator[str]:
        """A race's controller goes to its own seat alone."""
        seat = HOSTS_PAGE if self._is_host else self._hub.setup.seats.seat_of(self._phone)
        if (controller := self._hub.table.controllers.get(seat)) != self._controller:
            self._controller = controller
            yield json.dumps({"topic": "controller", "state": controller})
        yield from self._hub.broadcast.news(self._sent)

    async def _send(self, *messages: Json) -> None:
        """Sends any news first, so that the page has the new scene when the answer comes."""
        # What is sent to a page that has just gone raises either of these.
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            async with self._turn:
                for text in (*self._news(), *map(json.dumps, messages)):
                    self._spoke_at = time.monotonic()
                    await self._socket.send_text(text)

    def _silence_left(self) -> float:
        """Only what this page is sent counts. Another driver's slides change nothing for it."""
        return self._spoke_at + _SIGN_OF_LIFE_S - time.monotonic()

    async def _keep_telling(self) -> None:
        while True:
            # Before Python 3.12, `asyncio.wait_for` could swallow the cancellation of this task.
            change = asyncio.create_task(self._hub.broadcast.changed.wait())
            try:
                await self._send()
                await asyncio.wait([change], timeout=self._silence_left())
                if self._silence_left() <= 0:
                    await self._send({"topic": "alive"})
            finally:
                change.cancel()
