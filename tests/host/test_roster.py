from pathlib import Path

import pytest

from bidglass._formats.folder import scan_folder
from bidglass._formats.roster_file import load_roster

CLEAN = "Ann\nMarkéta\nJürgen\n"


def roster_of(text, encoding="utf-8"):
    Path("club.players").write_bytes(text.encode(encoding))
    return load_roster(Path("club.players"))


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN.replace("\n", "\r\n"), "utf-8-sig"),
        (CLEAN, "utf-16"),
        ("Our regulars:\n=======\n" + CLEAN, "utf-8"),
        (CLEAN, "cp1252"),
        (
            "# Our club\n\nFormat: Bidglass Players 1\n  Ann  # the host\nMarke\u0301ta\n\nJürgen",
            "utf-8",
        ),
        ("1. Ann\n2) Markéta\n- Jürgen\n", "utf-8"),
    ],
)
def test_a_roster_as_people_save_it(bidglass, text, encoding):
    assert list(roster_of(text, encoding)) == CLEAN.split()


def test_long_names_get_short_ones_that_can_be_told_apart(bidglass):
    shown = roster_of("Markéta Nováková\nJan Novák\nJan Svoboda\nWilhelmine Maria\nJan\n")
    assert list(shown.values()) == ["Markéta", "Jan N", "Jan S", "Wilhelmine", "Jan"]
    assert "Jan Svoboda is Jan S" in bidglass("boards", "check", "club.players").out


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ann\nBert, Cyril\n", "line 2"),
        ("Ann\n\nann\n", "on line 1 already"),
        ("The people who come on Fridays\n", "start a title with #"),
        ("Maximiliane\nMaximilianus\n", "Use a nickname"),
        ("A\x07nn\n", "line 1"),
        ("Ann\tpaid\n", "not one name"),
        ("{\\rtf1 Ann}\n", "plain text"),
        ("# nobody\n", "holds no name"),
        ("format: bidglass players 2\nAnn\n", "Update Bidglass"),
        ("".join(f"P{n}\n" for n in range(41)), "line 41"),
    ],
)
def test_check_and_sync_refuse_alike(bidglass, text, message):
    Path("boards").mkdir()
    Path("boards/club.players").write_text(text)
    for done in (bidglass("boards", "check"), bidglass("sync", "--port", "unused")):
        assert done.status == 2 and message in done.err and "club.players" in done.err


def test_namesakes_are_told_apart_and_a_guess_at_accents_is_named(bidglass):
    shown = roster_of("Christopher Adams\nChristopher Allen\nJiří\n", "cp1250")
    assert [short.split()[-1] for short in shown.values()][:2] == ["Ad", "Al"]
    assert "save it as UTF-8" in bidglass("boards", "check", "club.players").out


def test_a_synced_roster_comes_back_as_it_went(bidglass):
    Path("boards").mkdir()
    Path("boards/Our Club.PLAYERS").write_text("Markéta Nováková\nAnn\n")
    (item,) = scan_folder(Path("boards")).items
    suffix, text = item.as_file()
    Path("back").mkdir()
    Path("back", item.name + suffix).write_text(text)
    assert scan_folder(Path("back")).items == [item]
