"""Solo puzzles: drawn to a difficulty or from a synced pack, against the clock."""

from handheld.robots import records
from handheld.robots.flows import boards, loaned, pick_robot
from handheld.robots.preferences import stored_rules
from handheld.robots.views import puzzles as views
from handheld.robots.views.board import BoardView
from handheld.runtime.device import Device
from handheld.storage.autosave import UNHURRIED_MS
from handheld.storage.library import shelf_in
from handheld.ui import dialogs, layouts
from handheld.ui.browser import browse
from handheld.ui.gestures import CLICK, CLICKS, FLICKS, LONG, TICK, UP
from handheld.ui.texts import N_, _
from shared_rules import sounds
from shared_rules.robots.analysis import RoundAnalysis
from shared_rules.robots.bids import MAX_BID
from shared_rules.robots.board import Position
from shared_rules.robots.demonstration import GOING, SUCCESS, Demonstration, is_perfect
from shared_rules.robots.difficulty import DifficultySearch, random_positions
from shared_rules.robots.moves import move_letter, move_of
from shared_rules.robots.packed import puzzle_count, unpack_puzzle
from shared_rules.robots.presets import robot_count
from shared_rules.robots.solver import Solver
from shared_rules.stored.library import PUZZLES
from shared_rules.stored.paths import LIBRARY

_LENGTHS = ((2, 4), (5, 7), (8, 12))
_LEVELS = (
    N_("Easy, {fewest} to {most}"),
    N_("Medium, {fewest} to {most}"),
    N_("Hard, {fewest} to {most}"),
)
_SEARCH_SLICES = 9999
_ARRIVAL_MS = 300
_OF_A_PACK = (0, 0)  # A pack's puzzle has no known range of lengths.
_KEEP_MS, _WATCHED_MS = 15_000, 600_000


class Attempt:
    """One puzzle, until it is solved, given up or left.

    A drawn one has its level's `lengths`. A pack's goes on from where its record has it.
    """

    def __init__(
        self,
        device: Device,
        solver: Solver,
        position: Position,
        stored: records.StoredRecord,
        lengths: tuple[int, int],
    ) -> None:
        assert position.target
        self.device, self._position, self._target = device, position, position.target
        self._stored, self._lengths, record = stored, lengths, stored.record
        self._view = BoardView(position.board, device.now, device.settings["zoomed"])
        self._robot = pick_robot.first_runner(position.robots, position.target)
        self._is_left, self.hints = False, record.hints
        self.analysis = RoundAnalysis(solver, position, False, device.now() - record.spent_ms)
        self._restart([move_of(letter) for letter in record.moves.encode()])
        if self._shown.made != len(self._route) or self._shown.outcome != GOING:
            self._restart([])  # the pack has changed
        self._keep()

    def _keep(self, delay_ms: int = 0) -> None:
        self._kept_at, record = self.device.now(), self._stored.record
        if self._lengths == _OF_A_PACK:
            record.hints, record.spent_ms = self.hints, self._kept_at - self.analysis.began or 1
            record.moves = "".join([move_letter(*move) for move in self._route])
            self._stored.save(True, delay_ms)

    def _take_hint(self) -> None:
        self.hints += 1
        self._keep()

    def _give_hints(self) -> None:
        loaned.hints(self.device, self.analysis.search, self._lengths, self.hints, self._take_hint)

    def _restart(self, route: list[tuple[int, int]]) -> None:
        self._route, self._shown = (
            route,
            Demonstration(self._position, MAX_BID, False, False, route),
        )
        self._view.slide(0, [])

    def _start_again(self) -> None:
        self._restart([])

    def _give_up(self) -> None:
        self._shown.give_up()

    def _leave(self) -> None:
        self._is_left = True
        self._keep()

    def _menu(self) -> "dialogs.Action":
        entries = (
            (_("Hint"), Attempt._give_hints),
            (_("Start again"), Attempt._start_again),
            pick_robot.zoom_entry(self.device, self._view),
            (_("Give up"), Attempt._give_up),
            (_("Leave"), Attempt._leave),
        )
        return dialogs.menu_once(self.device, _("Puzzle"), entries)

    def _scene(self) -> "tuple[object, ...]":
        ms = self.device.now() - self.analysis.began
        return self._view, self._shown, self._target, self._robot, ms

    def _obey(self, gesture: int) -> None:
        if gesture in FLICKS and self._shown.push(self._robot, gesture):
            self._route.append((self._robot, gesture))
            self._view.slide(self._robot, self._shown.last_path)
        elif gesture in FLICKS:
            self.device.refuse()
        elif gesture == LONG and self._route:
            self._restart(self._route[:-1])
            self.device.screen.toast(_("Undone: a move"))
        elif gesture == LONG:
            self._menu()(self)
        elif gesture == CLICK:
            robots, hint = self._shown.robots, _("● more")
            robot = pick_robot.pick(
                self.device, self._view, robots, self._target, self._robot, hint
            )
            if robot is None:
                self._menu()(self)
            else:
                self._robot = robot

    def _is_watched(self) -> bool:
        """Whether anybody is still there. A forgotten puzzle must not wear the flash with saves."""
        return self.device.now() < self.device.stick.counted_at + _WATCHED_MS

    def play(self) -> "tuple[int, int] | None":
        """Returns the number of moves, or 0 if it is not solved, and the time that it took.

        It returns None if the player leaves.
        """
        device = self.device
        device.loop.task, device.loop.in_round = self.analysis.step, True
        while self._shown.outcome == GOING and not self._is_left:
            gesture = device.show(views.attempt, *self._scene())
            if gesture == TICK and device.now() > self._kept_at + _KEEP_MS and self._is_watched():
                self._keep()
            moves = len(self._route)
            self._obey(gesture)
            if len(self._route) != moves and self._shown.outcome == GOING:
                self._keep(UNHURRIED_MS)
        device.loop.in_round, took = False, device.now() - self.analysis.began
        if self._is_left:
            return None
        if self._view.sliding_ms():
            ms = max(self._view.sliding_ms(), _ARRIVAL_MS)
            pick_robot.linger(device, ms, views.attempt, *self._scene())
        return self._shown.made if self._shown.outcome == SUCCESS else 0, took

    def replay(self, route: list[tuple[int, int]]) -> None:
        loaned.spell_route(self.device, self._view, self._position, route, "")


def _solve(
    device: Device,
    solver: Solver,
    position: Position,
    stored: records.StoredRecord,
    lengths: tuple[int, int],
    best: int = 0,
) -> bool:
    """Plays one puzzle, and returns whether another should follow. `best` is its pack's word."""
    attempt = Attempt(device, solver, position, stored, lengths)
    outcome, search = attempt.play(), attempt.analysis.search
    if not outcome:
        device.loop.task = None
        return False
    (moves, took), hinted = outcome, attempt.hints > 0
    best = search.at_least if search.proven else max(best, search.at_least)
    is_news, perfect = stored.record.note(moves, best, hinted, took), is_perfect(moves, best)
    stored.save()
    device.buzzer.play(sounds.VICTORY if is_news else sounds.SUCCESS if moves else sounds.FAILURE)
    effort = views.effort(moves, took, hinted) if moves else ""
    while True:
        title = views.best_title(best, search.proven or perfect, bool(search.route))
        details = title, effort, perfect and not hinted, stored.record, is_news
        gesture = device.ask(CLICKS + (UP,), views.result, *details)
        if gesture in CLICKS:
            device.loop.task = None
            return gesture == CLICK
        if search.route:
            attempt.replay(search.route)


def _drawn(device: Device, solver: Solver, fewest: int, most: int) -> "Position | None":
    board, robots = boards.random(device).board, robot_count(stored_rules(device.settings))
    positions = random_positions(board, robots, device.new_rng())
    search = DifficultySearch(solver, positions, False, fewest, most, _SEARCH_SLICES)
    device.loop.task = search.step
    while device.loop.task is not None:
        texts = _("Puzzles"), _("Looking for one..."), _("▬ back")
        if device.show(layouts.notice, *texts, ms=100) == LONG:
            device.loop.task = None
            return None
    return search.choice


def _play_level(device: Device, solver: Solver, level: int, stored: records.StoredRecord) -> None:
    position = _drawn(device, solver, *_LENGTHS[level])
    while position and _solve(device, solver, position, stored, _LENGTHS[level]):
        position = _drawn(device, solver, *_LENGTHS[level])


def _play_pack(device: Device, solver: Solver) -> None:
    shelf = shelf_in(LIBRARY, PUZZLES)
    index = browse(device, shelf, views.pack)
    if index is None:
        return
    device.busy()
    name, data = shelf.load(index)
    stored = records.of_pack(device, name, shelf.locate(index)[0])
    dialogs.report_files(device)
    while True:
        position, best = unpack_puzzle(data, stored.record.played % puzzle_count(data))
        if not _solve(device, solver, position, stored, _OF_A_PACK, best):
            return


def play(device: Device, activity: str, how: int) -> None:
    solver = Solver(device.buffer)
    stored = [records.of_level(device, level) for level in range(len(_LEVELS))]
    dialogs.report_files(device)

    def level_entry(level: int) -> "dialogs.Entry":
        fewest, most = _LENGTHS[level]
        label = _(_LEVELS[level]).format(fewest=fewest, most=most)
        label += "\t" + _("streak {streak}").format(streak=stored[level].record.streak)
        return label, lambda device, solver: _play_level(device, solver, level, stored[level])

    def entries() -> "list[dialogs.Entry]":
        levels = [level_entry(level) for level in range(len(_LEVELS))]
        return levels + [(_("From a pack"), _play_pack)]

    for action in dialogs.menu(device, _("Puzzles"), entries):
        action(device, solver)
