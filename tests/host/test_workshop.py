"""The workshop's server, without a browser: its files, its guards and its long work."""

import base64
import json
import shutil
import sys
from pathlib import Path

import pytest

from bidglass._formats.robots.entry import Entry
from bidglass._formats.text import DATA
from bidglass._workshop.contents import content_json
from tests.support.generated import endless_position
from tests.support.phones import DOOR, phone
from tests.support.served import Watcher, served, until
from tests.support.workshop import ask, news, pasted, refusal, send

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="no Ctrl-C for a child")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs /proc or 127.0.0.2")
STORED = Path(__file__).parents[1] / "stored/1"
WARM_UP = DATA / "boards/warm-up.board"
LINK_VERSION_1 = (
    "1.eNpLyy_KTSyxUkjKTEnPSSwuVkjKTyxKUTDkykvMTbVSCMnMq-Ti0tb"
    "V1UXBXDUKQQrIoIZLG0iiYKAaBeqrKcoHqcFwDwDgRCXb"
)


@pytest.fixture
def web(workshop_server):
    shutil.rmtree(workshop_server.folder, ignore_errors=True)
    workshop_server.folder.mkdir()
    return workshop_server


def warm_up(web):
    shutil.copy(WARM_UP, web.folder)
    return ask(web, "open", file=WARM_UP.name)


def test_every_shipped_file_survives_opening_and_saving_byte_for_byte(web):
    stored = [STORED / "pack.board", STORED / "tour.track"]
    for path in [*DATA.glob("boards/*"), *DATA.glob("sections/*"), *stored]:
        shutil.copy(path, web.folder)
        opened = ask(web, "open", file=path.name)
        ask(web, "save", **opened)
        assert (web.folder / path.name).read_bytes() == path.read_bytes()
        as_new = ask(web, "save", **opened | {"isCopy": True})["file"]
        assert as_new != path.name and (web.folder / as_new).read_bytes() == path.read_bytes()


def test_nothing_outside_the_folder_is_read_or_written(web, tmp_path):
    opened, outside = warm_up(web), Path(shutil.copy(WARM_UP, web.folder.parent / "out.board"))
    shutil.copy(WARM_UP, tmp_path)
    (web.folder / "link.board").symlink_to(outside)
    (web.folder / "linked").symlink_to(tmp_path)
    assert [file["file"] for file in ask(web, "shelf")["files"]] == [WARM_UP.name]
    for name in ("../out.board", str(outside), "link.board", f"linked/{WARM_UP.name}", "\0"):
        assert "has no file" in refusal(web, "open", file=name)
        assert "has no file" in refusal(web, "open", file=name, isExample=True)
        ask(web, "remove", file=name, base=opened["base"])
        for title in (name + "x", "link"):
            content = opened["content"] | {"name": title}
            saved = ask(web, "save", file=name, base=opened["base"], content=content)["file"]
            assert "no such version" in refusal(web, "bring-back", file=name, version="0")
            assert (web.folder / saved).resolve().parent == web.folder.resolve()
    assert outside.read_bytes() == (tmp_path / WARM_UP.name).read_bytes() == WARM_UP.read_bytes()
    assert sorted(path.name for path in web.folder.parent.iterdir()) == ["boards", "out.board"]


@on_linux
def test_watchers_and_other_sites_cannot_reach_it(tmp_path):
    with served("--sim", *DOOR, cwd=tmp_path) as web:
        shelf = {"path": "/api/workshop/shelf", "body": "{}"}
        visitor = phone(Watcher(web)).site
        assert web.ask(method="POST", **shelf)[0] == 200
        assert visitor.ask(method="POST", **shelf)[0] == 403
        assert visitor.ask(method="GET", **shelf)[0] in (404, 405)
        assert web.ask(method="POST", Origin="http://example.com", **shelf)[0] == 403
        assert str(tmp_path) not in visitor.ask("/api/hello")[1]


def with_each_value_replaced(value, junk):
    yield junk
    keys = value if isinstance(value, dict) else range(isinstance(value, list) and bool(value))
    for key in keys:
        for inner in with_each_value_replaced(value[key], junk):
            changed = value.copy()
            changed[key] = inner
            yield changed


@pytest.mark.parametrize("name", ["first-steps.board", "warm-up.board", "grand-tour.track"])
def test_a_malformed_request_is_refused_in_words(web, name):
    content = ask(web, "open", file=f"boards/{name}", isExample=True)["content"]
    content |= {"puzzles": content.get("puzzles", [])[:1]}
    for junk in (None, 255, -1, "\ud800", [[]]):
        for damaged in with_each_value_replaced(content, junk):
            assert send(web, "link", content=damaged)[0] in (200, 409), damaged
    assert web.ask("/api/workshop/save", "POST", body="[" * 100_000)[0] == 409


@pytest.mark.parametrize("form", ["link", "id", "dump", "json"])
def test_what_solve_reads_can_be_pasted(web, form, bidglass):
    text = "sides: 1A 2B 3C 4A\nrobots: red A1, green B1, blue C1, yellow D1\ntarget: red circle"
    [content] = pasted(web, text)["contents"]
    link = f"{web.address}#workshop/position/" + ask(web, "link", content=content)["link"]
    other = (
        link if form == "link" else bidglass("boards", "export", "-", "--to", form, stdin=text).out
    )
    [again] = pasted(web, other)["contents"]
    assert (again["robots"], again["target"]) == (content["robots"], content["target"])
    assert again["board"]["eastWalls"] == content["board"]["eastWalls"]


def test_a_released_link_opens_and_a_damaged_one_is_refused(web):
    [content] = pasted(web, f"#workshop/position/{LINK_VERSION_1}")["contents"]
    assert (content["name"], content["robots"]) == ("Tiny", [{"robot": 0, "cell": 0}])
    for code, words in ((LINK_VERSION_1[:-9], "cut short"), ("2.AAAA", "later Bidglass")):
        data = base64.b64encode(f"#workshop/position/{code}".encode()).decode()
        assert words in refusal(web, "paste", data=data, name="")


def test_it_names_the_problems_that_the_command_names(web, bidglass):
    content = warm_up(web)["content"]
    chip = content["board"]["chips"][0]
    content["board"]["chips"].append(chip | {"cell": 17})
    problems = [each for line in news(web, "check", content=content) for each in line["problems"]]
    assert WARM_UP.name in problems[0]["text"]
    (web.folder / WARM_UP.name).unlink()
    ask(web, "save", content=content)
    printed = "".join(vars(bidglass("boards", "check", web.folder))[key] for key in ("out", "err"))
    assert problems[1:] and all(
        each["wording"].format(**each["facts"]) in printed for each in problems[1:]
    )


def test_a_sync_does_what_it_said_and_nothing_if_that_has_changed(web):
    content = warm_up(web)["content"] | {"name": "Mine"}
    ask(web, "save", content=content)
    plan = ask(web, "sync")
    assert [(each["kind"], each["name"]) for each in plan["added"]] == [
        ("puzzle pack", "Mine")
    ] and not plan["isDone"]
    ask(web, "save", content=content | {"name": "Yours"})
    plan = ask(web, "sync", agreed=plan["keeping"])
    assert len(plan["added"]) == 2 and not plan["isDone"]
    assert ask(web, "sync", agreed=plan["keeping"])["isDone"]
    assert ask(web, "sync")["added"] == []


def test_a_closed_track_has_one_problem_where_it_is_closed(web):
    content = {"kind": "track", "name": "Shut", "rows": ["..."] * 4 + ["###"] * 4 + ["..."]}
    assert [each["spot"] for each in ask(web, "check", content=content)["problems"]] == [[0, 3]]


def problems_of(web, content):
    listed = [each for line in news(web, "check", content=content) for each in line["problems"]]
    return [each.get("text") or each["wording"].format(**each["facts"]) for each in listed]


@pytest.mark.parametrize(
    ("rows", "problem"),
    [
        (["####", "...."], "every space of row 1 is blocked"),
        (["....", "####"], "row 1 is a trap"),
    ],
)
def test_a_sections_rows_count_from_1(web, rows, problem):
    [found] = problems_of(web, {"kind": "section", "name": "Hall", "rows": rows})
    assert problem in found


PACK = "sides: 1A 2A 3A 4A\npuzzle: red P2, blue B1; target red A2; 1 move"


def test_a_pack_is_told_the_true_cause_once_for_each_puzzle(web):
    [pack] = pasted(web, PACK)["contents"]
    assert "does not take 1 move" in problems_of(web, pack)[-1]
    assert "1 moves" not in problems_of(web, pack)[-1]
    board = pack["board"]
    [walled] = problems_of(web, pack | {"board": board | {"blocked": [31]}})
    assert "P2, which is walled in. Open a wall, or remove the puzzle" in walled
    [outside] = problems_of(web, pack | {"board": board | {"width": 8, "chips": [], "blocked": []}})
    assert "P2, which is off the board. Make the board larger" in outside


@pytest.mark.parametrize("scatter", [True, False])
def test_a_random_round_replaces_one_with_faults(web, scatter):
    [board] = pasted(web, "sides: 1A 2A 3A 4A\nrobots: blue A1")["contents"]
    board["target"] = {"cell": 17, "color": 0}
    assert "missing" in problems_of(web, board)[0]
    start = ask(web, "random-round", content=board, scatter=scatter)
    assert len(start["robots"]) == (4 if scatter else 1) and ask(web, "link", content=board | start)


@pytest.mark.parametrize(
    ("file", "text", "kind", "name"),
    [
        ("Hall.SECTION", ". . .\n. o .\n", "section", "Hall"),
        ("v1.2 final.board", "sides: 1A 2B 3C 4D", "board", "v1.2 final"),
        ("club 1.5.players", "Ann\nBo\n", "players", "club 1.5"),
        ("export.csv", "Name;Phone\nAnn;1\n", "players", "export"),
        (None, "format: bidglass players 1\nAnn\n", "players", "club"),
        (
            None,
            f"Try this (http://localhost/#workshop/position/{LINK_VERSION_1}). Hard!",
            "board",
            "Tiny",
        ),
        (None, f"sides: 1A 2B 3C 4D  # not #workshop/position/{LINK_VERSION_1}", "board", "Pasted"),
    ],
)
def test_what_is_pasted_or_chosen_is_read_as_the_commands_read_it(web, file, text, kind, name):
    [content] = pasted(web, text, file)["contents"]
    assert (content["kind"], content["name"]) == (kind, name)


def test_names_are_taken_as_typed_and_a_sync_names_the_new_ones(web):
    names = ["Novák, Jan", "<b>Eva</b>", "#1 Fan", "1. FC", 'a "b" c:']
    saved = ask(web, "save", content={"kind": "players", "name": "club", "names": names})
    assert ask(web, "open", file=saved["file"])["content"]["names"] == names
    assert ask(web, "sync")["added"][0]["newNames"] == names


def workers(web):
    tasks = Path(f"/proc/{web.process.pid}/task").glob("*/children")
    return [pid for task in tasks for pid in task.read_text().split()]


def begin_a_long_solve(web):
    content = content_json(Entry("Hard", endless_position()), Path())
    answer = web.connect("/api/workshop/solve", "POST", body=json.dumps({"content": content}))
    assert not json.loads(answer.readline())["isProven"]
    return answer


@on_linux
def test_a_long_solve_stalls_nothing_and_ends_with_its_page_or_the_server(tmp_path):
    with served("--sim", cwd=tmp_path) as web:
        with begin_a_long_solve(web):
            assert ask(web, "shelf")["examples"] and Watcher(web).states
            [first] = workers(web)
        until(lambda: first not in workers(web))
        unfinished, left = begin_a_long_solve(web), workers(web)
    unfinished.close()
    assert left
    until(lambda: not any(Path(f"/proc/{pid}/cwd").exists() for pid in left))
