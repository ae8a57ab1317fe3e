import pytest

from loveletter.app.data import Readiness
from loveletter.app.guard.update import SECONDS_UNTIL
from loveletter.ui.widgets import motion, preloading


@pytest.fixture
def no_waits(monkeypatch):
    """Buttons can be pressed as soon as they are drawn."""
    monkeypatch.setattr(motion, "_FIRST_FRAME", 0)
    monkeypatch.setattr(preloading, "_AFTER_THE_DEAL_BEGINS", 0)
    monkeypatch.setitem(SECONDS_UNTIL, Readiness.SEEN, 0)
    monkeypatch.setitem(SECONDS_UNTIL, Readiness.SETTLED, 0)
