"""At a table with no track: the table drives, and the handheld counts batteries, shields and places."""

from handheld.race.flows import shields
from handheld.race.in_play import RaceInPlay
from handheld.race.views import at_table as views
from handheld.race.views.words import name_of, supplies
from handheld.ui import dialogs
from handheld.ui.gestures import CLICK, DOWN, LONG, RIGHTWARD
from handheld.ui.texts import _
from shared_rules.race import events
from shared_rules.race.match import Race


def _in_order(race: Race) -> list[int]:
    return [index for index in race.order if index not in race.places]


def _service(play: RaceInPlay, index: int) -> None:
    race = play.game
    upward = events.SKIP_SLOT if race.can_report(events.SKIP_SLOT, index) else events.CHARGE
    kinds = (upward, events.BOOST, events.DAMAGE)  # by flick
    words = (
        _("Charge") if upward == events.CHARGE else _("Skipped a slot"),
        _("Boost"),
        _("Damage"),
    )
    labels = [word if race.can_report(kind, index) else "" for word, kind in zip(words, kinds)]
    title = f"{name_of(race, index)}\t{supplies(race.cars[index])}"
    gesture = dialogs.point(play.device, title, labels + [""])
    if gesture == DOWN:
        play.apply(events.DAMAGE, index, shields.take_damage(play, index, _("damage")))
    elif gesture != LONG:
        play.apply(kinds[gesture], index)


def _count_cars_ahead(play: RaceInPlay) -> None:
    race, racing = play.game, play.game.racing()
    ahead, row = [0] * len(race.cars), 0
    while True:
        rows = [f"{name_of(race, index)}\t{ahead[index]}" for index in racing]
        hint = _("↔ change  ● ok  ▬ back")
        row, gesture = dialogs.pick(play.device, _("Cars ahead of each"), rows, row, hint)
        if gesture == LONG or (
            gesture == CLICK and not play.apply(events.COUNT_AHEAD, tuple(ahead))
        ):
            return
        if gesture == CLICK:
            play.device.refuse(_("Cannot be. Like 0, 1, 1, 3"))
        ahead[racing[row]] = (ahead[racing[row]] + RIGHTWARD[gesture]) % len(racing)


def _declare_finisher(play: RaceInPlay) -> None:
    race, racing = play.game, _in_order(play.game)
    title = _("Who is next over the line?") if race.places else _("Who won?")
    row = dialogs.choose(play.device, title, [name_of(race, index) for index in racing])
    if row is not None:
        play.apply(events.DECLARE_FINISHER, racing[row])


def keep_score(play: RaceInPlay) -> None:
    """The cars stand in driving order."""

    def car_entry(index: int) -> "dialogs.Entry":
        return views.car_row(race, index), lambda play: _service(play, index)

    race, choice, round_number = play.game, 0, play.game.round
    while race.allows(events.COUNT_AHEAD) and race.round == round_number:
        entries = [car_entry(index) for index in _in_order(race)] + [
            (_("Next round"), _count_cars_ahead),
            (_("A car has finished"), _declare_finisher),
            (_("Menu"), RaceInPlay.open_menu),
        ]
        title, rows = (
            _("Round {round}: drive").format(round=race.round),
            [row for row, _act in entries],
        )
        choice, gesture = dialogs.pick(
            play.device, title, rows, min(choice, len(rows) - 1), _("↕ choose  ● ok  ▬ undo")
        )
        if gesture == LONG:
            play.undo_or_menu()
        elif gesture == CLICK:
            entries[choice][1](play)
