import importlib.metadata
import re
import shutil
import zipfile

import pytest

from loveletter.packaging.android import apk as builder
from loveletter.packaging.android import build_apk
from loveletter.packaging.errors import BuildError
from loveletter.text.words import LANGUAGES, words_for
from tests.packaging.android.inspection import output_of, signer
from tests.packaging.android.small_site import FILES, write_small_site

pytestmark = pytest.mark.android


def xml(apk, name):
    return output_of("aapt2", "dump", "xmltree", "--file", name, apk)


def test_it_is_signed_with_the_key(apk, key):
    listed = output_of("keytool", "-list", "-keystore", key.keystore, "-storepass", key.store_password)
    assert signer(apk) in listed.replace(":", "").lower()


def test_it_is_aligned_with_its_resource_table_uncompressed(apk):
    assert "Verification succes" in output_of("zipalign", "-c", "-v", "4", apk)
    with zipfile.ZipFile(apk) as archive:
        assert archive.getinfo("resources.arsc").compress_type == zipfile.ZIP_STORED


def test_its_code_passes_androids_check_of_a_dex_file(apk):
    assert "Checksum verified" in output_of("dexdump", "-c", apk)
    assert "'Lgames/loveletter/table/MainActivity;'" in output_of("dexdump", apk)


def test_the_manifest_names_the_app_in_each_language_and_asks_for_nothing(apk):
    badging = output_of("aapt2", "dump", "badging", apk)
    major, minor, patch = importlib.metadata.version("loveletter-table").split(".")
    for fact in [
        "package: name='games.loveletter.table'",
        f"versionCode='{major}{minor:0>3}{patch:0>3}' versionName='{major}.{minor}.{patch}'",
        "dkVersion:'26'",
        "targetSdkVersion:'35'",
        "application-label:'Love Letter'",
        "application-label-zh-TW:'情書'",
        "application-label-yue:'情書'",
        "application-label-zh-CN:'情书'",
        "application-label-ja:'ラブレター'",
        "launchable-activity: name='games.loveletter.table.MainActivity'",
    ]:
        assert fact in badging
    assert "permission" not in badging
    assert "debuggable" not in badging


def test_turning_or_resizing_does_not_restart_the_activity(apk):
    manifest = xml(apk, "AndroidManifest.xml")
    handled = int(re.search(r"configChanges\(\w+\)=(0x\w+)", manifest)[1], 16)
    orientation, layout, size, smallest_size = 0x80, 0x100, 0x400, 0x800
    assert all(handled & change for change in (orientation, layout, size, smallest_size))
    assert "screenOrientation" not in manifest


def test_the_icon_is_adaptive_and_can_be_themed(apk):
    icon = re.search(r"application: .* icon='(.+?)'", output_of("aapt2", "dump", "badging", apk))[1]
    assert re.findall(r"E: (\S+)", xml(apk, icon)) == [
        "adaptive-icon",
        "background",
        "foreground",
        "monochrome",
    ]


def test_the_sentences_that_the_shell_shows_are_in_each_language(apk):
    table = output_of("aapt2", "dump", "resources", apk)
    for name in ("no_picker", "not_saved", "not_shared"):
        entry = table.split(f"string/{name}")[1].split("resource ")[0]
        found = dict(re.findall(r'\((\S*)\) "(.*)"', entry))
        assert len(found) > len(LANGUAGES)
        for folder, language in {"": "en", "zh-rTW": "zh-TW", "zh-rCN": "zh-CN", "ja": "ja"}.items():
            assert found[folder] == words_for(language)(f"shell.{name}")


def test_the_site_is_inside_whole_less_its_service_worker(apk):
    with zipfile.ZipFile(apk) as archive:
        names = [name for name in archive.namelist() if name.startswith("assets/site/")]
        assert {name.removeprefix("assets/site/"): archive.read(name) for name in names} == FILES


def test_the_same_key_gives_the_same_bytes(apk, key, tmp_path):
    again = tmp_path / "a folder 情書" / "again.apk"
    build_apk(again, key, write_small_site)
    assert again.read_bytes() == apk.read_bytes()
    assert list(again.parent.iterdir()) == [again]


def test_a_mistake_in_the_shell_fails_the_build_and_spares_the_earlier_apk(key, tmp_path, monkeypatch):
    shell = shutil.copytree(builder._SHELL, tmp_path / "shell")
    with (shell / "smali/Site.smali").open("a") as source:
        source.write("not smali\n")
    monkeypatch.setattr(builder, "_SHELL", shell)
    out = tmp_path / "game.apk"
    out.write_text("earlier")
    with pytest.raises(BuildError, match=r"Site\.smali"):
        build_apk(out, key, write_small_site)
    assert out.read_text() == "earlier"
    assert sorted(tmp_path.iterdir()) == [out, shell]


def test_a_file_name_that_the_shell_could_not_list_is_refused(key, tmp_path):
    def write_site(folder):
        write_small_site(folder)
        (folder / "a=b.png").touch()

    with pytest.raises(BuildError, match=r"'a=b\.png' needs a name"):
        build_apk(tmp_path / "game.apk", key, write_site)
