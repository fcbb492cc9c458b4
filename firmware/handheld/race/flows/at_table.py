"""Refereeing the printed game: the start signal, the smileys, batteries and shields."""

from handheld import sounds
from handheld.gestures import CLICK, CLICKS, DOWN, DOWNWARD, LONG, RIGHTWARD, TICK
from handheld.race.flows import shields
from handheld.race.in_play import RaceInPlay
from handheld.race.views import at_table as views
from handheld.race.views.words import name_of, round_title, supplies
from handheld.texts import _
from handheld.ui import dialogs
from shared_rules.race import events
from shared_rules.race.controller import COMMANDS, GAP, SLOTS, surplus
from shared_rules.seats import usual_seats


def _give_start_signal(play: RaceInPlay) -> None:
    race = play.game
    title, text = round_title(race), views.start_text(race)
    if race.timed:
        text = _("The clock has stopped. Click to let it run on.")
    if not dialogs.message(play.device, title, text, _("● start  ▬ undo")):
        play.undo_or_menu()
        return
    if race.timed:
        play.apply(events.PAUSE)
    else:
        play.apply(events.START, tuple(race.waiting()))
    play.device.buzzer.play(sounds.START)


def time_players(play: RaceInPlay) -> None:
    """Deals with one gesture."""
    race, seats = play.game, usual_seats(len(play.game.cars))
    if not race.timed or race.glass.paused:
        _give_start_signal(play)
        return
    gesture = play.show(views.timing)
    if gesture == LONG:
        play.undo_or_menu()
    elif gesture in seats and not play.apply(events.DONE, seats.index(gesture), on_the_flick=True):
        play.device.buzzer.play(sounds.TEN_SECONDS if race.deadline else sounds.ACCEPTED)


def _is_meant(play: RaceInPlay, tiles: list[str]) -> bool:
    extra = ", ".join([_("the gap") if tile == GAP else tile for tile in surplus(tiles)])
    text = _("This uses {tiles} more often than one controller can. Drive anyway?")
    return not extra or dialogs.confirm(play.device, _("Check the tiles"), text.format(tiles=extra))


def enter_program(play: RaceInPlay) -> None:
    tiles, at = [GAP] * SLOTS, 0
    while True:
        gesture = play.device.show(views.program, play.game, tiles, at, repeat=True)
        if gesture == LONG:
            play.undo_or_menu()
            return
        if gesture == CLICK and _is_meant(play, tiles):
            play.apply(events.ENTER_PROGRAM, tuple(tiles))
            return
        tiles[at] = COMMANDS[(COMMANDS.index(tiles[at]) + DOWNWARD[gesture]) % len(COMMANDS)]
        at = (at + RIGHTWARD[gesture]) % SLOTS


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
    race = play.game
    ahead, index, gesture = [0] * len(race.cars), 0, TICK
    while gesture not in CLICKS:
        ahead[index] = (ahead[index] + RIGHTWARD[gesture]) % len(ahead)
        rows = [f"{name_of(race, each)}\t{count}" for each, count in enumerate(ahead)]
        hint = _("↔ change  ● ok  ▬ back")
        index, gesture = dialogs.pick(play.device, _("Cars ahead of each"), rows, index, hint)
    if gesture == CLICK:
        play.apply(events.COUNT_AHEAD, tuple(ahead))


def _declare_winner(play: RaceInPlay) -> None:
    race = play.game
    winner = dialogs.choose(
        play.device, _("Who won?"), [name_of(race, each) for each in race.order]
    )
    if winner is not None:
        play.apply(events.DECLARE_WINNER, race.order[winner])


def keep_score(play: RaceInPlay) -> None:
    """With no track, the table drives and the handheld counts. The cars stand in driving order."""

    def car_entry(index: int) -> "dialogs.Entry":
        return views.car_row(race, index), lambda play: _service(play, index)

    race, choice, round_number = play.game, 0, play.game.round
    while race.allows(events.COUNT_AHEAD) and race.round == round_number:
        entries = [car_entry(index) for index in race.order] + [
            (_("Next round"), _count_cars_ahead),
            (_("A car has won"), _declare_winner),
            (_("Menu"), RaceInPlay.open_menu),
        ]
        title, hint = (
            _("Round {round}: drive").format(round=race.round),
            _("↕ choose  ● ok  ▬ undo"),
        )
        choice, gesture = dialogs.pick(
            play.device, title, [row for row, _act in entries], choice, hint
        )
        if gesture == LONG:
            play.undo_or_menu()
        elif gesture == CLICK:
            entries[choice][1](play)
