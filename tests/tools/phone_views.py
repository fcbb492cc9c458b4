"""The views of an evening with phones, for views.py and for the check of their accessibility."""

from tests.support import hosting
from tests.support.phones import phone as plain_phone
from tests.support.served import Watcher

NAMES = ("Ann", "Jürgen", "Markéta Nováková", "Bert", "", "Eva")


def views(web, host, phone):
    """Yields the name of each view, and the page that has it. The `phone` is at the door."""
    line = Watcher(web)
    yield "key", phone
    phone.fill("#key", line.phones["door"]["key"])
    phone.click("button")
    phone.wait_for_selector("#watch")
    hosting.start(line, NAMES, fewest=5, most=6)
    others = [plain_phone(line, name) for name in ("Ann", "Bert")]
    others[1].line.close()
    phone.wait_for_selector(".names .gone")
    yield "who", phone
    phone.click(".names button >> nth=0")
    host.wait_for_selector(".notice button")
    yield "asking", phone
    yield "asked", host
    host.click(".notice button >> nth=1")
    phone.click(".names button >> nth=2")
    phone.wait_for_selector(".keypad")
    others[0].tap("bid", player=0, number=9)
    phone.click("[data-number='6']")
    phone.wait_for_selector("#take-back")
    yield "pad", phone
    line.intend("close-bids")
    phone.wait_for_selector(".push")
    yield "turn", phone
    phone.click("#give-up")
    phone.click("#go-on")
    others[0].sees(phase="showing")
    line.intend("give-up")
    line.intend("go-on")
    phone.wait_for_selector(".moves")
    yield "best", phone
    host.click("#invite")
    host.wait_for_selector(".invitation")
    yield "invite", host
