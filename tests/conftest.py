import gc

import pytest
from hypothesis import settings

from tests.support.served import served

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_collection_finish():
    """All that is loaded by now stays, so the garbage collector need not look at it again."""
    gc.freeze()


@pytest.fixture(autouse=True)
def own_data_folder(monkeypatch, tmp_path_factory):
    """On Linux, what a command saves on the laptop stays out of the real user's folder."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))


@pytest.fixture(scope="module")
def workshop_server(tmp_path_factory):
    home, data = tmp_path_factory.mktemp("home"), tmp_path_factory.mktemp("data")
    with served("--sim", "--data", data, cwd=home) as server:
        server.folder = home / "boards"
        yield server
