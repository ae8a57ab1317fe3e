"""What a build contains."""

import fnmatch
import json
import posixpath
import re
import struct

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


def stored(files):
    return json.loads(re.match(rb"const CONFIG = (.*);", files["sw.js"])[1])["files"]


def with_assets(monkeypatch, change):
    assets = builder.asset_files()
    change(assets)
    monkeypatch.setattr(builder, "asset_files", lambda: assets)


@pytest.mark.slow
def test_a_build_with_an_empty_cache_gives_the_same_bytes(tmp_path, monkeypatch):
    build_site(tmp_path / "first", entry=ENTRY)
    monkeypatch.setenv("LOVELETTER_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("TZ", "Asia/Taipei")
    build_site(tmp_path / "second", entry=ENTRY)
    first, second = read_site(tmp_path / "first"), read_site(tmp_path / "second")
    assert [name for name in first | second if first.get(name) != second.get(name)] == []


def test_the_page_preloads_every_module_and_each_import_is_one_of_them(files):
    scripts = fnmatch.filter(files, "scripts/*")
    assert re.findall(r'rel="modulepreload" href="(.*?)"', files["index.html"].decode()) == sorted(scripts)
    imported = {
        posixpath.normpath(posixpath.join(name, "..", path))
        for name in scripts
        for path in re.findall(r'^import .* from "(.*)";$', files[name].decode(), re.MULTILINE)
    }
    assert {name for name in scripts if not name.endswith(("/main.js", "/prepare.js"))} == imported
    assert set(scripts) <= stored(files).keys()


def test_the_page_names_no_other_origin(files):
    for name in ("index.html", "sw.js", "manifest.json", *fnmatch.filter(files, "scripts/*")):
        assert not re.search(rb"https?://", files[name]), name


def test_one_screenshot_of_each_form_is_shipped_and_listed_but_not_stored(tmp_path, monkeypatch):
    png = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">II", 2048, 1536)
    with_assets(monkeypatch, lambda assets: assets.update({"assets/screenshots/tablet-cover.png": png}))
    build_site(tmp_path, entry=ENTRY)
    files = read_site(tmp_path)
    listed = {shot["src"]: shot for shot in json.loads(files["manifest.json"])["screenshots"]}
    shot = listed["assets/screenshots/tablet-cover.png"]
    assert (shot["sizes"], shot["form_factor"]) == ("2048x1536", "wide")
    assert sorted(shot["form_factor"] for shot in listed.values()) == ["narrow", "wide"]
    assert set(fnmatch.filter(files, "assets/screenshots/*")) == listed.keys()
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
