"""The first release's solver, out of this repository's history, as a baseline and a second opinion."""

import functools
import io
import json
import os
import subprocess
import sys
import tarfile
from pathlib import Path

from shared_rules.robots.packed import pack_position
from tests.pico.toolchain import CACHE

COMMIT = "11a04b1"
# It runs in either release: it reads positions, and prints each one's length and CPU time.
_TIMING = """
import json, sys, time
from bidglass import _solving
from shared_rules.robots.packed import unpack_position
cases, seconds = json.load(sys.stdin)
laptop, results = _solving.LaptopSolver(), []
laptop.compile()
for packed, ricochet in cases:
    position, began = unpack_position(bytes.fromhex(packed)), time.process_time()
    answer = _solving.solve(laptop, position, ricochet, seconds)
    results.append((len(answer.route) if answer.proven and answer.route else None, time.process_time() - began))
print(json.dumps(results))
"""


@functools.cache
def folder():
    """Its sources. A shallow clone lacks them: `git fetch --unshallow` helps."""
    place = CACHE.parent / COMMIT
    if not place.exists():
        words = ["git", "archive", COMMIT, "host", "firmware", "shared_rules"]
        archive = subprocess.run(
            words, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, check=True
        )
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
            files.extractall(draft := place.with_suffix(f".{os.getpid()}"))
        draft.replace(place)
    return place


def solve_on_laptop(cases, seconds=None, root=None):
    """For each (position, ricochet): its proven length or None, and the CPU time, with Numba."""
    root = root or folder()
    path = os.pathsep.join(str(root / part) for part in ("", "host", "firmware"))
    given = json.dumps(
        [[(pack_position(position).hex(), ricochet) for position, ricochet in cases], seconds]
    )
    done = subprocess.run(
        [sys.executable, "-c", _TIMING],
        input=given.encode(),
        stdout=subprocess.PIPE,
        cwd=root,
        env=os.environ | {"PYTHONPATH": path},
        check=True,
    )
    return json.loads(done.stdout)
