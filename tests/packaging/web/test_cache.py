import os
import shutil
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


def replace_with_a_file(folder):
    shutil.rmtree(folder)
    folder.write_text("")


DAMAGE = {
    "a file is gone": lambda folder: (folder / "result").unlink(),
    "a file is cut": lambda folder: (folder / "result").write_text("wh"),
    "a file is changed": lambda folder: (folder / "result").write_text("whale"),
    "every file is gone": lambda folder: [path.unlink() for path in folder.iterdir()],
    "every file is garbage": lambda folder: [path.write_bytes(b"\xff\0") for path in folder.iterdir()],
    "the folder is a file": replace_with_a_file,
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_result_is_made_again(tmp_path, damage):
    damage(cached("kind", "key", fill))
    folder = cached("kind", "key", fill)
    assert (folder / "result").read_text() == "whole"
    assert list((tmp_path / "kind").iterdir()) == [folder]


def test_builds_that_overlap_mend_a_result_together():
    together = threading.Barrier(4)
    (cached("kind", "key", fill) / "result").unlink()

    def make(folder):
        together.wait(60)
        fill(folder)

    with ThreadPoolExecutor(4) as pool:
        (folder,) = set(pool.map(lambda _: cached("kind", "key", make), range(4)))
    assert (folder / "result").read_text() == "whole"


def test_a_whole_result_is_not_made_again_for_a_file_managers_notes():
    folder = cached("kind", "key", fill)
    for name in (".DS_Store", "Thumbs.db"):
        (folder / name).write_text("view options")
    assert cached("kind", "key", lambda _: pytest.fail("made again")) == folder


def test_the_cache_is_the_systems_unless_one_is_chosen(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "system"))
    assert cached("kind", "key", fill) == tmp_path / "kind/key"
    monkeypatch.setenv("LOVELETTER_CACHE", "")
    assert cached("kind", "key", fill) == tmp_path / "system/loveletter/kind/key"
