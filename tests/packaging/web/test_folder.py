"""A build replaces its own files and no others."""

import pytest

from loveletter.packaging.errors import BuildError
from loveletter.packaging.web.folder import read_site, write_site


def test_a_rebuild_removes_stale_files_and_keeps_the_owners(tmp_path):
    write_site(tmp_path, {"index.html": b"old", "art/old/a.svg": b""})
    (tmp_path / "CNAME").write_text("mine")
    write_site(tmp_path, {"index.html": b"new"})
    assert read_site(tmp_path) == {"index.html": b"new"}
    assert not (tmp_path / "art").exists()
    assert (tmp_path / "CNAME").read_text() == "mine"


@pytest.mark.parametrize("listing", [None, "{", "[]", '{"files": [1]}', '{"files": ["../thesis.txt"]}'])
def test_someone_elses_folder_is_left_alone(tmp_path, listing):
    out = tmp_path / "out"
    out.mkdir()
    (out / "index.html").write_text("mine")
    (tmp_path / "thesis.txt").write_text("mine")
    if listing:
        (out / "loveletter-site.json").write_text(listing)
    with pytest.raises(BuildError, match="not a Love Letter site"):
        write_site(out, {"index.html": b"new"})
    assert (out / "index.html").read_text() == (tmp_path / "thesis.txt").read_text() == "mine"


@pytest.mark.parametrize("name", [".DS_Store", "._.DS_Store", "Thumbs.db", "Desktop.ini", ".directory"])
def test_a_folder_with_only_a_file_managers_notes_is_empty(tmp_path, name):
    (tmp_path / name).write_text("view options")
    write_site(tmp_path, {"index.html": b"new"})
    assert read_site(tmp_path) == {"index.html": b"new"}
    assert (tmp_path / name).read_text() == "view options"


def test_any_other_hidden_file_is_someones(tmp_path):
    (tmp_path / ".htaccess").write_text("mine")
    with pytest.raises(BuildError, match="not empty"):
        write_site(tmp_path, {"index.html": b"new"})
