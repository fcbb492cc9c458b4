"""Who may ask what. A server on localhost is within reach of every other site in the browser.

The host is whoever comes in by the laptop's own door, at LOOPBACK. At the phones' door nobody is.
"""

import re
import socket
from collections.abc import Awaitable, Callable
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from bidglass._web.door import Door
from bidglass._web.limits import Allowance

LOOPBACK = "127.0.0.1"
WORKSHOP = "/api/workshop/"  # it takes only POST, so no watcher reaches it
ENTER, KEY_COOKIE, SECRET_COOKIE = "/api/enter", "bidglass-key", "bidglass-phone"
_FOR_ANYBODY = re.compile(r"/|/static/.*|/api/(hello|enter|texts/.*)")  # for the key's own field
_COSTS = (("/api/club/", 125), ("/api/", 5), ("", 1))  # of an address's allowance
_LARGEST_BODY, _LARGEST_UPLOAD = 4096, 12 * 1024 * 1024  # an export, or a board file in base64
# Safari before 15.4 does not count a WebSocket to the same host as 'self'.
_POLICY = (
    "default-src 'self'; connect-src 'self' ws://{}:{}; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


def is_host(scope: Scope) -> bool:
    return bool(scope["is_host"])


def has_key(scope: Scope) -> bool:
    """Whether the request has the table's key. The host needs none."""
    return bool(scope["has_key"])


def _is_our_host(scope: Scope, host: str) -> bool:
    """Whether the Host header names us.

    Another name may be that of a site which has pointed it at this computer.
    """
    try:
        name = urlsplit("//" + host).hostname
    except ValueError:
        return False
    machine = socket.gethostname().lower()
    others = ("localhost",) if is_host(scope) else (machine, machine.split(".")[0] + ".local")
    return "@" not in host and name in (scope["server"][0], *others)


def _refusal(scope: Scope) -> tuple[str, int] | None:
    headers, is_reading = Headers(scope=scope), scope.get("method", "GET") in ("GET", "HEAD")
    host, size = headers.get("host", ""), headers.get("content-length", "0")
    if not _is_our_host(scope, host):
        return "That is not this server's name. Use the address that 'bidglass web' printed.", 403
    is_a_link = is_reading and scope["path"] == "/"
    is_foreign = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
    if headers.get("origin", f"http://{host}") != f"http://{host}" or (
        is_foreign and not is_a_link
    ):
        return "Other sites may not use this server. Open its own page.", 403
    if not (is_reading or is_host(scope) or scope["path"] == ENTER):
        return "Only the host may do that, on the computer that runs 'bidglass web'.", 403
    is_a_file = not is_reading and scope["path"].startswith((WORKSHOP, "/api/club/own/import"))
    most = _LARGEST_UPLOAD if is_a_file else _LARGEST_BODY
    if "transfer-encoding" in headers or len(size) > 9 or int(size) > most:
        return f"A request must say its length, and hold at most {most // 1024:,} KB.", 413
    return None


def _refusal_at_the_door(scope: Scope, door: Door, requests: Allowance) -> tuple[str, int] | None:
    path, visitor = scope["path"], scope["client"][0]
    cost = next(cost for start, cost in _COSTS if path.startswith(start))
    if not requests.spends(visitor, cost):
        return "Too many requests. Wait a moment.", 429
    if path.startswith("/api/") and path != ENTER:
        scope["has_key"] = door.admits(visitor, HTTPConnection(scope).cookies.get(KEY_COOKIE, ""))
    if not (has_key(scope) or _FOR_ANYBODY.fullmatch(path)):
        return "This table needs its key. Scan its QR code, or open its page and type the key.", 403
    return None


def guarded(
    app: ASGIApp, door: Door | None = None
) -> Callable[[Scope, Receive, Send], Awaitable[None]]:
    requests = Allowance(2500, 250)

    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                policy = _POLICY.format(*scope["server"])
                MutableHeaders(scope=message).update(_HEADERS | {"Content-Security-Policy": policy})
            await send(message)

        answer, refusal = app, None
        if scope["type"] != "lifespan":
            scope["is_host"] = scope["has_key"] = not door
            refusal = _refusal(scope) or (door and _refusal_at_the_door(scope, door, requests))
        if refusal:
            answer = PlainTextResponse(*refusal) if scope["type"] == "http" else WebSocketClose()
        await answer(scope, receive, send_with_headers)

    return guard
