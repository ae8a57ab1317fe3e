import os
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from loveletter.packaging.web.cache import cached, digest


@pytest.fixture(autouse=True)
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("LOVELETTER_CACHE", str(tmp_path))


def fill(folder):
    (folder / "result").write_text("whole")


def test_builds_that_overlap_get_the_same_whole_result(tmp_path):
    together = threading.Barrier(4)

    def make(folder):
        together.wait(60)
        fill(folder)

    with ThreadPoolExecutor(4) as pool:
        (folder,) = set(pool.map(lambda _: cached("kind", "key", make), range(4)))
    assert (folder / "result").read_text() == "whole"
    assert list((tmp_path / "kind").iterdir()) == [folder]


def test_a_failed_step_leaves_nothing(tmp_path):
    with pytest.raises(ZeroDivisionError):
        cached("kind", "key", lambda folder: (fill(folder), 1 / 0))
    assert list((tmp_path / "kind").iterdir()) == []


def test_only_old_surplus_results_are_removed(tmp_path):
    folders = [cached("kind", digest({str(number): b""}), fill) for number in range(7)]
    assert all(folder.exists() for folder in folders)
    for age, folder in enumerate(folders):
        os.utime(folder, (age, age))
    cached("kind", digest({}), fill)
    assert [folder.exists() for folder in folders] == [False] * 4 + [True] * 3
