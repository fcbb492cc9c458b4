"""The one object that every flow is handed: the parts, wired together."""

import gc

from handheld.hardware import reset
from handheld.hardware.battery import Battery
from handheld.hardware.buzzer import Buzzer
from handheld.hardware.clock import Clock
from handheld.hardware.display import Display
from handheld.hardware.port import Port
from handheld.hardware.stick import Stick
from handheld.hardware.ticker import Ticker
from handheld.runtime.idle import Idle
from handheld.runtime.loan import Loan
from handheld.runtime.loop import FOREVER, Loop
from handheld.runtime.upkeep import Upkeep
from handheld.storage.autosave import Autosave
from handheld.storage.documents import Store
from handheld.storage.settings import Settings
from handheld.ui import texts
from handheld.ui.gestures import TICK
from handheld.ui.screen import Screen
from shared_rules import sounds
from shared_rules.rng import Rng
from shared_rules.stored.paths import BUILT_IN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from shared_rules.stored.profiles import Profile

    # Draws on the canvas that it is given first. It may return the ms until its picture changes.
    View = Callable[..., int | None]

_LONGEST_LOAD_MS = 1500


def _font(library: str) -> bytes:
    with Loan():
        from handheld.storage.library import shelf_in
        from shared_rules.stored.library import FONTS

        return shelf_in(library, FONTS).load(0)[1]


class Device:
    def __init__(self, folder: str, profile: "Profile", store: Store) -> None:
        self.folder = folder  # of the installed version
        self.built_in = folder + "/" + BUILT_IN
        self.buffer = bytearray(0)  # the solver's; the race borrows it
        self.store = store
        self.clock = clock = Clock()
        self.now = clock.now
        self.autosave = Autosave(store, clock)
        self.settings = settings = Settings(store, self.autosave, profile)
        texts.use(folder, settings["language"])
        learnt = settings["hardware"] if settings.is_checked() else {}
        display = Display(dict(profile, **learnt.get("display", {})))
        self.stick = Stick(profile)
        self.stick.mounting = learnt.get("mounting", self.stick.mounting)
        self.stick.centre = learnt.get("centre", self.stick.centre)
        self.stick.travel = learnt.get("travel", self.stick.travel)
        self.buzzer = Buzzer(profile["buzzer"])
        self.buzzer.muted = settings["muted"]
        self.battery = Battery(profile["battery"])
        self.screen = Screen(display, _font(self.built_in), clock)
        self.ticker = Ticker(clock, self.stick, self.buzzer)
        idle = Idle(display, self.ticker, self.battery)
        upkeep = Upkeep(self.screen, self.buzzer, self.battery, settings)
        self.port = Port()
        self.loop = Loop(self.ticker, self.screen, self.autosave, idle, upkeep, self.port)

    def show(self, view: "View", *details: object, ms: int = FOREVER, repeat: bool = False) -> int:
        """Draws a view, and returns the next gesture, or TICK when it is time to draw again.

        With `repeat`, a held flick counts again and again.
        """
        return self.loop.wait(min(view(self.screen.canvas, *details) or ms, ms), repeat)

    def ask(self, answers: "tuple[int, ...]", view: "View", *details: object) -> int:
        """Shows a view until one of these gestures comes."""
        gesture = TICK
        while gesture not in answers:
            gesture = self.show(view, *details)
        return gesture

    def refuse(self, why: str = "") -> None:
        self.buzzer.play(sounds.REFUSED)
        self.screen.toast(why)

    def busy(self) -> None:
        """Answers a gesture at once, where the next screen takes a while."""
        self.screen.show_busy()
        self.loop.save_if_overdue(self.now() + _LONGEST_LOAD_MS)

    def loan(self, quietly: bool = False) -> Loan:
        if not quietly:
            self.busy()
        return Loan()

    def is_cramped(self, wanted: int) -> bool:
        """Whether the buffer should go, to free so many bytes. Only a restart brings it back."""
        gc.collect()
        return gc.mem_free() < wanted and not self.store.too_new and self.autosave.is_working()

    def new_rng(self) -> Rng:
        rng = Rng(self.settings["seed"] or self.clock.noise())
        forked = rng.fork()
        self.settings["seed"] = rng.state
        return forked

    def end_activity(self) -> None:
        self.screen.show_busy()
        self.loop.end_activity()
        self.loop.save_now()

    def restart(self) -> None:
        """Waits for the click to be let go first, as a held one would skip the app."""
        while self.stick.is_pressed():
            self.clock.sleep(5)
        reset.restart()
