"""Spelling a name."""

from handheld.ui import layouts
from handheld.ui.canvas import Canvas
from handheld.ui.texts import _


def letters(canvas: Canvas, name: list[str], at: int) -> None:
    layouts.page(canvas, _("New name"), _("↕ letter  ↔ place  ● ok"))
    canvas.box(8 + 16 * at, 19, 16, 22, 1)
    for place, letter in enumerate(name):
        canvas.centred(letter, 24, 2, 16 + 16 * place)
        canvas.box(9 + 16 * place, 43, 14, 1, 1)
