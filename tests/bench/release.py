"""An earlier release's solver, out of this repository's history, as a baseline."""

import contextlib
import io
import json
import os
import subprocess
import sys
import tarfile
from pathlib import Path

from shared_rules.robots.packed import pack_position
from tests.pico.toolchain import CACHE

ROOT, COMMIT = Path(__file__).parents[2], "21ac9e2"
_THEIRS = (
    "from bidglass._solving import LaptopSolver, solve\nlaptop = LaptopSolver()\nlaptop.compile()"
)
_OURS = "from bidglass._solver.laptop import LaptopSolver, solve\nlaptop = LaptopSolver()"
_TIMING = """
import json, sys, time
from shared_rules.robots.packed import unpack_position
for line in sys.stdin:
    position, began = unpack_position(bytes.fromhex(line)), time.process_time()
    answer = solve(laptop, position)
    print(json.dumps([answer.proven and len(answer.route), time.process_time() - began]), flush=True)
"""


def _release():
    """Its sources, with Numba beside them. A shallow clone lacks them: `git fetch --unshallow` helps."""
    place = CACHE.parent / COMMIT
    if not place.exists():
        words = ["git", "archive", COMMIT, "host", "firmware", "shared_rules"]
        with tarfile.open(fileobj=io.BytesIO(subprocess.check_output(words, cwd=ROOT))) as files:
            files.extractall(draft := place.with_suffix(f".{os.getpid()}"))
        subprocess.run(
            [sys.executable, "-m", "pip", "install", "-q", "-t", draft, "numba"], check=True
        )
        draft.replace(place)
    return place


@contextlib.contextmanager
def _timer(python, start, **where):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([python, "-c", start + _TIMING], **pipes, **where) as process:

        def timed(position):
            """Its proven length, and the CPU time."""
            print(pack_position(position).hex(), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield timed


def our_timer(python=sys.executable):
    return _timer(python, _OURS, cwd=CACHE)


def release_timer():
    root = _release()
    path = os.pathsep.join(str(root / part) for part in ("", "host", "firmware"))
    return _timer(sys.executable, _THEIRS, cwd=root, env=os.environ | {"PYTHONPATH": path})
