"""How a solve ends on the laptop: by a sweep, at the limit of work, and on several cores."""

import json
import subprocess
import sys
import threading
from pathlib import Path

import platformdirs
import pytest

import bidglass as api
from bidglass._api.routes import in_words
from bidglass._formats.robots.board_file import write_board
from bidglass._formats.robots.entry import Entry
from bidglass._solver import all_states, cores, laptop, sweep_solver, wasm
from bidglass._solver.laptop import LaptopSolver
from bidglass._table.jobs import find_flaws, solve_all
from shared_rules.robots.solver import driver
from tests.support.cross_check import cross_check_sweeps, swept
from tests.support.generated import endless_position, plain_position, printed_position, shut_out

SHUT_OUT = api.Position._of(Entry("shut out", shut_out(3)))


@pytest.fixture(autouse=True)
def own_lock(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda name: tmp_path / "cache")


def public(position):
    return api.Position._of(Entry("test", position))


def test_sweeps_agree_with_the_oracle():
    tally = cross_check_sweeps(range(120), oracle_states=4000)
    assert min(tally[f"{robots} robots"] for robots in (1, 2, 3, 4)) >= 5, tally
    assert min(tally[kind] for kind in ("no route", "vortex", "seven moves or more")) >= 5, tally


@pytest.mark.parametrize("seed", [0, 1, 2])
def test_a_sweep_of_four_robots_on_a_large_board_finds_the_searchs_length(seed):
    position = printed_position(seed + 20)
    route = in_words(swept(position))
    assert len(route) == len(api.solve(public(position)).moves) and api.check(
        public(position), route
    )


@pytest.mark.parametrize("log", [10, 1_000_000], ids=["swept twice", "once"])
def test_a_sweep_below_a_known_route_finds_the_searchs_length(log, monkeypatch):
    positions = [
        public(printed_position(seed, 3 + seed % 2, any_cell=True)) for seed in range(100, 150)
    ]
    searched = [api.solve(position) for position in positions]
    monkeypatch.setattr(sweep_solver, "_STEPS_WITH_A_ROUTE", 0)
    monkeypatch.setattr(driver, "_STEPS_A_BEAM", 1)
    monkeypatch.setattr(driver, "_BEAMS", 1)
    monkeypatch.setattr(laptop, "_MOST_SLICE", 300)
    monkeypatch.setattr(all_states, "_FIRST_LOG", log)
    solver, sweeps = LaptopSolver(), 0
    for position, expected in zip(positions, searched, strict=True):
        if expected.moves and 0 < expected.at_least < 12:
            report = laptop.solve(solver, position._entry.position)
            assert report.proven and report.at_least == len(report.route) == len(expected.moves)
            assert api.check(position, in_words(report.route))
            sweeps += solver.solver.has_swept
    assert sweeps >= 5


def test_three_robots_cross_an_empty_board_in_45_moves():
    position = api.Position(robots="red A1, blue B1, green C1", target="red H8")
    found = api.solve_all(position)
    assert (len(found.moves), found.proven, found.at_least) == (45, True, 45)
    assert api.check(position, found.moves) and found.routes == [found.moves] and not found.complete


def test_no_route_is_proven_on_a_large_board_whatever_the_limit_of_work(monkeypatch):
    monkeypatch.setattr(laptop, "MOST_STEPS", 1000)
    for ricochet in (False, True):
        answer = api.solve(SHUT_OUT, ricochet)
        assert (answer.moves, answer.proven, answer.gave_up) == (None, True, False)


def test_a_large_sweep_waits_for_its_turn_and_gives_it_back_when_it_is_cut_short(monkeypatch):
    monkeypatch.setattr(sweep_solver, "_SMALL_SWEEP", 0)
    monkeypatch.setattr(laptop, "_REPORT_MS", 0)
    solver = LaptopSolver()
    with sweep_solver._lock():
        solver.start(shut_out(3), False)
        monkeypatch.setattr(sweep_solver.time, "sleep", (waits := []).append)
        while len(waits) < 1000:
            assert not solver.work(1).finished
    solver.work(1)
    with pytest.raises(TimeoutError):
        sweep_solver._lock().acquire()
    solver.stop()
    assert api.solve(SHUT_OUT).proven


def test_the_limit_of_work_ends_a_solve_and_all_three_say_so(bidglass, monkeypatch, capsys):
    monkeypatch.setattr(laptop, "MOST_STEPS", 100_000)
    answer = api.solve(public(endless_position()))
    assert answer.gave_up and not answer.proven and answer.at_least > 5
    longer = api.solve(public(endless_position()), limit=0.3)
    assert not longer.gave_up and longer.ms >= 300

    Path("hard.board").write_text(write_board(Entry("Hard", endless_position())))
    result = bidglass("solve", "hard.board")
    assert result.status == 0 and "limit of work" in result.out and "--limit" in result.out
    assert json.loads(bidglass("solve", "hard.board", "--json").out)["gave_up"]
    assert "gave_up" not in bidglass("solve", "hard.board", "--json", "--limit", "0.2").out

    assert list(solve_all(endless_position(), False, 10))[-1]["hasGivenUp"]


def test_results_come_in_order_from_threads_that_work_side_by_side(monkeypatch):
    monkeypatch.setattr(cores, "core_count", lambda: 3)
    all_have_begun = threading.Barrier(3)

    def job(solver, number):
        all_have_begun.wait(30)
        return number, solver

    numbers, solvers = zip(*cores.on_all_cores(job, range(3)), strict=True)
    assert numbers == (0, 1, 2) and len(set(solvers)) == 3
    assert len(set(cores.on_all_cores(lambda solver, _: solver, range(50), jobs=1))) == 1


def test_one_core_begins_at_the_end_while_the_first_results_come(monkeypatch):
    monkeypatch.setattr(cores, "core_count", lambda: 2)
    last_has_begun, may_end, begun = threading.Event(), threading.Event(), []

    def job(_, number):
        begun.append(number)
        if number == 299:
            last_has_begun.set()
            assert may_end.wait(30)
        assert last_has_begun.wait(30)
        return number

    results = cores.on_all_cores(job, range(300))
    assert [next(results) for _ in range(299)] == list(range(299))
    may_end.set()
    assert list(results) == [299]
    assert 299 in begun[:2] and sorted(begun) == list(range(300))


def test_a_failure_at_the_end_comes_in_its_turn(monkeypatch):
    monkeypatch.setattr(cores, "core_count", lambda: 2)
    results = cores.on_all_cores(lambda _, number: 6 // number, [3, 2, 1, 0])
    assert [next(results) for _ in range(3)] == [2, 3, 6]
    with pytest.raises(ZeroDivisionError):
        next(results)


def test_closing_the_results_stops_a_long_search():
    def job(solver, position):
        return laptop.solve(solver, position, seconds=float("inf"))

    results = cores.on_all_cores(job, [printed_position(1), *[endless_position()] * 5])
    assert next(results).proven
    results.close()
    assert not [each for each in threading.enumerate() if "ThreadPool" in each.name]


def test_a_pack_and_its_answers_are_the_same_on_any_number_of_cores(bidglass):
    found = []
    for jobs in ("1", "2"):
        making = (
            "boards",
            "puzzles",
            "--seed",
            "3",
            "--count",
            "12",
            "--name",
            "P",
            "-o",
            f"{jobs}.board",
        )
        assert bidglass(*making, "--jobs", jobs).status == 0
        assert bidglass("boards", "check", f"{jobs}.board", "--jobs", jobs).status == 0
        lines = bidglass("solve", f"{jobs}.board", "--json", "--jobs", jobs).out.splitlines()
        found.append([(each["id"], each["moves"]) for each in map(json.loads, lines)])
    assert Path("1.board").read_text() == Path("2.board").read_text()
    assert found[0] == found[1] and len(found[0]) == 12
    assert bidglass("solve", "1.board", "--jobs", "0").status == 2


def test_the_compiled_solver_is_the_default_and_the_plain_one_runs_without_wasmtime(tmp_path):
    assert wasm.is_compiled()
    (tmp_path / "wasmtime.py").write_text("import time; time.sleep(0.1); raise RuntimeError")
    program = "import bidglass; print(bidglass.solve(bidglass.random_position(1, 4)).moves)"
    program += "; print(bidglass._solver.wasm.is_compiled())"
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
    assert printed.splitlines() == [str(api.solve(api.random_position(1, 4)).moves), "False"]


def test_a_plain_sweep_finds_the_same_route(monkeypatch):
    positions = [plain_position(seed) for seed in range(4, 12)]
    routes = list(map(swept, positions))
    monkeypatch.setattr(wasm, "is_compiled", lambda: False)
    assert list(map(swept, positions)) == routes and any(routes)


def test_a_check_tells_how_far_it_has_got():
    position = printed_position(1)
    news = list(find_flaws(Entry("Pack", position, [(position, 1)])))
    shares = [each["share"] for each in news if "share" in each]
    assert shares == [done / 18 for done in range(1, 19)]
    assert [problem["facts"]["number"] for each in news for problem in each["problems"]] == [1]
