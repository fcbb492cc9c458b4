"""The laptop's end of `bidglass web`, on the emulated chip's own clock."""

import contextlib

from bidglass._table.handhelds.courier import Courier
from bidglass._table.handhelds.reports import Listener
from shared_rules.robots.match import Match

_STEP_MS = 5
LAPTOPS = NO_LAPTOP, WATCHED, NOT_READ = "no laptop", "watched", "not read"


class Laptop:
    """From now on it asks and listens whenever the chip runs the firmware."""

    def __init__(self, chip, step_ms=_STEP_MS):
        self.reports, self.lines = [], []  # as understood; and as sent, each with its time
        self._chip, self._run, self._unread, self._asks = chip, chip.run, b"", b""
        self.courier, self.ms, self._step_ms = Courier(), 0, step_ms
        self.courier._serial = (
            1 << 23
        )  # its digits shift the timing, and every run is to be the same
        self._listener = Listener(self._hear, 0, self.courier)
        self.has_phones = False  # then it keeps the handheld's code for orders in memory
        chip.run = self._run_attached

    def _hear(self, report):
        self.reports.append(report)
        is_untouched = report and isinstance(report.game, Match) and not report.done[0]
        if self.has_phones and is_untouched and self.courier.is_idle:
            self.order(0, 99)

    def order(self, actor, *event):
        """Returns the future of its refusal."""
        return self.courier.take(actor, self.reports[-1].game.moment(), event, self.ms / 1000)

    def detach(self):
        self._chip.run = self._run

    def _run_attached(self, ms, serial=b""):
        chip = self._chip
        if serial or chip._in_raw_repl:
            return self._run(ms, serial)
        ends = chip.now_ms + ms
        while chip.now_ms < ends - 0.01 and chip.powered is not False:
            began, had = chip.now_ms, len(chip.serial_output)
            self._run(min(self._step_ms, ends - began), self._asks)
            self.ms += chip.now_ms - began
            received = bytes(chip.serial_output[had:])
            *lines, self._unread = (self._unread + received).split(b"\n")
            self.lines += [(self.ms, line + b"\n") for line in lines if line]
            self._asks = self._listener.exchange(received, self.ms / 1000)
        return None


@contextlib.contextmanager
def attached(chip, how, step_ms=_STEP_MS):
    """A laptop of one of those kinds. The last kind keeps asking."""
    laptop = Laptop(chip, step_ms)
    if how == NO_LAPTOP:
        laptop.detach()
    chip.set_reading(how != NOT_READ)
    try:
        yield laptop
    finally:
        laptop.detach()
        chip.set_reading(True)
