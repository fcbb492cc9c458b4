"""The site's files without a browser: its export, an import, and the club's taking them in."""

import asyncio
import base64
import contextlib
import io
import json
import os
import zipfile
from pathlib import Path

import pytest

from bidglass._formats import export
from bidglass._messages.errors import UserError
from bidglass._site.tab import Tab
from tests.host.test_hosting import recorded, scores
from tests.support.hosting import form

STORED = Path(__file__).parents[1] / "stored" / "3" / "site.bidglass"


class Browser:
    """Each visit starts the site anew from its folder."""

    def __init__(self, folder):
        self.folder = folder
        folder.mkdir()

    def visit(self, *intentions):
        """Returns the last answer."""
        heard, home = [], os.getcwd()

        async def run():
            await (tab := Tab(lambda text: heard.append(json.loads(text)))).open()
            for name, details in intentions:
                await tab.intend(json.dumps({"do": name} | details))
                await asyncio.sleep(0.01)

        with contextlib.ExitStack() as stack:
            stack.callback(os.chdir, home)
            os.chdir(self.folder)
            asyncio.run(run())
        self.scene = [each for each in heard if each["topic"] == "table"][-1]["state"]["scene"]
        *others, last = [each for each in heard if each["topic"] == "answer"]
        assert not [each for each in others if each["state"] or "error" in each]
        return last.get("error") or last["state"]

    def exported(self, *intentions):
        return base64.b64decode(self.visit(*intentions, ("export", {"kept": "{}"})))

    def imported(self, data):
        return self.visit(("import", {"data": base64.b64encode(data).decode()}))

    def points(self):
        return [each["score"] for each in self.scene["players"]]


def start(*people):
    return "start", form(people, isQuick=True)


def won_by(player):
    bid = "bid", {"player": player, "number": 5}
    return bid, ("close-bids", {}), ("judge", {"stands": True})


def test_a_match_counts_once_however_often_it_comes_and_twice_if_it_has_parted(tmp_path, bidglass):
    def take_in(data):
        Path("file").write_bytes(data)
        return bidglass("club", "import", "file", "--data", "laptop").out

    phone, tablet = Browser(tmp_path / "phone"), Browser(tmp_path / "tablet")
    early = phone.exported(start("Ann", "Bert"), *won_by(0))
    assert tablet.imported(early)["matches"] == 1 and tablet.points() == [1, 0]
    late = phone.exported(*won_by(0))
    assert "New to the club: 1" in take_in(late) and "New to the club: 0" in take_in(early)
    assert phone.imported(early)["matches"] == 0 and phone.points() == [2, 0]
    assert phone.imported(tablet.exported(*won_by(1)))["matches"] == 1 and phone.points() == [2, 0]
    assert "New to the club: 1" in take_in(phone.exported())
    found = recorded(bidglass, "--data", "laptop")
    assert list(map(scores, found)) == [{"Ann": 2, "Bert": 0}, {"Ann": 1, "Bert": 1}]


def test_the_club_knows_its_people_in_any_case_and_under_their_old_names(tmp_path, bidglass):
    for number, people in enumerate((("Ann", "Bert"), ("ann", "BERT", "Cy"))):
        Path("file").write_bytes(
            Browser(tmp_path / f"{number}").exported(start(*people), *won_by(0))
        )
        said = bidglass("club", "import", "file", "--data", "laptop").out
        bidglass("club", "rename", "Ann", "Anna", "--data", "laptop")
    assert "New people: Cy." in said
    names = [
        [each["name"] for each in match["players"]]
        for match in recorded(bidglass, "--data", "laptop")
    ]
    assert names == [["Anna", "Bert"], ["Anna", "Bert", "Cy"]]


def test_an_open_game_stays_and_the_other_keeps_its_points(tmp_path):
    here, there = Browser(tmp_path / "here"), Browser(tmp_path / "there")
    here.visit(start("Ann", "Bert"), *won_by(1))
    answer = here.imported(there.exported(start("Cy", "Di"), *won_by(0)))
    assert answer["isGameLeft"] and answer["matches"] == 1 and here.points() == [0, 1]
    assert here.visit(("offers", {}))["regulars"] == ["Ann", "Bert", "Cy", "Di"]


def _with(data, name, content):
    with (
        zipfile.ZipFile(packed := io.BytesIO(), "w") as new,
        zipfile.ZipFile(io.BytesIO(data)) as old,
    ):
        for each in {*old.namelist(), name}:
            new.writestr(each, content if each == name else old.read(each))
    return packed.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("format", "bidglass export 2", "a later Bidglass"),
        ("format", "a novel", "not a whole export"),
        ("boards/../../out.board", "", "not a whole export"),
        ("/out.board", "", "not a whole export"),
        ("game.json", '{"version": 1, "match": {}}', "game.json in that file is damaged"),
        ("game.json", '{"version": 2}', "a later Bidglass"),
        ("matches/quick-00000001.json", '{"version": 1, "date": 3}', "is damaged"),
        ("page.json", '{"version": 1, "kept": []}', "is damaged"),
    ],
)
def test_a_bad_export_is_refused_whole(tmp_path, name, content, words):
    assert words in Browser(tmp_path / "here").imported(_with(STORED.read_bytes(), name, content))
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []


def test_an_export_that_unpacks_to_too_much_is_refused_unread():
    with pytest.raises(UserError, match="larger than"):
        export.unpack(export.pack({"boards/a.board": bytes(101 * 1024 * 1024)}), "that")


def test_the_export_of_this_release_opens_whole(tmp_path, bidglass):
    here = Browser(tmp_path / "here")
    answer = here.imported(STORED.read_bytes())
    assert answer["matches"] == 1 and any(key.startswith("draft") for key in answer["kept"])
    overview = here.visit(("practice", {"what": "overview", "person": "", "today": "2027-01-01"}))
    assert overview["days"]["2026-11-04"]["mark"] == "perfect"
    assert [each["name"] for each in here.visit(("stored-boards", {}))].count("Garden") == 1
    bidglass("club", "import", STORED, "--data", "laptop")
    (match,) = recorded(bidglass, "--data", "laptop")
    assert match["first_seen"] == "2026-12-31" and match["players"][0]["name"] == "Žofie"
