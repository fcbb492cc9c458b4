"""A refereed round: its target, the bids, the demonstrations, their verdicts and the scoreboard."""

from handheld.robots.flows import loaned, pick_robot, take_bids
from handheld.robots.refereed import RefereedMatch
from handheld.robots.views import after_bids as views
from handheld.robots.views import during_bids
from handheld.robots.views.robot_cells import placing
from handheld.robots.views.words import name_of
from handheld.ui import dialogs
from handheld.ui.gestures import CLICK, CLICKS, DOWN, FLICKS, LONG, RIGHT, UP
from handheld.ui.texts import _
from shared_rules import sounds
from shared_rules.robots import events
from shared_rules.robots.board import ANY
from shared_rules.robots.match import (
    BIDDING,
    DRAWING,
    ENDED,
    JUDGED,
    SETTLED,
    SHOWING,
    Match,
)
from shared_rules.robots.moves import move_of
from shared_rules.robots.referee import COMPUTER_MOVE_MS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.runtime.game_in_play import Flow

_ARRIVAL_MS = 450


def _draw_target(play: RefereedMatch) -> None:
    device, match = play.device, play.game
    if not play.engine.draws_targets():
        with device.loan():
            from handheld.robots.flows.targets import entered

            target = entered(play)
        if target and play.apply(events.SET_TARGET, target):
            device.refuse(_("Already met, or walled off"))
    elif play.engine.sifts():
        with device.loan():
            # A nested import is too deep for the C stack.
            __import__("shared_rules.robots.difficulty")
            from handheld.robots.flows.await_target import await_target

            await_target(play)
    else:
        play.tick()
    if match.is_over() and play.engine.draws_targets():
        dialogs.message(device, _("No target"), _("No robot can get anywhere on this board."))
    elif match.phase == BIDDING:
        device.buzzer.play(sounds.TARGET)


def _take_bids(play: RefereedMatch) -> None:
    take_bids.take_bids(play, (during_bids.between_bids, during_bids.pair, during_bids.number))


def _push(play: RefereedMatch, robot: int, direction: int) -> None:
    device, shown = play.device, play.game.demonstration
    assert shown
    if play.apply(events.PUSH, robot, direction):
        device.refuse()
        return
    play.board_view.slide(robot, shown.last_path)
    if shown.needs_ricochet():
        device.screen.toast(_("Must ricochet: turn first"))


def _more(play: RefereedMatch, robot: int) -> None:
    device, match = play.device, play.game
    assert match.target
    runner = robot if match.target[1] == ANY else match.target[1]
    entries = (
        (_("Give up"), lambda play: play.apply(events.GIVE_UP)),
        pick_robot.zoom_entry(device, play.board_view),
        (_("Match menu"), RefereedMatch.open_menu),
        (_("It worked"), lambda play: play.apply(events.IT_WORKED, runner)),
    )
    dialogs.menu_once(device, _("Demonstration"), entries)(play)


def _by_person(play: RefereedMatch, robot: int) -> int:
    """Deals with one gesture, and returns the robot in hand."""
    match, view = play.game, play.board_view
    assert match.demonstration and match.target
    gesture = play.show(views.demonstration, robot)
    if gesture in FLICKS:
        _push(play, robot, gesture)
    elif gesture == CLICK:
        robots, hint = match.demonstration.robots, _("● give up…")
        picked = pick_robot.pick(play.device, view, robots, match.target, robot, hint)
        if picked is not None:
            return picked
        _more(play, robot)
    elif gesture == LONG:
        robot = move_of(match.moves.encode()[-1])[0] if match.moves else robot
        view.slide(0, [])
        play.undo_or_menu()
    return robot


def _by_computer(play: RefereedMatch, robot: int) -> int:
    shown = play.game.demonstration
    if pick_robot.linger(play.device, COMPUTER_MOVE_MS, views.demonstration, play, robot) == LONG:
        play.undo_or_menu()
        return robot
    play.engine.hurry()  # a gesture may have cut the pause short
    event = play.tick()
    if event and event[0] == events.PUSH and shown:
        robot = event[1]
        play.board_view.slide(robot, shown.last_path)
    return robot


def _demonstrate(play: RefereedMatch) -> None:
    match, view, turn = play.game, play.board_view, play.game.turn
    assert match.target
    robot = pick_robot.first_runner(match.robots, match.target)
    view.slide(0, [])
    while match.phase == SHOWING and match.turn == turn:
        robot = (_by_computer if match.bidder() == match.computer() else _by_person)(play, robot)
    if match.phase == JUDGED:
        play.device.buzzer.play(sounds.SUCCESS if match.stands else sounds.FAILURE)
        ms = max(view.sliding_ms(), _ARRIVAL_MS) if view.sliding_ms() else 0
        if pick_robot.linger(play.device, ms, views.demonstration, play, robot) == LONG:
            play.undo()


def _spell(play: RefereedMatch, route: list[tuple[int, int]], title: str) -> None:
    view = None if play.game.on_table else play.board_view
    loaned.spell_route(play.device, view, play.game.position(), route, title)


def _give_verdict(play: RefereedMatch) -> None:
    match = play.game
    gesture = play.show(views.verdict)
    if gesture not in CLICKS + ((RIGHT,) if match.stands and match.moves else ()):
        return
    is_unseen = match.stands and match.on_table and match.bidder() == match.computer()
    if gesture == LONG:
        play.undo_or_menu()
        return
    if gesture == RIGHT or is_unseen:
        route = [move_of(letter) for letter in match.moves.encode()]
        _spell(play, route, name_of(match.players, match.bidder()))
    if gesture == CLICK or is_unseen:
        play.apply(events.ACCEPT_VERDICT)


def _have_robots_moved(play: RefereedMatch) -> bool:
    """Asks for the robots to be moved.

    This comes last, as the routes can be followed only from where the robots started.
    """
    match, robots = play.game, play.game.robots_after_round()
    if match.seen:
        return loaned.put_robots_right(play)
    moved = [robot for robot, cell in enumerate(robots) if cell != match.robots[robot]]
    details = match.board, robots, moved, _("Move robots to\tor count from")
    return not (moved and match.on_table) or play.device.ask(CLICKS, placing, *details) == CLICK


def _close_round(play: RefereedMatch) -> None:
    gesture, route = play.show(views.scoreboard), play.engine.analysis.search.route
    if gesture == CLICK and _have_robots_moved(play):
        play.apply(events.NEXT_ROUND)
    elif gesture == UP and route:
        _spell(play, route, _("Best route"))
    elif gesture == DOWN:
        play.open_menu()
    elif gesture == LONG:
        play.undo_or_menu()


_FLOWS: "dict[int, Flow]" = {
    DRAWING: _draw_target,
    BIDDING: _take_bids,
    SHOWING: _demonstrate,
    JUDGED: _give_verdict,
    SETTLED: _close_round,
    ENDED: loaned.celebrate,
}


def flow_of(match: Match) -> "Flow":
    return _FLOWS[match.phase]
