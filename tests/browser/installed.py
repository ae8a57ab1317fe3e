"""A site that its user has visited before. It starts for a fifth of the work of a first visit."""

import shutil
from pathlib import Path

from playwright.sync_api import Page, Playwright

from loveletter.table.storage.settings import KEY, Settings, write_settings
from tests.browser.driver import Player
from tests.browser.harness import LOCAL_NAME, Browser, wait_until_prepared
from tests.browser.host import Host

USUAL_SETTINGS = write_settings(Settings(sound_offered=True))


class Installed:
    """One user's browser and the site's host. The address has no port in it, so a profile suits any host."""

    def __init__(self, playwright: Playwright, site: Path, profile: Path, prepared: Path | None) -> None:
        self._playwright, self._profile, self._prepared = playwright, profile, prepared
        self.host = Host(site)
        self.url = f"http://{LOCAL_NAME}{self.host.path}"
        self.browser: Browser | None = None

    def launch(self, **options) -> Browser:
        """A new browser process for the same user. The options are those of `Browser`."""
        self.quit()
        if self._prepared and not self._profile.exists():
            shutil.copytree(self._prepared, self._profile, symlinks=True)
        self.browser = Browser(self._playwright, self._profile, local_port=self.host.port, **options)
        return self.browser

    def open(self, **options) -> Page:
        """Launches, and waits for the first screen."""
        return self.launch(**options).open(self.url)

    def quit(self) -> None:
        """Ends the browser, and fails on any problem that it saw."""
        if browser := self.browser:
            self.browser = None
            browser.close()

    def forget(self) -> None:
        """The next launch finds nothing of what has been done so far."""
        try:
            self.quit()
        finally:
            shutil.rmtree(self._profile, ignore_errors=True)

    def __enter__(self) -> "Installed":
        return self

    def __exit__(self, *error: object) -> None:
        with self.host:
            self.forget()


def prepare_profile(playwright: Playwright, site: Path, prepared: Path) -> None:
    """Makes the first visit, which leaves the files, the copy of Python's memory and the usual settings."""
    profile = prepared.with_name(f"{prepared.name}-visiting")
    with Installed(playwright, site, profile, None) as first:
        page = first.open(reduced_motion=True)
        wait_until_prepared(page)
        Player(page).store_unnoticed({KEY: USUAL_SETTINGS})
        first.quit()
        profile.rename(prepared)
