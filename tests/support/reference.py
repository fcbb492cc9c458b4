"""The reference positions, where a checkout has them beside it."""

import json
from pathlib import Path

import pytest

from bidglass._formats.robots.positions import load_positions

DATA = Path(__file__).resolve().parents[3] / "shared" / "data"
IMAGES = DATA.with_name("images")
needs_reference = pytest.mark.skipif(
    not DATA.is_dir(), reason="no reference data beside the checkout"
)


def optima_in(path):
    """Each position for which the file states one, whether it must ricochet, and the length."""
    records = [json.loads(line) for line in path.read_text().splitlines()]
    if "walls" in records[0]:
        for record, entry in zip(records, load_positions(str(path)), strict=True):
            for ricochet, key in ((False, "optimal"), (True, "optimal_ricochet")):
                if record.get(key) is not None:
                    yield entry.position, ricochet, record[key]
