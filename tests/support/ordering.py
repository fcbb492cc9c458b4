"""Orders for a handheld, simulated or emulated, as a laptop sends them on its own clock."""

import random

from bidglass._table.handhelds.courier import order_line
from bidglass._table.handhelds.reports import Listener
from shared_rules.engine import NOT_YOURS
from shared_rules.robots import events
from shared_rules.stored import usb

_ASK_NOW = bytes([usb.ASK_NOW])


class Orderer:
    def __init__(self, handheld):
        self._chip, self._serial = handheld.chip, 1000 + round(handheld.chip.now_ms)

    def report(self, sent=b"", ms=400):
        """The handheld's last, once it has had these bytes and this time."""
        heard = []
        self._chip.run(ms, _ASK_NOW + sent)
        for _ in range(20):
            self._chip.serial_output.clear()
            self._chip.run(150, _ASK_NOW)
            Listener(heard.append, 0).exchange(bytes(self._chip.serial_output), 0)
            if heard:
                return heard[-1]
        raise AssertionError("it does not answer")

    def line(self, actor, *event, age_ms=0):
        self._serial += 1
        return order_line(self._serial, actor, age_ms, self.report(ms=1).game.moment(), event)

    def send(self, actor, *event, ms=400, **details):
        """Returns its refusal, or 0."""
        report = self.report(self.line(actor, *event, **details), ms)
        assert report.done[0] == self._serial, "it has not been taken"
        return report.done[1]


def junk(moment, rng: random.Random):
    """Bytes that are no order: noise, or a good one that is cut, changed or of another shape. No Ctrl-C."""
    good = order_line(rng.randrange(1, 999), -1, 0, moment, (events.BID, 0, 5))
    at, odd = (
        rng.randrange(1, len(good) - 4),
        (None, -5, 1e99, "x", [[]], {}, 1 << 40, [None] * 300),
    )
    fields = [7, -1, 0, moment, (events.BID, 0, 5)]
    fields[rng.randrange(5)] = rng.choice(odd)
    kind = rng.choice(
        (events.CHANGE_RULES, events.CHANGE_PLAYERS, events.CORRECT_SCORES, events.PUSH)
    )
    return rng.choice(
        (
            rng.randbytes(rng.randrange(900)),
            good[:at] + b"\n",
            good[at:],
            good[:at] + bytes([good[at] ^ 1 << rng.randrange(5)]) + good[at + 1 :],
            order_line(*fields),
            order_line(
                rng.randrange(1, 999),
                -1,
                0,
                moment,
                (kind, *rng.choices(odd[:6], k=rng.randrange(3))),
            ),
            b"#" + b"A" * 700 + b"\n",
            b"print('hello')\r\n",
        )
    ).replace(b"\x03", b"")


def send_junk(handheld, count, seed):
    """Nothing may change, and a good order must still be taken afterwards."""
    orderer, rng = Orderer(handheld), random.Random(seed)
    before = orderer.report().game
    for _ in range(count):
        handheld.chip.run(60, junk(before.moment(), rng))
    # It reads about as fast as this comes, so a refused order marks the end of any backlog.
    orderer.report(b"\n")
    assert orderer.send(0, events.END, ms=2000 + 3 * count) == NOT_YOURS
    assert orderer.report().game.save(0) == before.save(0)
    assert orderer.send(0, events.BID, 0, 7) == 0
