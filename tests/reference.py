"""The reference positions, where a checkout has them beside it."""

from pathlib import Path

import pytest

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"
needs_reference = pytest.mark.skipif(
    not DATA.is_dir(), reason="no reference data beside the checkout"
)
