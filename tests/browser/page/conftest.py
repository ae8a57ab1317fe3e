"""`bare` is the site's page with neither Flutter nor Python, for tests of one script at a time."""

import pytest

from tests.browser.harness import Browser
from tests.browser.page.bare import BarePage


@pytest.fixture(scope="session")
def bare_browser(playwright, tmp_path_factory):
    with Browser(playwright, tmp_path_factory.mktemp("profile"), stores=False) as browser:
        yield browser


@pytest.fixture
def bare(bare_browser, site):
    bare = BarePage(bare_browser, site)
    yield bare
    bare.page.close()
    problems, bare_browser.problems = bare_browser.problems, []
    assert not problems
