"""The USB serial port: open for a Ctrl-C, and for a laptop that asks how the game stands or sends an order.

It answers once for each question, so it sends nothing before a laptop asks or after it stops.
"""

import json
import select
import sys

import micropython

from shared_rules.stored.usb import ASK_NEXT, ASK_NOW, LONGEST_ORDER, ORDER_ENDS, ORDER_STARTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_CTRL_C, _BYTES_A_STEP = 3, 24
# A write to a full buffer blocks for 500 ms. If all writes have this size, a buffer with any room
# has room for a whole one.
_PACKET, _PACKET_MS = 64, 3


class Port:
    """MicroPython looks for a Ctrl-C only while its 512 bytes of unread input have room.

    Inside `with port:` a Ctrl-C waits among that input, so that no change is left half made.
    """

    def __init__(self) -> None:
        self._input, self._output = select.poll(), select.poll()
        self._input.register(sys.stdin, select.POLLIN)
        self._output.register(sys.stdout, select.POLLOUT)
        self.has_input = self.is_watched = self._is_asked = False
        self.takes_orders = False
        self.order = b""  # a whole line, until the game has taken it
        self.order_due = 0  # when it has waited long enough
        self._line: bytearray | None = None  # as far as it has come
        self.document: Callable[[], object] | None = None  # gives the answer
        self.is_stale = True  # whether the last answer is out of date
        self._holds = 0

    def look(self) -> None:
        """Looks for input. This leaves no garbage, so the loop can afford it at every turn."""
        self.has_input = False
        for _ in self._input.ipoll(0):
            self.has_input = True

    def read(self) -> None:
        for _ in range(_BYTES_A_STEP):
            self.look()
            if not self.has_input:
                return
            byte = sys.stdin.buffer.read(1)[0]
            if byte == _CTRL_C:
                raise KeyboardInterrupt
            if byte in (ASK_NEXT, ASK_NOW):
                self.is_watched = self._is_asked = True
                self.is_stale |= byte == ASK_NOW
            elif byte == ORDER_STARTS:
                self._line = bytearray()
            elif self._line is None:
                pass
            elif byte == ORDER_ENDS or len(self._line) > LONGEST_ORDER:
                self.order, self._line = bytes(self._line) if self.takes_orders else b"", None
            else:
                self._line.append(byte)

    def report(self) -> bool:
        """Call it when the last answer is stale.

        Returns whether a laptop was waiting for the new one.
        """
        if self.is_watched:
            self.read()
        if not self._is_asked:
            return False
        self.is_stale = self._is_asked = False
        try:
            line = json.dumps(self.document and self.document(), separators=(",", ":")).encode()
        except MemoryError:
            return True  # the game matters more, and the laptop asks again
        for at in range(0, len(line) + 1, _PACKET):
            if not self._output.poll(_PACKET_MS):
                break  # nobody is reading
            packet = line[at : at + _PACKET]
            sys.stdout.buffer.write(packet + b"\n" * (_PACKET - len(packet)))
        return True

    def __enter__(self) -> None:
        self._holds += 1
        micropython.kbd_intr(-1)

    def __exit__(self, *failure: object) -> None:
        self._holds -= 1
        if not self._holds:
            micropython.kbd_intr(_CTRL_C)
