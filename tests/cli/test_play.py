"""`loveletter play`. Nothing here listens on or connects to anything but loopback."""

import gzip
import http.client
import io
import queue
import socket
import threading
import time
from pathlib import Path
from types import SimpleNamespace
from unittest import mock

import pytest
import segno

from loveletter.cli import main, play
from loveletter.packaging.errors import BuildError
from loveletter.packaging.web import served, server
from loveletter.packaging.web.folder import write_site
from loveletter.packaging.web.server import SiteServer

SCRIPT = b"play();" * 1000


@pytest.fixture
def playing(tmp_path, monkeypatch):
    """Runs the command on a tiny site, noting which host it asks for while listening on loopback only."""
    write_site(tmp_path / "site", {"index.html": b"home", "main.dart.wasm": b"wasm", "main.js": SCRIPT})
    (tmp_path / "secret.txt").write_text("secret")
    (tmp_path / "site/stray.txt").write_text("secret")
    serving, opened, runs = queue.Queue(), queue.Queue(), []

    class Loopback(SiteServer):
        def __init__(self, host, port):
            super().__init__("127.0.0.1", port)
            self.asked_host = host

        def serve_forever(self):
            serving.put(self)
            super().serve_forever(0.01)

    monkeypatch.setattr(play, "SiteServer", Loopback)
    monkeypatch.setattr(play, "cached_site", lambda on_build: tmp_path / "site")
    monkeypatch.setattr(play.webbrowser, "open", opened.put)

    def start(*options):
        thread = threading.Thread(target=main, args=[["play", "--port", "0", *options]])
        thread.start()
        running = serving.get(timeout=60)
        runs.append((running, thread))
        return SimpleNamespace(host=running.asked_host, port=running.server_address[1], opened=opened)

    yield start
    for running, thread in runs:
        running.shutdown()
        thread.join()


def get(port, path, method="GET", **headers):
    connection = http.client.HTTPConnection("127.0.0.1", port)
    connection.request(method, path, headers=headers)
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


def pretend_network(monkeypatch, address):
    """Replaces the command's sockets, so that none is really aimed anywhere."""
    sockets = mock.MagicMock()
    probe = sockets.socket.return_value.__enter__.return_value
    probe.getsockname.return_value = (address, 1)
    probe.connect.side_effect = None if address else OSError("unreachable")
    monkeypatch.setattr(play, "socket", sockets)


def test_it_serves_on_loopback_and_opens_the_browser(playing):
    game = playing()
    assert game.host == "127.0.0.1"
    assert game.opened.get(timeout=60) == f"http://127.0.0.1:{game.port}/"
    assert get(game.port, "/?from=home").body == b"home"
    wasm = get(game.port, "/main.dart.wasm")
    assert wasm.headers["Content-Type"] == "application/wasm"
    assert get(game.port, "/main.dart.wasm", **{"If-None-Match": wasm.headers["ETag"]}).status == 304


@pytest.mark.parametrize("accepted", ["gzip, deflate, br", "br;q=1.0, GZIP ; q=0.5"])
def test_it_sends_gzip_to_a_browser_that_takes_it(playing, accepted):
    port, asking = playing("--no-browser").port, {"Accept-Encoding": accepted}
    packed = get(port, "/main.js", **asking)
    assert (packed.headers["Content-Encoding"], packed.headers["Vary"]) == ("gzip", "Accept-Encoding")
    assert gzip.decompress(packed.body) == SCRIPT
    assert get(port, "/main.js", "HEAD", **asking).headers["Content-Length"] == str(len(packed.body))
    known = {"If-None-Match": packed.headers["ETag"]}
    assert get(port, "/main.js", **asking, **known).status == 304
    assert get(port, "/main.js", **known).body == SCRIPT
    assert get(port, "/", **asking).body == b"home"  # which gzip would make longer


@pytest.mark.parametrize("accepted", ["identity", "br", "gzip;q=0", "gzip; q=0.000, br"])
def test_it_sends_no_gzip_to_any_other(playing, accepted):
    plain = get(playing("--no-browser").port, "/main.js", **{"Accept-Encoding": accepted})
    assert (plain.body, plain.headers["Content-Encoding"]) == (SCRIPT, None)


def test_a_slow_download_is_not_cut_but_an_idle_connection_is_closed(playing, tmp_path, monkeypatch):
    large = bytes(32_000_000)  # more than the system's buffers take
    write_site(tmp_path / "site", {"large": large})
    monkeypatch.setattr(server._Handler, "timeout", 0.5)
    with socket.create_connection(("127.0.0.1", playing("--no-browser").port), timeout=60) as phone:
        phone.sendall(b"GET /large HTTP/1.1\r\n\r\n")
        time.sleep(1)
        with phone.makefile("rb") as answer:
            assert len(answer.read().partition(b"\r\n\r\n")[2]) == len(large)


@pytest.mark.parametrize("name", ["index.html", "loveletter-site.json"])
@pytest.mark.parametrize("damage", [Path.unlink, lambda path: path.write_text("ho")], ids=["gone", "cut"])
def test_a_damaged_site_is_built_again_and_never_served(playing, tmp_path, monkeypatch, name, damage):
    monkeypatch.setenv("LOVELETTER_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(served, "assemble", lambda *_: {"index.html": b"home"})
    monkeypatch.setattr(play, "cached_site", served.cached_site)
    damage(served.cached_site(lambda: None) / name)
    assert get(playing("--no-browser").port, "/").body == b"home"


def test_a_cache_that_cannot_be_written_is_reported(tmp_path, monkeypatch, capsys):
    (tmp_path / "file").write_text("")
    monkeypatch.setenv("LOVELETTER_CACHE", str(tmp_path / "file"))
    assert main(["play", "--port", "0", "--no-browser"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert str(tmp_path / "file") in line


def test_it_serves_the_site_and_nothing_else(playing):
    game = playing("--no-browser")
    for path in (
        "/../secret.txt",
        "/%2e%2e/secret.txt",
        "/stray.txt",
        "/loveletter-site.json",
        "/art/",
        "/%00",
    ):
        assert get(game.port, path).status == 404, path
    assert get(game.port, "/", "PUT").status == 501
    assert game.opened.empty()


def test_lan_prints_an_address_and_its_code_and_mentions_https(playing, monkeypatch, capsys):
    pretend_network(monkeypatch, "192.168.1.7")
    game = playing("--lan", "--no-browser")
    address, code = f"http://192.168.1.7:{game.port}/", io.StringIO()
    segno.make_qr(address).terminal(out=code, compact=True)
    printed = capsys.readouterr().out
    assert game.host == "0.0.0.0"
    assert address in printed and code.getvalue() in printed and "HTTPS" in printed


@pytest.mark.parametrize("address", [None, "127.0.0.1"])
def test_lan_with_no_network_says_so(playing, monkeypatch, capsys, address):
    pretend_network(monkeypatch, address)
    assert main(["play", "--lan"]) == 1
    assert "no network" in capsys.readouterr().err


def test_a_port_in_use_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["play", "--port", str(port), "--no-browser"]) == 1
    assert f"port {port} is in use" in capsys.readouterr().err


@pytest.mark.parametrize("port", ["65536", "-1", "eighty"])
def test_a_wrong_port_is_refused(capsys, port):
    with pytest.raises(SystemExit):
        main(["play", "--port", port])
    assert "a port is a number from 0 to 65535" in capsys.readouterr().err


def test_a_failed_build_is_reported(monkeypatch, capsys):
    monkeypatch.setattr(play, "cached_site", mock.Mock(side_effect=BuildError("no fonts")))
    assert main(["play", "--port", "0", "--no-browser"]) == 1
    assert capsys.readouterr().err == "loveletter play: no fonts\n"
