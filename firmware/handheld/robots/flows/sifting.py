"""Drawing a target to a difficulty."""

from handheld.robots.refereed import RefereedMatch
from handheld.robots.views.glass import round_title
from handheld.texts import _
from handheld.ui import layouts
from shared_rules.robots.board import Position
from shared_rules.robots.difficulty import DifficultySearch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.robots.targets import Target

_SIFT_SLICES = 900
_SIFT_MS = 2000  # even a quick find takes this long, so that the wait says nothing
_DOT_MS = 250


def sifted(play: RefereedMatch) -> "Target | None":
    device, match, rules, board = play.device, play.game, play.game.rules, play.game.board
    assert board
    positions = (Position(board, match.robots, target) for target in match.candidates())
    play.free_solver()
    search = DifficultySearch(
        play.solver, positions, rules["ricochet"], rules["fewest"], rules["most"], _SIFT_SLICES
    )
    device.loop.task, began = search.step, device.now()
    while device.loop.task is not None or device.now() < began + _SIFT_MS:
        dots = "." * ((device.now() - began) // _DOT_MS % 4)
        device.show(layouts.notice, round_title(match), _("Drawing a target"), dots, ms=_DOT_MS)
    if search.choice and not search.fits:
        device.screen.toast(_("None in range: the nearest"))
    return search.choice.target if search.choice else None
