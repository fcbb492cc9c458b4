"""The views of the laptop's own match, for views.py and for the check of their accessibility."""

from tests.browser.hosts import Mouse

NAMES = ("Ann", "Jürgen", "Markéta Nováková")
# By their place, as their words depend on the language.
_SWITCH = ".fields [role=group] >> nth={} >> button >> nth={}"
_GUEST = ".invitees form button"


def _set_up(host):
    page = host.page
    page.wait_for_selector("#start")
    yield "new"
    for name in NAMES:
        page.fill("#new-name", name)
        page.keyboard.press("Enter")
    host.press(_GUEST)
    yield "players-chosen"
    host.press(_SWITCH.format(1, 2))
    page.wait_for_selector(".cards .board")
    yield "stored"
    page.keyboard.press("Escape")
    host.press(_SWITCH.format(1, 1), ".sides button >> nth=6")
    yield "sides"
    host.press("dialog .main", "summary >> nth=-1")
    for rule, value in (("fewest", "5"), ("most", "6"), ("goal", "1")):
        page.select_option(f"#rule-{rule}", value)
    yield "rules"
    host.press("#start")


def _round(host):
    route = host.route()
    host.press("#hint", "#hint", "#hint")
    yield "hints"
    host.bid(1, len(route) - 1)
    host.press("#player-2")
    yield "pad"
    host.press(f"[data-number='{len(route)}']")
    yield "bids"
    host.press("#more")
    yield "menu"
    host.press("#menu-scores")
    yield "scores"
    host.press("dialog #cancel", "#close-bids")
    host.show(route[:2])
    yield "showing"
    host.press("#give-up")
    yield "failed"
    host.press("#go-on", "#it-worked")
    host.page.wait_for_selector(".moves")
    yield "seen"
    host.press(".moves button >> nth=3")
    yield "best"
    host.press("#next-round")
    host.page.wait_for_selector("#rematch")
    yield "winner"


def _crowd(host):
    host.press("#rematch")
    host.route()
    host.press("#more", "#menu-join", *["dialog " + _GUEST] * 4)
    yield "players"
    host.press("#done")
    for player in range(3):
        host.bid(player, 12 - player)
    yield "crowd"
    host.press("#more", "#menu-end", "#another", _SWITCH.format(0, 1), _SWITCH.format(1, 0))
    host.page.select_option("#draws", index=2)
    yield "new-quick"
    host.press("#start")
    host.page.wait_for_selector(".quick")
    host.bid(0, 7)
    yield "quick"
    host.press("#close-bids")
    yield "judging"


def views(page, data):
    """Yields the name of each view while it is on the page."""
    host = Mouse(page, data)
    for part in (_set_up, _round, _crowd):
        yield from part(host)
