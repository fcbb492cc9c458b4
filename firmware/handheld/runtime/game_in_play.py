"""A game's engine on the handheld. Every change passes through here, and is saved and heard."""

from handheld.history.log import opened
from handheld.runtime import activities
from handheld.runtime.device import Device
from handheld.runtime.loan import Loan, unload
from handheld.runtime.loop import FOREVER, OrderWaits
from handheld.storage.autosave import UNHURRIED_MS
from handheld.ui import dialogs
from handheld.ui.gestures import TICK
from handheld.ui.texts import _
from shared_rules import sounds
from shared_rules.engine import HOST, REDO, UNDO
from shared_rules.stored import usb
from shared_rules.stored.logs import ROUNDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from handheld.runtime.device import View

    AnyGame = TypeVar("AnyGame")
    AnyEngine = TypeVar("AnyEngine")
    Flow = Callable[[Any], None]  # it takes the game in play

_SAVE_SAND_MS = 15_000  # the most that a power cut can bring back
_WARNING_MS = 10_000
# The heap that a loan needs free. A large one takes 20 KB, and must leave 31. Only a Pico W can
# lack the room for a small one.
SMALL_LOAN, LARGE_LOAN = 16 * 1024, 51 * 1024
_ROOMY_BUFFER = 32 * 1024
# They are imported one at a time, as nested imports are too deep for the C stack.
_FOR_ORDERS = (
    "shared_rules.shapes",
    "shared_rules.robots.presets",
    "shared_rules.robots.details",
    "shared_rules.stored.orders",
    "handheld.robots.orders",
)


def _unload_orders() -> None:
    for name in _FOR_ORDERS:
        unload(name)


def saved_game(
    device: Device, name: str, how: int, resumed: "Callable[[Any, int], AnyGame]"
) -> "AnyGame | None":
    """The saved game of this name, or None if there is none that we can read."""
    document = device.store.load(name)
    dialogs.report_files(device)
    if name in device.store.too_new and how == activities.RESUME:
        raise activities.Leave
    if name in device.store.too_new or not document:
        return None
    filed = (device.store.load("history") or {}).get("filed", {})
    if document.get("label", [0])[0] == filed.get(name):
        return None  # the power failed just as a new game was to replace it
    with Loan():
        return resumed(document, device.now())


class _MenuWanted(Exception):
    """Unwinds the flow, as the C stack has no room for a menu on top of it."""


class GameInPlay:
    """A subclass names its `game`'s type, and makes its `engine`. Set `next_game` to play that one."""

    game: "Any"
    engine: "Any" = None
    TAKES_ORDERS = False  # from a laptop
    UNHURRIED: "tuple[int, ...]" = ()  # These kinds of event come in runs, so their saves can wait.
    UNDONE: "tuple[tuple[int, ...], tuple[str, ...]]"  # kinds of event, and what undoing each says

    def __init__(self, device: Device, name: str) -> None:
        self.device = device
        self.now = device.now
        self._name = name
        self._saved_sand = 0
        self.next_game: Any = None
        self._rounds = opened(device.autosave, ROUNDS)
        self._job: Any = None
        self.done = [0, 0]  # the last order's serial, and its refusal
        self._turn: list[Any] = []  # a race's, as far as it has been shown

    def begin(self, game: "Any") -> None:
        self.game, self.engine = game, self._engine_for(game)
        self.engine.follow(self.now())
        self.changed(self.now())

    def _engine_for(self, game: "Any") -> "Any":
        raise NotImplementedError

    def _new_engine(self, kind: "Callable[..., AnyEngine]", game: "Any") -> "AnyEngine":
        return kind(self._name, game, self.device.clock.noise(), self._number)

    def _number(self) -> list[int]:
        settings = self.device.settings
        settings["games"] += 1
        return [settings["season"], settings["games"]]

    def run(self, flow_of: "Callable[[Any], Flow]", menu: "Flow") -> None:
        """Runs the flow for the game's state, again and again, until the player leaves."""
        while True:
            if self.next_game:
                self._switch_game()
            elif self._rounds.needs_room:
                self._keep_history()
            if not (self.device.buffer or self.game.is_over()):  # An ended game would not resume.
                self._save(self.now(), 0)
                self.device.end_activity()
                self.device.restart()  # straight back into this game
            port = self.device.port
            port.takes_orders = self.TAKES_ORDERS
            try:
                if port.order:
                    self._obey()
                try:
                    flow_of(self.game)(self)
                    continue
                except _MenuWanted:
                    pass
                menu(self)
            except OrderWaits:
                pass
            except MemoryError:  # a Pico W's heap can be in pieces too small for an open file
                if not (self.device.autosave.lacks_room and self.device.is_cramped(FOREVER)):
                    raise
                self._give_up_buffer()
            finally:
                port.takes_orders = False

    def _obey(self) -> None:
        """Carries out a laptop's order.

        Its code stays in memory until the next loan, except on a Pico W.
        """
        for name in _FOR_ORDERS:
            __import__(name)
        from handheld.robots import orders

        try:
            orders.obey(self)
        finally:
            if self.is_tight():
                _unload_orders()

    def is_tight(self) -> bool:
        """Whether the heap is as tight as a Pico W's."""
        return len(self.device.buffer) < _ROOMY_BUFFER

    def loan(self, wanted: int = SMALL_LOAN) -> Loan:
        """A loan for code that needs no solver.

        With less heap free than `wanted`, the loan gets the solver's buffer, and the game restarts
        after it.
        """
        self.device.busy()
        _unload_orders()
        if self.device.is_cramped(wanted):
            self._give_up_buffer()
        return Loan()

    def _give_up_buffer(self) -> None:
        self.device.buffer, self.device.loop.task = bytearray(0), None
        self._job = None

    def _keep_history(self, replaced: str = "") -> None:
        self.device.port.order = b""  # An order must not interrupt this. The laptop repeats it.
        with self.loan(LARGE_LOAN):
            # A nested import is too deep for the C stack.
            __import__("shared_rules.stored.results")
            from handheld.history.flows import file_game

            file_game.keep(self.device, self._rounds, replaced)
        self._rounds = opened(self.device.autosave, ROUNDS)

    def _switch_game(self) -> None:
        game, self.next_game = self.next_game, None
        if not game.label:
            self.device.loop.save_now()
            self.device.loop.save = None
            self.game = self.engine = self._job = self.device.loop.task = (
                None  # Filing needs the heap that its undo holds.
            )
            self._keep_history(self._name)
        self.begin(game)

    def apply(self, *event: "Any", on_the_flick: bool = False) -> int:
        """Returns 0, or why the rules refuse it.

        With `on_the_flick`, it happened when the last gesture was made, however long that waited.
        """
        now, phase = self.now(), self.game.phase
        with self.device.port:
            at = self.device.stick.counted_at if on_the_flick else now
            refusal: int = self.engine.perform(HOST, event, at)
            if not refusal:
                kind = self.engine.travelled if event[0] in (UNDO, REDO) else event[0]
                self.changed(now, kind in self.UNHURRIED and self.game.phase == phase)
        return refusal

    def tick(self) -> "tuple[Any, ...] | None":
        """Lets the engine do what is due, and returns that event."""
        now, engine = self.now(), self.engine
        with self.device.port:
            event: tuple[Any, ...] | None = engine.tick(now)
            if event or engine.records:
                self.changed(now)
        self._take_job()
        return event

    def undo(self) -> bool:
        scores = getattr(self.game, "scores", ())
        if self.apply(UNDO):
            return False
        self.tell_of_undo(scores)
        return True

    def tell_of_undo(self, scores_before: "tuple[int, ...]") -> None:
        self.device.buzzer.play(sounds.UNDONE)
        self.device.screen.toast(self._undone(self.engine.travelled, scores_before))

    def _undone(self, kind: int, scores_before: "tuple[int, ...]") -> str:
        kinds, texts = self.UNDONE
        return _(texts[kinds.index(kind)]) if kind in kinds else _("Undone: the last step")

    def redo(self) -> bool:
        if self.apply(REDO):
            return False
        self.device.buzzer.play(sounds.ACCEPTED)
        return True

    def undo_or_menu(self) -> None:
        if not self.game.can_undo():
            self.open_menu()
        self.undo()

    def open_menu(self) -> None:
        """Opens the game's menu. The flow that calls this starts again afterwards."""
        raise _MenuWanted

    def menu_entries(self, own: "list[dialogs.Entry]") -> "list[dialogs.Entry]":
        """A game's own entries, between those that every game's menu has. Each takes this object."""
        redo: list[dialogs.Entry] = [(_("Redo"), GameInPlay.redo)] if self.game.can_redo() else []
        return redo + own + [(_("Home menu"), GameInPlay.leave)]

    def leave(self) -> None:
        self._save(self.now(), 0)  # with the sand as it is now
        raise activities.Leave

    def show(self, view: "View", *details: object, ms: int = FOREVER, repeat: bool = False) -> int:
        """As `Device.show`, while the game's time runs. The view gets this object first."""
        device = self.device
        device.loop.yields_to_orders = True
        gesture = device.show(view, self, *details, ms=ms, repeat=repeat)
        device.loop.yields_to_orders = False
        now = self.now()
        if self._saved_sand - self.game.sand(now) >= min(_SAVE_SAND_MS, self._saved_sand or 1):
            self._save(now, 0)
        self.tick()
        if device.port.order and gesture == TICK:
            self._obey()
        return gesture

    def _save(self, now: int, delay_ms: int) -> None:
        self._saved_sand = self.game.sand(now)
        self.device.autosave.request(self._name, self._document, delay_ms)

    def _document(self) -> "Any":
        return self.game.document(self.now())

    def _as_watched(self) -> "Any":
        game, now = self.game, self.now()
        return (
            game
            and usb.answer(self._name, game, game.document(now, 0), now, self.done) + self._turn
        )

    def _take_job(self) -> None:
        job = self.engine.job
        if job is not self._job:
            self._job, self.device.loop.task = job, job and job.step

    def changed(self, now: int, can_wait: bool = False) -> None:
        device, game, left = self.device, self.game, self.game.time_left(now)
        while self.engine.records:
            self._rounds.add(*self.engine.records.pop(0))
        self._take_job()
        self._save(now, UNHURRIED_MS if can_wait else 0)
        state = activities.OVER if game.is_over() else activities.PLAYING
        device.settings["last"] = [self._name, state]
        device.port.document, device.port.is_stale = self._as_watched, True
        device.loop.in_round, device.loop.save = game.is_in_round(), self._save
        alarms = ((now + left - _WARNING_MS, sounds.TEN_SECONDS), (now + left, sounds.TIME_UP))
        device.buzzer.set_alarms(alarms if left else (), now)
