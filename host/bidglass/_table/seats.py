"""Which phone has which seat. A seat is a player's key, so it lasts from one match to the next.

Its file has the `phones`: for each id the seat, and when it was last seen. An id is a digest of the
secret that the phone's browser keeps, so knowing it proves nothing.
"""

import contextlib
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from bidglass._messages.errors import UserError
from bidglass._table import Json, kept_file
from shared_rules.race.match import Race
from shared_rules.robots.match import Match
from shared_rules.stored.results import key_of, key_of_driver, key_of_player, name_in

MOST_PHONES = 64


@dataclass
class Phone:
    seat: str
    seen_at: float
    is_asking: bool = False  # for a seat that another phone has. Only the host can give it
    is_joining: bool = False  # the match, as soon as that takes a latecomer
    has_played: bool = False
    is_latecomer: bool = False  # it has brought its player into the match


def seats_in(game: Match | Race) -> list[str | None]:
    """The seat of each player or car.

    The computer, a bot and whoever has left the match have none.
    """
    if isinstance(game, Race):
        return [
            key_of_driver(each.name, None, each.model) if each.level is None else None
            for each in game.drivers
        ]
    return [
        key_of_player(game.players, at) if each.level is None and not each.is_away else None
        for at, each in enumerate(game.players)
    ]


def player_on(seat: str, game: Match | Race) -> int | None:
    return seats.index(seat) if seat in (seats := seats_in(game)) else None


class Seats:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "seats.json"
        self.on_change: Callable[[], None] = lambda: None
        self._lines: Counter[str] = Counter()
        self.phones = kept_file.load(self._path, self._take_up) or {}
        self._forget_old()

    @staticmethod
    def _take_up(content: Json) -> dict[str, Phone]:
        listed = content["phones"].items()
        return {id: Phone(str(seat), float(at), has_played=True) for id, (seat, at) in listed}

    def _forget_old(self) -> None:
        since = time.time() - kept_file.EVENING_S
        self.phones = {i: p for i, p in self.phones.items() if self._lines[i] or p.seen_at > since}

    def _changed(self) -> None:
        held = {id: [p.seat, p.seen_at] for id, p in self.phones.items() if not p.is_asking}
        with contextlib.suppress(UserError):  # the game's own save says that the disk is in trouble
            kept_file.save(self._path, phones=held)
        self.on_change()

    def listed(self) -> list[Json]:
        return [
            {
                "id": id,
                "seat": phone.seat,
                "name": name_in(phone.seat),
                "isAway": not self._lines[id],
                "isAsking": phone.is_asking,
                "isJoining": phone.is_joining,
                "mayStandUp": not phone.has_played,
            }
            for id, phone in self.phones.items()
        ]

    def seat_of(self, id: str) -> str:
        phone = self.phones.get(id)
        return phone.seat if phone and not phone.is_asking else ""

    def held(self) -> set[str]:
        return {phone.seat for phone in self.phones.values() if not phone.is_asking}

    def _holders(self, seat: str) -> list[str]:
        return [id for id in self.phones if self.seat_of(id) == seat]

    def count_line(self, id: str, change: int) -> None:
        """Counts a phone's connections. It is away while it has none."""
        was_there = bool(self._lines[id])
        self._lines += Counter({id: change})
        if id in self.phones and was_there != bool(self._lines[id]):
            self.phones[id].seen_at = time.time()
            self.on_change()

    def sit(self, id: str, seat: str) -> None:
        """Once a phone has played in a match, it stays where it is until the host frees its seat."""
        self._forget_old()
        phone = self.phones.get(id)
        if phone and phone.has_played and phone.seat != seat:
            raise UserError("this phone has another seat. Ask the host to free it, under Invite.")
        if not phone and len(self.phones) >= MOST_PHONES:
            raise UserError(f"the table has {MOST_PHONES} phones. Ask the host to free a seat.")
        is_taken = any(other != id for other in self._holders(seat))
        has_played = bool(phone and phone.has_played)
        self.phones[id] = Phone(seat, time.time(), is_taken, True, has_played)
        self._changed()

    def note_played(self, id: str, has_played: bool) -> None:
        """Notes whether a phone has played in the match that is on."""
        if (phone := self.phones.get(id)) and phone.has_played != has_played:
            phone.has_played = has_played
            self.on_change()

    def free(self, id: str) -> None:
        if self.phones.pop(id, None):
            self._changed()

    def give(self, id: str) -> None:
        """Gives a phone the seat that it asks for."""
        if (phone := self.phones.get(id)) and phone.is_asking:
            for other in self._holders(phone.seat):
                del self.phones[other]
            phone.is_asking = False
            self._changed()

    def stop_joining(self, *ids: str) -> None:
        for id in ids:
            if id in self.phones:
                self.phones[id].is_joining = False
        self.on_change()

    def rename(self, names: dict[str, str]) -> None:
        for phone in self.phones.values():
            if new := names.get(name_in(phone.seat)):
                phone.seat = key_of(new)
        self._changed()
