"""The emulated Pico's USB serial on a pseudo-terminal, for programs that open a port."""

import contextlib
import os
import select
import tempfile
import threading
import time
import tty

STEP_MS = 4
_BUSY_MS = 400  # after a byte or a write to the flash, while a command waits for the chip


class Cable:
    """While it is plugged in, the chip runs by itself: no faster than the wall clock, unless a
    program that uses its REPL is waiting for it."""

    def __init__(self, pico, port=None):
        """`port` is the path that it appears at."""
        self._pico = pico
        self._ours, self._theirs = os.openpty()
        tty.setraw(self._theirs)
        os.set_blocking(self._ours, False)
        # mpremote reads a port named /dev/pts/* in another way than a real one.
        self._folder = tempfile.TemporaryDirectory(prefix="bidglass-")
        self.port = str(port) if port else os.path.join(self._folder.name, "pico")
        os.symlink(os.ttyname(self._theirs), self.port)
        self.lock = threading.Lock()  # hold it to touch the chip meanwhile
        self._plugged = True
        self._thread = threading.Thread(target=self._carry, daemon=True)

    def __enter__(self):
        self._pico.run(max(600 - self._pico.now_ms, 1))  # USB takes a moment to come up
        self._pico.serial_output.clear()
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._plugged = False
        self._thread.join()
        os.close(self._theirs)
        os.unlink(self.port)
        self._folder.cleanup()

    def _carry(self):
        pico, spare, is_in_repl, busy_until = self._pico, 0.0, False, 0.0
        while self._plugged and getattr(pico, "powered", True):  # the simulator always is
            readable = select.select([self._ours], [], [], spare)[0]
            began, sent = time.monotonic(), os.read(self._ours, 4096) if readable else b""
            with self.lock:
                stalls = len(getattr(pico, "stalls", ()))
                pico.run(STEP_MS, sent)
                is_in_repl = (is_in_repl or b"\r\x01" in sent) and b"\r\x02" not in sent
                if is_in_repl and (sent or len(getattr(pico, "stalls", ())) > stalls):
                    busy_until = pico.now_ms + _BUSY_MS
                if pico.serial_output.endswith(b"\x04>"):  # the command is done
                    busy_until = 0
                with contextlib.suppress(BlockingIOError):  # nobody is reading
                    del pico.serial_output[: os.write(self._ours, pico.serial_output)]
            spare = max(STEP_MS / 1000 - (time.monotonic() - began), 0)
            spare = 0 if pico.now_ms < busy_until else spare
        os.close(self._ours)  # to the other end, this is a pulled cable
