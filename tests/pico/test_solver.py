import json

from bidglass._device.build import compile_module
from bidglass._device.flash import install
from bidglass._firmware.machine_code import SOLVER, viper_functions
from bidglass._firmware.short_names import with_short_names
from bidglass._firmware.sources import modules, path_on_device
from bidglass._formats.robots.board_file import write_board
from bidglass._formats.robots.entry import Entry
from shared_rules.robots.packed import pack_position
from shared_rules.robots.route_search import RouteSearch
from tests.pico.installed import command, firmware, installed_flash, linked
from tests.pico.rig import EmulatedPico
from tests.pico.solving import load_solver
from tests.support.generated import hard_position, odd_position, printed_position
from tests.support.oracle import Puzzle
from tests.support.solvers import compiled

SLICES = 100


def test_arm_code_and_webassembly_search_alike_to_the_move_and_agree_with_the_oracle():
    """Same buffer and slices, so even an unfinished search must stand at the same point."""
    positions = [odd_position(seed) for seed in range(25)]
    positions += [
        printed_position(n, 4 + n % 2, any_cell=n % 3 == 0, barriers=n % 4 > 0) for n in range(25)
    ]
    with EmulatedPico(installed_flash()) as pico:
        load_solver(pico)
        solver, deep, judged = compiled(int(pico.execute("print(len(buffer))"))), 0, 0
        for number, position in enumerate(positions):
            search = RouteSearch(solver, position, number % 5 == 0)
            any(search.step() for _ in range(SLICES))
            code = f"t = Job({pack_position(position)!r}, {number % 5 == 0}).search\n"
            code += f"any(t.step() for _ in range({SLICES}))\n"
            theirs = pico.execute(code + "print((t.route, t.proven, t.at_least, solver.steps))")
            assert theirs.strip() == str(
                (search.route, search.proven, search.at_least, solver.steps)
            ), number
            deep += solver.steps > 40_000
            if search.proven and number < 25:
                expected = Puzzle.from_position(position).shortest(number % 5 == 0, 3000)
                assert expected in ("unknown", None if search.route is None else len(search.route))
                judged += expected != "unknown"
    assert deep >= 3 and judged >= 10


def assert_the_beam_agrees(pico):
    """The laptop takes the Pico's own size of buffer, as the route depends on it."""
    load_solver(pico)
    solver, slices = compiled(int(pico.execute("print(len(buffer))"))), 0
    solver.start(hard_position())
    while not solver.route or slices % 100:
        assert not solver.step()
        slices += 1
    code = f"t = Job({pack_position(hard_position())!r}, False).search\n"
    code += f"any(t.step() for _ in range({slices}))\nprint((t.route, solver.steps))"
    assert pico.execute(code).strip() == str((solver.route, solver.steps))


def test_the_beam_finds_the_same_route_on_both():
    with EmulatedPico(installed_flash()) as pico:
        assert_the_beam_agrees(pico)


def test_the_source_still_runs_as_viper_as_it_must_on_risc_v():
    names = [name for name in modules(SOLVER) if viper_functions(name) and "sweep" not in name]
    vipers = {
        path_on_device(name) + ".mpy": compile_module(name, with_short_names(name), "armv6m")
        for name in names
    }
    with EmulatedPico(installed_flash()) as pico:
        with linked(pico) as link:
            assert install(link, firmware() | vipers).switched
        assert_the_beam_agrees(pico)


def test_solve_on_the_device(tmp_path):
    (tmp_path / "hard.board").write_text(write_board(Entry("hard", hard_position())))
    with EmulatedPico(installed_flash()) as pico:
        assert "5 moves, the shortest" in command(pico, "solve", "0765+41+2E21BD0F+1C").stdout
        answer = json.loads(
            command(pico, "solve", tmp_path / "hard.board", "--limit", 1.5, "--json").stdout
        )
    assert not answer["proven"] and answer["at_least"] > 5 and 1500 <= answer["ms"] < 1520
