"""Serves a site from memory, so that no request can reach any other file."""

import contextlib
import gzip
import hashlib
import re
import socket
import socketserver
import sys
from functools import cached_property
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from urllib.parse import unquote

from loveletter.packaging.media import media_type
from loveletter.packaging.web.folder import read_site

_GZIP = re.compile(r"(^|,)gzip(;q=(1|0\.0*[1-9])[.0-9]*)?(,|$)")  # "q=0" is a refusal


class _File:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.hash = hashlib.sha256(data).hexdigest()[:20]

    @cached_property
    def gzipped(self) -> bytes:
        """Made when first asked for: a browser fetches only one of Flutter's two clients."""
        return gzip.compress(self.data, 6, mtime=0)


class SiteServer(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # there it would let two servers share a port

    def __init__(self, host: str, port: int) -> None:
        """Takes the port at once, or raises OSError."""
        super().__init__((host, port), _Handler)
        self.files: dict[str, _File] = {}

    def load(self, folder: Path) -> None:
        self.files = {f"/{name}": _File(data) for name, data in read_site(folder).items()}


class _Handler(BaseHTTPRequestHandler):
    server: SiteServer
    protocol_version = "HTTP/1.1"
    timeout = 60  # for a request to arrive

    def setup(self) -> None:
        super().setup()
        self.connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # a tab was closed
            super().handle()

    def do_GET(self) -> None:
        path = unquote(self.path.partition("?")[0])
        path = "/index.html" if path == "/" else path
        if path not in self.server.files:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        file = self.server.files[path]
        accepted = self.headers.get("Accept-Encoding", "").lower().replace(" ", "")
        packed = _GZIP.search(accepted) and len(file.gzipped) < len(file.data)
        data, tag = (file.gzipped, f'"{file.hash}-gzip"') if packed else (file.data, f'"{file.hash}"')
        unchanged = self.headers["If-None-Match"] == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        kind = media_type(path)
        self.send_header("Content-Type", f"{kind}; charset=utf-8" if kind.startswith("text/") else kind)
        self.send_header("Content-Length", str(len(data)))
        if packed:
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Vary", "Accept-Encoding")
        self.send_header("Cache-Control", "no-cache")
        self.send_header("ETag", tag)
        self.end_headers()
        if self.command == "GET" and not unchanged:
            self.connection.settimeout(None)  # it would limit the whole download, however steady
            self.wfile.write(data)
            self.connection.settimeout(self.timeout)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: object) -> None:
        """Keeps the address and the QR code on the screen."""
