"""Runs a built site in Chromium, on loopback only. For the browser tests and the benchmarks.

with Host(site) as host, Browser(playwright, profile, touch=True) as browser:
    page = browser.open(host.url)
    page.get_by_role("button", name="New game").tap()

Leaving the `with` fails if any page logged an error, threw, or asked another origin for anything.
"""

import ctypes.util
import os
import re
import shutil
import sys
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import Page, Playwright
from playwright.sync_api import TimeoutError as PlaywrightTimeout

PHONE = (360, 640)
TABLET = (1024, 768)
START_MS = 120_000
LOCAL_NAME = "game.localhost"
"""In a browser that is given a `local_port`, this stands for that port on loopback."""

_ARGUMENTS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-quic",
    "--disable-sync",
    "--enable-unsafe-swiftshader",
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


class StartTimedOut(Exception):
    """The app neither started nor said why not, as on a machine that is too busy."""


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
        local_port: int | None = None,
    ) -> None:
        text_scale *= condition.text_scale
        self.problems: list[str] = []
        self._excused: list[str] = []
        self._origins: set[str] = set()
        self._closed = False
        drawing = _MESA if _HAS_MESA and not stock else []
        local = f"MAP {LOCAL_NAME} 127.0.0.1:{local_port}, " if local_port else ""
        names = f"--host-resolver-rules={local}MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        self.context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=find_chromium(playwright),
            args=[*_ARGUMENTS, *drawing, names, f"--blink-settings=defaultFontSize={round(16 * text_scale)}"],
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

    def new_tab(self, url: str) -> Page:
        """A blank tab. The origin of `url` is from now on no other origin."""
        self._origins.add(urlsplit(url).netloc)
        return self.context.new_page()

    def visit(self, url: str) -> Page:
        """A new tab on `url`, without waiting for the app."""
        page = self.new_tab(url)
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


def wait_for_start(page: Page) -> None:
    """After a visit or a reload: waits for the loading screen to go."""
    ended = "body:has(flutter-view):not(:has(#loading)), #loading.failed"
    try:
        page.wait_for_selector(ended, timeout=START_MS)
    except PlaywrightTimeout as error:
        raise StartTimedOut(error.message) from None
    assert not page.locator("#loading.failed").count(), page.locator("#loading").inner_text()


def wait_for_app(page: Page) -> None:
    """Waits for the start, and turns the accessibility tree on."""
    wait_for_start(page)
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
