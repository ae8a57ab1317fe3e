import pytest

from loveletter.cli import main


@pytest.mark.slow
def test_build_web_makes_a_site_and_can_make_it_again(tmp_path, capsys):
    out = tmp_path / "new/情書 site"
    for _ in range(2):
        assert main(["build", "web", "--out", str(out), "--address", "https://example.org/letter/"]) == 0
    assert '"address": "https://example.org/letter/"' in (out / "index.html").read_text("utf-8")
    assert str(out) in capsys.readouterr().out
    assert all((out / name).is_file() for name in ("index.html", "sw.js", "manifest.json", "python/app.zip"))


@pytest.mark.parametrize(
    ("out", "reason"), [(".", "is not empty"), ("notes.txt", "is a file"), ("notes.txt/site", "cannot build")]
)
def test_a_wrong_place_is_refused_and_untouched(tmp_path, capsys, out, reason):
    (tmp_path / "notes.txt").write_text("mine")
    assert main(["build", "web", "--out", str(tmp_path / out)]) == 1
    assert reason in capsys.readouterr().err
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("notes.txt", "mine")]


def test_the_target_is_required(capsys):
    with pytest.raises(SystemExit):
        main(["build"])
    assert "TARGET" in capsys.readouterr().err


@pytest.mark.parametrize("target", ["web", "android"])
@pytest.mark.parametrize(
    "address",
    [
        *("", "example.org", "ftp://example.org/", "https://", "https://example.org/a b", "https://[/"),
        *("https://example.org:port/", "https://example.org/\n", "https://example.org/" + "情" * 61),
        *("http://localhost:8642/", "http://127.0.0.1/", "http://[::1]/"),
    ],
)
def test_an_address_that_is_no_use_to_a_friend_is_refused(tmp_path, capsys, target, address):
    with pytest.raises(SystemExit):
        main(["build", target, "--out", str(tmp_path / "game.apk"), "--address", address])
    assert "argument --address" in capsys.readouterr().err
