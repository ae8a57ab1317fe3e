"""Runs a built site in Chromium, on loopback only. For the browser tests and the benchmarks.

with Host(site) as host, Browser(playwright, profile, touch=True) as browser:
    page = browser.open(host.url)
    page.get_by_role("button", name="New game").tap()

Leaving the `with` fails if any page logged an error, threw, or asked another origin for anything.
"""

import contextlib
import ctypes.util
import http.server
import mimetypes
import os
import re
import shutil
import socket
import sys
import threading
import time
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from playwright.sync_api import Page, Playwright

PHONE = (360, 640)
TABLET = (1024, 768)
START_MS = 120_000

_ARGUMENTS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--enable-unsafe-swiftshader",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
# With no graphics chip, Mesa draws for little over half the work of Chromium's own SwiftShader.
_MESA = [
    "--disable-gpu-compositing",
    "--disable-gpu-rasterization",
    "--enable-gpu",
    "--ignore-gpu-blocklist",
    "--use-angle=gl-egl",
]
_HAS_MESA = sys.platform == "linux" and ctypes.util.find_library("EGL_mesa") is not None


def find_chromium(playwright: Playwright) -> str:
    if chosen := os.environ.get("LOVELETTER_CHROMIUM"):
        if found := shutil.which(chosen):
            return found
        raise RuntimeError(f"LOVELETTER_CHROMIUM is {chosen!r}, which is not a program")
    names = ["chromium", "chromium-browser", "google-chrome", playwright.chromium.executable_path]
    for name in names:
        if found := shutil.which(name):
            return found
    raise RuntimeError(
        "No Chromium: install one, run `playwright install chromium`, or set LOVELETTER_CHROMIUM"
    )


class Host:
    """A plain static host on a free loopback port, with the site under `path`.

    Change `folder` to publish another build. Files named in `missing` get a 404, and those in `cut` stop
    halfway. `sent` lists the files whose contents went out, and `first_sent` when each first did.
    """

    def __init__(self, folder: Path, path: str = "/games/letter/", port: int = 0) -> None:
        self.folder = folder
        self.path = path
        self.missing: set[str] = set()
        self.cut: set[str] = set()
        self.sent: list[str] = []
        self.first_sent: dict[str, float] = {}
        self._server = _Server(("127.0.0.1", port), _Handler)
        self._server.host = self
        self.port = self._server.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}{path}"
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()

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
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
        self.send_header("Content-Length", str(len(data)))
        self.send_header("ETag", tag)
        self.end_headers()
        if self.command == "GET" and data:
            host.sent.append(name)
            host.first_sent.setdefault(name, time.time())
            with contextlib.suppress(OSError):
                self.wfile.write(data[: len(data) // 2] if name in host.cut else data)
                self.connection.shutdown(socket.SHUT_WR)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: object) -> None:
        pass


class Condition(NamedTuple):
    """A real device's ways, for Chromium to imitate. See tests/browser/devices/conditions.py."""

    script: str = ""
    """Runs in every page before the page's own."""
    text_scale: float = 1


DESKTOP = Condition()


class Browser:
    """One Chromium process. Start another on the same `profile` to come back as the same user.

    Unless it `stores` the game, it has no service worker and makes no copy of Python's memory. That saves
    seconds in a test that starts the app only once. A `stock` one draws as Chromium does by itself, so
    that its timings do not depend on what else is installed.
    """

    def __init__(
        self,
        playwright: Playwright,
        profile: Path,
        *,
        viewport: tuple[int, int] = PHONE,
        touch: bool = True,
        locale: str = "en-US",
        reduced_motion: bool = False,
        scale: float = 1,
        text_scale: float = 1,
        condition: Condition = DESKTOP,
        stores: bool = True,
        stock: bool = False,
    ) -> None:
        text_scale *= condition.text_scale
        self.problems: list[str] = []
        self._excused: list[str] = []
        self._origins: set[str] = set()
        self._closed = False
        drawing = _MESA if _HAS_MESA and not stock else []
        self.context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=find_chromium(playwright),
            args=[*_ARGUMENTS, *drawing, f"--blink-settings=defaultFontSize={round(16 * text_scale)}"],
            env={**os.environ, "LP_NUM_THREADS": "0"},  # Mesa's threads only add work on busy cores
            viewport={"width": viewport[0], "height": viewport[1]},
            has_touch=touch,
            locale=locale,
            reduced_motion="reduce" if reduced_motion else "no-preference",
            device_scale_factor=scale,
        )
        if condition.script:
            self.context.add_init_script(condition.script)
        if not stores:
            self.context.add_init_script("delete Navigator.prototype.serviceWorker")
        self.context.on(
            "console", lambda line: self._note_console(line.type, line.text, line.location["url"])
        )
        self.context.on("weberror", lambda error: self.problems.append(f"page error: {error.error}"))
        self.context.on("request", lambda request: self._note_request(request.url))

    def visit(self, url: str) -> Page:
        """A new tab on `url`, without waiting for the app."""
        self._origins.add(urlsplit(url).netloc)
        page = self.context.new_page()
        page.goto(url, wait_until="commit")
        return page

    def open(self, url: str) -> Page:
        """A new tab with the app on its first screen and its accessibility tree on."""
        page = self.visit(url)
        try:
            wait_for_app(page)
        except Exception as error:
            error.add_note("\n".join(self.problems))
            raise
        return page

    def excuse(self, *patterns: str) -> None:
        """Problems that match these expressions are what the test is provoking."""
        self._excused += patterns

    def check(self) -> None:
        problems = [text for text in self.problems if not any(re.search(p, text) for p in self._excused)]
        assert not problems, "\n".join(problems)

    def close(self) -> None:
        """Ends the process, and fails on any problem seen."""
        self.__exit__(None)

    def __enter__(self) -> "Browser":
        return self

    def __exit__(self, error_type: object, *error: object) -> None:
        if not self._closed:
            self._closed = True
            self.context.close()
            if error_type is None:
                self.check()

    def _note_console(self, kind: str, text: str, source: str) -> None:
        if kind == "error":
            self.problems.append(f"console error: {text} ({source})")

    def _note_request(self, url: str) -> None:
        if not url.startswith(("blob:", "data:")) and urlsplit(url).netloc not in self._origins:
            self.problems.append(f"request to another origin: {url}")


def wait_for_app(page: Page) -> None:
    """After a visit or a reload: waits for the loading screen to go, and turns the accessibility tree on."""
    page.wait_for_selector("body:has(flutter-view):not(:has(#loading)), #loading.failed", timeout=START_MS)
    assert not page.locator("#loading.failed").count(), page.locator("#loading").inner_text()
    # On a phone, only a click at its very centre counts.
    page.evaluate("""() => {
        const placeholder = document.querySelector("flt-semantics-placeholder");
        const { x, y, width, height } = placeholder?.getBoundingClientRect() ?? {};
        const centre = { clientX: x + width / 2, clientY: y + height / 2 };
        placeholder?.dispatchEvent(new MouseEvent("click", centre));
    }""")
    page.wait_for_selector("flt-semantics", state="attached", timeout=START_MS)


def wait_until_stored(page: Page) -> None:
    """Waits until the whole game is on the device, so that the host can go."""
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'", timeout=START_MS)


def wait_until_prepared(page: Page) -> None:
    """After a first start: waits for the copy of Python's memory that makes later starts quick."""
    page.wait_for_function("performance.getEntriesByName('prepared').length", timeout=START_MS)


def hide(page: Page) -> None:
    """As when the phone locks: the page is told, and gets no frames until `show`.

    Headless Chromium never hides a tab, so this stands in for the browser.
    """
    page.evaluate("""() => {
        if (window.heldFrames) return;
        window.heldFrames = [];
        window.realFrames = window.requestAnimationFrame;
        window.requestAnimationFrame = (callback) => heldFrames.push(callback);
        Object.defineProperty(document, "visibilityState", { value: "hidden", configurable: true });
        Object.defineProperty(document, "hidden", { value: true, configurable: true });
        document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }""")


def show(page: Page, *, wait: bool = True) -> None:
    """Brings a hidden page back and, unless told not to, waits for the curtain to rise."""
    page.evaluate("""() => {
        delete document.visibilityState;
        delete document.hidden;
        window.requestAnimationFrame = realFrames;
        heldFrames.forEach((callback) => requestAnimationFrame(callback));
        delete window.heldFrames;
        document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }""")
    if wait:
        page.wait_for_selector("#curtain", state="hidden")


def type_into(page: Page, label: str, text: str) -> None:
    """Replaces the text of a field."""
    page.get_by_role("textbox", name=label).click()
    # Flutter listens to a field only from the frame after it gains the focus.
    page.evaluate("async () => { for (let i = 0; i < 5; i++) await new Promise(requestAnimationFrame); }")
    page.keyboard.press("ControlOrMeta+A")
    if text:
        page.keyboard.insert_text(text)
    else:
        page.keyboard.press("Delete")
