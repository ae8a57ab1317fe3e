"""`loveletter play`. Nothing here listens on or connects to anything but loopback."""

import http.client
import io
import queue
import socket
import threading
from types import SimpleNamespace
from unittest import mock

import pytest
import segno

from loveletter.cli import main, play
from loveletter.packaging.errors import BuildError
from loveletter.packaging.web.folder import write_site
from loveletter.packaging.web.server import SiteServer


@pytest.fixture
def playing(tmp_path, monkeypatch):
    """Runs the command on a tiny site, noting which host it asks for while listening on loopback only."""
    write_site(tmp_path / "site", {"index.html": b"home", "main.dart.wasm": b"wasm"})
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
        server = serving.get(timeout=60)
        runs.append((server, thread))
        return SimpleNamespace(host=server.asked_host, port=server.server_address[1], opened=opened)

    yield start
    for server, thread in runs:
        server.shutdown()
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
