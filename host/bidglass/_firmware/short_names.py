"""Fewer names for the Pico, where each distinct one takes heap for good and slows every new str.

Names that can be followed through the source become ones that other modules have too: `f0`, `f1`
for a module's functions, `_0` for its private attributes, `a0` for parameters. A traceback keeps
its modules and lines.
"""

import ast
import builtins
from collections import Counter
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from bidglass._firmware.prepare import on_their_lines, prepared
from bidglass._firmware.sources import DRIVERS, OURS, modules

# The rig's probes reach into these, and call those. The solver's machine code has `work`.
_MODULES_AS_WRITTEN = (
    "handheld.app",
    "handheld.runtime.idle",
    "handheld.storage.documents",
    "shared_rules.stored.framing",
)
_CALLED_BY_NAME = {"play", "resumed_match", "resumed_race", "random_track", "work"}
_NAME_FIELDS = ("id", "attr", "name", "arg")
_Renaming = dict[str, str]


@cache
def _tree(module: str) -> ast.Module:
    return ast.parse(prepared(module))


def _names(tree: ast.AST, kinds: type | tuple[type, ...] = ast.AST) -> list[str]:
    """The names in the nodes of these kinds, each once."""
    nodes = (node for node in ast.walk(tree) if isinstance(node, kinds))
    found = (getattr(node, field, None) for node in nodes for field in _NAME_FIELDS)
    return list(dict.fromkeys(name for name in found if isinstance(name, str)))


def _rename(tree: ast.AST, new: _Renaming, kinds: type | tuple[type, ...]) -> None:
    for node in ast.walk(tree):
        for field in _NAME_FIELDS if isinstance(node, kinds) else ():
            if (name := getattr(node, field, None)) in new:
                setattr(node, field, new[name])
        if isinstance(node, ast.Global | ast.Nonlocal):
            node.names = [new.get(name, name) for name in node.names]


def _strings(tree: ast.AST) -> set[str]:
    values = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
    return {value for value in values if isinstance(value, str)}


@cache
def _fixed() -> set[str]:
    """The names that must not change: keywords, what the laptop calls, and texts that `**` or
    `getattr` may take for names."""
    trees = list(map(_tree, modules(*OURS, *DRIVERS)))
    scripts = (each for each in files("bidglass._device.on_device").iterdir() if each.is_file())
    return _CALLED_BY_NAME.union(
        *(_strings(tree) | set(_names(tree, ast.keyword)) for tree in trees),
        *(_names(ast.parse(script.read_bytes()), (ast.alias, ast.Attribute)) for script in scripts),
    )


@cache
def _is_renamed(module: str) -> bool:
    return module in modules(*OURS) and module not in _MODULES_AS_WRITTEN


@cache
def _functions(module: str) -> _Renaming:
    body = _tree(module).body if _is_renamed(module) else []
    names = [e.name for e in body if isinstance(e, ast.FunctionDef) and e.name not in _fixed()]
    return {name: f"f{n}" for n, name in enumerate(names)}


def _shorten_functions(module: str, tree: ast.Module) -> None:
    own, lenders = dict(_functions(module)), {}
    for node in ast.walk(tree):
        for alias in node.names if isinstance(node, ast.ImportFrom) else ():
            assert isinstance(node, ast.ImportFrom)
            local = alias.asname or alias.name
            lenders[local] = _functions(f"{node.module}.{alias.name}")
            if alias.name in (theirs := _functions(str(node.module))):
                alias.name = theirs[alias.name]
                own.setdefault(local, f"f{len(own)}")
            alias.asname = own.get(local, local)
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            node.attr = lenders.get(node.value.id, {}).get(node.attr, node.attr)
    _rename(tree, own, (ast.Name, ast.arg))
    for each in tree.body:
        if isinstance(each, ast.FunctionDef):
            each.name = own.get(each.name, each.name)


@cache
def _name_counts() -> Counter[str]:
    """For each name, how many modules have it."""
    return Counter(name for m in modules(*OURS) for name in _names(_tree(m)))


@cache
def _bases() -> dict[str, list[str]]:
    classes = [n for m in modules(*OURS) for n in _tree(m).body if isinstance(n, ast.ClassDef)]
    bases: dict[str, list[str]] = {}
    for each in classes:
        bases.setdefault(each.name, []).extend(map(ast.unparse, each.bases))
    return bases


def _depth(name: str) -> int:
    """How many of our classes that one descends from."""
    return max((1 + _depth(base) for base in _bases()[name] if base in _bases()), default=0)


def _shorten_private_attributes(tree: ast.Module) -> None:
    """Each depth of inheritance gets its own short names, so that none meets a base's."""
    classes = [each for each in tree.body if isinstance(each, ast.ClassDef)]
    if len(depths := {_depth(each.name) for each in classes} or {0}) > 1:
        return
    members = [name for each in classes for name in _names(each, (ast.Attribute, ast.FunctionDef))]
    private = [n for n in dict.fromkeys(_names(tree, ast.Attribute) + members) if n[0] == "_"]
    spare = [n for n in private if _name_counts()[n] == 1 and n not in _fixed() and n[-1] != "_"]
    prefix = "_" + ("", "b", "c", "d")[depths.pop()]
    _rename(tree, {name: f"{prefix}{n}" for n, name in enumerate(spare)}, ast.AST)


def _outermost_functions(tree: ast.Module | ast.ClassDef) -> Iterator[ast.FunctionDef]:
    for statement in tree.body:
        if isinstance(statement, ast.FunctionDef):
            yield statement
        elif isinstance(statement, ast.ClassDef):
            yield from _outermost_functions(statement)


def _shorten_parameters(tree: ast.Module) -> None:
    taken = {"self", *_fixed(), *dir(builtins)}
    for each in tree.body:
        is_definition = isinstance(each, ast.FunctionDef | ast.ClassDef)
        taken.update([getattr(each, "name", "")] if is_definition else _names(each))
    for function in _outermost_functions(tree):
        bound = _names(function, (ast.FunctionDef, ast.alias, ast.ExceptHandler))
        spare = [name for name in _names(function, ast.arg) if name not in taken.union(bound)]
        _rename(function, {name: f"a{n}" for n, name in enumerate(spare)}, (ast.Name, ast.arg))


def real_name(module: str, line: int, short: str) -> str:
    """The real name of a function in a traceback.

    The short one stays unless our build has it at that line.
    """
    if module not in modules(*OURS):
        return short
    trees = ast.walk(ast.parse(with_short_names(module))), ast.walk(_tree(module))
    built, written = (
        [node for node in tree if isinstance(node, ast.FunctionDef)] for tree in trees
    )
    for ours, original in zip(built, written, strict=True):
        if ours.name == short and ours.lineno <= line <= (ours.end_lineno or 0):
            return original.name
    return short


def with_short_names(module: str) -> str:
    """The prepared module with its names shortened, for the cross-compiler."""
    if not module.startswith(OURS):
        return prepared(module)
    tree = ast.parse(prepared(module))
    if _is_renamed(module):
        _shorten_parameters(tree)
        _shorten_private_attributes(tree)
    _shorten_functions(module, tree)
    return on_their_lines(tree)
