"""A turn. It becomes an event once it has been shown and its choices are made."""

from handheld.race.flows.show_turn import TurnOnScreen
from handheld.race.in_play import RaceInPlay
from handheld.race.views import turn_panel as views
from handheld.ui import layouts
from handheld.ui.gestures import CLICK, CLICKS, LEFT, UP
from handheld.ui.texts import _
from shared_rules.race import events
from shared_rules.race.coach import Coach
from shared_rules.race.trace import ASKS_BOOST

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def _advice(play: RaceInPlay, driven: "Sequence[str]") -> "Sequence[str]":
    """The coach's better program, if it has one that the player wants to watch."""
    device, race = play.device, play.game
    rehearsal, start = race.rehearsal(race.driver()), race.cars[race.driver()].row
    coach = Coach(rehearsal, race.seed)
    device.loop.task = coach.step
    while device.loop.task is not None:
        device.show(layouts.notice, _("Coach"), _("Let me see..."), ms=100)
    yours = views.program_lines(_("You"), driven, rehearsal.drive(driven), start)
    program = coach.better_than(driven)
    better = views.program_lines(_("Better"), program, rehearsal.drive(program), start)
    better = better if program else []
    return (
        program if device.ask(CLICKS, views.coach, race, yours, better) == CLICK and better else ()
    )


def _wants_boost(play: RaceInPlay, shown: TurnOnScreen) -> bool:
    if not play.game.is_person(play.game.driver()):
        return play.game.bot_boosts(shown.scene.turn)
    shown.scene.remark = _("Spend a shield to go 2 more?")
    return shown.ask(_("↑ yes  ● no"), (UP, CLICK), ASKS_BOOST) == UP


def drive(play: RaceInPlay) -> None:
    race, index = play.game, play.game.driver()
    program, is_person = race.programs[index] or (), race.is_person(index)
    shown, boosts = TurnOnScreen(play, program), 0
    shown.run()
    turn = shown.scene.turn
    while turn.can_boost() and _wants_boost(play, shown):
        shown.boost()
        boosts += 1
    gain = _("Rows: {gain}").format(gain=f"{turn.car.row - race.cars[index].row:+d}")
    gain = _("Over the line!") if turn.car.row >= turn.track.rows else gain
    shown.scene.remark = f"{gain}\n{_('←again ↑coach') if is_person else _('←again')}"
    while True:
        gesture = shown.ask(_("●ok ▬help"), (CLICK, LEFT, UP) if is_person else (CLICK, LEFT))
        if gesture == CLICK:
            break
        again = program if gesture == LEFT else _advice(play, program)
        if again:
            replay = TurnOnScreen(play, again, shown.answers if gesture == LEFT else ())
            replay.scene.title = shown.scene.title if gesture == LEFT else _("Coach's idea")
            replay.run()
    play.apply(events.DRIVE, tuple(shown.answers), boosts)
