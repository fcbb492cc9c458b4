"""The laptop's runner of jobs. Each gets a process, so that it stalls no page and can be dropped."""

import asyncio
import contextlib
import json
import os
import pickle
import sys
import threading
from collections.abc import AsyncGenerator
from pathlib import Path
from subprocess import DEVNULL, PIPE

from bidglass._table import Json
from bidglass._table.jobs import Job, news_of

_POLITELY = 10  # as a process's niceness
_LONGEST_LINE = 16 * 1024 * 1024
_NO_MODULES = Path(__file__).parent / "static"  # Python imports from the folder that it starts in
_running: set[asyncio.subprocess.Process] = set()


async def run(job: Job) -> AsyncGenerator[Json, None]:
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", f"from {__name__} import work; work()"),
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
        process.stdin.write(pickle.dumps(job))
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


def _end_with_the_server() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


def work() -> None:
    """The job's process runs this."""
    job = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    for news in filter(None, news_of(job)):
        print(json.dumps(news), flush=True)
