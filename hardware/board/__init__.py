"""The circuit board: its layout, and the files that are made from it."""

from pathlib import Path

KICAD = Path(__file__).parent / "kicad"
ORDER = Path(__file__).parent / "order"
GERBERS = ORDER / "bidglass-gerbers.zip"
SURVEY = KICAD / "survey.json"
