"""Finds and runs Android's build tools."""

import os
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

from loveletter.packaging.errors import BuildError

FRAMEWORK = Path("/usr/share/android-framework-res/framework-res.apk")

_DEBIAN_PACKAGES = {
    "aapt2": "aapt",
    "smali": "libsmali-java",
    "zipalign": "zipalign",
    "apksigner": "apksigner",
    "keytool": "default-jre-headless",
}


def require_tools() -> None:
    missing = {tool: package for tool, package in _DEBIAN_PACKAGES.items() if not shutil.which(tool)}
    if not FRAMEWORK.is_file():
        missing[FRAMEWORK.name] = "android-framework-res"
    if missing:
        raise BuildError(
            f"building the APK needs {', '.join(missing)}. On Debian or Ubuntu, run:\n"
            f"  sudo apt-get install {' '.join(missing.values())}"
        )


def run_tool(tool: str, *arguments: str | Path, secrets: Mapping[str, str] | None = None) -> str:
    """What the tool printed. Secrets go in its environment, since anyone can read a command line."""
    done = subprocess.run(
        [tool, *arguments],
        env={**os.environ, **(secrets or {})},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    said = "\n".join(line for line in done.stdout.splitlines() if not line.startswith("\t"))  # no Java traces
    if done.returncode:
        raise BuildError(f"{tool} failed: {said}")
    return said
