"""Reads a module's source for what it imports, and for what need not be downloaded.

Pyodide's Python may be newer than the build's, which then cannot parse a few modules of its library.
"""

import ast
import re
from collections.abc import Iterator
from typing import NamedTuple

_PLAIN_IMPORT = re.compile(rb"^(?:import [\w., ]+|from [\w.]+ import (?:\([^)]*\)|[\w, *]+))", re.MULTILINE)


class Source(NamedTuple):
    path: str
    data: bytes

    def imports(self) -> Iterator[tuple[str, bool]]:
        """Dotted names that may be modules, each with whether it is imported only inside a function."""
        try:
            tree = ast.parse(self.data)
        except SyntaxError:
            tree = ast.parse(b"\n".join(_PLAIN_IMPORT.findall(self.data)))
        return _imports(tree, self.path.split("/")[:-1], late=False)

    def stripped(self) -> bytes:
        """Without comments, docstrings and the annotations of functions, which are half of its bytes."""
        try:
            tree = ast.parse(self.data)
        except SyntaxError:
            return self.data
        _drop_prose(tree.body)
        return ast.unparse(tree).encode()


def _imports(node: ast.AST, package: list[str], late: bool) -> Iterator[tuple[str, bool]]:
    match node:
        case ast.Import(names=names):
            yield from ((alias.name, late) for alias in names)
        case ast.ImportFrom(module=module, names=names, level=level):
            parts = package[: len(package) + 1 - level] if level else []
            base = ".".join([*parts, module] if module else parts)
            yield from ((f"{base}.{alias.name}", late) for alias in names)
        case ast.Attribute(value=ast.Name(id="ft" | "flet"), attr=name):  # Flet imports on first use
            yield f"flet.{name}", late
        case ast.If(test=ast.Name(id="TYPE_CHECKING") | ast.Compare(left=ast.Name(id="__name__"))):
            for child in node.orelse:
                yield from _imports(child, package, late)
        case _:
            late = late or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
            for part in ast.iter_child_nodes(node):
                yield from _imports(part, package, late)


def _drop_prose(body: list[ast.stmt]) -> None:
    for statement in body:
        match statement:
            case ast.Expr(value=ast.Constant(value=str()) as text):
                text.value = "-"  # not empty, or a dataclass would take time to make one up
            case ast.FunctionDef(decorator_list=[*_, ast.Attribute(attr="register")]):
                _drop_prose(statement.body)  # `functools.singledispatch` reads these annotations.
            case ast.FunctionDef(args=given) | ast.AsyncFunctionDef(args=given):
                statement.returns = None
                for argument in ast.iter_child_nodes(given):
                    if isinstance(argument, ast.arg):
                        argument.annotation = None
                _drop_prose(statement.body)
            case _:
                _drop_prose(getattr(statement, "body", []))
