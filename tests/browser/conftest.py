"""Fixtures for tests that run the built site in Chromium. The cheapest that will do is the one to take.

`bare` (page/conftest.py) has the scripts alone, and `player` (game/conftest.py) a game that is running.
`game` and `probe` start from a prepared profile. `launch` is for tests that are about a first visit.
"""

import contextlib
import os
from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from loveletter.packaging.web import build_site
from tests.browser.harness import Browser
from tests.browser.host import Host
from tests.browser.installed import Installed, prepare_profile
from tests.browser.once import once
from tests.browser.platform.probing import PROBE
from tests.browser.tour import ADDRESS

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """The same for all the workers of a run."""
    base = tmp_path_factory.getbasetemp()
    return base.parent if "PYTEST_XDIST_WORKER" in os.environ else base


@pytest.fixture(scope="session")
def build(shared_folder):
    """`build(name, **options)` gives a site that is built once in a run and must not be changed."""
    return lambda name, **options: once(shared_folder / f"site-{name}", partial(build_site, **options))


@pytest.fixture(scope="session")
def site(build):
    """The game."""
    return build("game", address=ADDRESS)


@pytest.fixture(scope="session")
def probe_site(build):
    return build("probe", entry=PROBE)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def install(playwright, shared_folder, tmp_path_factory):
    """`with install(site)` gives an `Installed`. The first visit is made once in a run."""

    def installed(site):
        prepared = once(shared_folder / f"profile-{site.name}", partial(prepare_profile, playwright, site))
        return Installed(playwright, site, tmp_path_factory.mktemp("user") / "profile", prepared)

    return installed


@pytest.fixture
def game(install, site):
    """The game, installed for this test alone: `game.open(**options)`."""
    with install(site) as installed:
        yield installed


@pytest.fixture
def probe(install, probe_site):
    """The probe, installed for this test alone: `probe.open(**options)`."""
    with install(probe_site) as installed:
        yield installed


@pytest.fixture
def host(site):
    """The game under a sub-path, at `host.url`, until `host.stop()`."""
    with Host(site) as serving:
        yield serving


@pytest.fixture
def probe_host(probe_site):
    with Host(probe_site) as serving:
        yield serving


@pytest.fixture
def launch(playwright, tmp_path, request):
    """`launch(**options)` starts a new user's `Browser`. Close it and launch again to come back."""
    for name in {"host", "probe_host"} & set(request.fixturenames):
        request.getfixturevalue(name)  # set up first, it stops last, and so cuts no download short
    with contextlib.ExitStack() as browsers:

        def start(profile="profile", **options):
            return browsers.enter_context(Browser(playwright, tmp_path / profile, **options))

        yield start
