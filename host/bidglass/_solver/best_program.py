"""The proven best race program. It needs big integers, so it is for the laptop only.

For each state that the car can be in after some slots, one integer has a bit for every set of
used tiles that leads there. Trying a tile is then one mask and one shift for all those sets.
"""

from collections import defaultdict
from functools import cache

from shared_rules.race.controller import COMMANDS, SLOTS, TILES
from shared_rules.race.planner import Rehearsal


@cache
def _places() -> dict[str, tuple[int, int]]:
    """A set of tiles is a number with a digit for each command.

    This gives each digit's weight, and the sets that have such a tile left.
    """
    size, weights = 1, {}
    for command in COMMANDS:
        weights[command] = size
        size *= TILES.count(command) + 1
    places = {}
    for command, weight in weights.items():
        stock = TILES.count(command)
        period = "0" * weight + "1" * (stock * weight)
        places[command] = weight, int(period * (size // len(period)), 2)
    return places


def best_program(rehearsal: Rehearsal) -> list[str]:
    """The best program gets furthest, and then has the most batteries.

    Among equals, it has the most shields and leaves the car upright.
    """
    after = cache(rehearsal.after)
    layers = [{rehearsal.start: 1}]
    for _ in range(SLOTS):
        layer: dict[int, int] = defaultdict(int)
        for state, sets in layers[-1].items():
            for command, (weight, have_one) in _places().items():
                if usable := sets & have_one:
                    layer[after(state, command)] |= usable << weight
        layers.append(layer)

    def merit(state: int) -> tuple[int, ...]:
        car = rehearsal.load(state)
        return car.row, car.batteries, car.shields, -car.skips, -rehearsal.crashed

    state = max(layers[-1], key=merit)
    used = layers.pop()[state].bit_length() - 1
    program: list[str] = []
    for earlier in reversed(layers):
        state, used, command = next(
            (before, used - weight, command)
            for before, sets in earlier.items()
            for command, (weight, have_one) in _places().items()
            if used >= weight
            and (sets & have_one) >> (used - weight) & 1
            and after(before, command) == state
        )
        program.insert(0, command)
    return program
