"""What a whole `bidglass` command costs."""

import json
import os
import subprocess
import sys
from typing import NamedTuple

# A child's peak of memory starts at that of its parent, so a small process stands between.
_MEASURING = """import json, resource, subprocess, sys, time
began = time.monotonic()
ran = subprocess.run(sys.argv[1:], capture_output=True, text=True)
seconds, used = time.monotonic() - began, resource.getrusage(resource.RUSAGE_CHILDREN)
peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
print(json.dumps([ran.returncode, ran.stdout, seconds, used.ru_utime + used.ru_stime, peak / 1e6]))"""


class Cost(NamedTuple):
    status: int
    output: str
    seconds: float
    cpu_seconds: float
    megabytes: float


def cost_of(*arguments, python=sys.executable, **options):
    words = [sys.executable, "-c", _MEASURING, python, "-m", "bidglass", *map(str, arguments)]
    return Cost(*json.loads(subprocess.check_output(words, **options)))


def cached_cost_of(folder, *arguments):
    """A command that must succeed, with bytecode cached as pip leaves it. The first run writes that."""
    caching = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{folder}/cache"}
    cost = cost_of(*arguments, cwd=folder, env=os.environ | caching)
    assert cost.status == 0, arguments
    return cost
