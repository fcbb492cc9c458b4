"""Asking whether a shield should pay for a damage."""

from handheld.race.in_play import RaceInPlay
from handheld.race.views.turn_panel import Scene, shield_question
from handheld.ui.gestures import DOWN, LONG, TICK, UP
from shared_rules import sounds
from shared_rules.race.trace import ASKS_SHIELD


def is_wanted(play: RaceInPlay, scene: "Scene | None", index: int, cause: str) -> bool:
    """In a turn, the `scene` has the cars as they stand now."""
    car = (scene.cars if scene else play.game.cars)[index]
    if not play.game.has_shield_choice(index, car):
        return car.can_shield()
    play.tell_of(scene.facts(ASKS_SHIELD, index) if scene else [index])
    gesture = TICK
    while gesture not in (UP, DOWN, LONG):  # `ask` would be one call too many for the C stack.
        gesture = play.device.show(shield_question, play, scene, index, cause)
    if gesture == LONG:
        play.open_menu()
    return gesture == UP


def sound_damage(play: RaceInPlay, shielded: bool) -> None:
    play.device.buzzer.play(sounds.SHIELD if shielded else sounds.DAMAGE)


def take_damage(play: RaceInPlay, index: int, cause: str, may_shield: bool = True) -> bool:
    """Deals a damage outside a turn, and returns whether a shield pays for it."""
    shielded = may_shield and is_wanted(play, None, index, cause)
    if not play.game.cars[index].skips:
        sound_damage(play, shielded)
    return shielded
