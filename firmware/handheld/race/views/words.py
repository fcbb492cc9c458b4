"""What drivers and tiles are called, and what a car has left."""

from handheld.ui import icons, layouts
from handheld.ui.texts import N_, _, ngettext
from shared_rules.race.car import Car
from shared_rules.race.controller import COMMANDS
from shared_rules.race.match import Race
from shared_rules.race.words import MEANINGS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

MODELS = (
    # Translators: the cars' names. They are free inventions, after each car's ability.
    N_("Daredevil"), N_("Supercharger"), N_("Drifter"), N_("Gunner"),
    N_("Guardian"), N_("Long-life"), N_("Tank"), N_("Off-roader"),
)  # fmt: skip
# A lesson's blank tile has no meaning.
TILE_ICONS = {tile: bytes((icons.TILES + number,)) for number, tile in enumerate(COMMANDS)}


def meaning_of(tile: str) -> str:
    return _(MEANINGS[COMMANDS.index(tile)])


def icons_of(tiles: "Sequence[str]") -> str:
    return " ".join([chr(TILE_ICONS[tile][0]) for tile in tiles if tile in TILE_ICONS])


def name_of(race: Race, index: int) -> str:
    """A guest or a bot goes by their car's model."""
    driver = race.drivers[index]
    return driver.short or driver.name or _(MODELS[driver.model])


def label_of(race: Race, index: int) -> str:
    """The driver's name with their car, as the track shows it."""
    return f"{icons.CARS[index]} {name_of(race, index)}"


def supplies(car: Car) -> str:
    shields = f" {icons.SHIELD}{car.shields}" if car.shields else ""
    return layouts.battery(car.batteries, car.full) + shields


def round_title(race: Race) -> str:
    return _("Round {round}").format(round=race.round)


def clock_seconds(race: Race, now: int) -> int:
    """The seconds count down to a deadline, and otherwise up."""
    return (race.time_left(now) + 999) // 1000 if race.deadline else race.elapsed(now) // 1000


def effort_text(race: Race, effort: int) -> str:
    if race.counts_slides():
        return ngettext("{n} slide", "{n} slides", effort).format(n=effort)
    return _("{seconds}.{tenths} s").format(seconds=effort // 1000, tenths=effort // 100 % 10)
