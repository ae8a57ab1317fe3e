"""No module needs, by any chain of imports, a module that needs it."""

from graphlib import CycleError, TopologicalSorter

import grimp
import pytest

# The engine's two released names, which it fetches only when they are asked for.
LAZY = {("loveletter.engine", "loveletter.formats.record")}


def circle(package, for_types_too=False, within=""):
    """The modules of one circle, or none. An import inside a function counts."""
    graph = grimp.build_graph(package, exclude_type_checking_imports=not for_types_too, cache_dir=None)
    needs = {
        module: {
            other for other in graph.find_modules_directly_imported_by(module) if (module, other) not in LAZY
        }
        for module in graph.modules
        if module.startswith(within)
    }
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        return error.args[1][::-1]
    return []


def test_there_is_no_circle_of_imports():
    assert circle("loveletter") == []


def test_the_application_has_none_even_for_types():
    assert circle("loveletter", for_types_too=True, within="loveletter.app") == []


@pytest.mark.parametrize(
    ("back", "found"),
    [
        ("from . import first", {"ring.first", "ring.second"}),
        ("def later():\n    import ring.first", {"ring.first", "ring.second"}),
        ("if TYPE_CHECKING:\n    import ring.first", set()),
    ],
)
def test_a_planted_circle_is_found_unless_only_types_need_it(tmp_path, monkeypatch, back, found):
    (tmp_path / "ring").mkdir()
    for name, source in {"__init__": "", "first": "import ring.second", "second": back}.items():
        (tmp_path / f"ring/{name}.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    assert set(circle("ring")) == found
    assert set(circle("ring", for_types_too=True)) == {"ring.first", "ring.second"}
