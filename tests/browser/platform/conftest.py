import pytest

from tests.browser.harness import Browser
from tests.browser.host import Host
from tests.browser.platform.probing import PROBE


@pytest.fixture(scope="session")
def probe_site(build):
    return build("probe", entry=PROBE)


@pytest.fixture
def probe_host(probe_site):
    with Host(probe_site) as host:
        yield host


@pytest.fixture(scope="module")
def running(playwright, probe_site, tmp_path_factory):
    """One probe for a whole file, as a start takes seconds."""
    profile = tmp_path_factory.mktemp("profile")
    with Host(probe_site) as host, Browser(playwright, profile, stores=False) as browser:
        yield browser, host, browser.open(host.url)


@pytest.fixture
def page(running):
    browser, _, page = running
    yield page
    browser.check()
