"""The laptop's end of `bidglass web`, on the emulated chip's own clock."""

import contextlib

from bidglass._table.reports import Listener

_STEP_MS = 5
LAPTOPS = NO_LAPTOP, WATCHED, NOT_READ = "no laptop", "watched", "not read"


class Laptop:
    """From now on it asks and listens whenever the chip runs the firmware."""

    def __init__(self, chip, step_ms=_STEP_MS):
        self.reports, self.lines = [], []  # as understood; and as sent, each with its time
        self._chip, self._run, self._unread, self._asks = chip, chip.run, b"", b""
        self._listener, self._ms, self._step_ms = Listener(self.reports.append, 0), 0, step_ms
        chip.run = self._run_attached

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
            self._ms += chip.now_ms - began
            received = bytes(chip.serial_output[had:])
            *lines, self._unread = (self._unread + received).split(b"\n")
            self.lines += [(self._ms, line + b"\n") for line in lines if line]
            self._asks = self._listener.exchange(received, self._ms / 1000)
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
