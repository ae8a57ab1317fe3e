"""A browser's tab, driven through WebDriver."""

import base64
import json
import os
import subprocess
import time
import urllib.error
import urllib.request
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tests.browser.harness import START_MS

_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"


def until(look: Callable[[], object], what: str) -> Any:
    deadline = time.monotonic() + START_MS / 1000
    while not (found := look()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.1)
    return found


class Tab:
    """A WebDriver session, with as much of Playwright's `Page` as `Player` needs."""

    def __init__(self, port: int, capabilities: dict[str, Any], display: str, home: Path) -> None:
        self.address, self.display, self.home = f"http://127.0.0.1:{port}/session", display, home
        self.webkit = "webkitgtk:browserOptions" in capabilities
        self._opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        session = self.send("", capabilities={"alwaysMatch": capabilities})
        self.address += f"/{session['sessionId']}"
        self.browser = "{browserName} {browserVersion}".format(**session["capabilities"])
        self.send("/timeouts", script=START_MS)
        self.touchscreen = self

    def send(self, path: str, method: str = "POST", **body: object) -> Any:
        data = json.dumps(body).encode() if method == "POST" else None
        headers = {"Content-Type": "application/json"}
        try:
            request = urllib.request.Request(self.address + path, data, headers, method=method)
            return json.load(self._opener.open(request, timeout=START_MS / 1000))["value"]
        except urllib.error.HTTPError as error:
            raise RuntimeError(f"{path}: {error.read().decode()[:500]}") from None

    def evaluate(self, function: str, argument: object = None) -> Any:
        return self.send("/execute/sync", script=f"return ({function})(arguments[0])", args=[argument])

    def wait_for(self, expression: str) -> Any:
        return until(lambda: self.evaluate(f"() => {expression}"), expression)

    def wait_for_timeout(self, milliseconds: float) -> None:
        time.sleep(milliseconds / 1000)

    def wait_for_app(self) -> None:
        self.wait_for("!!document.querySelector('body:has(flutter-view):not(:has(#loading)), .failed')")
        failure = self.evaluate("() => document.querySelector('#loading.failed')?.innerText")
        assert not failure, failure

    def turn_tree_on(self) -> None:
        self.evaluate("() => document.querySelector('flt-semantics-placeholder').click()")
        self.wait_for("!!document.querySelector('flt-semantics')")

    def reload(self) -> None:
        # WebDriver's own refresh is a forced one in Firefox, which goes past the service worker.
        self.evaluate("() => { document.body.id = 'old'; setTimeout(() => location.reload(), 100); }")
        time.sleep(1)
        self.wait_for("document.body?.id === ''")
        self.wait_for_app()

    def hide_and_show(self) -> None:
        if self.webkit:  # whose driver opens a window when asked for a tab
            xdotool = ["xdotool", "search", "--onlyvisible", "--name", "Love Letter"]
            xdotool += ["windowunmap", "%1", "sleep", "2", "windowmap", "%1"]
            subprocess.run(xdotool, env=os.environ | {"DISPLAY": self.display}, check=True)
        else:
            game = self.send("/window", "GET")
            self.send("/window", handle=self.send("/window/new", type="tab")["handle"])
            time.sleep(2)
            self.send("/window", "DELETE")
            self.send("/window", handle=game)

    def screenshot(self) -> bytes:
        return base64.b64decode(self.send("/screenshot", "GET"))

    def resize(self, size: tuple[int, int]) -> list[int]:
        """Gives the page's size, which is more than was asked if the window cannot be so small."""
        frame = self.evaluate("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.send("/window/rect", width=size[0] + frame[0], height=size[1] + frame[1])
        time.sleep(1)
        return list(self.evaluate("() => [innerWidth, innerHeight]"))

    def pointer(self, point: tuple[float, float] | None, *steps: str) -> None:
        move = [{"type": "pointerMove", "x": round(point[0]), "y": round(point[1])}] if point else []
        actions = move + [{"type": f"pointer{step}", "button": 0} for step in steps]
        # WebKitGTK makes a mouse of it.
        source = {"type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"}}
        self.send("/actions", actions=[source | {"actions": actions}])

    def tap(self, x: float, y: float) -> None:
        self.pointer((x, y), "Down", "Up")

    def element(self, selector: str) -> str:
        return "/element/" + str(self.wait_for(f"document.querySelector({selector!r})")[_ELEMENT])
