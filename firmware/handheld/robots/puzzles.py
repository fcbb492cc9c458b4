"""Solo puzzles: drawn to a difficulty or from a synced pack, against the clock."""

from handheld import sounds
from handheld.device import Device
from handheld.gestures import CLICK, LONG, TICK, UP
from handheld.library import PUZZLES, Shelf
from handheld.paths import LIBRARY
from handheld.robots import boards
from handheld.robots.mind import Mind
from handheld.robots.pushing import PUSH_HINTS, Hand, replay
from handheld.robots.stage import Stage
from handheld.ui import icons, screens
from handheld.ui.browser import browse
from shared_rules.rng import Rng
from shared_rules.robots.board import Board, Position
from shared_rules.robots.demonstration import GOING, SUCCESS, Demonstration
from shared_rules.robots.difficulty import Sieve
from shared_rules.robots.packed import puzzle_count, unpack_puzzle
from shared_rules.robots.presets import EXTRAS
from shared_rules.robots.records import Record
from shared_rules.robots.targets import scatter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_LEVELS = (("Easy", 2, 4), ("Medium", 5, 7), ("Hard", 8, 12))
_MOST_MOVES = 99
_MOST_RECORDS = 30


def _clock_face(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02d}"


def _random_positions(board: Board, robots: int, rng: Rng) -> "Iterator[Position]":
    while True:
        cells = scatter(board, robots, rng)
        for _ in range(4):
            yield Position(board, cells, rng.choice(board.targets)[:2])


def _drawn(device: Device, mind: Mind, fewest: int, most: int) -> "Position | None":
    screens.busy(device)
    rules, rng = dict(EXTRAS, **device.settings.get("rules", {})), device.new_rng()
    board = boards.random_board(device, rng, rules["barriers"])
    mind.forget()
    positions = _random_positions(board, 5 if rules["silver"] else 4, rng)
    sieve = Sieve(mind.solver, positions, False, fewest, most, 9999)
    device.task = sieve.step
    while device.is_working():
        screens.page(device, "Puzzles", screens.BACK).centred("Looking for one...", 28)
        if device.wait(100) == LONG:
            return None
    return sieve.choice


def _attempt(
    device: Device, mind: Mind, stage: Stage, position: Position
) -> "tuple[int, int] | None":
    """The moves and the time that it took; 0 moves for giving up; None for leaving."""
    hand, began, route = Hand(device, stage, position), device.now(), []
    shown = Demonstration(position, _MOST_MOVES, False, False)

    def draw() -> None:
        clock = "Puzzle\t" + _clock_face(device.now() - began)
        hand.draw(shown.robots, clock, str(len(shown.moves)), PUSH_HINTS)

    while shown.outcome == GOING:
        draw()
        gesture, route = device.wait(stage.frame_ms()), shown.moves
        if gesture < CLICK:
            hand.show_push(shown.push(hand.robot, gesture))
        elif gesture == LONG and route:
            shown = Demonstration(position, _MOST_MOVES, False, False, route[:-1])
            stage.slide(0, [])
        elif gesture == LONG or (gesture == CLICK and hand.pick(shown.robots)):
            rows = ("Hint", "Start again", hand.zoom_row(), "Give up", "Leave")
            choice = screens.menu(device, "Puzzle", rows)
            if choice == 0:
                screens.message(device, "Hint", mind.next_hint())
            elif choice == 1:
                shown = Demonstration(position, _MOST_MOVES, False, False)
            elif choice == 2:
                stage.toggle_zoom()
            elif choice:
                return (0, 0) if choice == 3 else None
    took = device.now() - began
    hand.linger(draw, 300)
    return len(shown.moves) if shown.outcome == SUCCESS else 0, took


def _solve(device: Device, mind: Mind, position: Position, record: Record, best: int = 0) -> bool:
    """Plays one puzzle, and returns whether another should follow."""
    stage = Stage(device, position.board)
    mind.think(position, False)
    device.in_round = True
    outcome = _attempt(device, mind, stage, position)
    device.in_round = False
    if not outcome:
        return False
    (moves, took), thinker = outcome, mind.thinker
    best = thinker.at_least if thinker.proven else max(best, thinker.at_least)
    perfect = 0 < moves <= best
    news = record.note(perfect and not mind.hints_given, took)
    device.play(sounds.VICTORY if news else sounds.SUCCESS if moves else sounds.FAILURE)
    gesture = TICK
    while gesture not in (CLICK, LONG):
        if gesture == UP and thinker.route:
            replay(device, stage, position, thinker.route)
        title = f"Best: {'' if thinker.proven or perfect else 'at least '}{best}"
        title += f"\t{icons.ARROWS[UP]} show" if thinker.route else ""
        canvas = screens.page(device, title, f"{icons.CLICK} next  {screens.BACK}")
        canvas.centred("Perfect!" if perfect else "Solved" if moves else "Not solved", 12, 2)
        if moves:
            helped = ", with hints" if mind.hints_given else ""
            canvas.centred(f"{moves} moves in {_clock_face(took)}{helped}", 29)
        canvas.centred(f"Streak {record.streak}, longest {record.longest}", 38)
        if record.fastest_ms:
            canvas.centred(
                ("New record! " if news else "") + "Fastest " + _clock_face(record.fastest_ms), 47
            )
        gesture = device.wait()
    return gesture == CLICK


def play(device: Device, game: str, how: int) -> None:
    saved = device.store.load("records") or {}
    screens.report_damage(device)
    mind, choice = Mind(device), 0

    def record_for(name: str) -> Record:
        if name not in saved and len(saved) >= _MOST_RECORDS:
            del saved[min(key for key in saved if key.startswith("pack "))]
        return Record(
            saved.setdefault(name, [0, 0, 0, 0]), lambda: device.save_soon("records", lambda: saved)
        )

    def caption(data: bytes) -> str:
        boards.preview(device, data)
        return f"{puzzle_count(data)} puzzles"

    while True:
        mind.forget()
        rows = [
            f"{name}, {low} to {high}\tstreak {record_for(name).streak}"
            for name, low, high in _LEVELS
        ]
        picked = screens.menu(device, "Puzzles", rows + ["From a pack"], choice)
        if picked is None:
            return
        choice = picked
        if choice < len(_LEVELS):
            name, fewest, most = _LEVELS[choice]
            position = _drawn(device, mind, fewest, most)
            while position and _solve(device, mind, position, record_for(name)):
                position = _drawn(device, mind, fewest, most)
            continue
        pack = browse(device, Shelf(LIBRARY, PUZZLES), "packs", caption)
        while pack:
            record = record_for("pack " + pack[0])
            position, best = unpack_puzzle(pack[1], record.played % puzzle_count(pack[1]))
            if not _solve(device, mind, position, record, best):
                break
