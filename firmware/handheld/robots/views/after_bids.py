"""A refereed round after the bids: demonstrations, verdicts and the scoreboard."""

from handheld.robots.refereed import RefereedMatch
from handheld.robots.views import robot_in_hand, scores
from handheld.robots.views.words import label_of, name_of
from handheld.ui import icons, layouts
from handheld.ui.canvas import Canvas
from handheld.ui.texts import _
from shared_rules.robots.demonstration import GAVE_UP, NO_RICOCHET, USED_UP, Demonstration
from shared_rules.robots.match import Match


def demonstration(canvas: Canvas, play: RefereedMatch, robot: int) -> int:
    match = play.game
    shown, bidder = match.demonstration, match.bidder()
    assert shown and match.target
    texts: tuple[str, ...] = label_of(match.players, bidder), f"{shown.made}/{shown.bid}"
    if bidder == match.computer():
        texts += _("● faster"), _("▬ undo")
    else:
        texts += robot_in_hand.push_hint(), robot_in_hand.give_up_hint()
    return robot_in_hand.board(canvas, play.board_view, shown.robots, match.target, robot, *texts)


def _reason(shown: Demonstration) -> str:
    if shown.outcome == NO_RICOCHET:
        text = _("must ricochet: it never turned")
    elif shown.outcome == USED_UP:
        text = _("not there after {moves}, bid {bid}")
    elif shown.outcome == GAVE_UP:
        text = _("stopped after {moves}, bid {bid}")
    else:
        text = _("arrived in {moves}, bid {bid}")
    return text.format(moves=shown.made, bid=shown.bid)


def _sequel(match: Match) -> str:
    following = match.bids[match.turn + 1 :]
    if not following:
        return _("No bids left")
    player, bid = following[0]
    return _("Next: {name}, {bid}").format(name=name_of(match.players, player), bid=bid)


def verdict(canvas: Canvas, play: RefereedMatch) -> None:
    match = play.game
    assert match.demonstration
    cost = "\t" + _("Minus one") if match.rules["penalty"] and not match.stands else ""
    hint = _("→ route  ● ok  ▬ undo") if match.stands and match.moves else _("● ok  ▬ undo")
    layouts.page(canvas, label_of(match.players, match.bidder()) + cost, hint)
    word = icons.YES + " " + _("Success") if match.stands else icons.NO + " " + _("Failed")
    canvas.centred(word, 16, 2)
    canvas.centred(_("as the table saw it") if match.seen else _reason(match.demonstration), 35)
    canvas.centred(_("One point") if match.stands else _sequel(match), 45)


def scoreboard(canvas: Canvas, play: RefereedMatch) -> int:
    match, search, goal = play.game, play.engine.analysis.search, play.game.goal()
    if match.was_perfect(search.at_least):
        best = _("Best: {moves}. Perfect!")
    elif search.proven:
        best = _("Best: {moves}") if search.route else _("No route exists")
    else:
        best = _("Best: at least {moves}")
    title = best.format(moves=max(search.at_least, 1))
    title += "\t" + _("↑ show") if search.route else ""
    layouts.page(canvas, title, _("● next  ↓ menu  ▬ undo"))
    scores.table(canvas, match)
    if match.hints:
        canvas.row("\t" + _("with hints"), 0, 48)
    elif search.ricochet_costs():
        canvas.centred(_("{moves} without must-ricochet").format(moves=search.without_ricochet), 48)
    elif goal:
        canvas.row("\t" + _("first to {goal}").format(goal=goal), 0, 48)
    return 500  # the solver may get further
