"""Runs as Python starts in the browser, before Pyodide imports its own modules."""

import sys
import zipimport
from types import CodeType

sys.dont_write_bytecode = True  # the files do not outlive the worker

_compile = vars(zipimport)["_compile_source"]
_waiting: dict[str, CodeType] = {}


def _compile_once(path: str, source: bytes) -> CodeType:
    """zipimport compiles each module to learn its file's name, and then again to run it."""
    if path in _waiting:
        return _waiting.pop(path)
    _waiting[path] = _compile(path, source)
    return _waiting[path]


vars(zipimport)["_compile_source"] = _compile_once
