import pytest

from loveletter.ui.widgets import buttons, motion


@pytest.fixture
def no_waits(monkeypatch):
    """Buttons can be pressed as soon as they are drawn."""
    monkeypatch.setattr(motion, "_FIRST_FRAME", 0)
    monkeypatch.setattr(buttons, "_DOUBLE_TAP", 0)
