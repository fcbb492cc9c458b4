"""Following a handheld on USB, through pulled cables and restarts. It stays in charge of its game."""

import contextlib
import os
import threading
import time
from collections.abc import Callable, Iterator

import serial

from bidglass._device.ports import is_busy, micropython_ports
from bidglass._table.handhelds.courier import Courier
from bidglass._table.handhelds.reports import Link, Listener, Report

_LOOK_AGAIN_S, _READ_S = 0.5, 0.01


class Follower(threading.Thread):
    """Without a `port`, it takes the first Pico that it finds."""

    def __init__(
        self,
        port: str | None,
        courier: Courier,
        hear: Callable[[Report | None], None],
        tell: Callable[[Link], None],
    ) -> None:
        super().__init__(daemon=True)
        self._wanted, self._on_report, self._on_link = port, hear, tell
        self._courier = courier
        self._link: Link | None = None
        self.port = port  # the last that it has had
        self._has_port, self._is_lent = threading.Lock(), threading.Lock()
        self._must_let_go, self._is_stopped = threading.Event(), threading.Event()

    def stop(self) -> None:
        self._is_stopped.set()
        self._must_let_go.set()
        self.join()

    @contextlib.contextmanager
    def letting_go(self) -> Iterator[None]:
        """Frees the port for one command at a time."""
        with self._is_lent:
            self._must_let_go.set()
            with self._has_port:
                try:
                    yield
                finally:
                    self._must_let_go.clear()

    def _hear(self, report: Report | None) -> None:
        self._link = Link.LIVE
        self._on_report(report)

    def _tell(self, link: Link) -> None:
        """Tells only of changes, so that a page that has gone over to the simulator stays there."""
        if link is not self._link:
            self._link = link
            self._on_link(link)

    def run(self) -> None:
        while not self._is_stopped.is_set():
            if port := self._wanted or next(iter(micropython_ports()), None):
                with self._has_port:
                    self._follow(port)
            self._courier.give_up()
            self._is_stopped.wait(_LOOK_AGAIN_S)

    def _follow(self, port: str) -> None:
        self.port = port
        try:
            with serial.serial_for_url(
                port, 115200, timeout=_READ_S, write_timeout=1, exclusive=True
            ) as cable:
                self._tell(Link.WAITING)
                self._listen(cable)
        except Exception as error:  # pyserial lets a termios.error through, which is no OSError
            is_there = os.name == "nt" or os.path.exists(port)
            self._tell(Link.BUSY if is_there and is_busy(error) else Link.PULLED)

    def _listen(self, cable: serial.Serial) -> None:
        listener = Listener(self._hear, time.monotonic(), self._courier)
        while not (self._must_let_go.is_set() or self._is_stopped.is_set()):
            received = cable.read(cable.in_waiting or 1)
            if ask := listener.exchange(received, time.monotonic()):
                with contextlib.suppress(serial.SerialTimeoutException):  # it is not reading
                    cable.write(ask)
            if listener.is_silent(time.monotonic()):
                self._tell(Link.SILENT)
