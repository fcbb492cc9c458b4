"""What a phone may ask for: a seat, and whatever the rules let its player do."""

import asyncio
import contextlib
from collections import deque

from bidglass._messages.errors import UserError
from bidglass._table.asked import Asked, MalformedError
from bidglass._table.intentions import INTENTIONS, event_of
from bidglass._table.live_race import RACE_INTENTIONS
from bidglass._table.race_lessons import lesson_json
from bidglass._table.seats import Seats, player_on, seats_in
from bidglass._table.set_up import person_called
from bidglass._table.table import Source, Table
from shared_rules.engine import HOST, NOT_YOURS, STALE
from shared_rules.game import NOT_NOW
from shared_rules.robots import events
from shared_rules.stored.results import key_of, name_in

_TAPS_KEPT, _LONGEST_TAP = 4096, 32
_LOOK_AGAIN_S = 0.25


def _joining(name: str) -> Asked:
    return Asked({"do": "join", "name": name}, "join")


class Players:
    def __init__(self, table: Table, seats: Seats) -> None:
        self._table, self.seats = table, seats
        self._taps: deque[tuple[str, str]] = deque(maxlen=_TAPS_KEPT)
        table.laptop.on_rename = seats.rename

    async def carry_out(self, phone: str, asked: Asked) -> object:
        match name := asked.text("do"):
            case "regulars":
                return await self._table.laptop.regulars()
            case "sit":
                await self._sit(phone, asked)
            case "stand-up":
                await self._stand_up(phone)
            case "coach":
                return self._table.coaching(asked)
            case "lesson":
                return lesson_json(asked)
            case _:
                is_known = name in INTENTIONS or name in RACE_INTENTIONS
                return await self._play(phone, asked) if is_known else NOT_YOURS
        return 0

    async def _sit(self, phone: str, asked: Asked) -> None:
        """Seats a phone, on a `seat` of the match or under a `name`."""
        regulars = await self._table.laptop.regulars()
        game, match = self._table.game, self._table.match
        if asked.has("seat"):
            seat = asked.text("seat")
            if not game or player_on(seat, game) is None:
                raise UserError("that player has left the match. Choose again.")
        else:
            known = [each.name for each in match.players] if match else []
            known += [name_in(seat) for seat in seats_in(game) if seat] if game else []
            known += [name_in(each.seat) for each in self.seats.phones.values()]
            if not (name := person_called(asked.text("name"), known + regulars)):
                raise MalformedError("name")
            seat = key_of(name)
            if match and not match.is_over() and player_on(seat, match) is None:
                event_of(_joining(name), match, [])  # it says if there is no room
        self.seats.sit(phone, seat)
        await self._seat_latecomer(phone)

    async def _stand_up(self, id: str) -> None:
        """Frees the seat.

        A name that was a slip leaves the match again, or it would reach the club's record.
        """
        phone, match = self.seats.phones.get(id), self._table.match
        if not phone or phone.has_played:
            return
        self.seats.free(id)
        if match and phone.is_latecomer and (player := player_on(phone.seat, match)) is not None:
            await self._table.submit(HOST, Asked({"do": "leave", "player": player}, "leave"))

    async def _play(self, phone: str, asked: Asked) -> int:
        game, tap = self._table.game, (phone, asked.text("tap")[:_LONGEST_TAP])
        actor = player_on(self.seats.seat_of(phone), game) if game else None
        if actor is None:
            return NOT_YOURS
        if tap in self._taps or not asked.has("at"):
            return STALE
        self._taps.append(tap)
        if not (refusal := await self._table.submit(actor, asked)):
            self.seats.note_played(phone, True)
        return refusal

    async def _seat_latecomer(self, id: str) -> None:
        phone, match = self.seats.phones.get(id), self._table.match
        if not (phone and phone.is_joining and match) or phone.is_asking or match.is_over():
            return
        if player_on(phone.seat, match) is None and name_in(phone.seat):
            if not match.allows(events.CHANGE_PLAYERS):
                return
            # The match may have filled up since. Then the phone can ask again.
            with contextlib.suppress(UserError):
                refusal = await self._table.submit(HOST, _joining(name_in(phone.seat)))
                if refusal in (NOT_NOW, STALE):
                    return
                phone.is_latecomer = not refusal
        self.seats.stop_joining(id)

    def _is_in_the_game(self, id: str) -> bool:
        """While a handheld is out of reach, the phone's player is taken to be in the game."""
        if not (game := self._table.game):
            return self._table.shown is not Source.LAPTOP
        return not game.is_over() and player_on(self.seats.seat_of(id), game) is not None

    async def keep_seating(self) -> None:
        """Runs for ever. A latecomer gets in between two rounds, or before a round's first bid."""
        while True:
            for id in list(self.seats.phones):
                await self._seat_latecomer(id)
                if not self._is_in_the_game(id):
                    self.seats.note_played(id, False)
            await asyncio.sleep(_LOOK_AGAIN_S)
