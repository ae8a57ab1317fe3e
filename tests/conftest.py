import asyncio
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

# The same examples on every machine and every run, however slow the machine is.
settings.register_profile(
    "loveletter", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("loveletter")


@pytest.fixture(autouse=True)
def _no_event_loop_outside_the_browser(request):
    """Once started, Playwright leaves its loop marked as running, and `asyncio.run` would refuse to start."""
    if request.path.is_relative_to(Path(__file__).parent / "browser"):
        yield
        return
    playwrights = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    yield
    asyncio._set_running_loop(playwrights)
