"""Which Python goes into which archive."""

import subprocess
import sys

import pytest

from loveletter.packaging.web.archives import _USELESS, app_sources, python_archives
from loveletter.packaging.web.files import installed, unzipped, zipped

ENTRY = "import flet as ft\n\ndef later():\n    import fractions\n    return ft.Slider()\n"


@pytest.fixture(scope="module")
def archives():
    return python_archives(app_sources(ENTRY))


def inside(archives, name):
    return unzipped(unzipped(archives[f"python/{name}.zip"])["modules.zip"])


@pytest.fixture(scope="module")
def app(archives):
    return inside(archives, "app")


@pytest.fixture(scope="module")
def rest(archives):
    return inside(archives, "rest")


def run(*words, folder):
    """In a Python that sees no installed package."""
    command = [sys.executable, "-S", "-E", "-X", "utf8", *words]
    return subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def test_the_app_has_the_game_and_no_build_tools(app):
    folders = {name.split("/")[1] for name in app if name.startswith("loveletter/") and name.count("/") > 1}
    assert folders == {"engine", "bots", "table", "puzzles", "text", "formats", "app", "ui", "platform"}
    assert all(name.endswith(".pyc") for name in app if name.startswith("loveletter/platform/"))
    assert {"loveletter/bots/network.bin", "loveletter/puzzles/daily.txt"} <= app.keys()


def test_what_the_app_imports_is_in_the_start_and_nothing_of_use_is_lost(archives, rest):
    library, rest = {name.removesuffix("c") for name in inside(archives, "library")}, rest.keys()
    assert {
        "fractions.py",
        "flet/controls/material/slider.py",
        "msgpack/fallback.py",
        "gettext.py",
    } <= library
    assert {"statistics.py", "flet/controls/cupertino/cupertino_slider.py", "encodings/cp950.py"} <= rest
    assert {"wcwidth/grapheme.py", "segno/encoder.py"} <= rest
    assert not [name for name in library if name.startswith(("wcwidth/", "segno/"))]
    assert not library & rest
    standard = unzipped((installed("flet_web") / "web/pyodide/python_stdlib.zip").read_bytes())
    lost = {name for name in standard.keys() - library - rest if name.endswith(".py")}
    assert {"pdb.py", "unittest/case.py", "tarfile.py"} <= lost
    assert all(_USELESS.match(name.removesuffix(".py").replace("/", ".")) for name in lost)


def test_a_long_name_and_an_invitation_find_what_they_need_in_the_rest(rest, tmp_path):
    ours = {name: data for name, data in rest.items() if name.startswith(("wcwidth/", "segno/"))}
    (tmp_path / "rest.zip").write_bytes(zipped(ours))
    script = (
        "import sys; sys.path.insert(0, 'rest.zip'); import segno, wcwidth;"
        "print(len(list(wcwidth.iter_graphemes('e\\u0301👩‍👩‍👧'))), len(segno.make_qr('letter').matrix))"
    )
    assert run("-c", script, folder=tmp_path) == "2 21\n"


def test_the_site_speaks_from_compiled_catalogues_alone(app, tmp_path):
    assert not [name for name in app if name.endswith(".po")]
    sources = {name: data for name, data in app_sources(ENTRY).items() if name.endswith(".py")}
    catalogues = {name: data for name, data in app.items() if not name.endswith(".pyc")}
    (tmp_path / "app.zip").write_bytes(zipped(sources | catalogues))
    script = (
        "import sys; sys.path.insert(0, 'app.zip'); from loveletter.text.words import words_for;"
        "print(words_for('zh-TW')('app.name'))"
    )
    assert run("-c", script, folder=tmp_path) == "情書\n"


@pytest.mark.slow
def test_damaged_archives_are_made_again_with_the_same_bytes(archives, tmp_path, monkeypatch):
    monkeypatch.setenv("LOVELETTER_CACHE", str(tmp_path))
    python_archives(app_sources(ENTRY))
    cut, gone = (next(tmp_path.glob(pattern)) for pattern in ("app-bytecode/*/*.zip", "library/*/rest.zip"))
    cut.write_bytes(cut.read_bytes()[:1000])
    gone.unlink()
    assert python_archives(app_sources(ENTRY)) == archives
