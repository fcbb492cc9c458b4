"""Everybody plays from their own phone."""

import pytest
from playwright.sync_api import expect

from tests.browser import phone_evening
from tests.browser.accessibility import load_axe, serious_faults, too_small
from tests.browser.pages import opened
from tests.support.phones import DOOR
from tests.support.served import served
from tests.tools import phone_views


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
