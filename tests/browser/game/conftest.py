"""`player` is at Home on the shared phone, in English, with reduced motion and nothing stored."""

import contextlib
from pathlib import Path

import pytest

from tests.browser.game.phone import Phone
from tests.browser.host import Host

_FAILED = pytest.StashKey[bool]()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    item.stash[_FAILED] = item.stash.get(_FAILED, False) or report.failed
    return report


@contextlib.contextmanager
def _phone(playwright, site, folders):
    with Host(site) as host:
        phone = Phone(playwright, folders.mktemp("phone"), host.url)
        with contextlib.closing(phone):
            yield phone


def _lend(phone, request):
    try:
        yield phone.as_new()
    except BaseException:
        phone.spoil()
        raise
    if request.node.stash[_FAILED] or phone.browser.problems:
        phone.close()  # which fails on any problem not excused


@pytest.fixture(scope="session")
def phone(playwright, site, tmp_path_factory):
    with _phone(playwright, site, tmp_path_factory) as phone:
        phone.install()
        yield phone


@pytest.fixture
def player(phone, request):
    yield from _lend(phone, request)


@pytest.fixture(scope="session")
def rigged_phone(playwright, build, tmp_path_factory):
    site = build("rigged", entry=Path(__file__).with_name("rigged.py").read_text("utf-8"))
    with _phone(playwright, site, tmp_path_factory) as phone:
        yield phone


@pytest.fixture
def rigged(rigged_phone, request):
    """A player of a game with the faults of `rigged.py` planted in it."""
    yield from _lend(rigged_phone, request)
