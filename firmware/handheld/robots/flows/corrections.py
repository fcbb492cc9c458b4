"""Putting right what was entered wrongly: a bid, a score, a robot's cell."""

from handheld.robots.in_play import MatchInPlay
from handheld.robots.refereed import RefereedMatch
from handheld.robots.views import corrections as views
from handheld.robots.views.words import label_of, name_of, robot_label
from handheld.ui import dialogs, layouts
from handheld.ui.gestures import CLICK, CLICKS, FLICKS, LONG, RIGHTWARD, TICK, UP
from handheld.ui.texts import _
from shared_rules.robots import events
from shared_rules.robots.moves import in_play
from shared_rules.robots.players import MOST_POINTS, at_side
from shared_rules.robots.targets import cell_name
from shared_rules.seats import ALONG


def _pointed_at(play: MatchInPlay, side: int) -> int:
    """The player at this side, or -1 for nobody."""
    players, labels = play.game.players, [""] * 4
    there = at_side(players, side)
    if len(there) < 2:
        return there[0] if there else -1
    for flick, player in zip(ALONG[side], there):
        labels[flick] = name_of(players, player)
    flick = dialogs.point(play.device, _("Who?"), labels)
    return -1 if flick == LONG else there[ALONG[side].index(flick)]


def _hand_over(play: MatchInPlay, giver: int, taker: int) -> bool:
    device, match = play.device, play.game
    numbers = dict(match.bids)
    if taker in (-1, giver):
        device.refuse()
        return False
    name = name_of(match.players, taker)
    if taker in numbers:
        question = _("{name} has bid {bid} already. Drop that bid?")
        if not dialogs.confirm(
            device, _("Correct a bid"), question.format(name=name, bid=numbers[taker])
        ):
            return False
    device.screen.toast(_("{bid} goes to {name}").format(bid=numbers[giver], name=name))
    return not play.apply(events.HAND_OVER, giver, taker)


def bid(play: MatchInPlay) -> bool:
    device, match = play.device, play.game
    made = [each for each in match.bids if each[0] != match.computer()]
    rows = [f"{label_of(match.players, player)}\t{number}" for player, number in made]
    index = dialogs.choose(device, _("Which bid is wrong?"), rows)
    device.stick.ignore_echo(CLICK)
    while index is not None:
        giver, number = made[index]
        gesture = device.ask(FLICKS + CLICKS, views.whose_bid, match, number)
        if gesture == LONG:
            break
        if gesture == CLICK:
            device.screen.toast(_("{bid} is withdrawn").format(bid=number))
            return not play.apply(events.WITHDRAW, giver)
        if _hand_over(play, giver, _pointed_at(play, gesture)):
            return True
    return False


def scores(play: MatchInPlay) -> bool:
    match, index, gesture = play.game, 0, TICK
    points = list(match.scores)
    names = [label_of(match.players, each) for each in range(len(points))]
    rows = [f"{name}\t{score}" for name, score in zip(names, points)]
    while gesture not in CLICKS:
        points[index] = max(-MOST_POINTS, min(points[index] + RIGHTWARD[gesture], MOST_POINTS))
        rows[index], hint = f"{names[index]}\t{points[index]}", _("↔ correct  ● ok  ▬ back")
        index, gesture = dialogs.pick(play.device, _("Scores"), rows, index, hint)
    if gesture == CLICK:
        play.apply(events.CORRECT_SCORES, tuple(points))
    return match.is_over()


def robots(play: RefereedMatch) -> None:
    device, match, choice = play.device, play.game, 0
    device.busy()
    from handheld.robots.flows.cursor import free_cell

    view, present = play.board_view, in_play(match.robots)
    while True:
        cells = match.seen or match.robots
        rows = [f"{robot_label(robot)}\t{cell_name(cells[robot])}" for robot in present]
        chosen = dialogs.choose(device, _("Move which robot?"), rows, choice)
        if chosen is None:
            return
        choice, cell = chosen, free_cell(device, view, cells, present[chosen])
        if cell is not None:
            play.apply(events.MOVE_ROBOT, present[choice], cell)


def after_seen_route(play: RefereedMatch) -> bool:
    """Returns whether the next round may start."""
    text = _("The runner is on the target now. Has the route moved other robots too?")
    details = layouts.message, _("It worked"), text, _("↑ yes  ● no  ▬ back")
    gesture = play.device.ask((UP, CLICK, LONG), *details)
    if gesture == UP:
        robots(play)
    return gesture == CLICK
