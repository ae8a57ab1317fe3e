"""Serves a built site on loopback, as a static host does on a good day or a bad one."""

import contextlib
import gzip
import http.server
import mimetypes
import socket
import threading
import time
from functools import cache
from pathlib import Path
from urllib.parse import unquote, urlsplit

_PACKET = 16_384


@cache
def gzipped(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


class Host:
    """A plain static host on a free loopback port, with the site under `path`.

    Change `folder` to publish another build. Files named in `missing` get a 404, and those in `cut` stop
    halfway. With `bits_a_second`, files go out gzipped, and share a line of that speed.
    `sent` lists the files whose contents went out, and `first_sent` when each first did.
    """

    def __init__(self, folder: Path, path: str = "/games/letter/", port: int = 0) -> None:
        self.folder = folder
        self.path = path
        self.missing: set[str] = set()
        self.cut: set[str] = set()
        self.bits_a_second: float | None = None
        self._line = threading.Lock()
        self._line_free_at = 0.0
        self.sent: list[str] = []
        self.first_sent: dict[str, float] = {}
        self._server = _Server(("127.0.0.1", port), _Handler)
        self._server.host = self
        self.port = self._server.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}{path}"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

    def wait_for_the_line(self, size: int) -> None:
        with self._line:
            self._line_free_at = max(self._line_free_at, time.time() - 0.01) + 8 * size / self.bits_a_second
            due = self._line_free_at
        time.sleep(max(0, due - time.time()))

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self) -> "Host":
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()


class _Server(http.server.ThreadingHTTPServer):
    request_queue_size = 64
    host: Host


class _Handler(http.server.BaseHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        host, path = self.server.host, unquote(urlsplit(self.path).path)
        name = path.removeprefix(host.path) or "index.html"
        file = host.folder / name
        if not path.startswith(host.path) or ".." in name or name in host.missing or not file.is_file():
            self.send_error(404)
            return
        tag = f'"{file.stat().st_ino}-{file.stat().st_mtime_ns}"'
        data = b"" if self.headers["If-None-Match"] == tag else file.read_bytes()
        self.send_response(304 if self.headers["If-None-Match"] == tag else 200)
        if data and host.bits_a_second:
            data = gzipped(file)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
        self.send_header("Content-Length", str(len(data)))
        self.send_header("ETag", tag)
        self.end_headers()
        if self.command == "GET" and data:
            host.sent.append(name)
            host.first_sent.setdefault(name, time.time())
            with contextlib.suppress(OSError):
                self._send(data[: len(data) // 2] if name in host.cut else data)
                self.connection.shutdown(socket.SHUT_WR)

    def _send(self, data: bytes) -> None:
        host = self.server.host
        step = _PACKET if host.bits_a_second else len(data)
        for at in range(0, len(data), step):
            if host.bits_a_second:
                host.wait_for_the_line(len(data[at : at + step]))
            self.wfile.write(data[at : at + step])

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: object) -> None:
        pass
