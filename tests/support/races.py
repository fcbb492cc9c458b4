"""Whole races between bots, with no handheld."""

from shared_rules.race import events
from shared_rules.race.controller import surplus
from shared_rules.race.drivers import Driver
from shared_rules.race.match import DRIVING, Race
from shared_rules.race.planner import Planner
from shared_rules.race.turn import TurnWatcher
from tests.support.random_play import choices_of_a_turn


class _Shielding(TurnWatcher):
    answers = ()

    def wants_shield(self, car, cause):
        self.answers += (True,)
        return True


def happen(game, *event, now=0):
    assert game.apply(event, now) == 0, event


def play_round(race, programs, efforts, boosts=False, after_slot=lambda turn, cars: None):
    for index in race.racing():
        happen(race, events.SUBMIT, index, programs[index], efforts[index])
    drive_round(race, boosts, after_slot)


def drive_round(race, boosts=False, after_slot=lambda turn, cars: None):
    """Shields pay for all damage that they may. With `boosts`, they are also spent as a bot would."""
    happen(race, events.HAND_OUT_SMILEYS, race.can_shield_slowest())
    while race.phase == DRIVING:
        watcher = _Shielding()
        count = choices_of_a_turn(
            race, watcher, lambda t: boosts and race.bot_boosts(t), after_slot
        )
        happen(race, events.DRIVE, watcher.answers, count)


def race_of_bots(track, levels, rng, abilities=None, after_slot=lambda turn, cars: None, **options):
    """The smileys are random. Returns the race, which is over unless 300 rounds were too few."""
    drivers = tuple(
        Driver(model, rng.choice(track.start_lanes()), level)
        for model, level in zip(abilities or [8] * len(levels), levels, strict=True)
    )
    race = Race(options, drivers, rng.below(1000), track)
    while race.round < 300:
        programs, efforts = {}, {}
        for index in race.racing():
            planner = Planner(race.rehearsal(index), levels[index], rng)
            while not planner.step():
                pass
            assert not surplus(planner.program)
            programs[index], efforts[index] = planner.program, rng.below(1000)
        play_round(race, programs, efforts, True, after_slot)
        if race.is_over():
            break
        happen(race, events.NEXT_ROUND)
    return race
