"""The workshop never destroys a version."""

import random
import shutil
import sys

import pytest

from bidglass._formats.folder import versions
from bidglass._formats.text import DATA
from tests.support.workshop import ask, bring_back, earlier, pasted, refusal

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="no Ctrl-C for a child")
WARM_UP = DATA / "boards/warm-up.board"


@pytest.fixture
def web(workshop_server):
    shutil.rmtree(workshop_server.folder, ignore_errors=True)
    workshop_server.folder.mkdir()
    return workshop_server


def edited(opened, **changes):
    return opened | {"content": opened["content"] | changes}


def sync(web, which):
    assert ask(web, "sync", agreed=ask(web, "sync")[which])["isDone"]


def test_a_save_writes_utf_8_and_the_original_comes_back_byte_for_byte(web):
    (path := web.folder / "club.players").write_bytes(original := "Jiří\r\n".encode("cp1250"))
    opened = ask(web, "open", file=path.name)
    assert opened["codePage"] == "Windows-1250"
    ask(web, "save", **edited(opened, names=["Jiří", "Věra"]))
    assert path.read_bytes() == "Jiří\r\nVěra\r\n".encode()
    [version] = earlier(web, path.name)
    bring_back(web, version)
    assert path.read_bytes() == original
    assert [each["content"]["names"] for each in earlier(web, path.name)] == [["Jiří", "Věra"]]


def test_a_conflict_leaves_the_file_and_keeps_the_draft(web):
    shutil.copy(WARM_UP, path := web.folder / WARM_UP.name)
    mine = edited(ask(web, "open", file=path.name), puzzles=[])
    path.write_bytes(theirs := b"no board any more")
    conflict = ask(web, "save", **mine)["conflict"]
    assert path.read_bytes() == theirs and "error" in conflict
    assert [each["content"] for each in earlier(web, path.name)] == [mine["content"]]
    ask(web, "save", **mine | {"base": conflict["base"]})
    assert "error" in bring_back(web, earlier(web, path.name)[0]) and path.read_bytes() == theirs


def test_a_new_draft_that_is_saved_twice_is_one_file(web):
    [content] = pasted(web, "name: Twin\nsides: 1A 2B 3C 4D")["contents"]
    assert ask(web, "save", content=content) == ask(web, "save", content=content)
    other = ask(web, "save", content=content | {"robots": [{"robot": 0, "cell": 0}]})
    assert other["conflict"]["file"] == "twin.board" and len(ask(web, "shelf")["files"]) == 1


def test_a_removed_file_is_kept_where_no_sync_finds_it(web):
    (web.folder / "more").mkdir()
    shutil.copy(WARM_UP, path := web.folder / "more" / WARM_UP.name)
    ask(web, "remove", file=f"more/{path.name}")
    shelf = ask(web, "shelf")
    assert not shelf["files"] and not path.exists()
    bring_back(web, *shelf["removed"])
    assert path.read_bytes() == WARM_UP.read_bytes() and not ask(web, "shelf")["removed"]


def test_what_a_sync_removes_from_the_simulator_comes_back(web):
    (path := web.folder / "sprint.track").write_text("name: Sprint\n. . .\n. + .\n")
    content = ask(web, "open", file=path.name)["content"]
    sync(web, "removing")
    path.unlink()
    sync(web, "removing")
    [version] = ask(web, "shelf")["removed"]
    assert version["cause"] == "handheld" and bring_back(web, version)["content"] == content


def test_no_link_and_no_later_format_is_written_through(web, tmp_path):
    [content] = pasted(web, "sides: 1A 2B 3C 4D")["contents"]
    (kept := web.folder / versions.FOLDER).symlink_to(tmp_path)
    assert "link" in refusal(web, "save", content=content) and not list(tmp_path.iterdir())
    kept.unlink()
    kept.mkdir()
    (kept / "format").write_text("bidglass versions 2\n")
    assert "Update Bidglass" in refusal(web, "save", content=content)


def test_only_the_oldest_goes_past_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(versions, "MOST", 3)
    kept = versions.Versions(tmp_path)
    for text in "abcad":
        kept.keep("x.board", text.encode(), versions.SAVED)
    assert [each.read() for each in kept.of("x.board")] == [b"d", b"a", b"c"]


@pytest.mark.parametrize("seed", range(3))
def test_after_random_work_in_two_tabs_every_version_comes_back(web, seed):
    """Tracks are told apart by their rows, which count up in binary."""
    rng, counter, seen = random.Random(seed), iter(range(1, 1024)), set()

    def new_rows():
        return ["..."] + [f".{'.~'[int(bit)]}." for bit in f"{next(counter):010b}"]

    def fresh():
        return {"content": {"kind": "track", "name": rng.choice("AB"), "rows": new_rows()}}

    def note(answer):
        seen.add(tuple(answer["content"]["rows"]))
        return answer

    def files():
        return [each["file"] for each in ask(web, "shelf")["files"]]

    tabs = [fresh(), fresh()]
    for _ in range(120):
        at, file = rng.randrange(2), rng.choice(files() or [None])
        step = rng.choice(["edit", "save", "save", "disk", "open", "new", "remove", "sync", "back"])
        if step == "edit":
            tabs[at] = edited(tabs[at], rows=new_rows())
        elif step == "new":
            tabs[at] = fresh()
        elif step == "save":
            answer = ask(web, "save", **note(tabs[at]))
            if theirs := answer.get("conflict"):
                over = tabs[at] | {"file": note(theirs)["file"], "base": theirs["base"]}
                answer = rng.choice([theirs, tabs[at], None]) or ask(web, "save", **over)
            tabs[at] = answer
        elif step == "sync":
            for each in ask(web, "shelf")["files"]:
                note(each)
            sync(web, rng.choice(["keeping", "removing"]))
        elif file and step == "disk":
            rows = "\n".join(reversed(new_rows()))
            (web.folder / file).write_text(f"name: {file[0].upper()}\n{rows}\n")
        elif file and step == "open":
            tabs[at] = ask(web, "open", file=file)
        elif file and step == "remove":
            note(ask(web, "open", file=file))
            ask(web, "remove", file=file)
        elif file and (choices := earlier(web, file)):
            note(ask(web, "open", file=file))
            bring_back(web, rng.choice(choices))
    sync(web, "removing")  # what only the handheld still has
    shelf = ask(web, "shelf")
    back = {tuple(each["content"]["rows"]) for each in shelf["files"]}
    for file in {each["file"] for each in shelf["files"] + shelf["removed"]}:
        for version in earlier(web, file):
            bring_back(web, version)
            back.add(tuple(ask(web, "open", file=file)["content"]["rows"]))
    assert len(seen) > 15 and seen <= back
