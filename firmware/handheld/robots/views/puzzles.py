"""A solo puzzle and its result."""

from handheld.robots.views import robot_in_hand, setup
from handheld.robots.views.board import BoardView
from handheld.ui import layouts
from handheld.ui.canvas import Canvas
from handheld.ui.texts import _, ngettext
from shared_rules.robots.demonstration import Demonstration
from shared_rules.robots.packed import puzzle_count
from shared_rules.robots.records import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.robots.targets import Target


def _clock_face(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02d}"


def pack(canvas: Canvas, data: bytes) -> str:
    setup.stored_board(canvas, data)
    count = puzzle_count(data)
    return ngettext("{n} puzzle", "{n} puzzles", count).format(n=count)


def attempt(
    canvas: Canvas, view: BoardView, shown: Demonstration, target: "Target", robot: int, ms: int
) -> int:
    texts = _("Puzzle") + "\t" + _clock_face(ms), str(shown.made)
    hints = robot_in_hand.push_hint(), _("●●hint ▬↶")
    return robot_in_hand.board(canvas, view, shown.robots, target, robot, *(texts + hints))


def best_title(best: int, is_proven: bool, can_show: bool) -> str:
    title = (_("Best: {moves}") if is_proven else _("Best: at least {moves}")).format(moves=best)
    return title + ("\t" + _("↑ show") if can_show else "")


def effort(moves: int, took_ms: int, hinted: bool) -> str:
    if hinted:
        text = ngettext("{n} move in {time}, with hints", "{n} moves in {time}, with hints", moves)
    else:
        text = ngettext("{n} move in {time}", "{n} moves in {time}", moves)
    return text.format(n=moves, time=_clock_face(took_ms))


def result(
    canvas: Canvas, title: str, effort: str, perfect: bool, record: Record, is_news: bool
) -> None:
    """`effort` is empty for a puzzle that was not solved."""
    layouts.page(canvas, title, _("● next  ▬ back"))
    canvas.centred(_("Perfect!") if perfect else _("Solved") if effort else _("Not solved"), 14, 2)
    canvas.centred(effort, 30)
    streaks = _("Streak {streak}, longest {longest}")
    canvas.centred(streaks.format(streak=record.streak, longest=record.longest), 39)
    if record.fastest_ms:
        text = _("New record! Fastest {time}") if is_news else _("Fastest {time}")
        canvas.centred(text.format(time=_clock_face(record.fastest_ms)), 48)
