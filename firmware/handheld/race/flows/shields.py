"""Asking whether a shield should pay for a damage."""

from handheld import sounds
from handheld.gestures import DOWN, UP
from handheld.race.in_play import RaceInPlay
from handheld.race.views.driving import shield_question
from shared_rules.race.car import Car


def is_wanted(play: RaceInPlay, index: int, car: Car, cause: str) -> bool:
    """`car` is as it stands now, which in a turn is not yet as the race has it."""
    if not play.game.has_shield_choice(index, car):
        return car.can_shield()
    return play.device.ask((UP, DOWN), shield_question, play.game, index, car, cause) == UP


def sound_damage(play: RaceInPlay, shielded: bool) -> None:
    play.device.buzzer.play(sounds.SHIELD if shielded else sounds.DAMAGE)


def take_damage(play: RaceInPlay, index: int, cause: str) -> bool:
    """Outside a turn. Returns whether a shield pays."""
    car = play.game.cars[index]
    shielded = is_wanted(play, index, car, cause)
    if not car.skips:
        sound_damage(play, shielded)
    return shielded
