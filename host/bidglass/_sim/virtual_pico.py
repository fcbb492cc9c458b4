"""The simulated chip. The firmware runs in a thread of its own, but only ever inside `run`."""

import math
import queue
import threading
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from types import SimpleNamespace
from typing import IO, Any

from bidglass._firmware.built_in import built_in_library
from bidglass._firmware.languages import language_files
from bidglass._formats.library import Item, pack_library
from bidglass._sim import framebuf
from bidglass._sim.importer import Importer
from bidglass._sim.machine import machine_module
from bidglass._sim.panel import Panel
from bidglass._sim.parts import REFERENCE, Parts
from bidglass._solver.wasm import equip
from shared_rules.robots.solver import Solver
from shared_rules.stored import framing, paths
from shared_rules.stored.profiles import DEFAULT_PROFILE, PROFILES
from shared_rules.viper import const

_FOLDER = paths.HOME + "/simulator"
_TICKS_PERIOD = 1 << 30
_SLICE_MS = 5  # what a slice of background work takes on a Pico
_CTRL_C, _LONGEST_STOP_MS = b"\x03", 10_000
_FREE_HEAP = 225_000  # a Pico's, when the firmware asks


def ready_settings(profile: dict[str, Any], **settings: Any) -> bytes:
    """A settings file of a handheld that has passed its self-test."""
    return framing.encode({"checked_on": profile, "hardware": {}} | settings, 0)


def _compiled_solver(buffer: bytearray) -> Solver:
    return equip(Solver(buffer), len(buffer))


class _PowerCut(BaseException):
    pass


class VirtualPico:
    """`root` is the folder that stands for its flash, and `profile` what is flashed there."""

    def __init__(
        self,
        root: Path,
        profile: dict[str, Any] | None = None,
        start_ms: int = 0,
        parts: Parts = REFERENCE,
    ) -> None:
        self.root = root
        self.profile = profile or PROFILES[DEFAULT_PROFILE]
        self.parts = parts
        self.panel = Panel(parts.oled.controller, parts.oled.upside_down)
        self.pins, self.readings = parts.resting_inputs()
        self.display_connected = True
        self.paced = False  # whether a slice of work costs the time that it really takes
        self._serial_input, self.serial_output = bytearray(), bytearray()
        self._start_ms = start_ms
        self._woke_at = 0.0
        self.on_start: Callable[[Importer], None] = lambda importer: None  # of each interpreter
        self._thread: threading.Thread | None = None
        for name, content in ({paths.BUILT_IN: built_in_library()} | language_files()).items():
            self.write_file(f"{_FOLDER}/{name}", content)
        self.write_file(paths.DATA + "/profile.0", framing.encode(self.profile, 0))
        self.power_cycle()

    def path(self, on_device: str) -> Path:
        return self.root / on_device.lstrip("/")

    def write_file(self, on_device: str, content: bytes) -> None:
        self.path(on_device).parent.mkdir(parents=True, exist_ok=True)
        self.path(on_device).write_bytes(content)

    def sync(self, items: list[Item]) -> None:
        self.write_file(paths.LIBRARY, pack_library(items))

    def set_pin(self, pin: int, high: bool) -> None:
        self.pins[pin] = high

    def set_adc(self, pin: int, reading: int) -> None:
        self.readings[pin] = reading

    def connect_display(self, connected: bool) -> None:
        self.display_connected = connected
        self.panel.power_on()

    def power_cycle(self) -> None:
        self.close()
        self.panel.power_on()
        self.driven_high: set[int] = set()
        self.tones: list[tuple[float, int]] = []
        self.now_ms = self._deadline = 0.0
        self.slept_ms = 0
        self.running = True
        self._failure: BaseException | None = None
        # The two threads take turns. A queue passes the turn faster than a semaphore.
        self._firmware_turn: queue.SimpleQueue[None] = queue.SimpleQueue()
        self._caller_turn: queue.SimpleQueue[None] = queue.SimpleQueue()
        self.set_timer(math.inf, lambda: None)
        self._thread = threading.Thread(target=self._boot, daemon=True)
        self._thread.start()

    def close(self) -> None:
        if self._thread:
            self.running = False
            self._firmware_turn.put(None)
            self._thread.join()
            self._thread = None

    def run(self, ms: float, serial: bytes = b"") -> None:
        self._serial_input += serial
        self._deadline = self.now_ms + ms
        if self.running:
            self._firmware_turn.put(None)
            self._caller_turn.get()
        self.now_ms = self._deadline
        if self._failure:
            raise self._failure

    def interrupt(self) -> None:
        """Sends a Ctrl-C, as a laptop does over USB. The firmware saves its game, and ends."""
        self.run(_LONGEST_STOP_MS, _CTRL_C)

    def sleep(self, ms: float) -> None:
        """The firmware's time passes only here. It sleeps for 0 ms after each slice of work."""
        if not ms:
            ms = (time.monotonic() - self._woke_at) * 1000 if self.paced else _SLICE_MS
        wakes_at = self.now_ms + ms
        while self._tick_at <= wakes_at:
            self._pass_time(self._tick_at)
            self._tick_at += self._tick_ms
            self._on_tick()
        self._pass_time(wakes_at)

    def set_timer(self, period_ms: float, on_tick: Callable[[], None]) -> None:
        self._tick_at, self._tick_ms, self._on_tick = self.now_ms + period_ms, period_ms, on_tick

    def _pass_time(self, until: float) -> None:
        while until > self._deadline:
            self._caller_turn.put(None)
            self._await_turn()
        self.now_ms, self._woke_at = until, time.monotonic()

    def _await_turn(self) -> None:
        self._firmware_turn.get()
        self._woke_at = time.monotonic()
        if not self.running:
            raise _PowerCut

    def _boot(self) -> None:
        try:
            self._await_turn()
            while self._interpret():
                pass
        except (_PowerCut, KeyboardInterrupt):
            pass
        except BaseException as failure:
            self._failure = failure
        self.running = False
        self._caller_turn.put(None)

    def _interpret(self) -> bool:
        """Runs the firmware from its start, and returns whether it asked for a soft reset."""
        self._files: list[IO[Any]] = []
        self.importer = Importer(self._stand_ins(), {"open": self._open})
        try:
            self.on_start(self.importer)
            self.importer.load("handheld.app").run(_FOLDER)
        except SystemExit:
            return True
        finally:
            for file in self._files:
                file.close()
        return False

    def _open(self, path: str, mode: str = "r") -> IO[Any]:
        file = self.path(path).open(mode, encoding=None if "b" in mode else "utf-8")
        self._files = [each for each in self._files if not each.closed] + [file]
        return file

    def _read_serial(self, count: int) -> bytes:
        taken = bytes(self._serial_input[:count])
        del self._serial_input[:count]
        return taken

    def _stand_ins(self) -> dict[str, Any]:
        half = _TICKS_PERIOD // 2
        chip = self

        class System:
            stdin = SimpleNamespace(buffer=SimpleNamespace(read=self._read_serial))
            stdout = SimpleNamespace(buffer=SimpleNamespace(write=self.serial_output.extend))

            @property
            def modules(self) -> dict[str, Any]:
                return chip.importer.modules

            def print_exception(self, error: Exception, file: IO[str]) -> None:
                traceback.print_exception(error, file=file)

        clock = SimpleNamespace(
            ticks_ms=lambda: int(self._start_ms + self.now_ms) % _TICKS_PERIOD,
            ticks_us=lambda: time.time_ns() // 1000 % _TICKS_PERIOD,
            ticks_diff=lambda later, earlier: (later - earlier + half) % _TICKS_PERIOD - half,
            sleep_ms=self.sleep,
            sleep_us=lambda us: None,
            sleep=lambda seconds: self.sleep(seconds * 1000),
        )

        class Poller:
            def register(self, stream: object, event: int) -> None:
                self._is_output = stream is System.stdout

            def poll(self, ms: int) -> list[bool]:
                return [True] if self._is_output or chip._serial_input else []

            ipoll = poll

        files = SimpleNamespace(
            listdir=lambda folder: [path.name for path in self.path(folder).iterdir()],
            remove=lambda path: self.path(path).unlink(),
        )
        return {
            "os": files,
            "machine": machine_module(self),
            "framebuf": framebuf,
            "micropython": SimpleNamespace(const=const, kbd_intr=lambda character: None),
            "select": SimpleNamespace(POLLIN=1, POLLOUT=4, poll=Poller),
            "time": clock,
            "gc": SimpleNamespace(
                collect=lambda: None, mem_free=lambda: _FREE_HEAP, threshold=lambda *amount: -1
            ),
            "sys": System(),
            "shared_rules.robots.solver": SimpleNamespace(Solver=_compiled_solver),
        }
