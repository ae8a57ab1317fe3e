import pytest

from tests.browser.devices.conditions import IPAD_GESTURES
from tests.browser.driver import Player
from tests.browser.harness import TABLET, Browser, wait_until_prepared
from tests.browser.host import Host


@pytest.fixture(scope="session")
def running_ipad(playwright, site, tmp_path_factory):
    """It cannot use the prepared profile, as a copy of Python's memory suits one kind of browser."""
    options = {"condition": IPAD_GESTURES, "viewport": TABLET, "reduced_motion": True}
    with Host(site) as host, Browser(playwright, tmp_path_factory.mktemp("profile"), **options) as browser:
        page = browser.open(host.url)
        wait_until_prepared(page)
        yield browser, page


@pytest.fixture
def ipad(running_ipad):
    """A player at Home on the shared iPad, with no match."""
    browser, page = running_ipad
    player = Player(page)
    player.go_home()
    player.take_up(None)
    yield player
    browser.check()
