"""Who may ask what. A server on localhost is within reach of every other site in the browser."""

import socket
from collections.abc import Awaitable, Callable
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

LOOPBACK = "127.0.0.1"
WORKSHOP = "/api/workshop/"  # it takes only POST, so no watcher reaches it
_LARGEST_BODY, _LARGEST_FOR_THE_WORKSHOP = 4096, 12 * 1024 * 1024  # our largest file, in base64
# Safari before 15.4 does not count a WebSocket to the same host as 'self'.
_POLICY = (
    "default-src 'self'; connect-src 'self' ws://{}:{}; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-cache",
}


def may_play(scope: Scope) -> bool:
    """Only a page on this computer, and at its own address, does more than watch."""
    return bool(scope["client"][0] == scope["server"][0] == LOOPBACK)


def _is_our_host(scope: Scope, host: str) -> bool:
    """Another name may be a site's own, which it has pointed at this computer."""
    try:
        name = urlsplit("//" + host).hostname
    except ValueError:
        return False
    machine = socket.gethostname().lower()
    others = ("localhost",) if may_play(scope) else (machine, machine.split(".")[0] + ".local")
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
    if not (is_reading or may_play(scope)):
        return "This page can only watch. Play on the computer that runs 'bidglass web'.", 403
    is_a_file = not is_reading and scope["path"].startswith(WORKSHOP)
    most = _LARGEST_FOR_THE_WORKSHOP if is_a_file else _LARGEST_BODY
    if "transfer-encoding" in headers or len(size) > 9 or int(size) > most:
        return f"A request must say its length, and hold at most {most // 1024:,} KB.", 413
    return None


def guarded(app: ASGIApp) -> Callable[[Scope, Receive, Send], Awaitable[None]]:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                policy = _POLICY.format(*scope["server"])
                MutableHeaders(scope=message).update(_HEADERS | {"Content-Security-Policy": policy})
            await send(message)

        answer = app
        if scope["type"] != "lifespan" and (refusal := _refusal(scope)):
            answer = PlainTextResponse(*refusal) if scope["type"] == "http" else WebSocketClose()
        await answer(scope, receive, send_with_headers)

    return guard
