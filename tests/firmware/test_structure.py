"""The shape that docs/inside/overview.md describes, and the build that the source relies on."""

import ast
import graphlib
import re
import subprocess
import sys
from pathlib import Path

import pytest

import bidglass
from bidglass._firmware.constants import constants_of
from bidglass._firmware.messages import message_of, parsed
from bidglass._firmware.prepare import is_abstract, prepared
from bidglass._firmware.sources import OURS, modules, source_of

MODULES = modules(*OURS)
VIEWS = [name for name in MODULES if re.search(r"\.views\.|_view$|ui\.layouts", name)]
FLOWS = [name for name in MODULES if re.search(r"\.flows\.|ui\.(dialogs|options|browser)$", name)]


def nodes(module, kind):
    return [node for node in ast.walk(parsed(source_of(module))) if isinstance(node, kind)]


def imports(module):
    """Of our own modules; those inside functions and for the type checker too."""
    found = set()
    for node in nodes(module, ast.ImportFrom):
        children = {f"{node.module}.{alias.name}" for alias in node.names}
        found |= children & set(MODULES) or {node.module}
    return found & set(MODULES)


def test_there_is_no_import_circle():
    order = list(graphlib.TopologicalSorter({m: imports(m) for m in MODULES}).static_order())
    assert order.index("shared_rules.game") < order.index("handheld.robots.flows.quick")


def test_imports_point_one_way():
    for module in MODULES:
        outside = {node.module for node in nodes(module, ast.ImportFrom)}
        outside |= {alias.name for node in nodes(module, ast.Import) for alias in node.names}
        assert "machine" not in outside or ".hardware." in module
        assert not [name for name in outside if name.startswith("bidglass")]
        if module.startswith("shared_rules"):
            assert not [name for name in outside if name.startswith("handheld")]


@pytest.mark.parametrize("module", VIEWS)
def test_a_view_reads_no_input_and_changes_no_game(module):
    used = {node.attr for node in nodes(module, ast.Attribute)}
    assert not used & {"device", "show", "ask", "wait", "apply", "undo"}
    assert not imports(module) & set(FLOWS)


@pytest.mark.parametrize("module", FLOWS)
def test_a_flow_draws_nothing_and_changes_a_game_only_by_events(module):
    names = {node.attr for node in nodes(module, ast.Attribute)}
    assert "canvas" not in names | {node.id for node in nodes(module, ast.Name)}
    assigned = [
        ast.unparse(n) for n in nodes(module, ast.Attribute) if isinstance(n.ctx, ast.Store)
    ]
    assert not [target for target in assigned if re.match(r"(play\.game|match|race)\.", target)]


@pytest.mark.parametrize("module", VIEWS + FLOWS)
def test_no_words_reach_the_screen_unmarked(module):
    """Two words in a row, or a capitalised one, outside docstrings and annotations."""
    tree = parsed(source_of(module))
    quiet = [
        n for n in ast.walk(tree) if isinstance(n, ast.Expr) and isinstance(n.value, ast.Constant)
    ]
    quiet += [getattr(n, f, None) for n in ast.walk(tree) for f in ("annotation", "returns")]
    quiet += filter(message_of, ast.walk(tree))
    skipped = {inner for node in quiet if node for inner in ast.walk(node)}
    values = [node.value for node in nodes(module, ast.Constant) if node not in skipped]
    texts = [value for value in values if isinstance(value, str)]
    words = {text.strip() for text in texts if re.search(r"[a-z]{2} [a-z]{2}|[A-Z][a-z]{2}", text)}
    assert words <= {"Bidglass", "Pico"}


@pytest.mark.parametrize("module", MODULES)
def test_preparing_keeps_each_functions_lines_and_leaves_no_constant(module):
    def lines(tree):
        kinds = (ast.FunctionDef, ast.Return, ast.While, ast.For, ast.Raise)
        left_out = {part for node in ast.walk(tree) if is_abstract(node) for part in ast.walk(node)}
        return sorted(
            n.lineno for n in ast.walk(tree) if isinstance(n, kinds) and n not in left_out
        )

    tree = ast.parse(prepared(module))
    if ".solver." not in module:  # there, @inline functions are written in
        assert lines(tree) == lines(parsed(source_of(module)))
    left = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and node.id.isupper()}
    assert not left & constants_of(module).keys()


_LAPTOP = Path(bidglass.__file__).parent
_KNOW_THE_FIRMWARE = ("_sim", "_firmware", "_device")
# What a browser's Python will run: the engine, the scenes and the formats.
_IN_A_BROWSER = (
    "_table/hosted.py", "_table/intentions.py", "_table/set_up.py", "_table/scenes/controls.py",
    "_table/scenes/*.py", "_formats/**/*.py", "_site/*.py",
)  # fmt: skip

_NOT_IN_A_BROWSER = {"multiprocessing", "sqlite3"}
_LIST_IMPORTS = """
import importlib, sys
before = set(sys.modules)
for name in sys.argv[1:]:
    importlib.import_module(name)
print(*set(sys.modules) - before)
"""


def test_on_the_laptop_only_the_simulator_the_build_and_flashing_import_the_firmware():
    importers = {
        path.relative_to(_LAPTOP).parts[0]
        for path in _LAPTOP.rglob("*.py")
        if re.search(r"^\s*(from|import) handheld\b", path.read_text("utf-8"), re.MULTILINE)
    }
    assert importers == set(_KNOW_THE_FIRMWARE)


def test_the_engine_the_scenes_and_the_formats_import_only_pure_python():
    paths = [path for pattern in _IN_A_BROWSER for path in _LAPTOP.glob(pattern)]
    names = [".".join(path.relative_to(_LAPTOP.parent).with_suffix("").parts) for path in paths]
    names += [name for name in MODULES if name.startswith("shared_rules")]
    loaded = subprocess.check_output(
        [sys.executable, "-c", _LIST_IMPORTS, *names], text=True
    ).split()
    tops = {name.partition(".")[0] for name in loaded}
    assert tops - sys.stdlib_module_names == {"bidglass", "shared_rules"}
    assert not tops & _NOT_IN_A_BROWSER
    private = {name.split(".")[1] for name in loaded if name.startswith("bidglass.")}
    assert not private & {"_web", "_cli", "_club", *_KNOW_THE_FIRMWARE}
