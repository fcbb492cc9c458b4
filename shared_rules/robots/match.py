"""A match: a small state that takes events. Undo and resume both restore a copy of that state."""

from shared_rules.glass import Glass
from shared_rules.rng import Rng
from shared_rules.robots import bids
from shared_rules.robots.board import NO_ROBOTS, Board, Position
from shared_rules.robots.demonstration import GOING, SUCCESS, Demonstration
from shared_rules.robots.presets import CHIPS, PRINTED_GOAL
from shared_rules.robots.targets import Bag

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from shared_rules.robots.presets import Rules
    from shared_rules.robots.targets import Target

DRAWING, BIDDING, SHOWING, JUDGED, SETTLED, ENDED = 0, 1, 2, 3, 4, 5
MAX_PLAYERS = 8
PATIENCE_MS = 5 * 60 * 1000
_PRINTED_CHIPS = 17
_PRINTED_GOALS = {2: 8, 3: 6, 4: 5}
_UNDO_DEPTH, _SAVED_UNDO_DEPTH = 24, 2

# Every field holds a value that is never changed in place, so a copy is one short tuple.
# This order is the saved format: add new fields at the end.
_FIELDS = (
    "phase", "round", "seed", "robots", "target", "used", "bids", "turn", "moves", "verdict",
    "scores", "won", "failed", "perfect",
)  # fmt: skip


def _frozen(value: "Any") -> "Any":
    return tuple(_frozen(item) for item in value) if isinstance(value, (list, tuple)) else value


def saved_field(saved: "list[Any]", field: str) -> "Any":
    """Looks into a saved match without building it."""
    return saved[-1][1 + _FIELDS.index(field)]


def _plus(counts: "tuple[int, ...]", player: int, amount: int) -> "tuple[int, ...]":
    return counts[:player] + (counts[player] + amount,) + counts[player + 1 :]


class Match:
    """Without a board it is a quick game, in which the table judges.

    `robots` are where the round started; they move on when the next round begins.
    """

    def __init__(
        self,
        rules: "Rules",
        players: int,
        seed: int,
        board: "Board | None" = None,
        robots: "tuple[int, ...]" = NO_ROBOTS,
    ) -> None:
        self.rules = rules
        self.board = board
        self.bag = Bag(board) if board else None
        self.glass = Glass()
        self.demonstration: Demonstration | None = None
        self._history: list[tuple[Rules, tuple[Any, ...]]] = []
        self._opened_at = 0
        self.seed = seed
        self.robots = robots
        self.round = 0
        self.used: tuple[int, ...] = ()  # the cells of the chips that have been won
        self.scores = self.won = self.failed = self.perfect = (0,) * players
        self._open_round(0)

    def _open_round(self, now: int) -> None:
        self.phase = DRAWING if self.board else BIDDING
        self.round += 1
        self.target: Target | None = None
        self.bids: bids.Bids = ()
        self.turn = 0  # the index in `bids` of whoever shows
        self.moves: tuple[tuple[int, int], ...] = ()
        self.verdict: tuple[bool, str] | None = None  # whether it stands, and why
        self.demonstration = None
        self.glass.reset()
        self._opened_at = now

    # Drawing

    def candidates(self) -> "Iterator[Target]":
        """Fair targets in the order of the draw. Only a board with no room has none."""
        assert self.bag
        rng = Rng(self.seed)
        if self.rules["targets"] == CHIPS:
            for used in (self.used, ()):
                drawn = False
                for chip in self.bag.chips(self.robots, used, rng):
                    drawn = True
                    yield chip
                if drawn:
                    return
        yield from self.bag.cells(self.robots, rng)

    def set_target(self, target: "Target", now: int, undoable: bool = False) -> None:
        if undoable:
            self._remember(now)
        if target[0] in self.used and self.rules["targets"] == CHIPS:
            self.used = ()  # it came from a reshuffled pile
        self.target, self.phase, self._opened_at = target, BIDDING, now

    def position(self) -> Position:
        assert self.board
        return Position(self.board, self.robots, self.target)

    # Bidding

    def turn_glass(self, now: int) -> None:
        if not self.glass.turned:
            self.glass.turn(now, self.rules["glass"] * 1000)

    def cancel_first_bid(self, now: int) -> None:
        """A flick that brought no bid must not leave the glass running."""
        if not self.bids and not self._out_of_patience(now):
            self.glass.reset()

    def _out_of_patience(self, now: int) -> bool:
        return bool(self.rules["turns_itself"]) and now - self._opened_at >= PATIENCE_MS

    def tick(self, now: int) -> None:
        if self.phase == BIDDING and self._out_of_patience(now):
            self.turn_glass(now)

    def bid(self, player: int, number: int, now: int, undoable: bool = True) -> int:
        """Returns 0, or why the bid is refused."""
        refusal = bids.refusal(self.rules, self.bids, player, number)
        if not refusal:
            if undoable:
                self._remember(now)
            self.turn_glass(now)
            self.bids = bids.with_bid(self.bids, player, number)
        return refusal

    def close_bids(self, now: int) -> None:
        self._remember(now)
        self._call_bidder()

    def skip(self, now: int) -> None:
        """Ends the round with no demonstration. A chip goes back."""
        self._remember(now)
        self.bids = ()
        self._call_bidder()

    # Demonstrations

    def _call_bidder(self) -> None:
        self.moves, self.verdict = (), None
        self.phase = SHOWING if self.turn < len(self.bids) else SETTLED
        self._replay()

    def _replay(self) -> None:
        self.demonstration = None
        if self.board and self.phase > BIDDING and self.turn < len(self.bids):
            rules, bid = self.rules, self.bids[self.turn][1]
            self.demonstration = Demonstration(
                self.position(), bid, rules["exact"], rules["ricochet"], self.moves
            )

    @property
    def bidder(self) -> int:
        return self.bids[self.turn][0]

    def push(self, robot: int, direction: int, now: int, undoable: bool = True) -> list[int]:
        """Returns the robot's path, which is empty if the push is no move."""
        assert self.demonstration
        path = self.demonstration.push(robot, direction)
        if path:
            if undoable:
                self._remember(now)
            self.moves += ((robot, direction),)
            if self.demonstration.outcome != GOING:
                self._rule(self.demonstration.outcome == SUCCESS, self.demonstration.reason())
        return path

    def give_up(self, now: int) -> None:
        assert self.demonstration
        self._remember(now)
        self.demonstration.give_up()
        self._rule(False, self.demonstration.reason())

    def judge(self, stands: bool, now: int) -> None:
        """The table's own verdict, in a quick game."""
        self._remember(now)
        self._rule(stands, f"bid {self.bids[self.turn][1]}")

    def _rule(self, stands: bool, reason: str) -> None:
        self.phase, self.verdict = JUDGED, (stands, reason)
        if stands:
            self.scores = _plus(self.scores, self.bidder, 1)
            self.won = _plus(self.won, self.bidder, 1)
        else:
            self.scores = _plus(self.scores, self.bidder, -1 if self.rules["penalty"] else 0)
            self.failed = _plus(self.failed, self.bidder, 1)

    def accept_verdict(self) -> None:
        if self.succeeded():
            self.phase = SETTLED
        else:
            self.turn += 1
            self._call_bidder()

    def succeeded(self) -> bool:
        return bool(self.verdict and self.verdict[0])

    # Between rounds

    def next_round(self, now: int, at_least: int = 0) -> None:
        """`at_least` is the solver's bound for the round that ends: a route so short is perfect."""
        self._remember(now)
        if self.succeeded() and self.demonstration and self.target:
            if len(self.moves) <= at_least:
                self.perfect = _plus(self.perfect, self.bidder, 1)
            self.robots = self.demonstration.robots
            if self.rules["targets"] == CHIPS:
                self.used += (self.target[0],)
        self.seed = Rng(self.seed).fork().state
        self._open_round(now)
        if self.is_decided():
            self.phase = ENDED

    def correct(self, scores: "tuple[int, ...]", robots: "tuple[int, ...]", now: int) -> None:
        """Robots may move only before the bidding. The target stays, if it is still fair."""
        self._remember(now)
        self.scores, self.robots = scores, robots
        if self.is_decided() and self.phase <= BIDDING:
            self.phase = ENDED
        elif self.bag and self.target and not self.bag.is_fair(robots, self.target):
            self.target, self.phase = None, DRAWING

    def change_rules(self, rules: "Rules", now: int) -> None:
        """Only before the bidding."""
        if rules == self.rules:
            return
        self._remember(now)
        if self.board and any(
            rules[key] != self.rules[key] for key in ("targets", "fewest", "most")
        ):
            self.target, self.phase = None, DRAWING
        self.rules = rules
        if self.is_decided():
            self.phase = ENDED

    def end(self, now: int) -> None:
        self._remember(now)
        self.phase = ENDED

    def goal(self) -> "int | None":
        """The points that win, or None if the match lasts until the chips are gone."""
        goal: int = self.rules["goal"]
        return _PRINTED_GOALS.get(len(self.scores)) if goal == PRINTED_GOAL else goal

    def is_decided(self) -> bool:
        goal = self.goal()
        if goal and max(self.scores) >= goal:
            return True
        chips = len(self.board.targets) if self.board and self.rules["targets"] == CHIPS else 0
        return self.rules["goal"] == PRINTED_GOAL and sum(self.won) >= (chips or _PRINTED_CHIPS)

    def leaders(self) -> list[int]:
        return [player for player, score in enumerate(self.scores) if score == max(self.scores)]

    # Undo, save and resume

    def _copy(self, now: int) -> "tuple[Any, ...]":
        sand = self.glass.left(now) if self.glass.turned else -1
        return (sand,) + tuple([getattr(self, field) for field in _FIELDS])

    def _restore(self, copy: "tuple[Any, ...]", now: int) -> None:
        was_bidding = self.round if self.phase == BIDDING else 0
        for field, value in zip(_FIELDS, copy[1:]):
            setattr(self, field, value)
        self._replay()
        # Taking back one bid of several leaves the glass running.
        if was_bidding != self.round or not self.bids:
            self._opened_at = now
            self.glass.reset()
            if copy[0] >= 0 and self.bids:
                self.glass.hold(copy[0])

    def _remember(self, now: int) -> None:
        self._history.append((self.rules, self._copy(now)))
        if len(self._history) > _UNDO_DEPTH:
            self._history.pop(0)

    def undo(self, now: int) -> bool:
        if not self._history:
            return False
        self.rules, copy = self._history.pop()
        self._restore(copy, now)
        return True

    def save(self, now: int) -> "list[Any]":
        """The state and the last few before it, as JSON can hold them. All are under today's rules."""
        recent = self._history[-_SAVED_UNDO_DEPTH:]
        return [copy for rules, copy in recent if rules is self.rules] + [self._copy(now)]

    def resume(self, saved: "list[Any]", now: int) -> None:
        """A glass that was running comes back paused."""
        self._history = [(self.rules, _frozen(copy)) for copy in saved]
        self.phase = DRAWING
        self.undo(now)
