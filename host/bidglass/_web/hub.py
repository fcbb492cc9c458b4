"""All that the server has running: the table, and the handheld and the simulator that feed it."""

import asyncio
import base64
import contextlib
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from pathlib import Path

from bidglass._club.record import Record
from bidglass._errors import UserError
from bidglass._sim.virtual_pico import VirtualPico
from bidglass._web.broadcast import Broadcast
from bidglass._web.following import Follower
from bidglass._web.reports import Report
from bidglass._web.simulating import Simulation
from bidglass._web.table import Link, Table

SCREEN = "screen"  # the topic of the simulator's display


@dataclass(frozen=True)
class Setup:
    chip: VirtualPico | None  # the simulator, unless a port is named
    port: str | None
    follows: bool  # whether it looks for a handheld at all
    has_handheld: bool  # at the start
    record: Record  # the real handheld's
    simulators_record: Record | None
    language: str | None = None
    lan_address: str | None = None
    boards: Path | None = None  # without it, our usual folder and the examples


class Hub:
    table: Table

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.broadcast = Broadcast()
        self.simulation: Simulation | None = None
        self._follower: Follower | None = None

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        setup, soon = self.setup, asyncio.get_running_loop().call_soon_threadsafe
        self.table = table = Table(
            self.broadcast, Link.WAITING if setup.has_handheld else Link.NONE
        )

        def show(pixels: bytes) -> None:
            soon(self.broadcast.send, SCREEN, base64.b64encode(pixels).decode())

        def hear_simulator(report: Report | None) -> None:
            soon(table.hear, report, True)

        def hear_handheld(report: Report | None) -> None:
            soon(table.hear, report, False)

        def tell(link: Link) -> None:
            soon(table.set_link, link)

        if setup.chip:
            self.simulation = Simulation(
                setup.chip, lambda: table.is_simulated, hear_simulator, show
            )
        if setup.follows:
            self._follower = Follower(setup.port, hear_handheld, tell)
        threads = [thread for thread in (self.simulation, self._follower) if thread]
        for thread in threads:
            thread.start()
        try:
            yield
        finally:
            for thread in threads:
                await asyncio.to_thread(thread.stop)
            table.close()

    @contextlib.contextmanager
    def lent_port(self) -> Iterator[str]:
        """For a command, which interrupts the handheld. Its game then resumes."""
        if not (self._follower and self._follower.port):
            raise UserError("no handheld is plugged in. Plug it in, and try again.")
        with self._follower.letting_go():
            yield self._follower.port
