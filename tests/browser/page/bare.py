"""The site's page with its main script left out. The test answers its requests, so it needs no host."""

from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import JSHandle, Route

from tests.browser.harness import Browser

_FOLDER = "/letter/"
_IMPORT = "(name) => import(new URL(name, document.querySelector('script[type=module]').src))"
_VISITORS = count()


class BarePage:
    """Each has an origin of its own, and so nothing stored."""

    def __init__(self, browser: Browser, site: Path) -> None:
        self._site = site
        self.address = f"https://friends-{next(_VISITORS)}.invalid{_FOLDER}"
        self.page = browser.new_tab(self.address)
        self.page.route(f"{self.address}**", self._serve)

    def load(self, ending: str = "") -> None:
        self.page.goto(self.address + ending)

    def script(self, name: str) -> JSHandle:
        """A module of loveletter/platform/page: `bare.script("a.js").evaluate("({ f }) => f()")`."""
        if self.page.url == "about:blank":
            self.load()
        return self.page.evaluate_handle(_IMPORT, name)

    def _serve(self, route: Route) -> None:
        name = urlsplit(route.request.url).path.removeprefix(_FOLDER) or "index.html"
        if name.endswith("/page/main.js"):
            route.fulfill(body="", content_type="text/javascript")
        else:
            route.fulfill(path=self._site / name)
