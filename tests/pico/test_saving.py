"""Saving and resuming on real MicroPython, with its heap, its stack and its slow flash."""

import pytest

from shared_rules import sounds
from tests.pico import flicks, resuming
from tests.pico.installed import emulated
from tests.support.stored_saves import GAMES, SAMPLES, assert_whole


def test_every_game_of_the_first_release_is_read_whole():
    with emulated() as handheld:
        for name in GAMES:
            game = SAMPLES[name]["facts"]["game"]
            files = {file: data for file, data in resuming.old_files(name).items() if game in file}
            resuming.put_files(handheld.chip, files)
            assert_whole(name, resuming.loaded(handheld.chip, game))


def test_it_starts_on_the_first_releases_saves():
    resuming.start_on_old_saves(
        [
            "quick-bidding-eight-players",
            "referee-showing-98-moves",
            "referee-judged-used-up-60-moves",
            "referee-bidding-computer",
            "race-driving-later-turn",
            "race-table-score-driving",
        ]
    )


def test_it_starts_on_what_random_play_saves():
    resuming.start_on_random_saves(12, seed=1)


@pytest.mark.parametrize("profile", ["analog", "5way"])
def test_a_save_loses_no_flick_and_stretches_no_beep(profile):
    answers, beeps = flicks.flick_after_bids(profile, range(0, 260, 20))
    assert None not in [answer.ms for answer in answers]
    assert sum(answer.met_a_save for answer in answers) >= 3
    assert len(beeps) == len(answers) and max(beeps) < sounds.ACCEPTED[1] + 15


def test_a_ctrl_c_at_any_moment_of_a_bid_leaves_a_whole_game():
    with emulated() as handheld:
        chip = handheld.chip
        handheld.play("left left click wait:0.3")
        for delay_ms in range(64, 260, 28):
            handheld.play("right down")
            handheld.hold("click")
            chip.run(60)
            handheld.hold(None)
            chip.run(delay_ms - 60)
            chip.run(600, b"\x03")
            assert handheld.shows("Stopped by USB")
            assert resuming.loaded(chip, "quick")["steps"][0]["bids"]
            assert chip.execute("s = Store(); s.load('quick'); print(s.unreported)") == "[]\n"
            chip.restart()
            handheld.expect("PAUSED", within_ms=3000)
