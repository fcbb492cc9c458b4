"""Long work in a process of its own, so that it stalls no page and can be dropped."""

import asyncio
import contextlib
import json
import os
import pickle
import sys
from collections.abc import AsyncGenerator, Callable
from pathlib import Path
from subprocess import DEVNULL, PIPE

from bidglass._web import Json, worker
from shared_rules.robots.board import Position

_POLITELY = 10  # as a process's niceness
_LONGEST_LINE = 16 * 1024 * 1024
_NO_MODULES = Path(__file__).parent / "static"  # Python imports from the folder that it starts in
_running: set[asyncio.subprocess.Process] = set()


async def news_of(job: Callable[..., None], *arguments: object) -> AsyncGenerator[Json, None]:
    """`job` is one of worker.py's. Closing this ends it."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", f"import {worker.__name__} as worker; worker.main()"),
        stdin=PIPE,
        stdout=PIPE,
        stderr=DEVNULL,
        cwd=_NO_MODULES,
        limit=_LONGEST_LINE,
    )
    assert process.stdin and process.stdout
    _running.add(process)
    try:
        if sys.platform != "win32":
            with contextlib.suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, process.pid, _POLITELY)
        process.stdin.write(pickle.dumps((job, arguments)))
        while (line := await process.stdout.readline()).endswith(b"\n"):
            yield json.loads(line)
        if await process.wait():
            yield {"refusal": "the search was stopped before its end. Start it again."}
    finally:
        _running.discard(process)
        process.stdin.close()
        with contextlib.suppress(ProcessLookupError):
            process.kill()


def stop_all() -> None:
    for process in _running:
        with contextlib.suppress(ProcessLookupError):
            process.kill()


async def best_route(position: Position, ricochet: bool, seconds: float) -> Json:
    first, *_ = [news async for news in news_of(worker.solve_each, [position], ricochet, seconds)]
    return {"route": None, "isProven": False, "atLeast": 0} if "refusal" in first else first
