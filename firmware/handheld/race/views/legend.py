"""What the pictures mean."""

from handheld.race.views.words import MODELS, icons_of, label_of, meaning_of
from handheld.ui import icons, layouts
from handheld.ui.canvas import LINE, Canvas
from handheld.ui.texts import N_, _
from shared_rules.race.match import Race
from shared_rules.race.words import ABILITIES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

CARPET, SPEEDER, OBSTACLE, PUDDLE, BLOCKED = 0, 1, 2, 3, 4
BATTERY, LYING, SHIELD, BEHIND, SLOWEST = 5, 6, 7, 8, 9
PATH, END, GAIN, BURST, CRASH = 10, 11, 12, 13, 14
_SIGNS = (
    icons.CARPET, icons.SPEEDER, icons.OBSTACLE, icons.PUDDLE, icons.BLOCKED,
    icons.CHARGED, icons.LYING, icons.SHIELD, icons.SHIELD, icons.SMILEYS[3],
    icons.DIAGONALS[1], icons.END, "+", icons.BURST, icons.NO,
)  # fmt: skip
_SIGN_TEXTS = (
    N_("on carpet: move only 1"), N_("on a speeder: go 1 more"), N_("obstacle or car: lose ▮"),
    N_("puddle: swaps left, right"), N_("block, wall: lose ▮, stop"),
    N_("each hit costs a battery"), N_("none left: skip three tiles"),
    N_("a shield can stop a hit"), N_("cars behind get shields"),
    N_("slowest to plan: lose ▮"),
    N_("where your tiles will drive"), N_("where your car will stop"), N_("how many rows it gains"),
    N_("it runs into something"), N_("a crash: the rest is lost"),
)  # fmt: skip
# Each page's title, and its tiles or signs.
_TITLES = (N_("Tiles"), N_("More tiles"), N_("Spaces"), N_("Damage"), N_("Preview"))
_PAGES = (
    ("F2", "L1", "R2", "B", "J"),
    ("T", "M", "C", "+", "-"),
    (CARPET, SPEEDER, OBSTACLE, PUDDLE, BLOCKED),
    (BATTERY, LYING, SHIELD, BEHIND, SLOWEST),
    (PATH, END, GAIN, BURST, CRASH),
)


def entries(canvas: Canvas, title: str, keys: "Sequence[str | int]", hint: str) -> None:
    """A key is a tile, or the number of a sign."""
    layouts.page(canvas, title, hint)
    for line, key in enumerate(keys):
        y = layouts.BODY_Y + LINE * line
        if isinstance(key, str):
            icon, text = icons_of((key,)), meaning_of(key)
        else:
            icon, text = _SIGNS[key], _(_SIGN_TEXTS[key])
        canvas.centred(icon, y, 1, 5)
        canvas.row(text, 13, y)


def controller_text() -> str:
    return _(
        "A flick slides a tile into the gap. The lit tiles drive your car, row by row, from the left."
    )


def page_count(race: Race) -> int:
    return len(_PAGES) - (not race.options["preview"]) + 1 + len(race.cars)


def page(canvas: Canvas, race: Race, number: int, hint: str) -> None:
    count = page_count(race)
    place = f"\t{number + 1}/{count}"
    index = number - count + len(race.cars)
    if index < -1:
        entries(canvas, _(_TITLES[number]) + place, _PAGES[number], hint)
    elif index < 0:
        layouts.message(canvas, _("Controller") + place, controller_text(), hint)
    else:
        model = race.drivers[index].model
        text = _(ABILITIES[model]) if race.options["abilities"] else _("Abilities are off.")
        text = f"{_(MODELS[model])}: {text}" if race.drivers[index].name else text
        layouts.message(canvas, label_of(race, index) + place, text, hint)
