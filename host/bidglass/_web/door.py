"""The phones' door: a second listening socket, on the local network, and the key to it.

Its file has the `key`; and while it is open its `address`, its `port` and when it was `opened_at`,
so that a server which is started again that evening lets the phones back in.
"""

import asyncio
import contextlib
import errno
import hashlib
import ipaddress
import secrets
import socket
import time
from collections.abc import Callable, Coroutine
from pathlib import Path

import ifaddr

from bidglass._formats.text import shorten
from bidglass._messages.errors import UserError
from bidglass._table import Json, kept_file
from bidglass._web.limits import Crowd, Guesses

_LETTERS, _KEY_LENGTH = "ABCDEFGHJKMNPQRSTVWXYZ23456789", 6  # none looks like another
_NOT_A_ROOM = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vbox",
    "vmnet",
    "tun",
    "utun",
    "tailscale",
    "wg",
    "vethernet",
)
_PORTS_TRIED = 20
_ID_LENGTH = 16


def lan_addresses() -> list[str]:
    """This computer's addresses on local networks, the likeliest first.

    Nothing is sent to find them.
    """
    ranked = []
    for adapter in ifaddr.get_adapters():
        is_virtual = adapter.nice_name.lower().startswith(_NOT_A_ROOM)
        for address in (ipaddress.ip_address(str(each.ip)) for each in adapter.ips if each.is_IPv4):
            if not address.is_loopback:
                ranked.append((is_virtual, address.is_link_local, not address.is_private, address))
    return [str(each[-1]) for each in sorted(ranked, key=lambda each: each[:3])]


def checked_address(typed: str) -> str:
    with contextlib.suppress(ValueError):
        if not (address := ipaddress.IPv4Address(typed.strip())).is_unspecified:
            return str(address)
    raise UserError(f"{shorten(typed)} is no IPv4 address of one computer. {_choices()}")


def _choices() -> str:
    found = lan_addresses()
    return (
        f"Choose from {', '.join(found)}." if found else "Join a network or open a hotspot first."
    )


def phone_id(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()[:_ID_LENGTH] if secret else ""


def _new_key() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_KEY_LENGTH))


def _listening(address: str, first_port: int) -> socket.socket:
    for port in range(first_port, min(first_port + _PORTS_TRIED, 65536)):
        try:
            return socket.create_server((address, port))
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise UserError(f"this computer cannot listen at {address}. {_choices()}") from None
    raise UserError(
        f"no port from {first_port} on is free at {address}. Pick another with --listen."
    )


class Door:
    """`wanted` is the address that the user has picked, if any. `port` is tried first."""

    def __init__(self, folder: Path, wanted: str | None, port: int) -> None:
        self._path, self._wanted, self._port = folder / "door.json", wanted, port
        self.on_change: Callable[[], None] = lambda: None
        self.crowd, self._guesses = Crowd(), Guesses()
        self._socket: socket.socket | None = None
        self._serve: (
            Callable[[socket.socket, asyncio.Event], Coroutine[None, None, None]] | None
        ) = None
        self._serving: tuple[asyncio.Task[None], asyncio.Event] | None = None
        self.key, self.address = _new_key(), ""
        kept_file.load(self._path, self._take_up)

    def _take_up(self, content: Json) -> None:
        assert len(content["key"]) == _KEY_LENGTH and set(content["key"]) <= set(_LETTERS)
        self.key, address = content["key"], content["address"]
        is_tonights = time.time() < content["opened_at"] + kept_file.EVENING_S
        if address and is_tonights and self._wanted in (None, address):
            with contextlib.suppress(UserError):  # the laptop is on another network now
                self._socket, self.address = _listening(address, content["port"]), address
                self._port = self._socket.getsockname()[1]

    def _save(self) -> None:
        facts = {"address": self.address, "port": self._port, "opened_at": time.time()}
        with contextlib.suppress(UserError, OSError):  # the game's own save says what is wrong
            kept_file.save(self._path, key=self.key, **facts)
            self._path.chmod(0o600)
        self.on_change()

    @property
    def home(self) -> str:
        return f"http://{self.address}:{self._port}/"

    @property
    def link(self) -> str:
        """The link that phones open.

        The key follows the #, as a browser sends that part to nobody.
        """
        return f"{self.home}#key/{self.key}"

    def told(self) -> Json | None:
        return (
            {"home": self.home, "key": self.key, "address": self.address} if self.address else None
        )

    def choices(self) -> list[str]:
        return [self._wanted] if self._wanted else lan_addresses()

    def open(self, address: str | None = None) -> None:
        if self._socket:
            return
        if not (choices := self.choices()):
            raise UserError(f"this computer is on no network. {_choices()}")
        chosen = address if address in choices else choices[0]
        self._socket, self.address = _listening(chosen, self._port), chosen
        self._port = self._socket.getsockname()[1]
        self._start()
        self._save()

    def serve_by(
        self, serve: Callable[[socket.socket, asyncio.Event], Coroutine[None, None, None]]
    ) -> None:
        """`serve` runs a server on the socket, until the event is set."""
        self._serve = serve
        self._start()

    def _start(self) -> None:
        if self._serve and self._socket:
            is_over = asyncio.Event()
            self._serving = asyncio.create_task(self._serve(self._socket, is_over)), is_over

    async def stop(self) -> None:
        """Closes the door as the server ends. The next server opens it again."""
        serving, self._serving = self._serving, None
        if serving:
            serving[1].set()
            self.crowd.dismiss()
            await serving[0]
        self._socket = None

    async def close(self) -> None:
        await self.stop()
        self.address = ""
        self._save()

    def change_key(self) -> None:
        """Everybody must enter the new key. Their seats wait for them."""
        self.key = _new_key()
        self.crowd.dismiss()
        self._save()

    def is_barred(self, visitor: str) -> bool:
        return self._guesses.are_spent(visitor)

    def admits(self, visitor: str, typed: str) -> bool:
        """A key is read in any case, and with any spaces or dashes."""
        key = "".join(filter(str.isalnum, typed[: 4 * _KEY_LENGTH])).upper()
        if not key or self.is_barred(visitor):
            return False
        if not (is_right := secrets.compare_digest(key.encode(), self.key.encode())):
            self._guesses.note(visitor, key)
        return is_right
