"""All that runs in a tab's worker: the table, Practice and the workshop, behind the page's messages.

Its files are in the working folder, which static/site/worker.js keeps in the browser's storage.
"""

import asyncio
import base64
import contextlib
import gc
import json
import time
import traceback
from collections.abc import AsyncGenerator, Callable
from pathlib import Path

from bidglass._formats.folder.files import OWN_FOLDER
from bidglass._formats.lines import warnings_to
from bidglass._messages.errors import UserError
from bidglass._messages.terminal import printable
from bidglass._practice.diary import Diary
from bidglass._practice.practice import Practice
from bidglass._site import transfer
from bidglass._site.desk import SiteDesk
from bidglass._table import Json, host
from bidglass._table.asked import Asked
from bidglass._table.jobs import Job, news_of
from bidglass._table.laptop import LaptopGame
from bidglass._table.live_race import HOSTS_PAGE
from bidglass._table.table import Source, Table
from bidglass._workshop.actions import Workshop

_TURN_S = 0.03  # a browser may wait 4 ms between two


async def _take_turns(job: Job) -> AsyncGenerator[Json, None]:
    gc.collect()  # the last job's solver is in a cycle, and its buffer is large
    rested_at = time.monotonic()
    with contextlib.closing(news_of(job)) as all_news:
        for news in all_news:
            if news:
                yield news
            if time.monotonic() > rested_at + _TURN_S:
                await asyncio.sleep(0)
                rested_at = time.monotonic()


def _worded(error: Exception) -> str:
    """As on the laptop, a fault of ours fails one request, and the game goes on."""
    if isinstance(error, UserError):
        return printable(error)
    traceback.print_exception(error)
    return "that has failed by a fault in Bidglass. The browser's console has the details."


class Tab:
    """`post` takes a message for the page, as JSON. Messages are those of the laptop's WebSocket,
    but that an answer to the workshop has the topic "request"."""

    _table: Table
    _controller: Json | None  # as it was last sent

    def __init__(self, post: Callable[[str], None]) -> None:
        self._post, self._turn = post, asyncio.Lock()
        self._tasks: dict[object, asyncio.Task[None]] = {}
        self._workshop = Workshop(
            OWN_FOLDER, _take_turns, lambda at: self._table.is_being_played(at)
        )

    def _send(self, topic: str, state: object, **more: object) -> None:
        self._post(json.dumps({"topic": topic, "state": state} | more))

    def _send_table(self, state: Json, true_at: float) -> None:
        self._send("table", state, age=round(1000 * (time.monotonic() - true_at)))

    def _send_controller(self) -> None:
        if (controller := self._table.controllers.get(HOSTS_PAGE)) != self._controller:
            self._controller = controller
            self._send("controller", controller)

    async def open(self) -> None:
        """From what the files hold."""
        try:
            with warnings_to(lambda text: self._send("warning", text)):
                self._desk = SiteDesk()
                self._game = LaptopGame(Path(), self._desk, None)
                self._practice = Practice(Diary(Path()), self._desk)
        except UserError as error:
            self._send("failure", printable(error))
            return
        self._controller = {}
        self._table = Table(self._game, Source.LAPTOP, self._send_table, _take_turns)
        self._table.on_controllers = self._send_controller
        self._send_controller()
        self._send("ready", None)
        self._tasks["run"] = asyncio.create_task(self._game.run(lambda: True))
        self._tasks["file"] = asyncio.create_task(self._game.keep_filing())

    async def _settle(self) -> None:
        self._game.save()
        await self._game.file()

    async def _import(self, data: bytes) -> Json:
        await self._settle()
        try:
            return transfer.imported(data, self._desk, self._game.is_open, self._game.checked)
        finally:
            self._table.close()
            for name in ("run", "file"):
                self._tasks.pop(name).cancel()
            await self.open()

    async def _carry_out(self, asked: Asked) -> object:
        match asked.text("do"):
            case "practice":
                return self._practice.answer(asked)
            case "count-matches":
                return self._desk.match_count
            case "export":
                await self._settle()
                return base64.b64encode(transfer.exported(json.loads(asked.text("kept")))).decode()
            case "import":
                return await self._import(asked.data("data"))
        return await host.carry_out(self._table, asked)

    async def intend(self, text: str) -> None:
        async with self._turn:
            try:
                self._send("answer", await self._carry_out(Asked.of(text)))
            except Exception as error:
                self._send("answer", None, error=_worded(error))

    async def request(self, number: int, action: str, body: str) -> None:
        """Its last message has no state."""
        task = asyncio.current_task()
        assert task
        self._tasks[number] = task
        try:
            async with contextlib.aclosing(self._workshop.answers(action, body)) as answers:
                async for news in answers:
                    if news is not None:
                        self._send("request", news, number=number)
        except Exception as error:
            self._send("request", {"refusal": _worded(error)}, number=number)
        except asyncio.CancelledError:
            pass
        finally:
            del self._tasks[number]
            self._send("request", None, number=number)

    def drop(self, number: int) -> None:
        if number in self._tasks:
            self._tasks[number].cancel()
