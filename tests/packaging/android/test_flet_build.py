"""What `flet build apk` makes of pyproject.toml. Flet's own code runs, less the steps that download."""

import argparse
import base64
import json
import shutil
import subprocess
import tomllib
from pathlib import Path

import pytest
from flet_cli.commands import build, build_base, flutter_base
from flet_cli.utils.python_versions import PythonRelease
from packaging.requirements import Requirement
from PIL import Image

ROOT = Path(__file__).resolve().parents[3]
NIGHT = "#0F1A2E"


class OfflineBuild(build.Command):
    """Remembers the settings that Flet asks for, and the packing command that it would run."""

    def __init__(self, project):
        parser = argparse.ArgumentParser()
        super().__init__(parser)
        self.asked = set()
        python = PythonRelease("3.14", "3.14.0", "0", ("arm64-v8a", "x86_64"), prerelease=False)
        with pytest.MonkeyPatch.context() as patch, pytest.raises(SystemExit) as exit_:
            patch.setattr(flutter_base.BaseFlutterCommand, "initialize_command", lambda _: None)
            patch.setattr(build_base, "resolve_python_version", lambda *_: python)
            self.handle(parser.parse_args(["apk", str(project), "--skip-flutter-doctor"]))
        assert exit_.value.code == 0

    def initialize_command(self):
        self.emojis = dict.fromkeys(["checkmark", "loading", "success", "directory"], "")
        self.skip_flutter_doctor = True
        super().initialize_command()
        read = self.get_pyproject
        self.get_pyproject = lambda setting=None: self.asked.add(setting) or read(setting)

    def create_flutter_project(self, second_pass=False):
        self.flutter_dir.mkdir(exist_ok=True)
        self.template_digest = ""

    def run(self, args, cwd, env=None, capture_output=True):
        self.packing = args
        (self.build_dir / "python-app").mkdir()
        return subprocess.CompletedProcess(args, 0)

    def register_flutter_extensions(self):
        pass

    run_flutter = copy_build_output = register_flutter_extensions

    def packed_with(self, flag):
        return [
            value for before, value in zip(self.packing, self.packing[1:], strict=False) if before == flag
        ]

    def unread(self):
        def leaves(table, prefix):
            for key, value in table.items():
                if (name := f"{prefix}.{key}") not in self.asked:
                    yield from leaves(value, name) if isinstance(value, dict) else [name]

        settings = tomllib.loads((self.python_app_path / "pyproject.toml").read_text("utf-8"))
        return list(leaves(settings["tool"]["flet"], "tool.flet"))


def copy_project(folder):
    shutil.copytree(ROOT / "assets", folder / "assets", ignore=shutil.ignore_patterns("art", "fonts"))
    for name in ("pyproject.toml", "main.py"):
        shutil.copy(ROOT / name, folder)
    return folder


@pytest.fixture(scope="module")
def flet(tmp_path_factory):
    return OfflineBuild(copy_project(tmp_path_factory.mktemp("project")))


def test_flet_reads_every_setting(flet):
    assert flet.unread() == []


def test_a_misspelt_setting_would_be_noticed(tmp_path):
    settings = copy_project(tmp_path) / "pyproject.toml"
    settings.write_text(settings.read_text("utf-8").replace("split_per_abi", "split_by_abi"), "utf-8")
    assert OfflineBuild(tmp_path).unread() == ["tool.flet.android.split_by_abi"]


def test_the_app_has_its_name_and_no_permission(flet):
    understood = flet.template_data
    assert (understood["product_name"], understood["bundle_id"]) == (
        "Love Letter 情書",
        "games.loveletter.flet",
    )
    permissions = understood["options"]["android_permissions"]
    assert permissions["android.permission.INTERNET"] is False
    assert not any(permissions.values())


def test_every_ground_before_the_first_screen_is_night(flet):
    understood = flet.template_data
    boot = json.loads(base64.b64decode(understood["boot_screen"]["options_b64"]))
    grounds = [understood["adaptive_icon_background"], boot["bgcolor_light"], boot["bgcolor_dark"]]
    assert {*grounds, understood["splash"]["color"], understood["splash"]["dark_color"]} == {NIGHT}


@pytest.mark.parametrize(
    ("made", "source"), [("ic_launcher_foreground", "icon_android"), ("splash", "splash")]
)
def test_flet_makes_the_icon_and_splash_from_our_pictures(flet, made, source):
    def thumbnail(path):
        with Image.open(path) as picture:
            return picture.convert("RGBA").convert("RGBa").resize((8, 8), Image.Resampling.BOX).tobytes()

    (largest,) = flet.flutter_dir.glob(f"android/app/src/main/res/drawable-xxxhdpi/{made}.png")
    assert list(thumbnail(largest)) == pytest.approx(list(thumbnail(ROOT / f"assets/{source}.png")), abs=8)


def test_only_what_the_game_imports_is_installed_in_the_app(flet):
    # Flet's packer runs pip on the build machine with platform.system() replaced by its --platform.
    (system,) = flet.packed_with("--platform")
    wanted = [Requirement(text) for text in flet.packed_with("-r")]
    installed = [r for r in wanted if r.marker is None or r.marker.evaluate({"platform_system": system})]
    assert {(r.name, *r.extras) for r in installed} == {("flet",), ("polib",), ("wcwidth",)}
    assert all(r.marker is None or r.marker.evaluate() for r in wanted)


def test_the_app_is_packed_without_tools_tests_or_the_webs_files(flet):
    left_out = {*flet.packed_with("--exclude")}

    def packed(folder):
        names = (path.relative_to(ROOT).as_posix() for path in (ROOT / folder).iterdir())
        return {
            name for name in names if name not in left_out and not Path(name).name.startswith((".", "__py"))
        }

    tracked = subprocess.run(["git", "ls-files"], cwd=ROOT, capture_output=True, text=True, check=True).stdout
    top = {line.split("/")[0] for line in tracked.splitlines()}
    assert packed(".") & top == {"LICENSE", "main.py", "assets", "loveletter"}
    assert packed("assets") == {"assets/art", "assets/fonts", "assets/sounds"}
    assert {"loveletter/ui", "loveletter/text", "loveletter/engine"} <= packed("loveletter")
    assert not {"loveletter/cli", "loveletter/packaging"} & packed("loveletter")
    assert {"--compile-app", "--compile-packages"} <= {*flet.packing}
