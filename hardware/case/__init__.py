"""The case: its shapes, mock-ups of what goes into it, and the checks that they fit."""

from pathlib import Path

PRINTS = Path(__file__).parent / "print"
