"""The home menu."""

from handheld.hardware.battery import FULL, LOW, UNKNOWN, USB
from handheld.runtime.activities import OVER
from handheld.ui import icons, layouts
from handheld.ui.canvas import Canvas
from handheld.ui.texts import N_, _, pgettext
from shared_rules.stored.games import QUICK, RACE, REFEREE

_LAST_GAME = {
    QUICK: N_("✚ choose  ● last: quick"),
    REFEREE: N_("✚ choose  ● last: referee"),
    RACE: N_("✚ choose  ● last: race"),
}
_GAUGE_MS = 10_000


def _power(level: int) -> str:
    if level in (USB, UNKNOWN):
        return "USB" if level == USB else icons.EMPTY + " " + _("unknown")
    return (_("low") + " " if level == LOW else "") + layouts.battery(level, FULL)


def home(canvas: Canvas, battery_level: int, last: str, state: str) -> int:
    click = "" if not last else _("Again") if state == OVER else pgettext("short", "Resume")
    hint = _(_LAST_GAME[last]) if last else _("✚ flick  ● click  ▬ hold it")
    labels = (_("Referee"), _("Race"), _("More"), _("Quick"), click)
    layouts.cross(canvas, "Bidglass\t" + _power(battery_level), labels, hint)
    return _GAUGE_MS
