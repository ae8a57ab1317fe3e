import pytest

from tests.browser.host import Host
from tests.browser.platform.probing import PROBE


@pytest.fixture
def probe_host(build):
    with Host(build("probe", entry=PROBE)) as host:
        yield host
