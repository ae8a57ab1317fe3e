import asyncio
import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# The same examples on every machine and every run, however slow the machine is.
settings.register_profile(
    "loveletter", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("loveletter")

BROWSER_TESTS = Path(__file__).parent / "browser"
_HUNG_SECONDS = 900
_RETRIED = [r"^StartTimedOut: ", r"^(TargetClosed)?Error: ([\w.]+: )*(Target|Page) crashed"]
"""A crash or a slow start gets one more try. A failed wait never does, as that is how a leak shows."""


def pytest_configure(config):
    config.addinivalue_line("markers", "soak: `make soak` runs it, and it then does far more")


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(BROWSER_TESTS):
            if not item.get_closest_marker("quick"):
                item.add_marker(pytest.mark.slow)
            if not os.environ.get("LOVELETTER_SOAK"):
                item.add_marker(pytest.mark.timeout(_HUNG_SECONDS))
                item.add_marker(pytest.mark.flaky(reruns=1, only_rerun=_RETRIED))


@pytest.fixture(autouse=True)
def _no_event_loop_outside_the_browser(request):
    """Once started, Playwright leaves its loop marked as running, and `asyncio.run` would refuse to start."""
    if request.path.is_relative_to(BROWSER_TESTS):
        yield
        return
    playwrights = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    yield
    asyncio._set_running_loop(playwrights)
