"""Whole states, by topic. A slow page skips some, and holds up no other."""

import asyncio
import json
import time
from collections.abc import Iterator

Latest = tuple[str, float]  # a state's JSON, and when it was true


class Broadcast:
    """`changed` is an event that the next state sets. Then a new event takes its place."""

    def __init__(self) -> None:
        self._latest: dict[str, Latest] = {}
        self.changed = asyncio.Event()

    def send(self, topic: str, state: object, true_at: float | None = None) -> None:
        self._latest[topic] = json.dumps(state, separators=(",", ":")), true_at or time.monotonic()
        self.wake()

    def wake(self) -> None:
        changed, self.changed = self.changed, asyncio.Event()
        changed.set()

    def news(self, sent: dict[str, Latest | None]) -> Iterator[str]:
        """The states that are new to a page that has been `sent` these.

        Each has its age, so that a latecomer's glass is right.
        """
        for topic in sent:
            if (latest := self._latest.get(topic)) and latest is not sent[topic]:
                sent[topic], age = latest, round((time.monotonic() - latest[1]) * 1000)
                yield f'{{"topic":"{topic}","age":{age},"state":{latest[0]}}}'
