"""The self-test's pictures."""

from handheld.ui import layouts
from handheld.ui.canvas import LINE, Canvas
from handheld.ui.texts import _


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


def push(canvas: Canvas, request: str, is_analog: bool, patience_ms: int) -> "int | None":
    """When the patience is used up, it says what may be wrong."""
    if patience_ms > 0:
        layouts.notice(canvas, _("Stick"), request, _("▬ skip"), 2)
        canvas.centred(_("as far as it goes") if is_analog else "", 43)
        return patience_ms
    if is_analog:
        text = _("Nothing yet? Check the wires. For five switches, run 'make flash PROFILE=5way'.")
    else:
        text = _(
            "Nothing yet? Check the wires. For an analog stick, run 'make flash PROFILE=analog'."
        )
    layouts.message(canvas, request, text, _("▬ skip"))
    return None
