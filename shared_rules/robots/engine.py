"""Running a match. This much runs a quick game; referee.py adds the solver and the computer."""

from shared_rules.engine import HOST, NOT_YOURS, TOO_LATE, Engine
from shared_rules.game import NOT_NOW
from shared_rules.robots import events
from shared_rules.robots.board import Board
from shared_rules.robots.match import BIDDING, DRAWING, Match
from shared_rules.robots.presets import BY_HAND
from shared_rules.robots.targets import LOOSE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.game import Event
    from shared_rules.robots.bids import Bids
    from shared_rules.shapes import Details

SLIP_MS = 5000  # A player may take a bid back for this long.
_WAY_MS = 1000  # This is added, for the time that a tap takes from a phone.
_OF_A_BID, _OF_THE_BIDDER = (events.BID, events.TAKE_BACK), (events.PUSH, events.GIVE_UP)
_OF_ANYONE = (events.CLOSE_BIDS, events.JUDGE, events.ACCEPT_VERDICT, events.NEXT_ROUND)


class MatchEngine(Engine):
    """A quick game that names its printed sides needs them laid together as `board`."""

    game: Match
    board: "Board | None" = None
    _has_started = False
    # For each player's last bid: until when it can be taken back, its number, and the bids and sand
    # before it.
    _slips: "dict[int, tuple[int, int, Bids, bool]]" = {}

    def follow(self, now: int) -> None:
        if not self._has_started:  # A new match does not know the time yet.
            self._has_started, self.game.opened_at = True, now
        if self.game.phase != BIDDING or not self._slips:
            self._slips = {}
        super().follow(now)

    def best(self) -> bytes:
        """Two bytes: a lower bound for this round's routes, and whether a route is that short."""
        return bytes(2)

    def draws_targets(self) -> bool:
        """Whether the engine draws the targets.

        Otherwise the table does, and the host enters them.
        """
        return not self.game.board or self.game.rules["targets"] != BY_HAND

    def _details(self) -> "Details":
        from shared_rules.robots.details import DETAILS

        return DETAILS

    def may(self, actor: int, kind: int, player: int = HOST) -> bool:
        """Whether this actor may send that kind of event, which the match takes now.

        `player` is whose bid it is about. The host may act for any person.
        """
        match, computer = self.game, self.game.computer()
        if kind in _OF_THE_BIDDER or kind == events.IT_WORKED:
            player = match.bidder()
        if player == computer or (kind == events.SET_TARGET and self.draws_targets()):
            return False
        if actor == HOST:
            return True
        is_theirs = actor == player if kind in _OF_A_BID + _OF_THE_BIDDER else kind in _OF_ANYONE
        return is_theirs and match.is_at_table(actor) and actor != computer

    def _refusal(self, actor: int, event: "Event", now: int) -> int:
        match, kind = self.game, event[0]
        if not self.may(actor, kind, event[1] if kind in _OF_A_BID else HOST):
            return NOT_YOURS
        if kind == events.TAKE_BACK:
            slip = self._slips.get(event[1])
            is_fresh = slip and now <= slip[0] and (event[1], slip[1]) in match.bids
            return 0 if is_fresh else TOO_LATE
        if actor == HOST:
            return 0
        is_out = match.glass.has_run_out(now)
        if kind == events.BID:
            return TOO_LATE if is_out else NOT_NOW * (event[1:] in match.bids)
        if kind == events.JUDGE and event[1] and actor == match.bidder():
            return NOT_YOURS  # Nobody judges their own route.
        return NOT_NOW * (kind == events.CLOSE_BIDS and not is_out)

    def _completed(self, event: "Event", now: int) -> "Event":
        match, kind = self.game, event[0]
        if kind == events.BID and not match.bid_refusal(event[1], event[2]):
            self._slips[event[1]] = now + SLIP_MS + _WAY_MS, event[2], match.bids, match.is_timed()
        elif kind == events.TAKE_BACK:
            return event + self._slips.pop(event[1])[2:]
        return (kind, self.best()[0]) if kind in (events.NEXT_ROUND, events.END) else event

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
