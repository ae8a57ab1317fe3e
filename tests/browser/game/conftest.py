"""`player` is at Home on the shared phone, in English, with reduced motion and nothing stored."""

from pathlib import Path

import pytest

from tests.browser.game.phone import Phone

_FAILED = pytest.StashKey[bool]()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    item.stash[_FAILED] = item.stash.get(_FAILED, False) or report.failed
    return report


def _lend(phone, request):
    try:
        yield phone.as_new()
    except BaseException:
        phone.spoil()
        raise
    if request.node.stash[_FAILED] or phone.browser.problems:
        phone.wipe()


@pytest.fixture(scope="session")
def phone(install, site):
    with install(site) as installed:
        yield Phone(installed)


@pytest.fixture
def own_phone(game):
    """For a test that needs another kind of browser: `own_phone.start(**options)` gives its player."""
    return Phone(game)


@pytest.fixture
def player(phone, request):
    yield from _lend(phone, request)


@pytest.fixture(scope="session")
def rigged_phone(install, build):
    site = build("rigged", entry=Path(__file__).with_name("rigged.py").read_text("utf-8"))
    with install(site) as installed:
        yield Phone(installed)


@pytest.fixture
def rigged(rigged_phone, request):
    """A player of a game with the faults of `rigged.py` planted in it."""
    yield from _lend(rigged_phone, request)
