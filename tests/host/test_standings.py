"""The standings are the same on the handheld, in the terminal and on the page."""

import json
from pathlib import Path

import pytest

from bidglass._club.record import Record
from bidglass._formats.documents import newest_copy
from bidglass._web.club.views import season_json
from shared_rules.stored import framing, paths
from shared_rules.stored.results import key_of
from tests.support import club_model
from tests.support.club_nights import (
    END,
    HOME,
    club_handheld,
    data_of,
    files_of,
    go_home,
    play,
    point,
    restore,
    seat,
    table_on,
)
from tests.support.histories import fill_history, full_history


@pytest.fixture
def club(bidglass):
    return Club(bidglass)


class Club:
    def __init__(self, bidglass):
        self.bidglass = bidglass

    def run(self, handheld, *words, copy="record"):
        done = self.bidglass(*words, "--data", handheld.chip.root, "--copy", copy)
        assert done.status == 0, done.err
        handheld.play("power")
        return done

    def matches(self, handheld, **options):
        return list(
            map(json.loads, self.run(handheld, "history", "--json", **options).out.splitlines())
        )

    def table(self, handheld):
        """Its rows, which must be the same everywhere."""
        lines = self.run(handheld, "history").out.split("\n\n")[0].splitlines()[2:]
        cells = (line.split() for line in lines if line.split()[0].isdigit())
        printed = [
            (int(rank), " ".join(name), *map(int, (a, b, c))) for rank, *name, a, b, c in cells
        ]
        with Record(Path("record")).reading() as club:
            rows = season_json(club, 0, 1, [])["standings"]
        keys = "rank", "name", "played", "won", "points"
        assert printed == [tuple(map(row.get, keys)) for row in rows] == table_on(handheld)
        return printed


@pytest.mark.parametrize("seed", range(3))
def test_random_work_with_two_handhelds_agrees_with_a_plain_model(seed, tmp_path):
    matches, _ = club_model.run(seed, 70, tmp_path)
    assert matches > 5


def test_equal_results_share_a_rank(club):
    with club_handheld() as handheld:
        play(handheld, 0, 1, then="counts")
        expected = [(1, "Ann", 1, 1, 1), (1, "Bert", 1, 1, 1), (3, "Cyril", 1, 0, 0)]
        assert table_on(handheld) == club.table(handheld) == expected


def test_nobody_wins_without_a_point(club):
    with club_handheld() as handheld:
        handheld.play("left click left " + END + "up")
        handheld.expect("No winner")
        go_home(handheld)
        assert {row[2:] for row in table_on(handheld) + club.table(handheld)} == {(1, 0, 0)}
        assert ",1\r" not in club.run(handheld, "history", "--csv").out


def test_guests_and_the_computer_stay_out_and_a_guest_is_no_namesake(club):
    with club_handheld(("Ann", ""), computer=1) as handheld:
        handheld.play("up down click click click wait:3 click left down up up click up")
        go_home(handheld)
        play(handheld, 1, 1)
        seat(handheld, ("Ann", "West"))
        play(handheld, 1, 0, 1)
        assert (
            table_on(handheld)
            == club.table(handheld)
            == [(1, "West", 1, 1, 2), (2, "Ann", 3, 0, 1)]
        )
        kinds = [player["kind"] for player in club.matches(handheld)[0]["players"]]
        assert kinds == ["person", "guest", "computer"]


@pytest.mark.parametrize("is_replaced", [False, True])
def test_a_win_that_is_undone_to_nothing_leaves_the_record(club, is_replaced):
    with club_handheld(goal=1) as handheld:
        handheld.play("left " + point(1) + "wait:2")
        assert (
            "Bert" in club.bidglass("history", "--data", handheld.chip.root, "--copy", "record").out
        )
        handheld.play("long*4 " + END + "right wait:1" * is_replaced)
        go_home(handheld)
        assert table_on(handheld) == club.table(handheld) == club.matches(handheld) == []
        assert len(club.run(handheld, "history", "--csv").out.splitlines()) == 1


def test_a_match_that_is_ended_early_counts_only_if_the_table_says_so(club):
    with club_handheld() as handheld:
        handheld.play("left " + point(1) + END + "long")
        handheld.expect("End the match", "Home menu")
        handheld.play("click down")
        handheld.expect("It does not count")
        assert "Bert" not in club.bidglass("history", "--data", handheld.chip.root).out
        handheld.play("long " + point(1) + "down")  # the undo lifts the strike
        play(handheld, 0, then="struck")
        assert table_on(handheld) == club.table(handheld)
        assert club.table(handheld)[0] == (1, "Bert", 1, 1, 2)
        club.run(handheld, "club", "unstrike", 2)
        assert club.table(handheld)[:2] == [(1, "Bert", 2, 1, 2), (2, "Ann", 2, 1, 1)]


@pytest.mark.parametrize("is_fetched", [False, True])
@pytest.mark.parametrize("is_filed", [False, True])
def test_the_handheld_strikes_its_last_result_and_lets_it_count_again(club, is_filed, is_fetched):
    with club_handheld() as handheld:
        play(handheld, 0, 0)
        first = table_on(handheld)
        play(handheld, 1, 1)
        handheld.play(("left " + HOME) * is_filed)
        both = club.table(handheld) if is_fetched else table_on(handheld)
        for state, table in (("struck", first), ("played out", both)):
            handheld.play("down left click up")
            handheld.expect(state)
            handheld.play("power")
            assert table_on(handheld) == table == club.table(handheld)


def test_it_adds_its_own_later_results_to_the_clubs(club):
    with club_handheld() as first, club_handheld(("Bert", "Dana")) as second:
        play(first, 1, 1)
        play(second, 1)
        club.table(first)
        club.table(second)
        play(second, 0, 0)
        play(second, 1, 1)
        ahead = table_on(second)
        assert ahead[:2] == [(1, "Bert", 3, 2, 4), (2, "Dana", 2, 1, 3)] and ahead == club.table(
            second
        )
        assert {"Ann", "Cyril"} <= set(second.saved("roster"))


def test_seasons_are_the_clubs(club):
    with club_handheld() as first, club_handheld() as second:
        play(first, 0, 0)
        club.table(first)
        first.play("down right click up long long")
        assert club.run(first, "history", "--season", 2).out.startswith("Season: 2\nNo regular")
        play(second, 1, 1)  # it is new, and joins
        assert club.table(second) == club.table(first) and club.table(first)[0][1] == "Bert"
        for handheld in (first, second):  # each starts the third
            handheld.play("down right click up long long")
            play(handheld, 2, 2)
        assert "on the handheld already" in club.run(first, "club", "new-season").out
        assert [match["season"] for match in club.matches(second)] == [1, 2, 3, 3]
        assert club.run(first, "club", "new-season").out == "Season 4 has begun.\n"
        play(first, 0, 0)
        club.run(second, "club", "take-back", 3)
        assert [match["season"] for match in club.matches(first)] == [1, 2, 3, 3, 3]
        assert club.table(first) == club.table(second) and first.saved("settings")["season"] == 3


def test_a_match_that_two_handhelds_carry_on_differently_becomes_two(club):
    with club_handheld(goal=9) as first, club_handheld() as second:
        play(first, 0)
        backup = files_of(first)
        play(first, 1, 1)
        (original,) = club.matches(first)
        restore(second, backup)
        assert club.matches(second) == [original]  # it has only fallen behind
        play(second, 2)
        assert "both count" in club.run(second, "history").err
        play(second, 2, 2)
        both = club.matches(second)
        assert both[0] == original and [p["score"] for p in both[1]["players"]] == [1, 0, 3]
        assert club.matches(first) == both and club.table(first) == club.table(second)
        for name, order in (("same", (first, second)), ("opposite", (second, first))):
            others = [club.matches(each, copy=name) for each in order][-1]
            assert {m["id"]: m["players"] for m in others} == {m["id"]: m["players"] for m in both}


def test_a_corrected_score_alone_parts_a_match(club):
    with club_handheld(goal=9) as first, club_handheld() as second:
        play(first, 0)
        restore(second, files_of(first))
        for handheld, keys in ((first, "right"), (second, "down right")):
            handheld.play(f"left click click click {keys} click long {HOME}")
            found = club.matches(handheld)
        assert [[p["score"] for p in match["players"]] for match in found] == [[2, 0, 0], [1, 1, 0]]


def test_a_match_that_a_spare_handheld_finishes_stays_one(club):
    with club_handheld(goal=3) as first, club_handheld() as spare:
        play(first, 0)
        backup = files_of(first)
        (begun,) = club.matches(first)
        restore(spare, backup)
        play(spare, 0, 0)
        club.matches(spare)
        play(first, then="struck")
        (match,) = club.matches(first)
        assert match["finished"] and match["id"] == begun["id"] and len(match["rounds"]) == 3


def _as_the_second_release_kept_it(chip):
    path = chip.path(f"{paths.DATA}/history.0")
    ledger = newest_copy("history", [path.read_bytes()])[1]
    table = {key_of(name): row for name, row in ledger["table"].items()} | {"#s01": [1, 1, 1]}
    path.write_bytes(framing.encode({"season": 1, "table": table, "filed": ledger["filed"]}, 0))


@pytest.mark.parametrize("is_old", [False, True])
def test_matches_that_were_dropped_unfetched_stay_in_the_totals_and_are_named(club, is_old):
    with club_handheld(prepare=fill_history) as handheld:
        if is_old:
            _as_the_second_release_kept_it(handheld.chip)
        backup = files_of(handheld)
        (data_of(handheld) / "results-1.log").unlink()
        own = table_on(handheld)
        assert club.table(handheld) == own == club.table(handheld)
        played = newest_copy("history", [full_history()[f"{paths.DATA}/history.0"]])[1]["last"][1]
        dropped = played - len(club.matches(handheld))
        assert dropped and f"about {dropped} of season 1's" in club.run(handheld, "history").out
        restore(handheld, backup)
        assert club.table(handheld) == own and "dropped" not in club.run(handheld, "history").out
