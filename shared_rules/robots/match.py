"""A match of Ricochet Robots: its state, and what each event does to it."""

from binascii import a2b_base64, b2a_base64

from shared_rules.game import IMPOSSIBLE, JOINED, NOT_NOW, SAVED_STEPS, STEP, Game, replaced
from shared_rules.rng import Rng
from shared_rules.robots import bids, events
from shared_rules.robots.board import ABSENT, NO_ROBOTS, Board, Position
from shared_rules.robots.demonstration import GOING, SUCCESS, Demonstration, is_perfect
from shared_rules.robots.moves import move_letter, move_of, runners
from shared_rules.robots.players import MAX_EVER, MAX_PLAYERS, Player
from shared_rules.robots.presets import BY_HAND, CHIPS, PRINTED_GOAL
from shared_rules.robots.reports import packed_round
from shared_rules.robots.targets import Bag, loose_targets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    from shared_rules.game import Event, Outcome
    from shared_rules.robots.bids import Bids
    from shared_rules.robots.presets import Rules
    from shared_rules.robots.targets import Target

DRAWING, BIDDING, SHOWING, JUDGED, SETTLED, ENDED = 0, 1, 2, 3, 4, 5
_EARLY, _UNDER_WAY = (DRAWING, BIDDING), (DRAWING, BIDDING, SHOWING, JUDGED, SETTLED)
_QUICK_ONLY = (events.JUDGE, events.DRAW_TARGETS)
_REFEREED_ONLY = (
    events.PUSH,
    events.GIVE_UP,
    events.IT_WORKED,
    events.MOVE_ROBOT,
    events.TAKE_HINT,
)
_NOT_AMID_BIDS = (
    events.MOVE_ROBOT, events.CHANGE_RULES, events.CHANGE_PLAYERS, events.DRAW_TARGETS,
    events.TAKE_HINT,
)  # fmt: skip
PATIENCE_MS = 5 * 60 * 1000
_PRINTED_CHIPS = 17
_PRINTED_GOALS = {2: 8, 3: 6, 4: 5}


def _packed(board: Board) -> str:
    """This and `resumed_match` import late, so the handheld can unload what only a start needs."""
    from shared_rules.robots.packed import pack_position

    return b2a_base64(pack_position(Position(board))).decode().strip()


def _plus(counts: "tuple[int, ...]", player: int, amount: int) -> "tuple[int, ...]":
    return replaced(counts, player, counts[player] + amount)


class Match(Game):
    """Without a board it is a quick game, in which the table judges.

    `robots` are where the round started; they move on when it is closed. `on_table` says that
    the players look at a printed board. A quick game `draws` targets if it is asked to, and may
    know that board's `sides`.
    """

    FIELDS = (
        "rules", "players", "on_table", "phase", "round", "seed", "robots", "target", "used",
        "sand_runs", "bids", "turn", "moves", "stands", "scores", "won", "failed", "perfect",
        "shown", "hints", "starters", "draws", "sides", "seen",
    )  # fmt: skip
    RECORDS = {"players": Player}
    hints: int
    bids: "Bids"

    def __init__(
        self,
        rules: "Rules",
        players: "tuple[Player, ...]",
        seed: int,
        board: "Board | None" = None,
        robots: "tuple[int, ...]" = NO_ROBOTS,
        on_table: bool = True,
    ) -> None:
        super().__init__()
        self.rules = rules
        self.players = players
        self.on_table = on_table
        self.board = board
        self._packed = _packed(board) if board else ""
        self._bag = Bag(board) if board else None
        self.seed = seed
        self.robots = robots
        self.round = 1
        self.used: tuple[int, ...] = ()  # the cells of the chips that have been won
        self.scores = self.won = self.failed = self.perfect = (0,) * len(players)
        self.starters = 0  # how many it began with, once that has changed
        self.draws = ""
        self.sides: tuple[int, ...] = ()
        # A position, and the hints that were seen for it. An undo does not take those back.
        self._hinted: tuple[object, int] = (None, 0)
        self._open_round(0)

    def document(self, now: int, undos: int = SAVED_STEPS) -> "dict[str, Any]":
        return self._labelled({"board": self._packed, "steps": self.save(now, undos)})

    def rematch(self, rules: "Rules", seed: int) -> "Match":
        """A new match for those still here, with the robots where the last one left them."""
        players = tuple([player for player in self.players if not player.is_away])
        match = Match(rules, players, seed, self.board, self.robots_after_round(), self.on_table)
        match.apply((events.DRAW_TARGETS, self.draws, self.sides), 0)
        return match

    def apply(self, event: "Event", now: int) -> int:
        is_first = event[0] == events.BID and self.phase == BIDDING and not self.is_timed()
        if is_first and event[1] != self.computer() and not self.bid_refusal(event[1], event[2]):
            super().apply((events.START_SAND,), now)
        refusal = super().apply(event, now)
        if self.phase == BIDDING and len(self.bids) > 1:
            scores = self.scores if self.rules["fewer_first"] else ()
            self.bids = bids.in_order(self.bids, self.players, scores)
        return refusal

    # What can be asked

    def allows(self, kind: int) -> bool:
        if self.phase not in self.EVENTS[kind][0]:
            return False
        if kind in (_QUICK_ONLY if self.board else _REFEREED_ONLY):
            return False
        if kind in _NOT_AMID_BIDS and self.phase == BIDDING and self.bids:
            return False
        if kind == events.MOVE_ROBOT and self.phase > BIDDING:
            return bool(self.seen)
        if kind == events.PAUSE:
            return self.glass.turned
        return kind != events.TAKE_HINT or bool(self.rules["hints"])

    def has_begun(self) -> bool:
        return self.round > 1 or bool(self.bids) or any(self.scores)

    def outcome(self) -> "Outcome":
        has_round_ended = self.phase == SETTLED or bool(self.stands)
        return self.round - 1 + has_round_ended, self.is_over(), self.scores

    def moment(self) -> list[int]:
        """Names the present moment.

        An event from a page says which moment it was meant for, as the match may have gone on
        since.
        """
        return [self.label[0], self.round, self.phase, self.turn] + list(self.target or ())

    def is_over(self) -> bool:
        return self.phase == ENDED

    def is_in_round(self) -> bool:
        return self.phase < SETTLED

    def is_timed(self) -> bool:
        return self.phase == BIDDING and (bool(self.bids) or self.sand_runs)

    def time_left(self, now: int) -> int:
        return self.glass.left(now) if self.phase == BIDDING and not self.glass.paused else 0

    def due(self, now: int) -> "Event | None":
        waits = self.phase == BIDDING and not self.glass.turned
        return (events.TURN_GLASS,) if waits and self._is_out_of_patience(now) else None

    def _is_out_of_patience(self, now: int) -> bool:
        return bool(self.rules["turns_itself"]) and now - self.opened_at >= PATIENCE_MS

    def position(self) -> Position:
        assert self.board
        return Position(self.board, self.robots, self.target)

    def has_chips(self) -> bool:
        return bool((self.rules["targets"] if self.board else self.draws) == CHIPS)

    def candidates(self) -> "Iterator[Target]":
        """Fair targets in the order of the draw. Only a board with no room has none."""
        rng = Rng(self.seed)
        if not self._bag:
            yield from loose_targets(self.has_chips(), self.used, rng)
            return
        if self.has_chips():
            for used in (self.used, ()):
                drawn = False
                for chip in self._bag.chips(self.robots, used, rng):
                    drawn = True
                    yield chip
                if drawn:
                    return
        yield from self._bag.cells(self.robots, rng)

    def computer(self) -> "int | None":
        for index, player in enumerate(self.players):
            if player.level is not None:
                return index
        return None

    def bidder(self) -> int:
        """The player who is showing a route."""
        return self.bids[self.turn][0]

    def was_perfect(self, at_least: int) -> bool:
        if self.seen:  # Its moves are unknown, but they cannot be more than the bid.
            return not self.hints and self.bids[self.turn][1] == at_least
        return bool(self.stands) and not self.hints and is_perfect(len(self.moves), at_least)

    def goal(self) -> "int | None":
        """The points that win, or None if the match lasts until the chips are gone."""
        goal: int = self.rules["goal"]
        count = self.starters or len(self.scores)
        return _PRINTED_GOALS.get(count) if goal == PRINTED_GOAL else goal

    def is_decided(self) -> bool:
        goal = self.goal()
        if goal and max(self.scores) >= goal:
            return True
        chips = len(self.board.targets) if self.board and self.has_chips() else 0
        return self.rules["goal"] == PRINTED_GOAL and sum(self.won) >= (chips or _PRINTED_CHIPS)

    def ranking(self) -> list[int]:
        return [index for _, index in sorted([(-score, n) for n, score in enumerate(self.scores)])]

    def _undoing(self, event: "Event") -> int:
        """An event that no person has caused is no step of undo, as it would happen again."""
        kind = event[0]
        if kind == events.SET_TARGET:
            is_automatic = self.rules["targets"] != BY_HAND or not self.board
        elif kind == events.DRAW_TARGETS:
            is_automatic = not self.has_begun()  # so a new game starts with nothing to undo
        elif kind == events.BID:
            is_automatic = event[1] == self.computer()
        else:
            shows = kind in (events.PUSH, events.GIVE_UP)
            is_automatic = shows and self.players[self.bidder()].level is not None
        return JOINED if is_automatic else self.EVENTS[kind][1]

    def _restored(self, now: int) -> None:
        self._replay()
        self._recall_hints()
        if not self.is_timed():
            self.opened_at = now

    def _recall_hints(self) -> None:
        position = self.robots, self.target
        if self._hinted[0] == position and self._hinted[1] > self.hints:
            self.hints = self._hinted[1]
        elif self.hints:
            self._hinted = position, self.hints

    # Drawing and bidding

    def _open_round(self, now: int) -> None:
        self.phase = DRAWING if self.board or self.draws else BIDDING
        self.target: Target | None = None
        self.sand_runs = False  # even with no bid
        self.hints = 0
        self.shown = ""  # each route that has had its verdict, and a full stop
        self.bids = ()
        self.turn = 0  # the index in `bids` of whoever shows
        self.moves = ""
        self.seen: tuple[int, ...] = ()  # where a route that only the table saw has left the robots
        self.stands: bool | None = None  # the verdict
        self.glass.reset()
        self._restored(now)

    def _set_target(self, now: int, target: "Target") -> "int | None":
        if self._bag and not self._bag.is_fair(self.robots, target):
            return IMPOSSIBLE
        if target[0] in self.used and self.has_chips():
            self.used = ()  # it came from a reshuffled pile
        self.target, self.phase, self.opened_at = target, BIDDING, now
        self._recall_hints()
        return None

    def _turn_glass(self, now: int) -> "int | None":
        if self.glass.turned:
            return NOT_NOW
        self.glass.turn(now, self.rules["glass"] * 1000)
        self.sand_runs = self._is_out_of_patience(now)
        return None

    def _start_sand(self, now: int) -> None:
        self._turn_glass(now)
        self.sand_runs = True

    def _take_hint(self, now: int) -> None:
        self.hints += 1
        self._recall_hints()

    def _reset_glass(self, now: int) -> "int | None":
        if self.is_timed():
            return NOT_NOW
        self.glass.reset()
        return None

    def _pause(self, now: int) -> None:
        self.glass.toggle_pause(now)

    def is_at_table(self, player: int) -> bool:
        return 0 <= player < len(self.players) and not self.players[player].is_away

    def bid_refusal(self, player: int, number: int) -> int:
        if not (self.is_at_table(player) and 1 <= number <= bids.MAX_BID):
            return IMPOSSIBLE
        return bids.refusal(self.rules, self.bids, player, number)

    def _bid(self, now: int, player: int, number: int) -> int:
        refusal = self.bid_refusal(player, number)
        if not refusal:
            self._turn_glass(now)
            self.bids = bids.with_bid(self.bids, player, number)
        return refusal

    def _hand_over(self, now: int, giver: int, taker: int) -> "int | None":
        """This corrects the holder's slip, so the rules on a player's own bids do not apply."""
        are_people = self.computer() not in (giver, taker) and self.is_at_table(taker)
        if not are_people or giver == taker or giver not in dict(self.bids):
            return IMPOSSIBLE
        self.bids = bids.handed_over(self.bids, giver, taker)
        return None

    def _withdraw(self, now: int, player: int) -> "int | None":
        if player == self.computer() or player not in dict(self.bids):
            return IMPOSSIBLE
        self.bids, self.sand_runs = bids.without(self.bids, player), True
        return None

    def _take_back(self, now: int, player: int, before: "Bids", had_sand: bool) -> None:
        self.bids = bids.restored(self.rules, self.bids, before, player)
        self.sand_runs = had_sand or bool(self.bids)
        if not self.sand_runs:
            self.glass.reset()

    def _skip(self, now: int) -> None:
        self.bids = ()
        self._call_bidder(now)

    # Demonstrations

    def _call_bidder(self, now: int) -> None:
        self.moves, self.stands = "", None
        self.phase = SHOWING if self.turn < len(self.bids) else SETTLED
        self._replay()
        if self.phase == SETTLED:
            self.report = packed_round(self)
            self._move_on_if_quick(now)

    def _move_on_if_quick(self, now: int) -> None:
        """With no board, there is nothing to see between two rounds."""
        if not self.board:
            self._next_round(now, 0)

    def _replay(self) -> None:
        self.demonstration: Demonstration | None = None
        if self.board and self.target and self.phase > BIDDING and self.turn < len(self.bids):
            rules, bid = self.rules, self.bids[self.turn][1]
            shown = Demonstration(self.position(), bid, rules["exact"], rules["ricochet"])
            for letter in self.moves.encode():
                shown.push(*move_of(letter))
            if self.stands is False:
                shown.give_up()
            self.demonstration = shown

    def _push(self, now: int, robot: int, direction: int) -> "int | None":
        shown = self.demonstration
        if not shown or shown.robots[robot] == ABSENT or not shown.push(robot, direction):
            return IMPOSSIBLE
        self.moves += move_letter(robot, direction)
        if shown.outcome != GOING:
            self._rule(shown.outcome == SUCCESS)
        return None

    def _give_up(self, now: int) -> None:
        assert self.demonstration
        self.demonstration.give_up()
        self._rule(False)

    def _it_worked(self, now: int, runner: int) -> "int | None":
        """A robot that stood on the target takes the runner's place, until it is put right."""
        assert self.target
        cell, start = self.target[0], self.robots[runner]
        if runner not in runners(self.robots, self.target[1]):
            return IMPOSSIBLE
        others = tuple([start if each == cell else each for each in self.robots])
        self.seen, self.moves = replaced(others, runner, cell), ""
        self._replay()
        self._rule(True)
        return None

    def _judge(self, now: int, stands: bool) -> None:
        self._rule(stands)
        self._accept_verdict(now)

    def _rule(self, stands: bool) -> None:
        self.phase, self.stands, bidder = JUDGED, stands, self.bidder()
        self.shown += self.moves + "."
        if stands:
            self.report = packed_round(self)
            self.scores = _plus(self.scores, bidder, 1)
            self.won = _plus(self.won, bidder, 1)
        else:
            self.scores = _plus(self.scores, bidder, -1 if self.rules["penalty"] else 0)
            self.failed = _plus(self.failed, bidder, 1)

    def _accept_verdict(self, now: int) -> None:
        if self.stands:
            self.phase = SETTLED
            self._move_on_if_quick(now)
        else:
            self.turn += 1
            self._call_bidder(now)

    # Between rounds

    def robots_after_round(self) -> "tuple[int, ...]":
        shown = self.demonstration
        return self.seen or (shown.robots if self.stands and shown else self.robots)

    def _close_round(self, now: int, at_least: int) -> None:
        if self.phase in (SHOWING, JUDGED):  # it is cut short
            self.report = packed_round(self)
        self.round += self.phase > BIDDING
        if self.was_perfect(at_least):
            self.perfect = _plus(self.perfect, self.bidder(), 1)
        if self.stands and self.target and self.has_chips():
            self.used += (self.target[0],)
        self.robots = self.robots_after_round()
        self._open_round(now)

    def _next_round(self, now: int, at_least: int) -> None:
        self._close_round(now, at_least)
        self.seed = Rng(self.seed).fork().state
        self._end_if_decided()

    def _end_if_decided(self) -> None:
        if self.phase in _EARLY and self.is_decided():
            self.phase = ENDED

    def _end(self, now: int, at_least: int) -> None:
        self._close_round(now, at_least)
        self.phase = ENDED

    def _correct_scores(self, now: int, scores: "tuple[int, ...]") -> "int | None":
        if len(scores) != len(self.scores) or scores == self.scores:
            return IMPOSSIBLE
        self.scores = scores
        self._end_if_decided()
        return None

    def _move_robot(self, now: int, robot: int, cell: int) -> "int | None":
        """The target stays, if it is still fair."""
        assert self.board and self._bag
        robots = self.seen or self.robots
        if robots[robot] == ABSENT or cell in robots or not self.board.can_hold(cell):
            return IMPOSSIBLE
        if self.seen:
            self.seen = replaced(robots, robot, cell)
            return None
        self.robots = replaced(self.robots, robot, cell)
        if self.target and not self._bag.is_fair(self.robots, self.target):
            self._open_round(now)
        return None

    def _change_rules(self, now: int, rules: "Rules") -> "int | None":
        if rules == self.rules:
            return IMPOSSIBLE
        if self.board and [n for n in ("targets", "fewest", "most") if rules[n] != self.rules[n]]:
            self._open_round(now)
        self.rules = rules
        self._end_if_decided()
        return None

    def _change_players(self, now: int, players: "tuple[Player, ...]") -> "int | None":
        seats = [player.seat for player in players if not player.is_away]
        people = [player for player in players if player.level is None and not player.is_away]
        if not people or not len(set(seats)) == len(seats) <= MAX_PLAYERS:
            return IMPOSSIBLE
        kept = len(self.players) if self.has_begun() else 0
        before, after = [
            [(player.name, player.level) for player in some[:kept]]
            for some in (self.players, players)
        ]
        if before != after or len(players) > MAX_EVER:
            return IMPOSSIBLE
        self.players, self.starters = players, self.starters or kept
        self.scores, self.won, self.failed, self.perfect = [
            counts[:kept] + (0,) * (len(players) - kept)
            for counts in (self.scores, self.won, self.failed, self.perfect)
        ]
        return None

    def _draw_targets(self, now: int, draws: str, sides: "tuple[int, ...]") -> "int | None":
        if (draws, sides) == (self.draws, self.sides):
            return IMPOSSIBLE
        self.draws, self.sides = draws, sides
        self._open_round(now)
        return None

    EVENTS = {
        events.SET_TARGET: ((DRAWING,), STEP, _set_target),
        events.TURN_GLASS: ((BIDDING,), JOINED, _turn_glass),
        events.RESET_GLASS: ((BIDDING,), JOINED, _reset_glass),
        events.PAUSE: ((BIDDING,), JOINED, _pause),
        events.BID: ((BIDDING,), STEP, _bid),
        events.START_SAND: ((BIDDING,), STEP, _start_sand),
        events.HAND_OVER: ((BIDDING,), STEP, _hand_over),
        events.WITHDRAW: ((BIDDING,), STEP, _withdraw),
        events.TAKE_BACK: ((BIDDING,), STEP, _take_back),
        events.TAKE_HINT: ((BIDDING,), JOINED, _take_hint),
        events.CLOSE_BIDS: ((BIDDING,), STEP, _call_bidder),
        events.SKIP: ((BIDDING,), STEP, _skip),
        events.PUSH: ((SHOWING,), STEP, _push),
        events.GIVE_UP: ((SHOWING,), STEP, _give_up),
        events.IT_WORKED: ((SHOWING,), STEP, _it_worked),
        events.JUDGE: ((SHOWING,), STEP, _judge),
        events.ACCEPT_VERDICT: ((JUDGED,), JOINED, _accept_verdict),
        events.NEXT_ROUND: ((SETTLED,), STEP, _next_round),
        events.CORRECT_SCORES: (_UNDER_WAY, STEP, _correct_scores),
        events.MOVE_ROBOT: (_EARLY + (SETTLED,), STEP, _move_robot),
        events.CHANGE_RULES: (_EARLY, STEP, _change_rules),
        events.CHANGE_PLAYERS: (_EARLY + (SETTLED,), STEP, _change_players),
        events.DRAW_TARGETS: (_EARLY, STEP, _draw_targets),
        events.END: (_UNDER_WAY, STEP, _end),
    }


def resumed_match(document: "dict[str, Any]", now: int) -> Match:
    from shared_rules.robots.packed import unpack_position
    from shared_rules.robots.presets import default_rules

    board = unpack_position(a2b_base64(document["board"])).board if document["board"] else None
    match = Match({}, (), 0, board)
    match.resume(document, now)
    match.rules = dict(default_rules(), **match.rules)
    return match
