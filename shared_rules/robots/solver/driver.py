"""Tries one length after another, and decides which search does it."""

from shared_rules.robots.board import Position
from shared_rules.robots.moves import in_play, runners
from shared_rules.robots.solver import layout, tasks
from shared_rules.robots.solver.beam import MAX_LAYERS
from shared_rules.robots.solver.follow import BOTH_AXES
from shared_rules.robots.solver.route_plan import plan_of
from shared_rules.robots.solver.workspace import Workspace

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator

SLICE = 1800  # steps; about 6 ms on a Pico

_STEPS_A_CALL = 80  # for the bytecode around it
_LONGEST_PLANNED = 30  # the bound says nothing so deep
_BEAMS, _STEPS_A_BEAM, _STEPS_A_POLISH = 6, 120_000, 30_000


class Solver:
    """`start`, then `step` until it returns True or there is no more time.

    At any moment `at_least` is proven and `route` is the best known, or None. `proven` says that
    the answer is final: no shorter route, or none at all.
    """

    def __init__(self, buffer: bytearray) -> None:
        self.use(Workspace(buffer), tasks.work)
        self._reset(iter(()))

    def use(self, space: Workspace, work: "Callable[..., object]") -> None:
        self.space, self._state, self._work = space, space.state, work

    def _reset(self, slices: "Iterator[None]") -> None:
        self._slices = slices
        self.route: list[tuple[int, int]] | None = None
        self.at_least = self.steps = 0
        self.proven = False

    def start(self, position: Position, ricochet: bool = False) -> None:
        self._reset(self._solve(position, ricochet))

    def step(self, budget: int = SLICE) -> bool:
        """Does one slice of work, and returns whether there is nothing left to do."""
        self._pause_at = self.steps + budget
        for _ in self._slices:
            return False
        return True

    def _perform(self, task: int, give_up_at: int = 0) -> "Generator[None, None, int]":
        """Returns how it ended."""
        state = self._state
        state[layout.TASK] = task
        self.steps += _STEPS_A_CALL
        while state[layout.TASK] < layout.DONE:
            if 0 < give_up_at <= self.steps:
                return layout.OUT_OF_ROOM
            if self.steps >= self._pause_at:
                yield
            granted = state[layout.BUDGET] = (
                min(self._pause_at, give_up_at or self._pause_at) - self.steps
            )
            self._work(*self.space.views)
            self.steps += granted - state[layout.BUDGET]
        return state[layout.TASK]

    def _solve(self, position: Position, ricochet: bool) -> "Iterator[None]":
        assert position.target is not None
        (target, color), robots = position.target, position.robots
        if target in [robots[runner] for runner in runners(robots, color)] and not ricochet:
            self.route, self.proven = [], True
            return
        self._position, self.at_least = position, 1
        self.space.load(position.board, target, 0 if ricochet else BOTH_AXES)
        yield from self._perform(layout.SURVEY)
        # A robot that walls part from the target can neither run nor help.
        distance = bytes(self.space.u8[layout.DISTANCE : layout.DISTANCE + 256])
        near = [robot for robot in in_play(robots) if distance[robots[robot]] != layout.NEVER]
        self._teams = [
            [runner] + [helper for helper in near if helper != runner]
            for runner in runners(robots, color)
            if runner in near
        ]
        if not (self._teams and position.board.can_hold(target)):
            self.proven = True
            return
        self.at_least = max(min([distance[robots[team[0]]] for team in self._teams]), 1)
        self._area = 256 - distance.count(b"\xff")
        self._plan_until = self._steps_for_plans(self._area, len(near))
        yield from self._perform(layout.START_BOUND)
        yield from self._deepen()

    def _steps_for_plans(self, area: int, robots: int) -> int:
        """Once plans have cost about as much as seeing every state would, the plain search does that."""
        states: int = area**robots
        return states // 2 + 1

    def _deepen(self) -> "Iterator[None]":
        state, beams = self._state, 0
        self._share(True)
        while self.route is None or len(self.route) > self.at_least:
            if self.at_least > layout.MAX_LENGTH:
                return
            if beams < _BEAMS and self.steps > _STEPS_A_BEAM * (beams + 1) ** 2:
                yield from self._beam(beams)
                beams += 1
                continue
            state[layout.CUT_OFF] = 0
            for team in self._teams:
                ending = yield from self._search(team)
                if ending != layout.DONE:
                    break
            if ending == layout.FOUND:
                self.route = self.space.followed_route()
            elif ending == layout.OUT_OF_ROOM:
                self._share(False)
            elif self._is_planning or state[layout.CUT_OFF]:
                self.at_least += 1
                if self.at_least == _LONGEST_PLANNED and self._is_planning:
                    self._share(False)
            else:
                break  # every state has been seen, so there is no route
        self.proven = True

    def _share(self, is_planning: bool) -> None:
        self._is_planning = is_planning and self.at_least < _LONGEST_PLANNED
        if self._is_planning:
            self.space.share_for_plans()
        else:
            self.space.share_for_plain_search()

    def _search(self, team: list[int]) -> "Generator[None, None, int]":
        """Searches one length, with the team's first robot as the runner."""
        state, position = self._state, self._position
        self.space.grow_table(self.steps)
        self.space.seat(team, position.robots)
        state[layout.LENGTH] = self.at_least
        state[layout.RUNNER_KEY] = 2 + team[0] if position.board.barriers else 1
        if self._is_planning:
            return self._perform(layout.START_PLANS, self._plan_until)
        state[layout.STAMP] = state[layout.RUNNER_KEY]
        return self._follow()

    def _beam(self, number: int) -> "Iterator[None]":
        """Runs the beam.

        Call it only between two lengths, as it takes the other searches' memory.
        """
        state, space = self._state, self.space
        yield  # clearing memory takes a slice of its own, here and afterwards
        space.share_for_beam()
        team, robots = self._teams[number % len(self._teams)], self._position.robots
        space.seat(team, robots, False)
        state[layout.SEED] = 977 * number
        state[layout.LENGTH] = min(len(self.route), MAX_LAYERS) if self.route else MAX_LAYERS
        ending = yield from self._perform(layout.START_BEAM)
        yield
        route = space.beamed_route() if ending == layout.FOUND else None
        if self._is_planning:
            space.share_after_beam()
        else:
            space.share_for_plain_search()
        if route:
            self.route = self.route if self.route and len(self.route) <= len(route) else route
            plan = yield from plan_of(self._position, route, team)
            if self._is_planning and len(plan) <= state[layout.MOST_BLOCKS]:
                space.seat(team, robots)
                space.set_plan(plan)
                yield from self._polish(len(self.route))

    def _polish(self, longest: int) -> "Iterator[None]":
        give_up_at, ending = self.steps + _STEPS_A_POLISH, layout.DONE
        for length in range(self.at_least, longest):
            if ending == layout.DONE:
                yield
                self._state[layout.LENGTH] = length
                ending = yield from self._follow(give_up_at)
        if ending == layout.FOUND:
            self.route = self.space.followed_route()

    def _follow(self, give_up_at: int = 0) -> "Generator[None, None, int]":
        state = self._state
        state[layout.TOP], state[layout.STAGE] = state[layout.BOTTOM], state[layout.BLOCKS]
        state[layout.TRAIL] = 0  # plans may have been given up in the middle of a node
        return self._perform(layout.APPOINT, give_up_at)
