"""What a build contains."""

import io
import json
import re
import struct
import zipfile

import pytest

from loveletter.packaging.errors import BuildError
from loveletter.packaging.web import build_site, cached_site, served
from loveletter.packaging.web import site as builder
from loveletter.packaging.web.folder import read_site

ENTRY = "import flet as ft\n\ndef later():\n    import fractions\n    return ft.Slider()\n"


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    out = tmp_path_factory.mktemp("site")
    build_site(out, entry=ENTRY)
    return read_site(out)


def names(files, archive):
    return set(zipfile.ZipFile(io.BytesIO(files[f"python/{archive}.zip"])).namelist())


def stored(files):
    return json.loads(re.match(rb"const CONFIG = (.*);", files["sw.js"])[1])["files"]


def with_assets(monkeypatch, change):
    assets = builder.asset_files()
    change(assets)
    monkeypatch.setattr(builder, "asset_files", lambda: assets)


def test_a_build_with_an_empty_cache_gives_the_same_bytes(tmp_path, monkeypatch):
    build_site(tmp_path / "first", entry=ENTRY)
    monkeypatch.setenv("LOVELETTER_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("TZ", "Asia/Taipei")
    build_site(tmp_path / "second", entry=ENTRY)
    first, second = read_site(tmp_path / "first"), read_site(tmp_path / "second")
    assert [name for name in first | second if first.get(name) != second.get(name)] == []


def test_the_app_has_the_game_precompiled_and_no_build_tools(files):
    app = names(files, "app")
    assert {name.split("/")[1] for name in app if name.startswith("loveletter/") and name.count("/") > 1} == {
        "engine",
        "bots",
        "table",
        "text",
        "formats",
        "app",
        "ui",
        "platform",
    }
    assert "loveletter/text/locales/zh_TW.po" in app
    assert not [name for name in app | names(files, "library") | names(files, "rest") if name.endswith(".py")]


def test_what_the_app_imports_is_in_the_start_and_nothing_is_lost(files):
    library, rest = names(files, "library"), names(files, "rest")
    assert {"fractions.pyc", "flet/controls/material/slider.pyc", "msgpack/fallback.pyc"} <= library
    assert {"unittest/case.pyc", "flet/controls/cupertino/cupertino_slider.pyc"} <= rest
    assert {"encodings/cp950.pyc", "encodings/utf_32.pyc", "gettext.pyc", "polib.pyc"} <= library | rest
    assert not library & rest


def test_the_page_names_no_other_origin(files):
    for name in ("index.html", "worker.js", "sw.js", "manifest.json"):
        assert not re.search(rb"https?://", files[name]), name


def test_screenshots_are_listed_with_their_sizes_and_not_stored(tmp_path, monkeypatch):
    png = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", 2048, 1536)
    with_assets(monkeypatch, lambda assets: assets.update({"assets/screenshots/tablet-x.png": png}))
    build_site(tmp_path, entry=ENTRY)
    files = read_site(tmp_path)
    listed = {shot["src"]: shot for shot in json.loads(files["manifest.json"])["screenshots"]}
    shot = listed["assets/screenshots/tablet-x.png"]
    assert (shot["sizes"], shot["form_factor"]) == ("2048x1536", "wide")
    assert not listed.keys() & stored(files).keys()


@pytest.mark.parametrize(("client", "absent"), [("js", "main.dart.wasm"), ("wasm", "main.dart.js")])
def test_a_client_can_be_left_out(tmp_path, client, absent):
    build_site(tmp_path, entry=ENTRY, clients=[client])
    assert absent not in read_site(tmp_path)
    assert f"main.dart.{client}" in stored(read_site(tmp_path))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda assets: assets.pop("assets/icons/icon-192.png"), "icon-192.png is missing"),
        (lambda assets: assets.update({"assets/icons/icon-192.png": b"GIF89a"}), "is not a PNG"),
        (
            lambda assets: assets.update({"assets/fonts/fonts.json": b"[]"}),
            "fonts.json is not a list of fonts",
        ),
        (lambda assets: assets.pop("assets/fonts/emoji.woff2"), "emoji.woff2 is missing"),
    ],
)
def test_a_broken_asset_is_named(tmp_path, monkeypatch, change, message):
    with_assets(monkeypatch, change)
    with pytest.raises(BuildError, match=message):
        build_site(tmp_path / "site", entry=ENTRY)
    assert not (tmp_path / "site").exists()


def test_a_syntax_error_is_placed(tmp_path):
    with pytest.raises(BuildError, match=r"main\.py, line 2"):
        build_site(tmp_path, entry="pass\ndef\n")


def test_the_cached_site_is_built_only_when_an_input_changes(monkeypatch, tmp_path):
    sources = builder.app_sources("")
    monkeypatch.setattr(served, "app_sources", lambda entry: sources)
    monkeypatch.setattr(served, "assemble", lambda sources, assets, clients: {"index.html": b""})
    monkeypatch.setenv("LOVELETTER_CACHE", str(tmp_path))
    builds = []
    first = cached_site(lambda: builds.append("first"))
    assert cached_site(lambda: builds.append("again")) == first
    sources["loveletter/ui/new.py"] = b""
    second = cached_site(lambda: builds.append("source"))
    monkeypatch.setattr(served, "asset_files", lambda: {"art/new.svg": b""})
    assert len({first, second, cached_site(lambda: builds.append("asset"))}) == 3
    assert builds == ["first", "source", "asset"]
