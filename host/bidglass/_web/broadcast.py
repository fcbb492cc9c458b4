"""Server-sent events that always carry a whole state. A slow page skips some, and holds up no other."""

import asyncio
import contextlib
import json
import time
from collections.abc import AsyncIterator

_KEEP_ALIVE_S = 10


class Broadcast:
    def __init__(self) -> None:
        self._latest: dict[str, tuple[str, float]] = {}  # by topic: its JSON, and its time
        self._changed = asyncio.Event()
        self._is_closed = False

    def send(self, topic: str, state: object, true_at: float | None = None) -> None:
        self._latest[topic] = json.dumps(state, separators=(",", ":")), true_at or time.monotonic()
        self._wake()

    def close(self) -> None:
        self._is_closed = True
        self._wake()

    def _wake(self) -> None:
        changed, self._changed = self._changed, asyncio.Event()
        changed.set()

    async def events(self, topics: tuple[str, ...]) -> AsyncIterator[str]:
        """Each says how old its state is, so that a page that joins late has the glass right."""
        sent: dict[str, tuple[str, float]] = {}
        yield "retry: 1000\n\n"
        while not self._is_closed:
            changed = self._changed
            for topic in topics:
                if (latest := self._latest.get(topic)) and latest is not sent.get(topic):
                    sent[topic], age = latest, round((time.monotonic() - latest[1]) * 1000)
                    yield f'event: {topic}\ndata: {{"age":{age},"state":{latest[0]}}}\n\n'
            with contextlib.suppress(asyncio.TimeoutError):
                await asyncio.wait_for(changed.wait(), _KEEP_ALIVE_S)
                continue
            yield ":\n\n"
