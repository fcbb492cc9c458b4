"""Everybody plays from their own phone."""

import pytest
from playwright.sync_api import expect

from shared_rules.robots.match import SHOWING
from tests.browser import phone_evening
from tests.browser.accessibility import load_axe, serious_faults, too_small
from tests.browser.pages import opened
from tests.support import hosting
from tests.support.phones import DOOR
from tests.support.phones import phone as plain_phone
from tests.support.served import Watcher, served
from tests.tools import phone_views

_TAP_AS_IT_COMES = """() => new MutationObserver((_, observer) => {
  const button = document.querySelector('#give-up');
  if (button) { observer.disconnect(); button.click(); window.hasTapped = true; }
}).observe(document.body, { subtree: true, childList: true, attributes: true })"""


@pytest.mark.parametrize(
    "evening", [phone_evening.with_the_laptop, phone_evening.with_the_handheld]
)
def test_a_whole_match_for_three(browser, tmp_path, evening):
    evening(browser, tmp_path, 3)


def test_every_view_of_a_phone_is_accessible_and_a_new_key_asks_for_it_again(browser, tmp_path):
    with served("--data", tmp_path, "--seed", 2, *DOOR, cwd=tmp_path) as web:
        home = web.printed.partition(" join at ")[2].split()[0]
        with (
            opened(browser, web.address) as host,
            opened(browser, home, "phone", has_touch=True) as phone,
        ):
            for name, page in phone_views.views(web, host, phone):
                load_axe(page)
                assert not serious_faults(page), name
                assert page is host or not too_small(page), name
                if name == "pad":
                    assert phone.locator("#higher").bounding_box()["y"] + 44 <= 844
            host.click("#new-key")
            expect(phone.locator("#key")).to_be_visible()


def test_a_mistyped_name_leaves_the_form_and_a_late_tap_gives_nothing_up(browser, tmp_path):
    with served("--data", tmp_path, "--seed", 2, *DOOR, cwd=tmp_path) as web:
        line = Watcher(web)
        link = "{home}#key/{key}".format(**line.phones["door"])
        with (
            opened(browser, web.address) as host,
            opened(browser, link, "phone", has_touch=True) as page,
        ):
            slipped = plain_phone(line, "Bobb")
            expect(host.locator("main")).to_contain_text("Bobb")
            slipped.intend("stand-up")
            expect(host.locator("main")).not_to_contain_text("Bobb")

            hosting.start(line, ("Ann", "Bert"))
            page.tap(".names >> text=Ann")
            page.tap("[data-number='9']")
            expect(page.locator(".keypad .own")).to_be_visible()
            page.evaluate(_TAP_AS_IT_COMES)
            line.intend("close-bids")
            page.wait_for_function("() => window.hasTapped")
            expect(page.locator("#give-up")).to_be_enabled()
            assert hosting.hosted_match(tmp_path).phase == SHOWING

            line.intend("close-door")
            expect(page.locator("main")).to_contain_text("The table is closed")
