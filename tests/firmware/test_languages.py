"""The translations, and choosing among them. test_fitting.py checks that they fit."""

import gettext
import shutil

import pytest

from bidglass._firmware import languages, update_translations
from bidglass._firmware.messages import Message, numbers
from bidglass._formats.folder.scan import shipped
from bidglass._formats.font import glyphs
from bidglass._formats.library import Item
from bidglass._messages.errors import UserError
from shared_rules.robots.packed import pack_position, pack_puzzles
from shared_rules.stored.library import BOARDS, PUZZLES
from tests.support.boards import CORNER, position
from tests.support.handheld import THREE_SEATS, rules, simulated
from tests.support.scripts import saved_match

FILES = sorted(languages.FOLDER.glob("*.po"))
SELF_TEST = "click wait:1 up right click click "


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """In place of the firmware's own translations."""
    monkeypatch.setattr("bidglass._web.texts.FOLDER", tmp_path / "page")
    for module in (languages, update_translations):
        monkeypatch.setattr(module, "FOLDER", tmp_path)
    for cached in (languages.installed, languages.language_files):
        monkeypatch.setattr(languages, cached.__name__, cached.__wrapped__)
    monkeypatch.setattr("bidglass._sim.virtual_pico.language_files", languages.language_files)
    return tmp_path


def test_there_are_three_languages():
    assert [each.name for each in languages.installed().values()] == [
        "English",
        "Čeština",
        "Deutsch",
    ]


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_every_text_is_translated_in_all_its_forms(path):
    language = languages.load(path)
    assert [message.text for message in numbers() if message not in language.translated] == []
    count = len(set(map(gettext.c2py(language.plural), range(200))))
    assert {len(language.forms(message)) for message in numbers() if message.plural} == {count}


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_the_file_is_in_line_with_the_source(path):
    def entries(catalog):
        return {(entry.id, entry.context) for entry in catalog}

    wanted = entries(update_translations.template())
    assert entries(languages.read_catalog(path)) == wanted, "run 'make translations'"


@pytest.mark.parametrize("code", languages.installed())
def test_the_font_has_every_letter(code):
    language = languages.installed()[code]
    used = "".join(form for message in numbers() for form in language.forms(message))
    used += language.name + language.letters + language.letters.upper()
    assert {letter for letter in used if ord(letter) not in glyphs()} <= set("\t\n")


@pytest.mark.parametrize(
    ("code", "points", "words"),
    [
        ("cs", 1, "má 1 bod!"),
        ("cs", 4, "má 4 body!"),
        ("cs", 5, "má 5 bodů!"),
        ("cs", 22, "má 22 bodů!"),
        ("de", 1, "mit 1 Punkt!"),
        ("de", 2, "mit 2 Punkten!"),
        ("en", 2, "with 2 points!"),
    ],
)
def test_plurals(code, points, words):
    with simulated(language=code, rules=rules(goal=1)) as handheld:
        handheld.play(f"left long click right*{points} click")
        handheld.expect(words)


def test_the_first_self_test_ends_with_the_language_and_a_later_one_does_not():
    with simulated(first_start=True) as handheld:
        handheld.play(SELF_TEST + "up")
        handheld.expect("Sprache")
        handheld.play("click power")
        handheld.expect("Schiedsrichter")
        handheld.play("down down down click " + SELF_TEST)
        handheld.expect("Schiedsrichter")


def test_the_language_changes_in_the_settings_and_in_mid_match():
    with simulated() as handheld:
        handheld.play(
            "left left click wait:0.3 click click up click down down click up click down long"
        )
        handheld.expect("Settings")
        handheld.play("click down click")
        handheld.expect("Nastavení", "Zvuk")
        handheld.play("long click")
        handheld.expect("Západ", "PAUZA")


def test_a_language_that_is_gone_falls_back_on_english():
    with simulated(language="tlh") as handheld:
        handheld.expect("Referee")


def test_names_with_accents_are_spelt_on_the_handheld():
    wheel = " abcdefghijklmnopqrstuvwxyz" + "áčďéěíňóřšťúůýž" + "äöüß"

    def spell(name):
        return "click " + " right ".join(f"down*{wheel.index(c)}" for c in name.lower()) + " click "

    names = ["Markéta", "Jürgen", "Šárka"]
    with simulated(people=THREE_SEATS) as handheld:
        handheld.play("up down click click up*3")
        for name, side in zip(names, ("down", "left", "right"), strict=True):
            handheld.play(spell(name) + side)
        handheld.play("long click left click right click down click wait:1")
        assert [player.name for player in saved_match(handheld).players] == names
        handheld.expect(*names)


@pytest.mark.parametrize("keys", ["up down down click", "down click up click"])
def test_boards_and_packs_are_named_as_written(keys):
    start, name = position(CORNER), "Žluťoučký kůň"
    items = [
        Item(BOARDS, name, pack_position(start)),
        Item(PUZZLES, name, pack_puzzles([(start, 2)])),
    ]
    with simulated(items=items) as handheld:
        handheld.play(keys)
        handheld.expect(*name.split())


def test_a_new_language_is_one_file(folder):
    update_translations.main(["pl"])
    text = (folder / "pl.po").read_text("utf-8")
    text = text.replace('msgid "Race"\nmsgstr ""', 'msgid "Race"\nmsgstr "Wyścig"')
    (folder / "pl.po").write_text(text, "utf-8")
    with simulated() as handheld:
        handheld.play("down down click up click down")
        handheld.expect("Polski")
        handheld.play("click long")
        handheld.expect("Wyścig", "Referee")
        handheld.play("down click up click")
        handheld.expect("24 puzzles")


@pytest.mark.parametrize(
    "save",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: "\n\n" + text,
    ],
)
def test_a_file_as_an_editor_saves_it(folder, save):
    (folder / "cs.po").write_bytes(save(FILES[0].read_text("utf-8")).encode())
    assert languages.load(folder / "cs.po") == languages.load(FILES[0])


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"Kolo {round}"', '"Kolo {kolo}"', "other {placeholders}"),
        ('"Kolo {round}"', '"Kolo {round"', "other {placeholders}"),
        ('"Zvuk\\tzapnutý"', '"Zvuk zapnutý"', "tabs"),
        ('msgstr "Kolo {round}"', 'msgtsr "Kolo {round}"', "gettext's format"),
    ],
)
def test_a_mistake_is_named_with_its_line(folder, old, new, words):
    text = FILES[0].read_text("utf-8")
    (folder / "cs.po").write_text(text.replace(old, new), "utf-8")
    with pytest.raises(UserError, match=words) as caught:
        languages.load(folder / "cs.po")
    line = text[: text.index(old)].count("\n") + 1
    assert any(f"line {number}:" in str(caught.value) for number in (line - 1, line))


def test_a_file_that_names_no_language_is_refused(folder):
    shutil.copy(FILES[0], folder / "czech.po")
    with pytest.raises(UserError, match="language's code"):
        languages.installed()


def test_a_fuzzy_translation_is_not_used(folder):
    text = FILES[0].read_text("utf-8").replace('msgid "Race"\n', '#, fuzzy\nmsgid "Race"\n')
    (folder / "cs.po").write_text(text, "utf-8")
    assert languages.load(folder / "cs.po").forms(Message("Race")) == ("Race",)


def test_every_shipped_name_is_translated():
    names = {item.name for folder in ("boards", "sections") for item in shipped(folder)}
    with simulated(language="de") as handheld:
        translated = handheld.chip.importer.load("handheld.ui.shipped_names").translated
        german = languages.installed()["de"].translated
        assert {name: (translated(name),) for name in names} == {
            name: german[Message(name)] for name in names
        }
        handheld.play("up down down click")
        handheld.expect("Erste")


def test_german_has_one_word_for_back_and_another_for_undo():
    for message, (text, *_) in languages.installed()["de"].translated.items():
        if "undo" in message.text.lower():
            assert "↶" in text or "rückgängig" in text.lower(), text
