"""From the home menu into a race, and the race from phase to phase."""

from handheld.race.flows import drive_turn, legend, standings
from handheld.race.in_play import RaceInPlay
from handheld.race.views.words import round_title
from handheld.runtime import activities
from handheld.runtime.device import Device
from handheld.runtime.game_in_play import saved_game
from handheld.ui import dialogs
from handheld.ui.texts import _
from shared_rules.race import events
from shared_rules.race.match import DRIVING, PROGRAMMING, STANDINGS, Race, resumed_race

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.runtime.game_in_play import Flow


def _show_legend(play: RaceInPlay) -> None:
    legend.leaf_through(play)


def _take_back(play: RaceInPlay) -> bool:
    return play.undo()


def _menu(play: RaceInPlay) -> None:
    def entries() -> "list[dialogs.Entry]":
        own: list[dialogs.Entry] = [(_("Go on"), lambda play: True), (_("Legend"), _show_legend)]
        if play.game.at_table and play.game.can_undo():
            own.append((_("Undo"), _take_back))
        return play.menu_entries(own + [dialogs.sound_entry(play.device)])

    play.device.loop.task = None
    if not play.game.glass.paused:
        play.apply(events.PAUSE)  # where a clock is running
    for action in dialogs.menu(play.device, _("Race") + "\t" + round_title(play.game), entries):
        # The menu stays open for the next Redo, as the screen that times a table has no gesture for
        # it.
        if action(play) and not (action is RaceInPlay.redo and play.game.can_redo()):
            return


def _flow_at_a_table(race: Race) -> "Flow":
    from handheld.race.flows import enter_program, keep_score, time_players

    if race.phase == PROGRAMMING:
        return time_players.time_players
    return enter_program.enter_program if race.track else keep_score.keep_score


def _flow_of(race: Race) -> "Flow":
    """Only the flows for where this race is played are loaded."""
    if race.allows(events.HAND_OUT_SMILEYS):
        return standings.hand_out_smileys
    if race.phase not in (PROGRAMMING, DRIVING):
        return standings.show_standings if race.phase == STANDINGS else standings.celebrate
    if race.allows(events.DRIVE):
        return drive_turn.drive
    if race.at_table:
        return _flow_at_a_table(race)
    from handheld.race.flows import slide_tiles

    return slide_tiles.program_all


def play(device: Device, game: str, how: int) -> None:
    race = saved_game(device, game, how, resumed_race)
    if not race or how == activities.NEW:
        with device.loan(quietly=True):
            from handheld.race.flows import setup

            race = setup.choose(device, race)
            del setup
    if race:
        device.busy()
        in_play = RaceInPlay(device, game)
        in_play.next_game = in_play.rematch_of(race) if race.is_over() else race
        in_play.run(_flow_of, _menu)
