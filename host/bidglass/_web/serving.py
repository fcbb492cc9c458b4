"""The listening socket, and uvicorn on it."""

import asyncio
import contextlib
import errno
import socket
from collections.abc import Callable

import uvicorn

from bidglass._errors import UserError
from bidglass._web import jobs
from bidglass._web.app import make_app
from bidglass._web.guard import LOOPBACK, guarded
from bidglass._web.hub import Hub

USUAL_PORTS = range(8460, 8480)
_MOST_CONNECTIONS, _LARGEST_HEAD, _LARGEST_MESSAGE = 300, 16 * 1024, 16 * 1024
_NOWHERE = ("203.0.113.1", 9)  # reserved for examples


def listening_socket(wanted: int | None, on_lan: bool) -> socket.socket:
    """Without a `wanted` port, the first usual one that is free."""
    for port in USUAL_PORTS if wanted is None else [wanted]:
        try:
            return socket.create_server(("" if on_lan else LOOPBACK, port))
        except OSError as error:
            is_taken = error.errno == errno.EADDRINUSE
    problem = "is in use, perhaps by another 'bidglass web'" if is_taken else "may not be used"
    raise UserError(
        f"TCP port {port} {problem}. Pick another with --listen, or any with --listen 0."
    )


def lan_host() -> str | None:
    """This computer's address on its network. Connecting a UDP socket sends nothing."""
    with contextlib.suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.connect(_NOWHERE)
        return str(probe.getsockname()[0])
    return None


def serve(hub: Hub, listener: socket.socket, on_start: Callable[[], None]) -> None:
    """Until Ctrl-C."""

    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            on_start()

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            jobs.stop_all()
            await super().shutdown(sockets)

    # Accepted sockets inherit this. Without it, a state could wait 40 ms behind the one before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        guarded(make_app(hub)),
        http="h11",
        ws="websockets-sansio",
        ws_max_size=_LARGEST_MESSAGE,
        ws_per_message_deflate=False,  # it would pack each state once for every page
        lifespan="on",
        log_level="error",
        proxy_headers=False,  # a header must not pass a watcher off as this computer
        server_header=False,
        limit_concurrency=_MOST_CONNECTIONS,
        h11_max_incomplete_event_size=_LARGEST_HEAD,
        timeout_graceful_shutdown=2,
    )
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(Server(config).serve([listener]))
