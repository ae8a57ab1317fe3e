import pytest


@pytest.fixture(scope="module")
def running(install, probe_site):
    """One probe for a whole file, as a start takes seconds."""
    with install(probe_site) as probe:
        yield probe, probe.open(stores=False)


@pytest.fixture
def page(running):
    probe, page = running
    yield page
    probe.browser.check()
