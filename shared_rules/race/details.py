"""The shapes of a race's events, for those that come from outside."""

from shared_rules.race import events
from shared_rules.race.controller import COMMANDS, SLOTS
from shared_rules.race.drivers import MAX_CARS
from shared_rules.shapes import is_flag, is_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shared_rules.shapes import Details

_MOST_CHOICES = 64  # in one turn


def _is_tile(value: "Any") -> bool:
    return isinstance(value, str) and value in COMMANDS


DETAILS: "Details" = {
    events.START: (lambda cars: is_row(cars, MAX_CARS, MAX_CARS),),
    events.PAUSE: (),
    events.SLIDE: (4,),
    events.DONE: (MAX_CARS,),
    events.HAND_OUT_SMILEYS: (is_flag,),
    events.ENTER_PROGRAM: (lambda program: is_row(program, _is_tile, SLOTS),),
    events.DRIVE: (lambda answers: is_row(answers, is_flag, _MOST_CHOICES), _MOST_CHOICES),
    events.NEXT_ROUND: (),
    events.DAMAGE: (MAX_CARS, is_flag),
    events.BOOST: (MAX_CARS,),
    events.CHARGE: (MAX_CARS,),
    events.SKIP_SLOT: (MAX_CARS,),
    events.COUNT_AHEAD: (lambda counts: is_row(counts, MAX_CARS, MAX_CARS),),
    events.DECLARE_FINISHER: (MAX_CARS,),
}
