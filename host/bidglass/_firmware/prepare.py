"""What is done to our source before it is compiled. Statements keep their lines, for tracebacks.

Every name and every text costs the Pico heap, and a name is never freed. So texts become numbers,
constants are written in where they are used, and what only the type checker needs is left out.
"""

import ast
from functools import cache
from types import SimpleNamespace
from typing import Any

from bidglass._firmware.constants import constants_of, defined_by, imported_by
from bidglass._firmware.inliner import Inliner, Plainer, is_inline, is_viper
from bidglass._firmware.messages import message_of, numbers
from bidglass._firmware.sources import OURS, source_of

_WITH_INLINE = "shared_rules.robots.solver."  # only these modules lend each other inline functions


def _literal(value: object) -> ast.expr:
    return ast.parse(repr(value), mode="eval").body


def _is_for_the_checker(statement: ast.stmt) -> bool:
    subject = getattr(statement, "test", None) or getattr(statement, "targets", [None])[0]
    return isinstance(subject, ast.Name) and subject.id in ("TYPE_CHECKING", "__all__")


def is_abstract(statement: ast.AST) -> bool:
    """Whether this is a method that every subclass replaces."""
    last = statement.body[-1] if isinstance(statement, ast.FunctionDef) else None
    return last is not None and ast.unparse(last) == "raise NotImplementedError"


class _Folder(ast.NodeTransformer):
    def __init__(self, known: dict[str, Any]) -> None:
        self._known = known

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST | None:
        return None if is_abstract(node) else self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        self._known |= imported_by(node)  # one inside a function is new
        return node

    def visit_Name(self, node: ast.Name) -> ast.expr:
        is_constant = node.id.isupper() and node.id in self._known
        return _literal(self._known[node.id]) if is_constant else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        module = self._known.get(getattr(node.value, "id", ""))
        if (
            isinstance(module, SimpleNamespace)
            and node.attr.isupper()
            and hasattr(module, node.attr)
        ):
            return _literal(getattr(module, node.attr))
        return self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if message := message_of(node):
            number = _literal(numbers()[message])
            if ast.unparse(node.func) == "N_":
                return number
            literals = 2 if message.plural or message.context else 1
            node.args[:literals] = [number] * literals
        return self.generic_visit(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """Rewrites an f-string with `%`, as MicroPython's `format` makes a str of each value,
        and a new str is slow."""
        pattern, values = "", []
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                spec = ast.unparse(part.format_spec)[2:-1] if part.format_spec else "s"
                pattern += "%" + (chr(part.conversion) if part.conversion > 0 else spec)
                values.append(self.visit(part.value))
            else:
                pattern += ast.literal_eval(part).replace("%", "%%")
        return ast.BinOp(_literal(pattern), ast.Mod(), ast.Tuple(values))


def _names_in_use(node: ast.AST) -> set[str]:
    """The names that the code reads. Annotations do not count, as MicroPython evaluates none."""
    annotations = (getattr(node, "annotation", None), getattr(node, "returns", None))
    children = (child for child in ast.iter_child_nodes(node) if child not in annotations)
    return {getattr(node, "id", "")}.union(*map(_names_in_use, children))


def _drop_unused_imports(tree: ast.Module, used: set[str]) -> None:
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            node.names = [name for name in node.names if (name.asname or name.name) in used]
    for node in ast.walk(tree):
        if isinstance(body := getattr(node, "body", None), list):
            body[:] = [each for each in body if getattr(each, "names", True)]
            if not body and node is not tree:
                body.append(ast.Pass(lineno=0))


def _without_brackets(swap: ast.Assign) -> str:
    """MicroPython builds no tuple for `a, b = b, a`, but it does for `a, b = (b, a)`."""
    sides = (getattr(side, "elts", ()) for side in (swap.targets[0], swap.value))
    return " " * swap.col_offset + " = ".join(", ".join(map(ast.unparse, side)) for side in sides)


def _statements(tree: ast.Module) -> list[ast.stmt]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]


def on_their_lines(tree: ast.Module) -> str:
    """Writes each statement on its original line.

    Each takes only one line now, so there is always room.
    """
    lines, wanted = [line for line in ast.unparse(tree).splitlines() if line], {}
    for new, old in zip(_statements(ast.parse("\n".join(lines))), _statements(tree), strict=True):
        wanted[new.lineno] = old.lineno
        match new:
            case ast.Assign([ast.Tuple([_, _, *_])], ast.Tuple([_, _, *_])):
                lines[new.lineno - 1] = _without_brackets(new)
    placed: list[str] = []
    for number, line in enumerate(lines, 1):
        is_decorator = line.lstrip().startswith("@")
        placed += [""] * (wanted.get(number + is_decorator, 0) - is_decorator - 1 - len(placed))
        placed.append(line)
    return "\n".join(placed)


@cache
def _folded(module: str) -> tuple[ast.Module, dict[str, ast.FunctionDef]]:
    """The module with constants and inline functions written in, and those functions by name."""
    known = dict(constants_of(module))
    tree = ast.parse(source_of(module).read_bytes())
    tree.body = [
        statement
        for statement in tree.body
        if not (_is_for_the_checker(statement) or defined_by(statement, known))
    ]
    _Folder(known).visit(tree)
    inline: dict[str, ast.FunctionDef] = {}
    for statement in tree.body:
        if isinstance(statement, ast.ImportFrom) and str(statement.module).startswith(_WITH_INLINE):
            theirs = _folded(str(statement.module))[1]
            inline |= {
                name.name: theirs[name.name] for name in statement.names if name.name in theirs
            }
        elif isinstance(statement, ast.FunctionDef):
            Inliner(inline).visit(statement)
            inline |= {statement.name: statement} if is_inline(statement) else {}
    tree.body = [statement for statement in tree.body if not is_inline(statement)]
    for statement in tree.body:
        if module.startswith(_WITH_INLINE) and is_viper(statement):
            Plainer().visit(statement)
    return tree, inline


@cache
def prepared(module: str) -> str:
    """A module's source for the device, which is empty if nothing is left of it.

    The driver's modules stay as they are.
    """
    path = source_of(module)
    if not module.startswith(OURS):
        return path.read_text("utf-8")
    tree = _folded(module)[0]
    used = _names_in_use(tree)
    if path.name == "__init__.py":  # Other modules import these names from it.
        used = {node.name for node in ast.walk(tree) if isinstance(node, ast.alias)}
        used -= set(constants_of(module))
    _drop_unused_imports(tree, used)
    return on_their_lines(tree)
