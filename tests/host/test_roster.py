import re
import unicodedata
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from bidglass._formats.folder.scan import scan_folder
from bidglass._formats.lines import warnings_to
from bidglass._formats.rewrite_file import tidy_name
from bidglass._formats.roster.roster_file import parse_roster, write_roster
from bidglass._formats.text import read_text

CLEAN = "Ann\nMarkéta\nJürgen\n"


def roster_of(text, encoding="utf-8"):
    Path("club.players").write_bytes(text.encode(encoding))
    return parse_roster(read_text(Path("club.players")), "club.players")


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
        ("Ann, Bert\n", "which column"),
        ("Wer;Wo\n12\n13\n", "which column"),
        ("Ann;Lee;Brno\nBo;Li;Wien\n", "which column"),
        ("Ann\n; a note\nBert\n", "which column"),
        ('Ann;"Lee\nBo;Li\n', "must end with one"),
        ("ann@example.com\n", "not one name"),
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


def test_namesakes_are_told_apart(bidglass):
    shown = roster_of("Christopher Adams\nChristopher Allen\n")
    assert [short.split()[-1] for short in shown.values()] == ["Ad", "Al"]


CZECH, GERMAN = ["Šárka Veselá", "Ondřej Kučera", "Zdeněk Růžička"], ["Jörg Weiß", "Käthe Müller"]
LAYOUTS = {
    "lines": ("", "{first} {last}"),
    "a header": ("Jméno\n", "{first} {last}"),
    "a quoted header": ('"NAME"\n', '"{first} {last}"'),
    "a separator after each": ("", "{first} {last};"),
    "a comma after each": ("", "{first} {last},"),
    "an empty first column": ("", "\t{first} {last}"),
    "two columns": ("", "{first};{last}"),
    "tabs": ("", "{first}\t{last}"),
    "Excel's separator line": ("sep=;\nName;Surname\n;\n", "{first};{last}"),
    "the surname first": ("Name,Vorname,Telefon\n", '{last},{first},"030 1,2"'),
    "a title above the header": (
        "Klub 2026;;\n;;\nKrestni jmeno;E-mail;Prijmeni\n",
        "{first};a@b.cz;{last}",
    ),
    "numbers and remarks": ("#;Player;Address\n", '{n};{first} {last};"High St #3\nBrno"'),
    "a # in a cell": ("Street;Name\n", "High St #{n};{first} {last}"),
    "other columns with no header": ("", "{n}.;{first};{last};777 123;ano"),
    "whole names beside towns": ("", "{first} {last},Brno"),
    "a Markdown table": ("| First name | Last name |\n|---|---|\n", "| {first} | {last} |"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    ("names", "encoding"),
    [(CZECH, "cp1250"), (CZECH, "utf-16"), (GERMAN, "cp1252"), (GERMAN, "utf-8-sig")],
    ids=["cp1250", "utf-16", "cp1252", "bom"],
)
def test_a_spreadsheets_list_gives_the_names_alone(bidglass, layout, names, encoding):
    head, row = LAYOUTS[layout]
    rows = [
        row.format(n=n, first=each.split()[0], last=each.split()[1])
        for n, each in enumerate(names, 1)
    ]
    with warnings_to(pytest.fail):
        assert list(roster_of((head + "\n".join(rows)).replace("\n", "\r\n"), encoding)) == names


@pytest.mark.parametrize("head", ["Kdo;Telefon", "Our club"])
def test_a_heading_that_we_do_not_know_is_named(head):
    warnings = []
    with warnings_to(warnings.append):
        assert list(parse_roster(f"{head}\nAnn;777 1\nBo;777 2\n", "f")) == ["Ann", "Bo"]
    assert len(warnings) == 1 and head in warnings[0]


def test_signs_need_no_quotes_where_nothing_else_could_be_meant():
    names = ["Eva <3", "<b>Jan</b>", "{Bo}", "A\\B", "M@x", "Ola :)", '"Honza" K', "=1+1"]
    assert list(parse_roster("\n".join(names), "f")) == names


@given(
    st.text(
        st.sampled_from(" #,;|:\"'.-*1/=\\<{a") | st.characters(categories=["L", "P", "S"]),
        max_size=7,
    )
)
@example("Novák, Jan")
@example("Name")
@example("sep=;")
@example("format: x")
def test_any_printable_name_is_written_so_that_it_reads_back(typed):
    name = unicodedata.normalize("NFC", tidy_name(typed)) or "Bo"
    with warnings_to(pytest.fail):
        assert list(parse_roster(write_roster([name, "Zuzana"]), "f")) == [name, "Zuzana"]


@pytest.mark.parametrize(("encoding", "said"), [("cp1250", "Windows-1250"), ("utf-16", None)])
def test_check_prints_every_name_and_a_code_page(bidglass, encoding, said):
    roster_of("Jiří\nAnn\n", encoding)
    printed = bidglass("boards", "check", "club.players").out
    assert "  Jiří\n  Ann\n" in printed and re.findall(r"read as ([\w-]+)", printed) == [
        said
    ] * bool(said)


@pytest.mark.parametrize("name", ["members.csv", "Members.XLSX"])
def test_a_spreadsheet_in_the_folder_is_told_how_to_be_the_roster(bidglass, name):
    Path("boards").mkdir()
    Path("boards", name).write_text("Name\nAnn\n")
    Path("boards/club.players.csv").write_text("Name\nBert\n")
    done = bidglass("boards", "check")
    assert "Bert" in done.out and f"{name[:-4].rstrip('.')}.players" in done.err
    bidglass("boards", "check", f"boards/{name}").refused(".players")


def test_a_synced_roster_comes_back_as_it_went(bidglass):
    Path("boards").mkdir()
    Path("boards/Our Club.PLAYERS").write_text("Markéta Nováková\nAnn\n")
    (item,) = scan_folder(Path("boards")).items
    suffix, text = item.as_file()
    Path("back").mkdir()
    Path("back", item.name + suffix).write_text(text)
    assert scan_folder(Path("back")).items == [item]


def test_a_surname_before_a_comma_is_shortened_without_it(bidglass):
    Path("club.players").write_text('"Novák, Jan"\nEva\n', "utf-8")
    assert "Novák, Jan is Novák where" in bidglass("boards", "check", "club.players").out
