"""`bidglass club`, and a roster that is corrected."""

import json
from pathlib import Path

import pytest

from bidglass._club.record import Record
from bidglass._club.rosters import Rosters
from bidglass._formats.roster.respellings import respellings
from bidglass._messages.errors import UserError
from bidglass._table.asked import Asked
from bidglass._web.club.routes import correct_match
from tests.support.club_nights import END, HOME, club_handheld, play, point, seat, table_on
from tests.support.handheld import roster
from tests.support.scripts import saved_match

ROSTER = Path("boards/club.players")


@pytest.fixture
def club(bidglass):
    """Tomsa has beaten Ann and a guest, and then the guest has beaten Ann and Tomas."""
    names = ("Ann", "Tomsa", "Tomas")
    ROSTER.parent.mkdir()
    ROSTER.write_text("# Friday\nAnn\nTomsa  # new\nTomas\n")
    with club_handheld(("Ann", "Tomsa", ""), items=[roster(names)]) as handheld:
        play(handheld, 1, 1)
        seat(handheld, ("Ann", "Tomas", ""))
        play(handheld, 2, 1, 2)

        def run(*words):
            done = bidglass(*words, "--data", handheld.chip.root)
            handheld.play("power")
            return done

        run.handheld = handheld
        run.table = lambda: {name: tuple(row) for _, name, *row in table_on(handheld)}
        run.numbers = lambda: [
            json.loads(each)["number"] for each in run("history", "--json").out.splitlines()
        ]
        yield run


def test_a_rename_reaches_the_roster_the_seats_and_the_results(club):
    new = "Annemarie Nováková"
    assert (
        club("club", "rename", "ann", new).out
        == f"Correction 1: Ann is called {new}.\nChanged {ROSTER}\n"
    )
    assert ROSTER.read_text() == f"# Friday\n{new}\nTomsa  # new\nTomas\n"
    handheld = club.handheld
    handheld.play("down left right")
    handheld.expect("Annemar", "2/2")
    handheld.play("long long left " + point(0) * 2)
    assert [each.name for each in saved_match(handheld, "quick").players] == [new, "Tomas", ""]
    assert club("history").out.splitlines()[2].split() == ["1", *new.split(), "3", "1", "2"]
    handheld.play("left click up")
    assert handheld.shows("Annemar") and not handheld.shows("Nov") and not handheld.saved("roster")


def test_a_name_that_was_set_free_is_a_new_persons(club):
    club("club", "rename", "Ann", "Ann B.")
    seat(club.handheld, ("Ann", "Ann B."))
    play(club.handheld, 0, 0)
    club("history")
    assert (club.table()["Ann"], club.table()["Ann B."]) == ((1, 1, 2), (3, 0, 0))
    club("club", "take-back", 1).refused("two people would be called 'Ann'")


def test_a_merge_and_its_taking_back(club):
    before = club.table()
    assert "one person" in club("club", "rename", "Tomsa", "tomas").out
    assert (
        club.table() == {"Tomas": (2, 1, 3), "Ann": (2, 0, 0)} and "Tomsa" not in ROSTER.read_text()
    )
    assert "Tomsa" not in club("history", "--csv").out + club("history", "--match", 1).out
    assert "Tomsa and Tomas" in club("club", "corrections").out
    club("club", "take-back", 1)
    assert club.table() == before and "Tomsa" in ROSTER.read_text()
    assert "Nothing has been corrected" in club("club", "corrections").out


def test_a_guests_result_becomes_a_regulars(club):
    club("club", "rename", "north", "Dana", "--match", 2)
    club("club", "rename", "Tomsa", "Tomas", "--match", 1)
    assert club.table() == {"Tomas": (2, 1, 3), "Dana": (1, 1, 2), "Ann": (2, 0, 0)}
    players = json.loads(club("history", "--match", 2, "--json").out)["players"]
    assert players[2] == {"name": "Dana", "score": 2, "kind": "person", "left": False}
    club("club", "rename", "Dana", "Tomas").refused("played each other in match 2")


def test_a_struck_match_stays_out_through_fetches_and_further_play(club):
    play(club.handheld, 0)
    for number in (1, 3):
        assert club("club", "strike", number).out.startswith(f"Match {number} is struck: ")
    play(club.handheld, 0)
    assert club.table() == {"Tomas": (1, 0, 1), "Ann": (1, 0, 0)} and club.numbers() == [2]
    assert "Tomsa" not in club("history", "--csv").out + club("history", "--season", "all").out
    assert "(struck)" in club("history", "--match", 1).out
    club("history", "--match", 1, "--json").refused("unstrike 1")
    club.handheld.play("down left click")
    club.handheld.expect("on the laptop", "struck")
    club("club", "unstrike", 3)
    assert club.table()["Ann"] == (2, 1, 2) and club.numbers() == [2, 3]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("rename", "Anm", "Eva"), "Did you mean 'Ann'"),
        (("rename", "North", "Eva"), "is a guest. Say in which match, as with --match 2"),
        (("rename", "Ann", "Tomsa"), "played each other in match 1"),
        (("rename", "Ann", "Ann"), "has that name already"),
        (("rename", "Ann", " "), "is empty"),
        (("rename", "Ann", "A" * 25), "over 24 letters"),
        (("rename", "Ann", "A\x1b[2J"), "cannot be printed"),
        (("rename", "Eva", "Ann", "--match", 1), "Choose from Ann, Tomsa, North"),
        (("rename", "North", "Ann", "--match", 1), "has a seat in match 1 already"),
        (("strike", 3), "Choose from 1 to 2"),
        (("strike", 10**30), "there is no match"),
        (("take-back", 1), "no correction 1 holds"),
    ],
)
def test_what_is_refused_changes_nothing(club, words, message):
    before = club("history", "--json").out, ROSTER.read_text()
    club("club", *words).refused(message)
    assert (club("history", "--json").out, ROSTER.read_text()) == before


def test_a_name_stays_text(club):
    name = "'); DROP TABLE seats;--"
    assert club("club", "rename", "Ann", name).status == 0
    assert name in club("history").out and f'"{name}"' in ROSTER.read_text()


def test_a_spreadsheets_row_keeps_its_other_cells(club):
    ROSTER.write_bytes("Jméno;Příjmení;Telefon\r\nAnn;;123\r\nJiří;Dvořák;456\r\n".encode("cp1250"))
    club("club", "rename", "Ann", "Anna Malá")
    assert ROSTER.read_text().splitlines()[1:] == ["Anna;Malá;123", "Jiří;Dvořák;456"]


def test_with_no_handheld_it_corrects_the_record_alone(club, bidglass):
    bidglass("club", "strike", 1).refused("no match is recorded yet")
    club("history", "--copy", "record")
    assert "next sync or fetch" in bidglass("club", "rename", "Ann", "Eva", "--copy", "record").out
    play(club.handheld, 0, 0)  # still as Ann
    club("history", "--copy", "record")
    assert club.table()["Eva"] == (3, 1, 2) and "Ann" not in club.table()


def test_a_spelling_that_is_corrected_in_the_roster_keeps_its_results(bidglass):
    def start(names, keys):
        ROSTER.parent.mkdir(exist_ok=True)
        ROSTER.write_text("\n".join(names))
        return bidglass("sim", "--headless", "--data", "sim", "--keys", keys).err

    seating = "left click up down click down click left long click "
    start(("Jana", "Tomsa"), seating + point(1) + END + "up")
    news = start(("Hana", "Tomas"), "wait:1 left " + point(1) + HOME)
    assert "Tomsa is called Tomas now" in news and "bidglass club rename Jana Hana" in news
    lines = bidglass("history", "--data", "sim").out.splitlines()
    assert [line.split()[1:] for line in lines[2:4]] == [
        ["Tomas", "2", "1", "2"],
        ["Jana", "2", "0", "0"],
    ]
    bidglass("club", "take-back", 1, "--data", "sim")
    start(("Hana", "Tomsa"), "")
    start(("Hana", "Tomas"), "")
    assert "Tomsa" in bidglass("history", "--data", "sim").out


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Tomsa", "Tomas"),
        ("Jiri Dvorak", "Jiří Dvořák"),
        ("ann", "Ann"),
        ("Filipp", "Filip"),
        ("Mrkéta", "Markéta"),
        ("Jan Nowotny", "Jan Novotný"),
        ("Anne-Marie", "Anne Marie"),
    ],
)
def test_a_respelling(old, new):
    assert respellings(["Eva", old], [new, "Eva", "Zoe"]) == {old: new}


@pytest.mark.parametrize(
    "pair",
    [
        "Jan/Jana",
        "Jana/Hana",
        "Daniel/Daniela",
        "Martin/Marvin",
        "Jan/Joan",
        "Eva/Ema",
        "Amy/May",
        "Player 12/Player 21",
        "Petr Novák/Petra Nováková",
        "Ann K./Ann M.",
        "!/?",
    ],
)
def test_two_people(pair):
    one, other = pair.split("/")
    assert not respellings([one], [other]) and not respellings([other], [one])


def _on_the_page(handheld, number, **changes):
    """As the page's form, which sends all of the match."""
    with Record.in_folder(handheld.chip.root).changing() as club:
        match = club.match(number)
        form = {"match": number, "date": match.date, "isFinished": match.is_finished, "names": []}
        form |= {"scores": [seat.score for seat in match.seats]} | changes
        correct_match(club, Asked(form, "form"), Rosters(ROSTER.parent))


def test_a_score_that_is_corrected_in_mid_match_takes_the_later_points(club):
    play(club.handheld, 0)
    club("history")
    _on_the_page(club.handheld, 3, scores=[1, 1, 0])
    club("history")
    play(club.handheld, 1, 0)
    ahead = club.table()
    assert "Ann 2, Tomas 2, North 0" in club("history", "--match", 3).out
    assert (ahead["Tomas"][2], club.table()["Tomas"], club.table()["Ann"]) == (
        3,
        (2, 1, 3),
        (3, 1, 2),
    )
    assert "Match 3 has the scores Ann 1, Tomas 1, North 0" in club("club", "corrections").out


def test_two_change_seats_and_back_and_no_date_lies_ahead(club):
    club("history")
    before = club.table()
    _on_the_page(club.handheld, 1, names=["Tomsa", "Ann", ""])
    assert "Ann 2, Tomsa 0" in club("history").out
    club("club", "take-back", 1)
    assert club.table() == before
    with pytest.raises(UserError, match="yet to come"):
        _on_the_page(club.handheld, 1, date="2999-01-01")


def test_going_back_to_a_copy_changes_none_of_its_matches(club):
    before = club("history", "--copy", "record", "--json").out
    older = Path("record").read_bytes()
    club("club", "rename", "Tomas", "Tomsa", "--copy", "record")
    Path("record").write_bytes(older)
    assert club("history", "--copy", "record", "--json").out == before


def test_a_sync_finds_the_record_that_the_handheld_follows(bidglass):
    ROSTER.parent.mkdir()
    ROSTER.write_text("Tomsa")
    keys = "left click up down click left long click " + point(1) + "wait:2"
    bidglass("sim", "--headless", "--data", "sim", "--keys", keys)
    bidglass("history", "--data", "sim", "--copy", "record")
    bidglass("sim", "--headless", "--data", "sim")
    ROSTER.write_text("Tomas")
    assert "Tomas now" in bidglass("sim", "--headless", "--data", "sim").err
    printed = bidglass("history", "--copy", "record").out
    assert "Tomas" in printed and "Tomsa" not in printed
    bidglass("history", "--copy", "recrod").refused("there is no such file")
