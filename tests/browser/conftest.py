"""Fixtures for tests that run the built site in Chromium."""

import contextlib
import os

import pytest
from playwright.sync_api import expect, sync_playwright

from loveletter.packaging.web import build_site
from tests.browser.harness import Browser
from tests.browser.host import Host
from tests.browser.tour import ADDRESS

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def build(tmp_path_factory):
    """`build(name, **options)` gives a site that is built once in a run and must not be changed."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base

    def build_once(name, **options):
        site = shared / f"site-{name}"
        if not site.exists():
            draft = tmp_path_factory.mktemp("draft")
            build_site(draft, **options)
            with contextlib.suppress(OSError):  # another worker was quicker
                draft.rename(site)
        return site

    return build_once


@pytest.fixture(scope="session")
def site(build):
    """The game."""
    return build("game", address=ADDRESS)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture
def host(site):
    """The game under a sub-path, at `host.url`, until `host.stop()`."""
    with Host(site) as serving:
        yield serving


@pytest.fixture
def launch(playwright, tmp_path, request):
    """`launch(**options)` starts a `Browser`. Close it and launch again to come back as the same user."""
    if "host" in request.fixturenames:  # set up first, it stops last, and so cuts no download short
        request.getfixturevalue("host")
    with contextlib.ExitStack() as browsers:

        def start(profile="profile", **options):
            return browsers.enter_context(Browser(playwright, tmp_path / profile, **options))

        yield start
