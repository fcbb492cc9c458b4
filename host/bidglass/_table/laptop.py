"""The laptop's own game, on the wall clock. Every change is on the disk before any page sees it,
but for a race's slides and beats.

Its file has the `match` or race, as `Hosted.stored` gives it; when that was last `played_at`; any
earlier ones that are still `unfiled`, as the club's record was out of reach; and the `forms` of
"New game", as the last match and the last race before it left them.
"""

import asyncio
import secrets
import time
from collections.abc import Callable, Set
from pathlib import Path

from bidglass._messages.errors import UserError
from bidglass._solver.generate import seeded
from bidglass._solver.wasm import equip
from bidglass._table import Json, kept_file, race_set_up, set_up
from bidglass._table.asked import Asked
from bidglass._table.desk import Desk
from bidglass._table.hosted import BUFFER, HostedMatch, HostedRace, resumed
from bidglass._table.scenes.drawings import board_json, robots_json
from shared_rules.engine import HOST
from shared_rules.game import NOT_NOW
from shared_rules.race import events as race_events
from shared_rules.race.live.race import LiveRace
from shared_rules.robots import events
from shared_rules.robots.match import Match
from shared_rules.robots.solver import MIN_BUFFER, Solver

_TICK_S, _FILE_AGAIN_S = 0.05, 10
_SAVE_SAND_MS = 3000  # the most that a killed server gives back
_UNHURRIED_MS, _TURN_MS = 250, 5
_RULES_KEY = {"match": "rules", "race": "options"}  # in each game's form


def now() -> int:
    return time.monotonic_ns() // 1_000_000


def _club_time() -> int:
    """The time now, in the unit in which the record dates its corrections."""
    return time.time_ns() // 1000


def _with_defaults(stored: Json, defaults: Json, rules_key: str) -> Json:
    """A form that an earlier release has stored lacks the rules that were added since."""
    rules = defaults[rules_key] | stored[rules_key]
    return defaults | stored | {rules_key: rules}


class LaptopGame:
    """Its methods belong to the event loop. A game that is put away waits until it is asked for."""

    def __init__(self, folder: Path, desk: Desk, seed: int | None) -> None:
        self._path, self._desk, self._rng = folder / "game.json", desk, seeded(seed)
        self._solver = equip(Solver(bytearray(MIN_BUFFER)), BUFFER)
        self.on_change: Callable[[], None] = lambda: None
        self.on_rename: Callable[[dict[str, str]], None] = lambda names: None
        self.troubles: dict[str, str] = {}  # with saving and with filing, for as long as they last
        self._played_at, self._saved_sand = 0.0, 0
        self._unfiled: list[Json] = []
        self._forms = {"match": set_up.form_after(None, None), "race": race_set_up.FIRST_FORM}
        self._seats: Set[str] = set()
        self._milestone: object = None  # of the last save
        self._save_by = 0
        self._has_news, self._needs_filing = asyncio.Event(), asyncio.Event()
        self.hosted = kept_file.load(self._path, self._take_up)
        is_recent = time.time() < self._played_at + kept_file.EVENING_S
        self.is_put_away = not (self.hosted and is_recent and not self.hosted.game.is_over())

    def _take_up(self, content: Json) -> HostedMatch | HostedRace:
        hosted = resumed(content["match"], self._solver, now())
        self._played_at, self._unfiled = float(content["played_at"]), list(content["unfiled"])
        for game, form in content.get("forms", {}).items():
            self._forms[game] = _with_defaults(form, self._forms[game], _RULES_KEY[game])
        return hosted

    def checked(self, content: Json) -> Json:
        """Raises an error if this content could not be the game's file."""
        resumed(content["match"], self._solver, now())
        return content | {"played_at": float(content["played_at"])}

    @property
    def is_open(self) -> bool:
        return bool(self.hosted and not self.hosted.game.is_over())

    @property
    def is_running(self) -> bool:
        return self.is_open and not self.is_put_away

    # What a page asks for

    async def offers(self) -> Json:
        regulars, forms = await self.regulars(), self._forms_now()
        boards = await asyncio.to_thread(self._desk.boards)
        return {
            "form": set_up.with_a_board(forms["match"], boards),
            "race": race_set_up.with_a_track(forms["race"], await self.tracks()),
            "isRace": isinstance(self.hosted, HostedRace),
            "regulars": regulars,
        }

    def _forms_now(self) -> Json:
        if not (hosted := self.hosted):
            return self._forms
        if isinstance(hosted, HostedRace):
            return self._forms | {"race": race_set_up.form_after(hosted.game, hosted.board)}
        return self._forms | {"match": set_up.form_after(hosted.game, hosted.board)}

    async def tracks(self) -> race_set_up.Tracks:
        return await asyncio.to_thread(self._desk.tracks)

    async def lay_track(self, asked: Asked) -> Json:
        return race_set_up.laid_out(asked, await self.tracks(), self._rng)

    async def start_race(self, asked: Asked) -> None:
        tracks, regulars = await self.tracks(), await self.regulars()
        self._host(*race_set_up.new_race(asked, tracks, regulars, self._rng))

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
        if not (self.hosted and (old := self.hosted.game).is_over()):
            return NOT_NOW
        seed = self._rng.fork().state
        again = old.rematch(old.rules, seed) if isinstance(old, Match) else old.rematch(seed)
        self._host(again, self.hosted.board)
        return 0

    def submit(self, actor: int, event: object) -> int:
        """Returns 0, or why the engine refuses it."""
        if self.hosted and self.hosted.tick(now()):  # a bot or the clock may have been first
            self._changed()
        refusal = self.hosted.submit(actor, event, now()) if self.hosted else NOT_NOW
        if not refusal:
            self._played_at = time.time()
            self._changed()
        return refusal

    def pause(self) -> None:
        """Stops the clock, as the table turns to another game."""
        if isinstance(self.hosted, HostedRace) and self.hosted.game.is_running():
            self.submit(HOST, (race_events.PAUSE,))
        elif self.hosted and self.hosted.game.time_left(now()):
            self.submit(HOST, (events.PAUSE,))

    def seat(self, seats: Set[str]) -> None:
        """Tells the game which seats have a phone."""
        self._seats = seats
        if self.hosted:
            self.hosted.seat(seats)
            self.on_change()

    async def regulars(self) -> list[str]:
        """The club's people. Anybody who has been renamed gets the new name in the match too."""
        hosted, asked_at = self.hosted, _club_time()
        named_at = hosted.named_at if hosted else 0
        regulars, today = await asyncio.to_thread(self._desk.names, named_at)
        if hosted and hosted is self.hosted and hosted.named_at == named_at:
            seated = [each.name for each in hosted.people]
            names = {old: today[old] for old in seated if today.get(old, old) not in seated}
            if names:
                hosted.rename(names, asked_at, now())
                self.on_rename(names)
                self._changed()
        return regulars

    def _host(self, game: Match | LiveRace, board: Json) -> None:
        if self.hosted and self.hosted.filed != self.hosted.mark:
            self._unfiled.append(self.hosted.stored(now()))
        self._forms, noise = self._forms_now(), secrets.randbits(30)
        self.hosted = (
            HostedMatch(game, board, _club_time(), self._solver, noise, now())
            if isinstance(game, Match)
            else HostedRace(game, board, _club_time(), noise, now())
        )
        self.hosted.seat(self._seats)
        self.hosted.tick(now())
        self.is_put_away, self._played_at = False, time.time()
        self._changed()

    # Keeping it going

    def _changed(self) -> None:
        if self.hosted and self.hosted.milestone() == self._milestone:
            self._save_by = self._save_by or now() + _UNHURRIED_MS
        else:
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
        self._saved_sand = self.hosted.game.sand(now())
        self._milestone, self._save_by = self.hosted.milestone(), 0
        try:
            match = self.hosted.stored(now())
            kept_file.save(
                self._path,
                match=match,
                played_at=self._played_at,
                unfiled=self._unfiled,
                forms=self._forms,
            )
            self._note_trouble("saving", None)
        except UserError as error:
            self._note_trouble("saving", error)

    def _tick(self, hosted: HostedMatch | HostedRace) -> None:
        ends = now() + _TURN_MS
        while hosted.has_work and now() < ends:
            hosted.work()
            if not hosted.has_work:
                self.on_change()
        if hosted.tick(now()):
            self._changed()
        has_run = self._saved_sand - hosted.game.sand(now())
        if 0 < self._save_by <= now() or has_run >= min(_SAVE_SAND_MS, self._saved_sand or 1):
            self.save()

    async def run(self, is_shown: Callable[[], bool]) -> None:
        """Runs for ever. The solver works in short turns, so that a tap never waits for it."""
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
    """Before Python 3.12, `asyncio.wait_for` can swallow a cancellation, and its task never ends."""
    timer = asyncio.get_running_loop().call_later(most_seconds, event.set)
    try:
        await event.wait()
    finally:
        timer.cancel()
    event.clear()
