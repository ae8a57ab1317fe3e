"""Which failures of a browser test get a second try, under the suite's own conftest."""

import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path

TESTS = Path(__file__).parent
FAILING = """
from unittest.mock import Mock

from playwright.sync_api import Error, TimeoutError

from tests.browser import harness, reader


def wait_in_vain(monkeypatch, tree):
    monkeypatch.setattr(reader, "PATIENCE", 0)
    page = Mock(**{"locator().aria_snapshot.return_value": tree})
    reader.Reader(page, "en").wait(lambda: False, "the hand to go")


def test_wait(monkeypatch):
    wait_in_vain(monkeypatch, "a hand")


def test_wait_that_quotes_a_crash(monkeypatch):
    wait_in_vain(monkeypatch, "Error: Target crashed")


def test_playwrights_wait():
    raise TimeoutError("Page.wait_for_function: Timeout 30000ms exceeded.")


def test_failed_start():
    harness.wait_for_app(Mock(**{"locator().count.return_value": 1}))


def test_slow_start():
    harness.wait_for_app(Mock(**{"wait_for_selector.side_effect": TimeoutError("Timeout 1ms exceeded.")}))


def test_crash():
    raise Error("Page.evaluate: Target crashed ")


def test_crash_during_a_wait():
    raise Error("Page.wait_for_timeout: Page crashed")
"""


def test_only_a_crash_or_a_start_that_timed_out_is_tried_again(tmp_path, monkeypatch):
    shutil.copy(TESTS / "conftest.py", tmp_path)
    (tmp_path / "browser").mkdir()
    (tmp_path / "browser/test_failing.py").write_text(FAILING, "utf-8")
    monkeypatch.setenv("PYTHONPATH", str(TESTS.parent))
    for name in ("LOVELETTER_SOAK", "PYTEST_ADDOPTS"):
        monkeypatch.delenv(name, raising=False)
    command = [sys.executable, "-m", "pytest", "-v", "--tb=no", "-rN", "--color=no"]
    output = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    tries = Counter(line.split("::test_")[1].split()[0] for line in output.splitlines() if "::test_" in line)
    assert tries == {
        "wait": 1,
        "wait_that_quotes_a_crash": 1,
        "playwrights_wait": 1,
        "failed_start": 1,
        "slow_start": 2,
        "crash": 2,
        "crash_during_a_wait": 2,
    }, output
