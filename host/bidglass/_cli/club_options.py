"""Which record and which handheld `history` and the `club` commands mean."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from bidglass._club.record import Record, club_folder
from bidglass._device.ports import micropython_ports
from bidglass._messages.errors import UserError
from bidglass._sim.ownership import simulator_folder

if TYPE_CHECKING:
    from bidglass._club.visits import Visit

Data = Annotated[
    Path | None, typer.Option(help="Read the folder that 'web --data' or 'sim --data' had.")
]
Sim = Annotated[bool, typer.Option("--sim", help="Read the simulator's games, as of 'make play'.")]
Copy = Annotated[Path | None, typer.Option("--copy", help="Keep the club's record in this file.")]


class Whereabouts:
    def __init__(self, port: str | None, data: Path | None, sim: bool, copy: Path | None) -> None:
        if port and sim:
            raise UserError("give one of --port and --sim at most.")
        # A folder in which only the simulator has played needs no --sim.
        has_club = data and Record.in_folder(club_folder(data)).exists
        is_simulated = sim or (data and not (has_club or port))
        self._port, self._looks_for_handheld = port, not data
        self._simulator = (data or simulator_folder()) if is_simulated else None
        folder = self._simulator or club_folder(data)
        self.record = Record(copy) if copy else Record.in_folder(folder)

    @contextlib.contextmanager
    def visited(self) -> Iterator["Visit | None"]:
        """Fetches from the handheld first, and leaves it a letter afterwards.

        It gives None if there is no handheld.
        """
        if not (
            self._simulator or self._port or (self._looks_for_handheld and micropython_ports())
        ):
            self._require_record()
            yield None
            return
        from bidglass._club import visits  # reading the record alone needs much less

        if self._simulator:
            with visits.visiting(self.record, visits.Simulated(self._simulator)) as visit:
                yield visit
            return
        from bidglass._device.link import connect

        with (
            connect(self._port) as link,
            visits.visiting(self.record, visits.OverUsb(link)) as visit,
        ):
            yield visit

    def _require_record(self) -> None:
        if self.record.is_named and not self.record.exists:
            raise UserError(
                f"{self.record.path}: there is no such file, and no handheld is plugged in. "
                "Check the name."
            )
        if not self.record.exists:
            raise UserError(
                "no handheld is plugged in, and no match is recorded yet. Plug it in; "
                "or for the simulator's games add --sim, or --data with its folder."
            )
        with self.record.reading():
            pass  # Opening it now refuses a file that is no record, before anything else is said.
