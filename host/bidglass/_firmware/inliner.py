"""Writes the body of each `@inline` function in where it is called, as a call costs viper too much.

Such a function has one `return`, at its end. A call of it is a whole statement, or all that stands
on the right of an assignment or after `return`.
"""

import ast
import copy
import itertools


def _decorators(statement: ast.stmt) -> list[str]:
    return list(map(ast.unparse, getattr(statement, "decorator_list", ())))


def is_inline(statement: ast.stmt) -> bool:
    return "inline" in _decorators(statement)


def is_viper(statement: ast.stmt) -> bool:
    return "micropython.viper" in _decorators(statement)


def _assignment(target: ast.expr, value: ast.expr) -> ast.stmt:
    return ast.Assign([target], value, lineno=0)


class _Renamer(ast.NodeTransformer):
    def __init__(self, names: dict[str, ast.expr]) -> None:
        self._names = names

    def visit_Name(self, node: ast.Name) -> ast.expr:
        renamed = copy.copy(self._names.get(node.id, node))
        if isinstance(renamed, ast.Name):
            renamed.ctx = node.ctx
        return renamed


def _written_out(
    function: ast.FunctionDef, call: ast.Call, target: ast.expr | None, number: int
) -> list[ast.stmt]:
    body = ast.Module(copy.deepcopy(function.body), [])
    nodes = list(ast.walk(body))
    changed = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    last = body.body[-1]
    assert all(node is last for node in nodes if isinstance(node, ast.Return)), function.name

    statements = []
    parameters = [parameter.arg for parameter in function.args.args]
    names: dict[str, ast.expr] = {
        name: ast.Name(f"{name}_{number}") for name in (*parameters, *changed)
    }
    for name, argument in zip(parameters, call.args, strict=True):
        if isinstance(argument, ast.Name | ast.Constant) and name not in changed:
            names[name] = argument
        else:
            statements.append(_assignment(ast.Name(f"{name}_{number}", ast.Store()), argument))
    statements += _Renamer(names).visit(body).body
    if isinstance(result := statements[-1], ast.Return) and target and result.value:
        # Its values are made of its own names, so they can be assigned one by one.
        several = isinstance(target, ast.Tuple) and isinstance(result.value, ast.Tuple)
        targets, values = (
            getattr(each, "elts", []) if several else [each] for each in (target, result.value)
        )
        statements[-1:] = map(_assignment, targets, values)
    for node in ast.walk(ast.Module(statements, [])):
        if isinstance(node, ast.stmt):
            node.lineno = 0
    return statements


class Inliner(ast.NodeTransformer):
    """Writes the inline calls into one function.

    Each of `functions` has had its own calls written in already.
    """

    def __init__(self, functions: dict[str, ast.FunctionDef]) -> None:
        self._functions, self._numbers = functions, itertools.count()

    def _visit_statement(
        self, node: ast.Assign | ast.Expr | ast.Return
    ) -> ast.AST | list[ast.stmt]:
        call = node.value
        if isinstance(call, ast.Call) and (function := self._functions.get(ast.unparse(call.func))):
            target = node.targets[0] if isinstance(node, ast.Assign) else None
            return _written_out(function, call, target, next(self._numbers))
        return self.generic_visit(node)

    visit_Assign = visit_Expr = visit_Return = _visit_statement

    def visit_Name(self, node: ast.Name) -> ast.Name:
        assert node.id not in self._functions, f"{node.id} cannot be written in there"
        return node


def _names_in(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def _without_comparison(test: ast.expr) -> ast.expr:
    match test:
        case ast.BoolOp(operator, values):
            return ast.BoolOp(operator, list(map(_without_comparison, values)))
        case ast.Compare(left, [ast.Eq() | ast.NotEq() as operator], [right]):
            differs = ast.BinOp(left, ast.BitXor(), right)
            return differs if isinstance(operator, ast.NotEq) else ast.UnaryOp(ast.Not(), differs)
    return test


class Plainer(ast.NodeTransformer):
    """Spells three things in the way for which viper makes the least machine code."""

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        adds_zero = isinstance(node.op, ast.Add) and ast.unparse(node.left) == "0"
        return node.right if adds_zero else node

    def _visit_branch(self, node: ast.If | ast.While | ast.IfExp) -> ast.AST:
        node.test = _without_comparison(node.test)
        return self.generic_visit(node)

    visit_If = visit_While = visit_IfExp = _visit_branch

    def visit_Assign(self, node: ast.Assign) -> ast.AST | list[ast.stmt]:
        """Splits a multiple assignment, if no later part reads what an earlier one sets."""
        self.generic_visit(node)
        match node:
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                # Each is a name, or the pointer that is written through.
                changed = [getattr(target, "value", target) for target in targets]
                if not any(
                    ast.unparse(changed[at]) in _names_in(value)
                    for at in range(len(targets))
                    for value in values[at + 1 :]
                ):
                    return list(map(_assignment, targets, values))
        return node
