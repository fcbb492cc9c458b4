"""Whole races between bots, with no handheld."""

from shared_rules.race.car import Car
from shared_rules.race.driving import Marshal
from shared_rules.race.match import DRIVING, OVER, Race
from shared_rules.race.planner import Planner


def race_of_bots(track, levels, rng, abilities=None, after_slot=lambda race: None, **options):
    """The smileys are random. Returns the race, which is over unless 300 rounds were too few."""
    cars = [
        Car(ability, rng.choice(track.start_lanes())) for ability in abilities or [8] * len(levels)
    ]
    race = Race(track, cars, rng.below(1000), **options)
    while race.round < 300:
        for index in race.racing():
            planner = Planner(race.rehearsal(index), levels[index], rng)
            while not planner.step():
                pass
            race.submit(index, planner.program, rng.below(1000))
        race.hand_out_smileys(Marshal())
        while race.phase == DRIVING:
            turn = race.start_turn(Marshal())
            for tile in race.programs[race.driver]:
                turn.run(tile)
                after_slot(race)
            while turn.can_boost() and race.bot_boosts():
                turn.boost()
            race.end_turn()
        if race.phase == OVER:
            break
        race.next_round()
    return race
