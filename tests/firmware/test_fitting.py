"""Every text fits its place, in every language, with the longest names and numbers."""

import pytest

from bidglass._firmware import languages
from bidglass._firmware.messages import Message, numbers
from shared_rules.robots import targets
from tests.firmware import fitting
from tests.firmware.fitting import Inspector
from tests.support.handheld import THREE_SEATS
from tests.tools.pictures import SHOTS, take
from tests.tools.screens import TOUR

# Seen again with the seats' own names, and with the texts that take the most lines.
AGAIN = (
    "eight-players",
    "unseated",
    "seven-bids",
    "four-seats",
    "glass",
    "statistics",
    "carpet",
    "ability",
)


@pytest.mark.parametrize("language", languages.installed())
def test_every_text_comes_to_the_screen_and_fits(language, monkeypatch):
    monkeypatch.setattr(targets, "cell_name", lambda cell: fitting.WIDEST_CELL)
    inspector = Inspector(language)
    for names, player, inspector.measure in (
        (TOUR, fitting.WIDEST_NAME, fitting.width),
        (AGAIN, "", fitting.width),
        (AGAIN, "", fitting.by_lines),
    ):
        for shot in map(TOUR.get, names):
            people = shot.settings.get("people", THREE_SEATS)
            people = people and [
                [player and player[:-1] + "wmvWMVXT"[n], seat]
                for n, (_, seat, *_more) in enumerate(people)
            ]
            take(shot, on_start=inspector.attach, people=people, language=language)
    assert not inspector.problems, "".join(f"{p}:{s}\n" for p, s in inspector.problems.items())
    unseen = [each.text for each in numbers().keys() - inspector.seen()]
    assert not unseen, (
        "add a key script to tests/tools/screens.py that shows each of these: " + repr(unseen)
    )


@pytest.mark.parametrize(
    ("shot", "english", "translation", "problem"),
    [
        ("more", "Puzzles", "Puzzles to solve alone, against the clock", "is cut short"),
        ("more", "↕ choose  ● ok  ▬ back", "↕ choose one  ● take it  ▬ go back", "runs off"),
        ("glass-menu", "Menu", "A menu of all that is left to do", "runs into something"),
    ],
)
def test_a_long_translation_is_noticed(shot, english, translation, problem, monkeypatch):
    monkeypatch.setitem(languages.installed()["de"].translated, Message(english), (translation,))
    inspector = Inspector("de")
    take(SHOTS[shot], on_start=inspector.attach)
    assert [found for found in inspector.problems if problem in found]


def test_a_text_that_is_wiped_out_is_noticed():
    inspector = Inspector("en")

    def wipe_after_each_text(importer):
        inspector.attach(importer)
        canvas_class = importer.load("handheld.ui.canvas").Canvas

        def wiped(canvas, *details, draw=canvas_class.glyphs, **options):
            draw(canvas, *details, **options)
            canvas.pixels[:] = bytes(len(canvas.pixels))

        canvas_class.glyphs = wiped

    take(SHOTS["more"], on_start=wipe_after_each_text)
    assert [found for found in inspector.problems if "is drawn over" in found]
