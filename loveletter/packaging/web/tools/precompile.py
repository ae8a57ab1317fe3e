"""Run inside Pyodide by compile.mjs: turns an archive's sources into bytecode, and notes their imports."""

import ast
import importlib.util
import json
import marshal
import sys
import zipfile
from collections.abc import Iterator

_AT_BOOT = sorted(sys.modules)


def precompile(source: str, target: str) -> str | None:
    """Returns what is wrong with a source, if anything."""
    modules = {}
    with zipfile.ZipFile(source) as sources, zipfile.ZipFile(target, "w") as results:
        for path in sources.namelist():
            data = sources.read(path)
            if path.endswith(".py"):
                try:
                    tree = ast.parse(data, path)
                    # Docstrings are a third of the bytes, but Pyodide reads its own.
                    level = 0 if path.startswith(("pyodide/", "_pyodide/", "loveletter/")) else 2
                    code = compile(tree, path, "exec", dont_inherit=True, optimize=level)
                except SyntaxError as error:
                    return f"{path}, line {error.lineno}: {error.msg}"
                name = path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
                found = set(_imports(tree, path.split("/")[:-1], late=False))
                path, data = path + "c", importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
                modules[name] = {
                    "path": path,
                    "early": sorted(name for name, late in found if not late),
                    "late": sorted(name for name, late in found if late),
                }
            results.writestr(zipfile.ZipInfo(path), data)
        results.writestr(zipfile.ZipInfo("imports.json"), json.dumps({"modules": modules, "boot": _AT_BOOT}))
    return None


def _imports(node: ast.AST, package: list[str], late: bool) -> Iterator[tuple[str, bool]]:
    """Dotted names that may be modules, each with whether it is imported only inside a function."""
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
