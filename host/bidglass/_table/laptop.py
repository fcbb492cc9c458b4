"""The laptop's own game, on the wall clock. Every change is on the disk before any page sees it.

Its file has the `match`, as `HostedMatch.stored` gives it; when that was last `played_at`; and any
earlier matches that are still `unfiled`, as the club's record was out of reach.
"""

import asyncio
import contextlib
import secrets
import time
from collections.abc import Callable
from pathlib import Path

from bidglass._errors import UserError
from bidglass._solver.generate import seeded
from bidglass._solver.wasm import equip
from bidglass._table import Json, kept_file, set_up
from bidglass._table.asked import Asked
from bidglass._table.club_desk import ClubDesk
from bidglass._table.drawings import board_json, robots_json
from bidglass._table.hosted import BUFFER, HostedMatch, resumed
from shared_rules.engine import HOST
from shared_rules.game import NOT_NOW
from shared_rules.robots import events
from shared_rules.robots.match import Match
from shared_rules.robots.solver import MIN_BUFFER, Solver

_TICK_S, _FILE_AGAIN_S = 0.05, 10
_SAVE_SAND_MS = 3000  # the most that a killed server gives back


def now() -> int:
    return time.monotonic_ns() // 1_000_000


def _club_time() -> int:
    """As the record dates its corrections."""
    return time.time_ns() // 1000


class LaptopGame:
    """Its methods belong to the event loop. A game that is put away waits until it is asked for."""

    def __init__(self, folder: Path, desk: ClubDesk, seed: int | None) -> None:
        self._path, self._desk, self._rng = folder / "game.json", desk, seeded(seed)
        self._solver = equip(Solver(bytearray(MIN_BUFFER)), BUFFER)
        self.on_change: Callable[[], None] = lambda: None
        self.on_rename: Callable[[dict[str, str]], None] = lambda names: None
        self.troubles: dict[str, str] = {}  # with saving and with filing, for as long as they last
        self._played_at, self._saved_sand = 0.0, 0
        self._unfiled: list[Json] = []
        self._has_news, self._needs_filing = asyncio.Event(), asyncio.Event()
        self.hosted = kept_file.load(self._path, self._take_up)
        is_recent = time.time() < self._played_at + kept_file.EVENING_S
        self.is_put_away = not (self.hosted and is_recent and not self.hosted.match.is_over())

    def _take_up(self, content: Json) -> HostedMatch:
        hosted = resumed(content["match"], self._solver, now())
        self._played_at, self._unfiled = float(content["played_at"]), list(content["unfiled"])
        return hosted

    @property
    def is_running(self) -> bool:
        return bool(self.hosted and not (self.is_put_away or self.hosted.match.is_over()))

    # What a page asks for

    async def offers(self) -> Json:
        regulars, hosted = await self.regulars(), self.hosted
        boards = await asyncio.to_thread(self._desk.boards)
        match, board = (hosted.match, hosted.board) if hosted else (None, None)
        form = set_up.form_after(match, board, boards)
        return {"form": form, "regulars": regulars}

    async def stored_boards(self) -> list[Json]:
        return [
            {"name": name, "board": board_json(each.board), "robots": robots_json(each.robots)}
            for name, each in (await asyncio.to_thread(self._desk.boards)).items()
        ]

    async def lay_out(self, asked: Asked) -> Json:
        return set_up.laid_out(asked, await asyncio.to_thread(self._desk.boards), self._rng)

    async def start(self, asked: Asked) -> None:
        boards, regulars = await asyncio.to_thread(self._desk.boards), await self.regulars()
        self._host(*set_up.new_match(asked, boards, regulars, self._rng))

    async def rematch(self) -> int:
        await self.regulars()
        if not (self.hosted and (old := self.hosted.match).is_over()):
            return NOT_NOW
        self._host(old.rematch(old.rules, self._rng.fork().state), self.hosted.board)
        return 0

    def submit(self, actor: int, event: object) -> int:
        """Returns 0, or why the engine refuses it."""
        refusal = self.hosted.submit(actor, event, now()) if self.hosted else NOT_NOW
        if not refusal:
            self._played_at = time.time()
            self._changed()
        return refusal

    def pause(self) -> None:
        """For when the table looks at another game."""
        if self.hosted and self.hosted.match.time_left(now()):
            self.hosted.submit(HOST, (events.PAUSE,), now())
            self._changed()

    async def regulars(self) -> list[str]:
        """The club's people. Whoever of them has been renamed gets that name in the match too."""
        hosted, asked_at = self.hosted, _club_time()
        named_at = hosted.named_at if hosted else 0
        regulars, today = await asyncio.to_thread(self._desk.names, named_at)
        if hosted and hosted is self.hosted and hosted.named_at == named_at:
            seated = [each.name for each in hosted.match.players]
            names = {old: today[old] for old in seated if today.get(old, old) not in seated}
            if names:
                hosted.rename(names, asked_at, now())
                self.on_rename(names)
                self._changed()
        return regulars

    def _host(self, match: Match, board: Json) -> None:
        if self.hosted and self.hosted.filed != self.hosted.mark:
            self._unfiled.append(self.hosted.stored(now()))
        self.hosted = HostedMatch(
            match, board, _club_time(), self._solver, secrets.randbits(30), now()
        )
        self.hosted.tick(now())
        self.is_put_away, self._played_at = False, time.time()
        self._changed()

    # Keeping it going

    def _changed(self) -> None:
        self.save()
        self._has_news.set()
        self._needs_filing.set()
        self.on_change()

    def _note_trouble(self, work: str, error: UserError | None) -> None:
        troubles = {key: text for key, text in self.troubles.items() if key != work}
        troubles |= {work: str(error)} if error else {}
        if troubles != self.troubles:
            self.troubles = troubles
            self.on_change()

    def save(self) -> None:
        """If the disk refuses, the game goes on, and the page says so."""
        if not self.hosted:
            return
        self._saved_sand = self.hosted.match.sand(now())
        try:
            match = self.hosted.stored(now())
            kept_file.save(
                self._path, match=match, played_at=self._played_at, unfiled=self._unfiled
            )
            self._note_trouble("saving", None)
        except UserError as error:
            self._note_trouble("saving", error)

    def _tick(self, hosted: HostedMatch) -> None:
        if hosted.has_work:
            hosted.work()
            if not hosted.has_work:
                self.on_change()
        if hosted.tick(now()):
            self._changed()
        elif self._saved_sand - hosted.match.sand(now()) >= min(
            _SAVE_SAND_MS, self._saved_sand or 1
        ):
            self.save()

    async def run(self, is_shown: Callable[[], bool]) -> None:
        """For ever. The solver works in short turns, so that a tap never waits for it."""
        while True:
            hosted = self.hosted if self.is_running and is_shown() else None
            if hosted:
                self._tick(hosted)
            if hosted and hosted.has_work:
                await asyncio.sleep(0)
            else:
                await _until(self._has_news, _TICK_S)

    async def file(self) -> None:
        """Brings the club's record up to date."""
        try:
            while self._unfiled:
                await asyncio.to_thread(self._desk.file, self._unfiled[0])
                del self._unfiled[0]
                self.save()
            if (hosted := self.hosted) and hosted.filed != (mark := hosted.mark):
                await asyncio.to_thread(self._desk.file, hosted.stored(now()))
                hosted.filed = mark
                self.save()
            self._note_trouble("filing", None)
        except UserError as error:
            self._note_trouble("filing", error)

    async def keep_filing(self) -> None:
        while True:
            await self.file()
            await _until(self._needs_filing, _FILE_AGAIN_S)


async def _until(event: asyncio.Event, most_seconds: float) -> None:
    with contextlib.suppress(asyncio.TimeoutError):
        await asyncio.wait_for(event.wait(), most_seconds)
    event.clear()
