"""The translation to C, and the committed code that was compiled from it."""

import ast
import operator
from collections import Counter
from unittest import mock

import pytest

from bidglass._firmware.machine_code import ARM, SOLVER, WASM, viper_functions
from bidglass._firmware.sources import modules
from bidglass._firmware.to_c import UntranslatableError, to_c
from bidglass._solver import wasm
from shared_rules.robots.solver import MIN_BUFFER, Solver, driver, sweep, tasks
from tests.support.boards import open_board
from tests.support.cross_check import swept
from tests.support.generated import (
    deep_position,
    hard_position,
    odd_position,
    printed_position,
)
from tests.support.solvers import compiled, plain

EVERY_KIND = [odd_position(seed) for seed in range(40, 64)]
EVERY_KIND += [deep_position(seed) for seed in range(6)]
EVERY_KIND += [printed_position(n, 4 + n % 2, n % 3 == 0, n % 4 > 1) for n in range(8)]


@pytest.mark.parametrize("machine", [ARM, WASM], ids=["Arm", "WebAssembly"])
def test_the_committed_code_is_not_stale(machine):
    assert machine.path.read_bytes().endswith(machine.digest()), "run `make solver`"


@pytest.mark.parametrize(
    "source",
    [
        "n = n // 2",
        "n %= 3",
        "n = n ** 2",
        "n = 0.5",
        "n = 1 << 32",
        "n = 2147483648",
        "n = unknown",
        "n = u8",
        "u8 = n",
        "n = u16[0]",
        "n = n[0]",
        "n = u8[-1]",
        "n = u8[0:2]",
        "n = n is n",
        "n = int(n)",
        "n = min(n, 1)",
        "n = f(u8, state, n)",
        "f(state, u8, n)",
        "f(u8, state)",
        "f(u8, state, n=n)",
        "n, m = 1, 2, 3",
        "n, m = k = 1, 2",
        "return n",
        "for m in range(0, n, 2): pass",
        "for m in (1, 2): pass",
        "while n: pass\n else: pass",
        "assert n",
    ],
)
def test_the_translator_refuses_what_c_would_do_otherwise(source):
    head = "def f(u8: ptr8, state: ptr32, n: int):\n n = u8[n] or state[0]\n "
    assert "buffer[v_n]" in to_c(ast.parse(head + "pass").body)
    with pytest.raises(UntranslatableError, match="no exact translation"):
        to_c(ast.parse(head + source).body)


@pytest.mark.parametrize("parameters", ["n", "n: int = 1", "u8: ptr32", "other: ptr8", "*n: int"])
def test_it_refuses_other_parameters(parameters):
    with pytest.raises(UntranslatableError):
        to_c(ast.parse(f"def f({parameters}): pass").body)


def trace(solver, position, ricochet, slices):
    solver.start(position, ricochet)
    for _ in range(slices):
        has_ended = solver.step()
        yield solver.steps, solver.at_least, solver.route, solver.proven
        if has_ended:
            break


@pytest.mark.parametrize("size", [MIN_BUFFER, 2_000_000])
def test_webassembly_and_plain_python_take_the_same_steps(size):
    solvers, long = (compiled(size), plain(size)), 0
    with mock.patch.object(driver, "_STEPS_A_BEAM", 10_000):
        for number, position in enumerate(EVERY_KIND):
            ours, theirs = (list(trace(each, position, number % 3 == 0, 25)) for each in solvers)
            assert ours == theirs, number
            long += len(ours) == 25
    assert long >= 3 and solvers[0].space.u8 == solvers[1].space.u8


class Checking(ast.NodeTransformer):
    """Sends every operation and every index through a check."""

    def visit_BinOp(self, node):
        self.generic_visit(node)
        name = ast.Constant(type(node.op).__name__)
        return ast.Call(ast.Name("checked", ast.Load()), [name, node.left, node.right], [])

    def visit_AugAssign(self, node):
        read = ast.parse(ast.unparse(node.target), mode="eval").body
        return self.generic_visit(ast.Assign([node.target], ast.BinOp(read, node.op, node.value)))

    def visit_Subscript(self, node):
        self.generic_visit(node)
        node.slice = ast.Call(ast.Name("index", ast.Load()), [node.slice], [])
        return node


def checked_functions():
    """The very functions that are translated, and how often each has checked an operation."""
    names = {"Mult": "mul", "BitAnd": "and_", "BitOr": "or_", "BitXor": "xor"}
    counts = Counter()

    def checked(name, left, right):
        result = getattr(operator, names.get(name, name.lower()))(left, right)
        assert -(1 << 31) <= result < 1 << 31 and ("Shift" not in name or right < 32)
        counts[name] += 1
        return result

    def index(at):
        assert at >= 0
        return at

    functions = [each for module in modules(SOLVER) for each in viper_functions(module)]
    for function in functions:
        function.decorator_list = []
    found = {"checked": checked, "index": index} | dict.fromkeys(("ptr8", "ptr16", "ptr32"))
    tree = ast.fix_missing_locations(Checking().visit(ast.Module(functions, [])))
    exec(compile(tree, "solver", "exec"), found)
    return found, counts


def test_every_value_fits_32_bits_and_no_index_counts_from_the_end(monkeypatch):
    functions, counts = checked_functions()
    monkeypatch.setattr(tasks, "work", functions["work"])
    monkeypatch.setattr(sweep, "sweep", functions["sweep"])
    monkeypatch.setattr(wasm, "is_compiled", lambda: False)
    monkeypatch.setattr(driver, "_STEPS_A_BEAM", 4000)
    solver = Solver(bytearray(MIN_BUFFER))
    for number, position in enumerate([hard_position(), *EVERY_KIND[::4]]):
        list(trace(solver, position, number % 2, 6))
    for rows in (["R G . .", "B . . Y"], ["R . . .", ". . . G"]):
        swept(open_board(*rows, ". . . .", ". . . .", target="red C3"))
    assert counts["Mult"] > 10_000
