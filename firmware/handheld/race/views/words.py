"""What cars are called, and what they have left."""

from handheld.texts import N_, _, ngettext
from handheld.ui import icons, layouts
from shared_rules.race.car import Car
from shared_rules.race.match import Race

MODELS = (
    # Translators: the cars' names. They are free inventions, after each car's ability.
    N_("Daredevil"), N_("Supercharger"), N_("Drifter"), N_("Gunner"),
    N_("Guardian"), N_("Long-life"), N_("Tank"), N_("Off-roader"),
)  # fmt: skip


def model_of(race: Race, index: int) -> str:
    return _(MODELS[race.drivers[index].model])


def name_of(race: Race, index: int) -> str:
    return f"{index + 1} {model_of(race, index)}"


def supplies(car: Car) -> str:
    shields = f" {icons.SHIELD}{car.shields}" if car.shields else ""
    return layouts.battery(car.batteries, car.full) + shields


def round_title(race: Race) -> str:
    return _("Round {round}").format(round=race.round)


def effort_text(race: Race, effort: int) -> str:
    if race.counts_slides():
        return ngettext("{n} slide", "{n} slides", effort).format(n=effort)
    return _("{seconds}.{tenths} s").format(seconds=effort // 1000, tenths=effort // 100 % 10)
