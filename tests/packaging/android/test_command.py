"""`loveletter build android`, around a small site."""

import functools
import shutil

import platformdirs
import pytest
from platformdirs.macos import MacOS

from loveletter.cli import build_android, main
from loveletter.packaging.android import build_apk, default_keystore, toolchain
from tests.packaging.android.inspection import output_of, signer
from tests.packaging.android.small_site import write_small_site


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.delenv("LOVELETTER_KEYSTORE_PASSWORD", raising=False)
    monkeypatch.delenv("LOVELETTER_KEY_PASSWORD", raising=False)
    monkeypatch.setattr(build_android, "build_apk", functools.partial(build_apk, write_site=write_small_site))

    def run(*words):
        status = main(["build", "android", *map(str, words)])
        printed = capsys.readouterr()
        return status, printed.err if status else printed.out

    return run


@pytest.fixture(scope="module")
def own_keystore(tmp_path_factory):
    path = tmp_path_factory.mktemp("own") / "mine.jks"
    for alias in ("first", "second"):
        store = ["-keystore", path, "-storetype", "JKS", "-storepass", "store words"]
        key = ["-alias", alias, "-keypass", "key words", "-keyalg", "RSA", "-dname", f"CN={alias}"]
        output_of("keytool", "-genkeypair", *store, *key)
    return path


def test_missing_tools_are_named_with_their_packages(command, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(toolchain, "FRAMEWORK", tmp_path / "framework-res.apk")
    status, message = command("--out", "game.apk")
    assert status == 1
    assert "needs aapt2, smali, zipalign, apksigner, keytool, framework-res.apk" in message
    assert (
        "apt-get install aapt libsmali-java zipalign apksigner default-jre-headless android-framework-res"
        in message
    )
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--out", "."], ". is a folder"),
        (["--out", "game.zip"], "game.zip must end in .apk"),
        (["--out", "game.apk", "--keystore", "lost.p12"], "there is no keystore at lost.p12"),
        (["--out", "game.apk", "--key-alias", "mine"], "--key-alias needs --keystore"),
    ],
)
def test_bad_arguments_are_refused_before_anything_is_made(command, tmp_path, words, cause):
    status, message = command(*words)
    assert status == 1
    assert cause in message
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("setting", ["", "relative"])
def test_the_key_is_kept_in_the_home_folder_never_the_working_one(monkeypatch, tmp_path, setting):
    monkeypatch.setenv("XDG_DATA_HOME", setting)
    for home in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(home, str(tmp_path))
    assert default_keystore() == tmp_path / ".local/share/loveletter/android.p12"


def test_a_new_key_is_in_the_systems_folder_but_an_earlier_one_is_still_used(monkeypatch, tmp_path):
    monkeypatch.setattr(platformdirs, "PlatformDirs", MacOS)
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    for home in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(home, str(tmp_path))
    assert default_keystore() == tmp_path / "Library/Application Support/loveletter/android.p12"
    earlier = tmp_path / ".local/share/loveletter/android.p12"
    earlier.parent.mkdir(parents=True)
    earlier.write_text("key")
    assert default_keystore() == earlier


@pytest.mark.android
def test_the_key_is_made_once_kept_private_and_can_be_moved(command, tmp_path):
    status, message = command("--out", "first.apk")
    key = tmp_path / "data/loveletter/android.p12"
    assert status == 0
    assert str(key) in message
    assert (list(key.parent.iterdir()), key.stat().st_mode & 0o777) == ([key], 0o600)
    assert command("--out", "second.apk")[0] == 0
    assert command("--out", "third.apk", "--keystore", shutil.move(key, "backup.p12"))[0] == 0
    assert signer("first.apk") == signer("second.apk") == signer("third.apk")


@pytest.mark.android
def test_a_damaged_key_is_reported_and_never_replaced(command):
    default_keystore().parent.mkdir(parents=True)
    default_keystore().write_text("damaged")
    status, message = command("--out", "game.apk")
    assert status == 1
    assert f"cannot open the key in {default_keystore()}" in message
    assert default_keystore().read_text() == "damaged"


@pytest.mark.android
def test_the_users_own_key_signs(command, own_keystore, monkeypatch):
    monkeypatch.setenv("LOVELETTER_KEYSTORE_PASSWORD", "store words")
    monkeypatch.setenv("LOVELETTER_KEY_PASSWORD", "key words")
    assert command("--out", "game.apk", "--keystore", own_keystore, "--key-alias", "second")[0] == 0
    assert "DN: CN=second" in output_of("apksigner", "verify", "--print-certs", "game.apk")
    assert not default_keystore().exists()


@pytest.mark.android
@pytest.mark.parametrize(
    ("password", "alias", "cause"),
    [
        ("", "first", "set LOVELETTER_KEYSTORE_PASSWORD"),
        ("other words", "first", "password was incorrect"),
        ("store words", "third", "<third> does not exist"),
        ("store words", "", "--key-alias"),
        ("store words", "first", "LOVELETTER_KEY_PASSWORD"),
    ],
)
def test_a_key_that_will_not_sign_says_why(
    command, own_keystore, monkeypatch, tmp_path, password, alias, cause
):
    monkeypatch.setenv("LOVELETTER_KEYSTORE_PASSWORD", password)
    status, message = command("--out", "game.apk", "--keystore", own_keystore, "--key-alias", alias)
    assert status == 1
    assert cause in message
    assert "words" not in message
    assert list(tmp_path.iterdir()) == []
