"""The circuit board: its layout, and the files that are made from it."""

import os
import shutil
import subprocess
from pathlib import Path

KICAD = Path(__file__).parent / "kicad"
ORDER = Path(__file__).parent / "order"
GERBERS = ORDER / "bidglass-gerbers.zip"
SURVEY = KICAD / "survey.json"
KICAD_PYTHON = os.environ.get("KICAD_PYTHON", "/usr/bin/python3")


def has_kicad() -> bool:
    if not shutil.which(KICAD_PYTHON):
        return False
    probe = [KICAD_PYTHON, "-c", "import pcbnew; assert pcbnew.Version().startswith('6.')"]
    return subprocess.run(probe, capture_output=True).returncode == 0
