"""How much one visitor at the phones' door may do. docs/reference/network.md lists these limits."""

import asyncio
import time
from collections import Counter

_MOST_CONNECTIONS = 400
_MOST_VISITORS = 4096  # that are remembered
_WRONG_KEYS, _WRONG_KEYS_S = 5, 60


class Allowance:
    """Each visitor may do so much at once, and then so much more each second."""

    def __init__(self, at_once: int, a_second: int) -> None:
        self._at_once, self._a_second = at_once, a_second
        self._owed: dict[str, float] = {}  # when each will have all of it again

    def spends(self, visitor: str, amount: int = 1) -> bool:
        now = time.monotonic()
        if len(self._owed) > _MOST_VISITORS:
            self._owed = {each: until for each, until in self._owed.items() if until > now}
        until = max(self._owed.get(visitor, now), now) + amount / self._a_second
        if is_allowed := until <= now + self._at_once / self._a_second:
            self._owed[visitor] = until
        return is_allowed


class Guesses:
    """Counts wrong keys. A phone that keeps sending an old key has guessed only once."""

    def __init__(self) -> None:
        self._wrong: dict[tuple[str, str], float] = {}

    def are_spent(self, visitor: str) -> bool:
        since = time.monotonic() - _WRONG_KEYS_S
        self._wrong = {guess: at for guess, at in self._wrong.items() if at > since}
        return sum(who == visitor for who, _ in self._wrong) >= _WRONG_KEYS

    def note(self, visitor: str, key: str) -> None:
        self._wrong.setdefault((visitor, key), time.monotonic())


class Crowd:
    """When there are too many connections, whoever has the most loses one. So nobody is crowded out."""

    def __init__(self) -> None:
        self._visitors: dict[asyncio.Transport, str] = {}

    def admit(self, transport: asyncio.Transport) -> None:
        self._visitors = {
            each: who for each, who in self._visitors.items() if not each.is_closing()
        }
        self._visitors[transport] = (transport.get_extra_info("peername") or ("",))[0]
        if len(self._visitors) > _MOST_CONNECTIONS:
            ((greediest, _),) = Counter(self._visitors.values()).most_common(1)
            next(
                each for each in reversed(self._visitors) if self._visitors[each] == greediest
            ).abort()

    def dismiss(self) -> None:
        for transport in self._visitors:
            transport.abort()
