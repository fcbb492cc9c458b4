"""Solving in a process of its own, so that a long search stalls no page and can be dropped."""

import asyncio
import contextlib
import json
import os
import sys
from subprocess import DEVNULL, PIPE

from bidglass._api.routes import in_numbers
from bidglass._formats.board_file import write_board
from bidglass._formats.entry import Entry
from bidglass._web import Json
from bidglass._web.drawings import route_json
from shared_rules.robots.board import Position

_POLITELY = 10  # as a process's niceness


async def best_route(position: Position, ricochet: bool, seconds: float) -> Json:
    flags = ["--json", "--limit", str(seconds), *["--ricochet"] * ricochet]
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        "-m",
        "bidglass",
        "solve",
        "-",
        *flags,
        stdin=PIPE,
        stdout=PIPE,
        stderr=DEVNULL,
    )
    try:
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, process.pid, _POLITELY)
        output, _ = await process.communicate(write_board(Entry("round", position)).encode())
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    answer = json.loads(output or '{"moves": null, "proven": false, "at_least": 0}')
    route = route_json(position, in_numbers(answer["moves"])) if answer["moves"] else None
    return {"route": route, "isProven": answer["proven"], "atLeast": answer["at_least"]}
