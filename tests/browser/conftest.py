import os

import pytest
from playwright.sync_api import expect

from tests.browser.pages import chromium, chromium_path
from tests.host.conftest import bidglass  # noqa: F401
from tests.pico.conftest import emulator  # noqa: F401


@pytest.fixture(scope="session")
def browser():
    if not chromium_path():
        advice = "Install Chromium, or name it in BIDGLASS_CHROMIUM."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)
    expect.set_options(timeout=30_000)
    with chromium() as started:
        yield started
