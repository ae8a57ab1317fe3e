"""`loveletter play` works from a wheel, away from the checkout, with only the declared dependencies."""

import http.client
import re
import subprocess
import sys
import venv
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[3]


def link_dependencies(requirements, target, done):
    """Stands in for a download: lends the new environment just what pip would fetch."""
    for requirement in map(Requirement, requirements or []):
        if requirement.name in done or (
            requirement.marker and not requirement.marker.evaluate({"extra": ""})
        ):
            continue
        done.add(requirement.name)
        package = metadata.distribution(requirement.name)
        for top in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
            if not (target / top).exists():
                (target / top).symlink_to(package.locate_file(top))
        link_dependencies(package.requires, target, done)


@pytest.mark.slow
def test_play_from_an_installed_wheel(tmp_path):
    offline = ["--no-isolation"] if find_spec("hatchling") else []  # otherwise pip fetches it
    subprocess.run([sys.executable, "-m", "build", "--wheel", *offline, "-o", tmp_path, ROOT], check=True)
    (wheel,) = tmp_path.glob("*.whl")
    home = tmp_path / "environment"
    venv.create(home, symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", home / "bin/python", "install", "--no-index", "--no-deps"]
    subprocess.run([*pip, wheel], check=True)
    (packages,) = home.glob("lib/*/site-packages")
    assert (packages / "loveletter/bots/network.bin").is_file()
    (installed,) = packages.glob("*.dist-info")
    link_dependencies(metadata.PathDistribution(installed).requires, packages, set())

    command = [home / "bin/loveletter", "play", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, encoding="utf-8") as play:
        try:
            port = next(found[1] for line in play.stdout if (found := re.search(r"127\.0\.0\.1:(\d+)", line)))
            connection = http.client.HTTPConnection("127.0.0.1", int(port))
            for path in ("/", "/python/app.zip", "/art/glyphs.ttf", "/assets/fonts/names.woff2", "/sw.js"):
                connection.request("GET", path)
                response = connection.getresponse()
                assert (response.status, bool(response.read())) == (200, True), path
            connection.close()
        finally:
            play.terminate()
