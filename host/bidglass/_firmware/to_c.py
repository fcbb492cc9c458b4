"""Translates viper functions to C, and refuses whatever C would do otherwise than Python.

A function may use whole numbers, `state`, and the three views of the one buffer. Numbers have 32 bits
in C, so a test runs the source and checks that every value fits.
"""

import ast
from collections.abc import Iterable

# Each pointer's annotation, and what it is in C.
_POINTERS = {
    "u8": ("ptr8", "buffer"),
    "u16": ("ptr16", "((unsigned short *)buffer)"),
    "u32": ("ptr32", "((int *)buffer)"),
    "state": ("ptr32", "state"),
}
# Division is missing because C rounds it towards zero, and the Pico has no instruction for it.
_SIGNS: dict[type, str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.LShift: "<<",
    ast.RShift: ">>",
    ast.BitAnd: "&",
    ast.BitOr: "|",
    ast.BitXor: "^",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Not: "!",
    ast.USub: "-",
    ast.Invert: "~",
}


class UntranslatableError(Exception):
    pass


def _parameters(function: ast.FunctionDef) -> list[str]:
    return [parameter.arg for parameter in function.args.args]


def _numbers_among(names: Iterable[str]) -> list[str]:
    return [name for name in names if name not in _POINTERS]


class _Function:
    """Our variables get the prefix `v_` and our functions `f_`, so that none is a word of C's."""

    def __init__(self, function: ast.FunctionDef, callable_: dict[str, ast.FunctionDef]) -> None:
        self._function, self._callable = function, callable_
        self._given = _parameters(function)
        names = (node for node in ast.walk(function) if isinstance(node, ast.Name))
        assigned = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        self._locals = sorted(_numbers_among(assigned - set(self._given)))

    def _refusal(self, node: ast.AST) -> UntranslatableError:
        source = ast.unparse(node).splitlines()[0]
        return UntranslatableError(
            f"`{source}` in {self._function.name} has no exact translation to C. "
            "docs/inside/solver.md says what the solver's code may use."
        )

    def _operation(self, node: ast.AST, left: ast.expr, sign: ast.AST, right: ast.expr) -> str:
        is_shift = isinstance(sign, ast.LShift | ast.RShift)
        is_too_far = is_shift and isinstance(right, ast.Constant) and right.value not in range(32)
        if type(sign) not in _SIGNS or is_too_far:
            raise self._refusal(node)
        return f"({self._value(left)} {_SIGNS[type(sign)]} {self._value(right)})"

    def _value(self, node: ast.expr) -> str:
        """No value has a side effect, so C may work one out twice, or in any order."""
        match node:
            case ast.Constant(int(number)) if abs(number) < 1 << 31:
                return f"({number:d})"
            case ast.Name(name) if name in _numbers_among(self._given + self._locals):
                return f"v_{name}"
            case ast.Subscript(ast.Name(name), index) if name in _POINTERS and name in self._given:
                if isinstance(index, ast.UnaryOp):  # Python would count from the end
                    raise self._refusal(node)
                return f"{_POINTERS[name][1]}[{self._value(index)}]"
            case ast.BinOp(left, sign, right):
                return self._operation(node, left, sign, right)
            case ast.Compare(first, signs, others):
                pairs = zip([first, *others], signs, others, strict=False)
                return "(" + " && ".join(self._operation(node, *pair) for pair in pairs) + ")"
            case ast.UnaryOp(sign, operand) if type(sign) in _SIGNS:
                return f"({_SIGNS[type(sign)]}{self._value(operand)})"
            case ast.Call(ast.Name("int"), [ast.Compare() as test], []):
                return self._value(test)
            case ast.IfExp(test, yes, no):
                return f"({self._value(test)} ? {self._value(yes)} : {self._value(no)})"
            case ast.BoolOp(_, [only]):
                return self._value(only)
            case ast.BoolOp(word, [first, *others]):  # these give an operand, and not 0 or 1
                one, rest = self._value(first), self._value(ast.BoolOp(word, others))
                return f"({one} ?: {rest})" if isinstance(word, ast.Or) else f"({one} ? {rest} : 0)"
        raise self._refusal(node)

    def _assignment(self, targets: list[ast.expr], values: list[ast.expr]) -> str:
        """All values come first, and then the targets from left to right."""
        kept = [f"int t{at} = {self._value(value)};" for at, value in enumerate(values)]
        stored = [f"{self._value(target)} = t{at};" for at, target in enumerate(targets)]
        return "{ " + " ".join(kept + stored) + " }"

    def _loop(self, node: ast.For, limits: list[ast.expr]) -> str:
        """As in Python, the limits are worked out once, and the body may change the variable."""
        start, stop = [ast.Constant(0), *limits][-2:]
        head = f"int at = {self._value(start)}, stop = {self._value(stop)}; at < stop; at++"
        return f"for ({head}) {{ {self._value(node.target)} = at; {self._block(node.body)} }}"

    def _call(self, node: ast.Call, name: str) -> str:
        wanted, numbers = _parameters(self._callable[name]), []
        if len(wanted) != len(node.args) or node.keywords:
            raise self._refusal(node)
        for parameter, argument in zip(wanted, node.args, strict=True):
            if parameter not in _POINTERS:
                numbers.append(self._value(argument))
            elif ast.unparse(argument) != parameter or parameter not in self._given:
                raise self._refusal(node)
        return f"f_{name}({', '.join(['buffer', 'state', *numbers])});"

    def _statement(self, node: ast.stmt) -> str:
        match node:
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
                return self._assignment(targets, values)
            case ast.Assign(targets, value):
                return self._assignment(targets, [value] * len(targets))
            case ast.AugAssign(target, sign, value):
                return f"{self._value(target)} = {self._operation(node, target, sign, value)};"
            case ast.If(test, yes, no):
                return f"if ({self._value(test)}) {self._block(yes)} else {self._block(no)}"
            case ast.While(test, body, []):
                return f"while ({self._value(test)}) {self._block(body)}"
            case ast.For(_, ast.Call(ast.Name("range"), [_] | [_, _] as limits, []), _, []):
                return self._loop(node, limits)
            case ast.Break() | ast.Continue() | ast.Return(None):
                return ast.unparse(node) + ";"
            case ast.Pass():
                return ";"
            case ast.Expr(ast.Call(ast.Name(name)) as call) if name in self._callable:
                return self._call(call, name)
        raise self._refusal(node)

    def _block(self, statements: list[ast.stmt]) -> str:
        return "\n".join(["{", *map(self._statement, statements), "}"])

    def head(self) -> str:
        expected = [f"{name}: {_POINTERS.get(name, ['int'])[0]}" for name in self._given]
        if ast.unparse(self._function.args) != ", ".join(expected):
            raise self._refusal(self._function.args)
        numbers = [f"int v_{name}" for name in _numbers_among(self._given)]
        parameters = ", ".join(["unsigned char *restrict buffer", "int *restrict state", *numbers])
        return f"static void f_{self._function.name}({parameters})"

    def definition(self) -> str:
        variables = "".join(f"int v_{name}; " for name in self._locals)
        return f"{self.head()} {{\n{variables}{self._block(self._function.body)}}}"


def to_c(functions: list[ast.FunctionDef]) -> str:
    """The functions as C. Each takes the buffer and `state`, and then its numbers."""
    by_name = {function.name: function for function in functions}
    if len(by_name) < len(functions):
        raise UntranslatableError("two viper functions have one name. Rename one.")
    translated = [_Function(function, by_name) for function in functions]
    heads = [each.head() + ";" for each in translated]
    return "\n".join(heads + [each.definition() for each in translated]) + "\n"
