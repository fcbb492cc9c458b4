"""All that the server has running: the table, and the three engines that may feed it."""

import asyncio
import base64
import contextlib
import functools
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass
from pathlib import Path

from bidglass._club.record import Record
from bidglass._messages.errors import UserError
from bidglass._practice.practice import Practice
from bidglass._sim.virtual_pico import VirtualPico
from bidglass._table import Json
from bidglass._table.asked import Asked
from bidglass._table.handhelds.follower import Follower
from bidglass._table.handhelds.reports import Link, Report
from bidglass._table.handhelds.simulation import Simulation
from bidglass._table.laptop import LaptopGame
from bidglass._table.players import Players
from bidglass._table.seats import Seats
from bidglass._table.table import Source, Table
from bidglass._web import processes
from bidglass._web.broadcast import Broadcast
from bidglass._web.door import Door
from bidglass._web.limits import Allowance

# The topics of states. The last is the simulator's display.
PHONES, TABLE, CLUB, SCREEN = "phones", "table", "club", "screen"


@dataclass(frozen=True)
class Setup:
    laptop: LaptopGame
    practice: Practice
    seats: Seats
    door: Door
    chip: VirtualPico | None  # the simulator, unless a port is named
    port: str | None
    follows: bool  # whether it looks for a handheld; if not, it opens on the simulator
    has_handheld: bool  # at the start
    record: Record  # the club's: the laptop's games and the real handheld's
    simulators_record: Record | None
    language: str | None = None
    boards: Path | None = None  # without it, our usual folder and the examples


class Hub:
    table: Table
    players: Players

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.broadcast = Broadcast()
        self.taps = Allowance(40, 20)  # of each phone
        self._practising = asyncio.Lock()
        self.simulation: Simulation | None = None
        self._follower: Follower | None = None

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        setup, soon = self.setup, asyncio.get_running_loop().call_soon_threadsafe
        first = Source.LAPTOP if setup.follows else Source.SIMULATOR
        send = functools.partial(self.broadcast.send, TABLE)
        self.table = table = Table(setup.laptop, first, send, processes.run)
        table.on_controllers = self.broadcast.wake
        self.players = Players(table, setup.seats)
        setup.seats.on_change = setup.door.on_change = self._tell_of_phones
        self._tell_of_phones()
        if setup.has_handheld:
            table.set_link(Link.WAITING)

        def show(pixels: bytes) -> None:
            soon(self.broadcast.send, SCREEN, base64.b64encode(pixels).decode())

        def hear_simulator(report: Report | None) -> None:
            soon(table.hear, report, Source.SIMULATOR)

        def hear_handheld(report: Report | None) -> None:
            soon(table.hear, report, Source.HANDHELD)

        def tell(link: Link) -> None:
            soon(table.set_link, link)

        if setup.chip:
            self.simulation = Simulation(
                setup.chip,
                table.couriers[Source.SIMULATOR],
                lambda: table.shown is Source.SIMULATOR,
                hear_simulator,
                show,
            )
        if setup.follows:
            self._follower = Follower(
                setup.port, table.couriers[Source.HANDHELD], hear_handheld, tell
            )
        threads = [thread for thread in (self.simulation, self._follower) if thread]
        for thread in threads:
            thread.start()
        works = setup.laptop.run(lambda: table.shown is Source.LAPTOP), setup.laptop.keep_filing()
        tasks = list(map(asyncio.create_task, (*works, self.players.keep_seating())))
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            setup.laptop.save()
            await setup.laptop.file()
            for thread in threads:
                await asyncio.to_thread(thread.stop)
            table.close()

    async def practise(self, asked: Asked) -> Json:
        async with self._practising:
            return await asyncio.to_thread(self.setup.practice.answer, asked)

    def _tell_of_phones(self) -> None:
        self.broadcast.send(
            PHONES, {"door": self.setup.door.told(), "phones": self.setup.seats.listed()}
        )
        self.setup.laptop.seat(self.setup.seats.held())

    @contextlib.contextmanager
    def lent_port(self) -> Iterator[str]:
        """Lends the port to a command, which interrupts the handheld. Its game then resumes."""
        if not (self._follower and self._follower.port):
            raise UserError("no handheld is plugged in. Plug it in, and try again.")
        with self._follower.letting_go():
            yield self._follower.port
