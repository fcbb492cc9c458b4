"""Saved games, settings and records: of this release, of the first, and of later ones."""

import json
from pathlib import Path

import pytest

from bidglass._formats.library import Item
from shared_rules.robots.board import cell_at
from shared_rules.robots.packed import pack_position, pack_puzzles
from shared_rules.robots.presets import default_rules
from shared_rules.stored import framing, paths, upgrade
from shared_rules.stored.library import BOARDS, PUZZLES
from tests.firmware.test_race import controller
from tests.support.boards import CORNER, position
from tests.support.handheld import rules, simulated
from tests.support.scripts import saved_match, saved_race
from tests.support.stored_saves import GAMES, SAMPLES, assert_whole

PACKS = "down click up click "
SOLVE = "click wait:1 right down wait:1 "


def with_files(files, **settings):
    def prepare(chip):
        for name, text in files.items():
            chip.write_file(f"{paths.DATA}/{name}", text.encode())

    return simulated(
        first_start=any("settings" in name for name in files), prepare=prepare, **settings
    )


def packs(*names):
    return [Item(PUZZLES, name, pack_puzzles([(position(CORNER), 2)])) for name in names]


@pytest.mark.parametrize("name", GAMES)
def test_a_game_of_the_first_release_opens_whole(name):
    sample = SAMPLES[name]
    game = sample["facts"]["game"]
    copies = (text.encode() for file, text in sample["files"].items() if file.startswith(game))
    _, version, body = max(map(framing.unframe, copies))
    assert version == 1
    assert_whole(name, upgrade.from_version_1(game, json.loads(body)))
    with with_files(sample["files"]) as handheld:
        handheld.expect(*sample["shows"] or ["Bidglass"])
        handheld.play("wait:3" if sample["shows"] else "click wait:3")
        assert "steps" in handheld.saved(game)


def test_a_rematch_of_the_first_releases_match_has_the_robots_where_they_went():
    sample = SAMPLES["referee-ended-from-menu-after-win"]
    with with_files(sample["files"]) as handheld:
        handheld.play("click wait:1")
        assert list(saved_match(handheld).robots) == sample["facts"]["shown_robots"]
        assert sample["facts"]["shown_robots"] != sample["facts"]["robots"]


def test_the_first_releases_settings_hold_and_none_is_dropped():
    sample = SAMPLES["settings"]
    before = sample["facts"]["settings"]
    with with_files(sample["files"]) as handheld:
        turned = dict(
            zip(before["hardware"]["mounting"], ("up", "right", "down", "left"), strict=True)
        )
        handheld.play(f"{turned[3]} wait:3")  # a quick game, by the stick as it was learnt
        match = saved_match(handheld, "quick")
        assert match.rules == default_rules() | before["rules"]
        assert not handheld.chip.tones
        assert [[player.name, player.seat] for player in match.players] == before["people"]
        after = handheld.saved("settings")
        assert {key for key in before if after[key] != before[key]} == {"last", "seed"}


def test_the_first_releases_records_go_on():
    sample = SAMPLES["records"]
    old = sample["facts"]["records"]
    with with_files(sample["files"]) as handheld:
        handheld.play("down click")
        handheld.expect(*(f"streak {old[level][1]}" for level in ("Easy", "Medium", "Hard")))
        for _ in range(2):
            handheld.play("up click click long down*3 click wait:2")
            handheld.expect(f"Streak 0, longest {old['pack Warm-up'][2]}", "Fastest")
            handheld.play("power down click")
        (moved,) = (
            record
            for letter in "abcdefghijklmnop"
            for record in (handheld.saved(f"records-{letter}") or {}).values()
        )
        played, _, longest, fastest = old.pop("pack Warm-up")
        assert moved == [played + 2, 0, longest, fastest] and handheld.saved("records") == old


@pytest.mark.parametrize(
    ("name", "keys"),
    [("quick", "left"), ("referee", "up"), ("race", "right"), ("records", "down click")],
)
@pytest.mark.parametrize("later", ["bidglass 3 7 123\n{}", "bidglass 12 whatever it will be"])
def test_a_later_releases_save_is_left_as_it_is(name, keys, later):
    files = {f"{name}.0": later, f"{name}.1": framing.encode(None, 1).decode()}
    with with_files(files) as handheld:
        handheld.play(keys)
        handheld.expect("Update the firmware", name)
        handheld.play("click*8 left click wait:3 power")
        for file, text in files.items():
            assert handheld.chip.path(f"{paths.DATA}/{file}").read_text() == text


def test_a_later_releases_game_is_not_resumed_over_and_over():
    with with_files({"race.0": "bidglass 3 0 0\n"}, last=["race", "playing"]) as handheld:
        handheld.expect("Update the firmware")
        handheld.play("click")
        handheld.expect("Bidglass")


def test_a_game_that_only_a_later_release_has_is_not_offered():
    with simulated(last=["chess", "playing"]) as handheld:
        assert handheld.shows("Referee") and not handheld.shows("Resume")


def test_with_a_later_releases_settings_it_can_still_be_played():
    later = "bidglass 2 0 0\n{}"
    with with_files({"settings.0": later}) as handheld:
        handheld.expect("Update the firmware")
        handheld.play("click long down click left left click")
        handheld.expect("Západ")
        assert [path.read_text() for path in handheld.chip.path(paths.DATA).glob("settings*")] == [
            later
        ]


def test_with_a_full_flash_a_game_can_still_be_left():
    with simulated(last=["quick", "playing"]) as handheld:
        for copy in handheld.chip.path(paths.DATA).glob("settings.?"):
            copy.unlink()
            copy.mkdir()
        handheld.play("long up click")
        handheld.expect("Bidglass")


@pytest.mark.parametrize("last_gesture", ["", "click "], ids=["scoreboard", "victory"])
def test_a_rematch_has_the_robots_where_the_table_was_told_to_put_them(last_gesture):
    board = Item(BOARDS, "Test", pack_position(position(CORNER)))
    with simulated(items=[board], rules=rules(goal=1 if last_gesture else 10)) as handheld:
        handheld.play(
            "up down down click*4 down down*6 click wait:0.3 click right right down wait:1 click"
        )
        handheld.play((last_gesture or "down up*2 click up wait:0.5 ") + "up")
        handheld.expect("Perfect")
        assert saved_match(handheld).perfect[0] == 1
        handheld.play("long right wait:1")
        assert saved_match(handheld).robots[0] == cell_at(3, 3)


@pytest.mark.parametrize(
    "names",
    [
        ("Friday night puzzles no. 1", "Friday night puzzles no. 2"),
        ("Легко", "Тяжко"),
        ("简单", "困难"),
        ("A name that is far too long for the three lines that it has, " + end for end in "12"),
    ],
)
def test_packs_with_like_names_look_different_and_have_a_record_each(names):
    def name_on_screen(handheld):
        parts = [handheld.pixels for _ in handheld.steps("wait:0.9*5")]
        return {
            b"".join(part[128 * page + 68 : 128 * page + 128] for page in (2, 3, 1))
            for part in parts
        }

    with simulated(items=packs(*names)) as handheld:
        handheld.play(PACKS)
        first = name_on_screen(handheld)
        handheld.play(SOLVE + "long click down")
        assert name_on_screen(handheld) != first
        handheld.play(SOLVE)
        handheld.expect("Streak 1")


def test_no_packs_record_is_ever_erased():
    with simulated(items=packs(*(f"Pack {number}" for number in range(40)))) as handheld:
        handheld.play("down click up")
        for streak in (1, 2):
            for number in range(40):
                handheld.play(f"click right*{number // 10} down*{number % 10} {SOLVE}")
                handheld.expect(f"Streak {streak},")
                handheld.play("long")
            handheld.play("wait:3 power down click up")


@pytest.mark.parametrize("pause", [0.1, 1.4])
def test_a_power_cut_loses_no_event_older_than_three_seconds(pause):
    """However steadily the pushes come, and the refusals' beeps between them."""
    with simulated() as handheld:
        handheld.play("up down click click click down up*52 click wait:0.3 click right")
        pushed_at = []
        for flick in ["left", "left", "right", "right"] * 5:
            began = handheld.chip.now_ms
            handheld.play(flick)
            pushed_at += [began] * handheld.shows(f"{len(pushed_at) + 1}/60")
            handheld.pause(pause * 1000)
            old = [at for at in pushed_at if at < handheld.chip.now_ms - 2500]
            assert len(saved_match(handheld).moves) >= len(old)
        assert len(old) >= 4


RACES = (Path(__file__).parents[1] / "stored" / "2" / "races.jsonl").read_text("utf-8")


@pytest.mark.parametrize(
    "sample", [*map(json.loads, RACES.splitlines())], ids=lambda each: each["name"]
)
def test_a_race_of_version_2_goes_on(sample):
    saved = sample["saved"]
    shown, keys, then = {
        "hand-over": ("Jiří", "right wait:1 click right click wait:9", "Driving order"),
        "smileys": ("Driving order", "click", "● skip"),
        "driving": ("● skip", "click wait:1", "←again"),
        "standings": ("Ann", "click wait:3", "Jiří"),
        "sliding out of turn": ("Paused", "right wait:1 click right click wait:1", "Jiří"),
    }[sample["name"]]
    files = {"race.0": framing.encode(saved, 0, 2).decode()}
    with with_files(files, last=["race", "playing"]) as handheld:
        handheld.expect(shown, within_ms=2000)
        handheld.play(keys)
        handheld.expect(then, within_ms=2000)
        if tiles := saved["steps"][0]["tiles"]:
            assert list(saved_race(handheld).programs[0]) == tiles[4:12]


def test_a_racers_tiles_and_time_outlast_a_power_cut():
    with simulated() as handheld:
        handheld.play("right click click click right wait:20 left up wait:2")
        tiles = controller(handheld)
        handheld.play("power wait:30")
        assert handheld.shows("Paused") and controller(handheld) != tiles
        handheld.play("right")
        assert controller(handheld) == tiles
        handheld.expect("69")
