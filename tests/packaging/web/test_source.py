import pytest

from loveletter.packaging.web.source import Source

IMPORTS = b"""
import a.b, c  # why
from . import near
from ..far import (
    one,
    two,
)
if TYPE_CHECKING:
    import types_only
def later():
    import seldom
    return ft.Slider()
"""
EARLY = {(name, False) for name in ("a.b", "c", "top.inner.near", "top.far.one", "top.far.two")}
UNKNOWN_SYNTAX = b"future ?= 1\n"


def test_imports_are_found_and_told_apart():
    found = set(Source("top/inner/module.py", IMPORTS).imports())
    assert found == EARLY | {("seldom", True), ("flet.Slider", True)}


def test_a_module_in_a_newer_python_is_shipped_whole_and_its_plain_imports_are_found():
    source = Source("top/inner/module.py", IMPORTS + UNKNOWN_SYNTAX)
    assert set(source.imports()) == EARLY
    assert source.stripped() == source.data


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_stripping_takes_out_the_prose_and_nothing_that_runs(encoding):
    text = f'''# coding: {encoding}
"""Prose."""
class Card:
    """Prose."""
    name = "é # kept"  # Prose.
    """Prose."""
    def play(self, target: Prose = None) -> Prose:
        """Prose."""
'''
    stripped, names = Source("module.py", text.encode(encoding)).stripped(), {}
    exec(stripped, names)
    assert b"Prose" not in stripped
    assert (names["Card"].name, names["Card"]().play()) == ("é # kept", None)


def test_a_function_that_is_chosen_by_its_annotation_keeps_it():
    text = b"""
import functools
@functools.singledispatch
def kind(thing: object): return "thing"
@kind.register
def _(thing: str): return "text"
"""
    names = {}
    exec(Source("module.py", text).stripped(), names)
    assert (names["kind"](1), names["kind"]("")) == ("thing", "text")
