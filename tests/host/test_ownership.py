"""One owner for a data folder."""

import subprocess
import sys
import webbrowser
from pathlib import Path

import pytest

from tests.support.served import Watcher, served, until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="no Ctrl-C for a child")


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_second_simulator_changes_nothing_and_says_where_the_first_is(
    bidglass, tmp_path, monkeypatch
):
    data, opened = tmp_path / "data", []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    monkeypatch.setenv("DISPLAY", ":9")
    assert not bidglass("sim", "--headless", "--data", data, "--keys", "left left click").status
    with served("--sim", "--data", data, cwd=tmp_path) as web:
        Watcher(web).sees(kind="match")
        before = files_in(data)
        second = ("sim", "--headless", "--data", data, "--keys", "right click", "--language", "cs")
        bidglass(*second).refused(web.address, str(web.process.pid))
        bidglass("web", "--sim", "--data", data, "--listen", web.port).refused(web.address)
        assert opened == [web.address] and files_in(data) == before
        assert not bidglass("history", "--data", data).status
    assert not bidglass(*second).status


def test_an_owner_that_is_killed_frees_the_folder(bidglass):
    words = ["sim", "--headless", "--data", "data", "--keys"]
    with subprocess.Popen([sys.executable, "-m", "bidglass", *words, "wait:14000"]) as first:
        try:
            until(Path("data/owner.json").exists)
            bidglass("web", "--sim", "--data", "data").refused(
                "a window or a terminal", str(first.pid)
            )
        finally:
            first.kill()
    assert not bidglass(*words, "").status
