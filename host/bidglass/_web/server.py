"""The laptop's own listening socket, and uvicorn on that and on the phones' door."""

import asyncio
import contextlib
import errno
import functools
import socket
from collections.abc import Callable
from typing import Any

import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from bidglass._messages.errors import UserError
from bidglass._web import processes
from bidglass._web.app import make_app
from bidglass._web.door import Door
from bidglass._web.guard import LOOPBACK, guarded
from bidglass._web.hub import Hub

USUAL_PORTS = range(8460, 8480)
_MOST_CONNECTIONS, _LARGEST_HEAD = 300, 16 * 1024
_LARGEST_MESSAGE, _LARGEST_OF_A_PHONE = 16 * 1024, 1024
_PING_S = 4  # so a phone that has vanished is away after twice as long


def listening_socket(wanted: int | None) -> socket.socket:
    """Listens on the `wanted` port, or else on the first usual one that is free."""
    for port in USUAL_PORTS if wanted is None else [wanted]:
        try:
            return socket.create_server((LOOPBACK, port))
        except OSError as error:
            is_taken = error.errno == errno.EADDRINUSE
    problem = "is in use, perhaps by another 'bidglass web'" if is_taken else "may not be used"
    raise UserError(
        f"TCP port {port} {problem}. Pick another with --listen, or any with --listen 0."
    )


def _config(app: ASGIApp, listener: socket.socket, **own: Any) -> uvicorn.Config:
    # Accepted sockets inherit this. Without it, a state could wait 40 ms behind the one before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return uvicorn.Config(
        app,
        ws="websockets-sansio",
        ws_per_message_deflate=False,  # it would pack each state once for every page
        log_level="error",
        proxy_headers=False,  # a header must not give a visitor another's address
        server_header=False,
        h11_max_incomplete_event_size=_LARGEST_HEAD,
        timeout_graceful_shutdown=2,
        **own,
    )


async def _serve_door(
    app: ASGIApp, door: Door, listener: socket.socket, is_over: asyncio.Event
) -> None:
    """The door has a server of its own, so that a crowd there takes no connection from the host."""

    class Counted(H11Protocol):
        def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
            super().connection_made(transport)
            door.crowd.admit(transport)

    class Server(uvicorn.Server):
        def capture_signals(self) -> Any:
            return contextlib.nullcontext()  # The first server handles the signals.

        async def on_tick(self, counter: int) -> bool:
            return await super().on_tick(counter) or is_over.is_set()

    pings = {"ws_ping_interval": _PING_S, "ws_ping_timeout": _PING_S}
    own = {"http": Counted, "lifespan": "off", "ws_max_size": _LARGEST_OF_A_PHONE} | pings
    await Server(_config(guarded(app, door), listener, **own)).serve([listener])


def serve(hub: Hub, listener: socket.socket, on_start: Callable[[], None]) -> None:
    """Serves until Ctrl-C."""
    app, door = make_app(hub), hub.setup.door

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            door.serve_by(functools.partial(_serve_door, app, door))
            on_start()

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            processes.stop_all()
            await door.stop()
            await super().shutdown(sockets)

    limits = {"limit_concurrency": _MOST_CONNECTIONS, "ws_max_size": _LARGEST_MESSAGE}
    config = _config(guarded(app), listener, http="h11", lifespan="on", **limits)
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(Server(config).serve([listener]))
