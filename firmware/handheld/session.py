"""A game as the handheld runs it. Every change passes through here, and is saved."""

from handheld import activities, sounds
from handheld.autosave import UNHURRIED_MS
from handheld.device import Device
from handheld.loop import FOREVER
from handheld.texts import _
from handheld.ui import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeVar

    from handheld.device import View

    AnyGame = TypeVar("AnyGame")
    Flow = Callable[[Any], None]  # it takes the game in play

_SAVE_SAND_MS = 15_000  # the most that a power cut can bring back
_WARNING_MS = 10_000


def saved_game(
    device: Device, name: str, how: int, resumed: "Callable[[Any, int], AnyGame]"
) -> "AnyGame | None":
    """None if there is none that we can read."""
    document = device.store.load(name)
    dialogs.report_files(device)
    if name not in device.store.too_new:
        return resumed(document, device.now()) if document else None
    if how == activities.RESUME:
        raise activities.Leave
    return None


class _MenuWanted(Exception):
    """Unwinds the flow, as the C stack has no room for a menu on top of it."""


class GameInPlay:
    """A subclass names its `game`'s type."""

    game: "Any"
    UNHURRIED: "tuple[int, ...]" = ()  # the kinds of event that come in runs

    def __init__(self, device: Device, name: str) -> None:
        self.device = device
        self.now = device.now
        self._name = name
        self._saved_sand = 0

    def begin(self, game: "Any") -> None:
        self.game = game
        self._changed(self.now())

    def run(self, flow_of: "Callable[[Any], Flow]", menu: "Flow") -> None:
        """Runs the flow for the game's state, again and again, until the player leaves."""
        while True:
            try:
                flow_of(self.game)(self)
                continue
            except _MenuWanted:
                pass
            menu(self)

    def apply(self, *event: "Any", on_the_flick: bool = False) -> int:
        """Returns 0, or why the rules refuse it.

        With `on_the_flick`, it happened when the last gesture was made, however long that waited.
        """
        now, phase = self.now(), self.game.phase
        refusal: int = self.game.apply(event, self.device.stick.counted_at if on_the_flick else now)
        if not refusal:
            self._changed(now, event[0] in self.UNHURRIED and self.game.phase == phase)
        return refusal

    def undo(self) -> "int | None":
        """Returns the kind of event that it took back, if there was one."""
        return self._travel(self.game.undo, sounds.UNDONE)

    def redo(self) -> bool:
        return self._travel(self.game.redo, sounds.ACCEPTED) is not None

    def _travel(self, step: "Callable[[int], int | None]", tune: "tuple[int, ...]") -> "int | None":
        now = self.now()
        kind = step(now)
        if kind is not None:
            self.device.buzzer.play(tune)
            self._changed(now, kind in self.UNHURRIED)
        return kind

    def undo_or_menu(self) -> None:
        if not self.game.can_undo():
            self.open_menu()
        self.undo()

    def open_menu(self) -> None:
        """The flow that calls this starts again afterwards."""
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
        gesture = self.device.show(view, self, *details, ms=ms, repeat=repeat)
        now = self.now()
        if self._saved_sand - self.game.sand(now) >= min(_SAVE_SAND_MS, self._saved_sand or 1):
            self._save(now, 0)
        event = self._due(now)
        if event:
            self.apply(*event)
        return gesture

    def _due(self, now: int) -> "tuple[Any, ...] | None":
        event: tuple[Any, ...] | None = self.game.due(now)
        return event

    def _save(self, now: int, delay_ms: int) -> None:
        self._saved_sand = self.game.sand(now)
        self.device.autosave.request(self._name, self._document, delay_ms)

    def _document(self) -> "Any":
        return self.game.document(self.now())

    def _changed(self, now: int, can_wait: bool = False) -> None:
        device, game, left = self.device, self.game, self.game.time_left(now)
        self._save(now, UNHURRIED_MS if can_wait else 0)
        state = activities.OVER if game.is_over() else activities.PLAYING
        device.settings["last"] = [self._name, state]
        device.loop.in_round = game.is_in_round()
        alarms = ((now + left - _WARNING_MS, sounds.TEN_SECONDS), (now + left, sounds.TIME_UP))
        device.buzzer.set_alarms(alarms if left else (), now)
