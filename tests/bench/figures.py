"""What every benchmark takes and gives. Each module has `run(options)`, which yields figures."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Options:
    full: bool = False
    positions: Path | None = None


@dataclass(frozen=True)
class Figure:
    name: str
    measured: str
    target: str = ""
    met: bool | None = None  # None where there is no target


def percentile(values, percent):
    """The nearest-rank percentile."""
    ordered = sorted(values)
    return ordered[max(-(-len(ordered) * percent // 100) - 1, 0)]
