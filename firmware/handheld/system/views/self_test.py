"""The self-test's picture."""

from handheld.texts import _
from handheld.ui.canvas import LINE, Canvas


def edges(canvas: Canvas, driver: str, rotated: bool) -> None:
    canvas.clear()
    canvas.frame(0, 0, 128, 64)
    canvas.centred(_("Self-test"), 5)
    for line, text in enumerate(
        canvas.wrap(_("Is this upright, with a line on all four edges?"), 112)
    ):
        canvas.centred(text, 18 + LINE * line)
    canvas.centred(driver.upper() + (", " + _("turned") if rotated else ""), 40)
    canvas.centred(_("● yes  ✚ no  ▬ skip"), 53)
