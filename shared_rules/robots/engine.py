"""Running a match. This much runs a quick game; referee.py adds the solver and the computer."""

from shared_rules.engine import HOST, NOT_YOURS, Engine
from shared_rules.game import NOT_NOW
from shared_rules.robots import events
from shared_rules.robots.board import Board
from shared_rules.robots.match import DRAWING, Match
from shared_rules.robots.presets import BY_HAND
from shared_rules.robots.targets import LOOSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.game import Event
    from shared_rules.shapes import Details

_OF_THE_BIDDER = (events.PUSH, events.GIVE_UP)
_OF_ANYONE = (events.JUDGE, events.ACCEPT_VERDICT, events.NEXT_ROUND)


class MatchEngine(Engine):
    """A quick game that names its printed sides needs them laid together as `board`."""

    game: Match
    board: "Board | None" = None
    _has_started = False

    def follow(self, now: int) -> None:
        if not self._has_started:  # a new match has been made with no clock at hand
            self._has_started, self.game.opened_at = True, now
        super().follow(now)

    def best(self) -> bytes:
        """No route of this round is shorter than the first byte. The second says that one is as short."""
        return bytes(2)

    def draws_targets(self) -> bool:
        """Otherwise the table does, and the host enters them."""
        return not self.game.board or self.game.rules["targets"] != BY_HAND

    def _details(self) -> "Details":
        from shared_rules.robots.details import DETAILS

        return DETAILS

    def _refusal(self, actor: int, event: "Event", now: int) -> int:
        """The host may act for any person, and may enter a bid after the sand is out."""
        match, kind, owner = self.game, event[0], HOST
        if kind in (events.BID, events.WITHDRAW):
            owner = event[1]
        elif kind in _OF_THE_BIDDER or kind == events.IT_WORKED:
            owner = match.bidder()
        if owner == match.computer() or (kind == events.SET_TARGET and self.draws_targets()):
            return NOT_YOURS
        if actor == HOST:
            return 0
        is_a_person = match.is_at_table(actor) and actor != match.computer()
        if (
            not is_a_person
            or kind == events.IT_WORKED
            or not (actor == owner or kind in _OF_ANYONE)
        ):
            return NOT_YOURS
        return NOT_NOW if kind == events.BID and match.glass.has_run_out(now) else 0

    def _completed(self, event: "Event") -> "Event":
        is_last = event[0] in (events.NEXT_ROUND, events.END)
        return (event[0], self.best()[0]) if is_last else event

    def _record(self, report: bytes) -> None:
        super()._record(report + self.best())

    def _due(self, now: int) -> "Event | None":
        match = self.game
        if match.phase != DRAWING or not self.draws_targets():
            return match.due(now)
        for target in match.candidates():
            if not self.board or target[0] >= LOOSE or self.board.can_hold(target[0]):
                return events.SET_TARGET, target
        return (events.END,)  # no robot can get anywhere
