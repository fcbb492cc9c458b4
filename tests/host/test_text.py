"""Bytes to text, and text to files."""

import errno
import os
from pathlib import Path

import pytest

import bidglass as api
from bidglass._formats.folder.contents import content_of
from bidglass._formats.text import DATA, decoded, write_file
from bidglass._messages.errors import UserError
from tests.support.boards import CORNER
from tests.support.damage import SAMPLES, outcome


@pytest.mark.parametrize("file", ["boards/warm-up.board", "boards/grand-tour.track"])
@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1250") for name in ("Příliš těžké", "Věž", "Dvůr", "Koupelna č. 1", "Půda")),
        *((name, "cp1252") for name in ("Große Küche", "Café", "Ann\u2019s \u2013 2", "Château")),
        *(("Кухня č. 1", each) for each in ("utf-8", "utf-8-sig", "utf-16")),
    ],
)
def test_a_drawing_does_not_outweigh_its_name(file, name, encoding):
    lines = (DATA / file).read_text("utf-8").splitlines()
    lines[1] = f"name: {name}"
    assert content_of("\r\n".join(lines).encode(encoding), Path(file)).name == name


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("encoding", ["cp1250", "cp1252", "utf-8-sig", "utf-16-le", "utf-16-be"])
def test_every_format_reads_as_windows_saves_it(name, encoding):
    sample = SAMPLES[name]
    text = "\n".join(["# Für später", *sample.lines])
    mark = "\ufeff" * encoding.startswith("utf-16")
    as_saved = (mark + text.replace("\n", "\r\n") + "\r\n\x1a").encode(encoding)
    assert outcome(sample.read, decoded(as_saved, "f").text) == outcome(sample.read, text)


@pytest.mark.parametrize("content", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", bytes(range(256))])
def test_what_is_no_text_is_refused(content):
    with pytest.raises(UserError, match="not a text file"):
        decoded(content, "f")


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_write_that_fails_leaves_nothing(tmp_path, monkeypatch, step):
    def disk_is_full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "old").write_text("whole")
    monkeypatch.setattr(os if step == "fsync" else Path, step, disk_is_full)
    for path in (tmp_path / "old", tmp_path / "new/folders/file"):
        with pytest.raises(UserError, match="Make room"):
            write_file(path, "other")
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("old", "whole")]


def test_a_files_text_loads_as_the_file_does(bidglass):
    Path("b.board").write_text(CORNER)
    assert api.load(CORNER) == api.load("b.board")
    assert api.load("sides: 1A 2B 3C 4D") == api.load("1A 2B 3C 4D")
    as_json = bidglass("boards", "export", "b.board", "--to", "json").out.strip()
    assert api.load(as_json).robots == api.load(CORNER).robots
    with pytest.raises(api.InputError, match="line 2"):
        api.load("sides: 1A 2B 3C 4D\nrobots: red Z1")


@pytest.mark.parametrize(
    "text", ["size=5,5\nrobot r1 at b2\nrr0,2;\ngoal g4;\n", "name: x\nred a1\n"]
)
def test_another_programs_file_gets_no_advice_on_its_lines(bidglass, text):
    bidglass("solve", "-", stdin=text).refused("no format that Bidglass reads", "ASP")
