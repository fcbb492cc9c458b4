import os

import pytest

from tests.pico import toolchain


@pytest.fixture(scope="session", autouse=True)
def emulator():
    try:
        toolchain.prepare()
    except toolchain.MissingToolError as error:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(error))
