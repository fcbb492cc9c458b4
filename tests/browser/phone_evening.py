"""A whole match on phones, with all that goes wrong in an evening. CI plays it for three, and
`make soak` for eight."""

import contextlib
import itertools

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect

from shared_rules.robots.match import resumed_match
from tests.browser.hosts import Finger
from tests.browser.pages import opened
from tests.pico.installed import emulated, linked
from tests.support.handheld import REGULARS, rules
from tests.support.hosting import hosted_match
from tests.support.ordering import Orderer
from tests.support.phones import DOOR
from tests.support.scripts import shortest_route
from tests.support.served import Plugged, served

_LANGUAGES = ("en", "cs", "de")


def _rules(count):
    """The sand must last for everybody's tap."""
    return {"fewest": 3, "most": 4, "goal": 2, "glass": 15 if count <= 3 else 45}


def _phones(stack, browser, host, count):
    """The first types the key, and the others scan it. Each says who they are."""
    host.click("#invite")
    home, key = host.inner_text(".invitation .home"), host.inner_text(".table-key")
    host.click("dialog #done")
    phones = []
    for name, language in zip(REGULARS[:count], itertools.cycle(_LANGUAGES)):
        address = f"{home}#key/{key}" if phones else home
        page = stack.enter_context(
            opened(browser, address, "phone", has_touch=True, locale=language)
        )
        if not phones:
            page.fill("#key", key.lower())
            page.tap("button")
        page.wait_for_selector("#new-name")
        if (listed := page.locator(".names button", has_text=name)).count():
            listed.tap()
        else:
            page.fill("#new-name", name)
            page.tap(".invitees form button")
        page.wait_for_selector("main.table")
        phones.append(Finger(page, None))
    return phones


class _Evening:
    """`position` gives the round's, and `trouble` is what happens in the first round's bids."""

    def __init__(self, host, phones, position, trouble):
        self._host, self._phones, self._position, self._trouble = host, phones, position, trouble

    def _everybody_sees(self, phase):
        for page in (self._host, *(phone.page for phone in self._phones)):
            expect(page.locator("main")).to_have_attribute("data-phase", phase, timeout=120_000)

    def _bid(self, phone, number):
        phone.press(f"[data-number='{number}']")
        expect(phone.page.locator(".keypad .own")).to_contain_text(str(number))

    def _close_bids(self, phone):
        """A busy machine's emulated Pico falls behind the page's clock, and refuses an early tap."""
        closed = phone.page.locator("main:not([data-phase=bidding])")
        for _ in range(10):
            expect(closed.or_(phone.page.locator("#close-bids"))).to_be_visible(timeout=120_000)
            if closed.count():
                return
            with contextlib.suppress(PlaywrightTimeout):
                phone.page.tap("#close-bids", timeout=3000)
                closed.wait_for(timeout=3000)

    def _round(self, number):
        winner, boaster, *others = self._phones[::-1]
        self._everybody_sees("bidding")
        expect(winner.page.locator("h1")).to_contain_text(str(number))
        route = shortest_route(self._position())
        self._bid(boaster, 20)
        boaster.press("#take-back")
        expect(self._host.locator(".glass")).to_have_attribute("data-state", "still")
        self._bid(boaster, len(route) - 1)
        if number == 1:
            self._trouble(winner)
        self._bid(winner, len(route))
        if number == 2:
            others[0].page.tap(f"[data-number='{len(route)}']", force=True)
            expect(others[0].page.locator(".toast")).to_be_visible()
            for at, phone in enumerate(others):
                self._bid(phone, 10 + at)
        assert not boaster.page.locator(".playable").count()
        self._close_bids(others[0])
        boaster.show(route[:1])
        assert not winner.page.locator(".playable").count()
        expect(self._host.locator(".arrow")).to_have_count(1)
        boaster.press("#give-up", "#go-on")
        winner.show(route)
        others[-1].press("#go-on")
        self._everybody_sees("settled")
        boaster.page.reload()
        boaster.press("#next-round")

    def play(self):
        expect(self._host.locator(".players .phone")).to_have_count(len(self._phones))
        for number in (1, 2):
            self._round(number)
        self._everybody_sees("ended")
        expect(self._host.locator(".headline")).to_have_text(
            f"{REGULARS[len(self._phones) - 1]} wins!"
        )


def _lose_wifi(host, phone):
    phone.page.context.set_offline(True)
    phone.page.evaluate("lines.pop().close()")  # Playwright's switch leaves an open line alone
    expect(host.locator(".players .phone.gone")).to_have_count(1)
    phone.page.context.set_offline(False)
    expect(host.locator(".players .phone.gone")).to_have_count(0)


def _note_lines(phone):
    phone.page.add_init_script(
        "window.lines = []; window.WebSocket = class extends WebSocket {"
        "constructor(...all) { super(...all); lines.push(this); } };"
    )
    phone.page.reload()


def with_the_laptop(browser, folder, count):
    with contextlib.ExitStack() as stack:
        web = stack.enter_context(
            served("--data", folder, "--lan-address", "127.0.0.1", cwd=folder)
        )
        host = stack.enter_context(opened(browser, web.address))
        phones = _phones(stack, browser, host, count)
        _note_lines(phones[-1])
        expect(host.locator(".chosen button")).to_have_count(count)
        host.click("summary >> nth=-1")
        for rule, value in _rules(count).items():
            host.select_option(f"#rule-{rule}", str(value))
        host.click("#start")

        def trouble(phone):
            web.kill()
            expect(phone.page.locator(".notice")).to_be_visible()
            stack.enter_context(served("--data", folder, "--listen", web.port, cwd=folder))
            expect(host.locator(".players .phone:not(.gone)")).to_have_count(count)
            expect(host.locator(".notice")).to_be_hidden()
            _lose_wifi(host, phone)
            host.click("#pause")  # the glass has come back on its side

        _Evening(host, phones, lambda: hosted_match(folder).position(), trouble).play()
        assert hosted_match(folder).scores == (0,) * (count - 1) + (2,)


def with_the_handheld(browser, folder, count):
    settings = {"people": [["Ann", 2]], "rules": rules(**_rules(count))}
    with emulated(**settings) as handheld, contextlib.ExitStack() as stack:
        handheld.play("up down click click click wait:4")
        pico = stack.enter_context(Plugged(handheld, folder / "pico"))
        web = stack.enter_context(served("--data", folder, "--port", pico.port, *DOOR, cwd=folder))
        host = stack.enter_context(opened(browser, web.address))
        expect(host.locator("main")).to_have_attribute("data-phase", "bidding")
        phones = _phones(stack, browser, host, count)
        _note_lines(phones[-1])

        def position():
            with pico.holding_still():
                return Orderer(handheld).report(ms=1).game.position()

        def trouble(phone):
            pico.pull()
            expect(phone.page.locator(".notice")).to_be_visible()
            assert not phone.page.locator(".keypad").count()
            which = "left " * (count > 4)  # as two then share each side
            pico.play(f"down {which}up*6 click wait:3 power wait:1")  # a bid by stick
            pico.plug()
            expect(phone.page.locator(".players .bid b")).to_have_count(2)
            _lose_wifi(host, phone)
            host.click("#pause")

        _Evening(host, phones, position, trouble).play()
        pico.play("wait:3")
        pico.pull()
        with linked(handheld.chip) as link:
            saved = resumed_match(link.load_document("referee")[1], 0)
        assert saved.is_over() and saved.scores == (0,) * (count - 1) + (2,)
