import pytest

from tests.browser.harness import Host
from tests.browser.platform.probing import PROBE


@pytest.fixture
def probe_host(build):
    with Host(build("probe", entry=PROBE)) as host:
        yield host
