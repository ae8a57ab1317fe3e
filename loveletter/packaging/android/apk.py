"""Puts the APK together: resources, the shell's code and the site, aligned and signed."""

import importlib.metadata
import re
import shutil
import tempfile
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from loveletter.packaging.android.keys import SigningKey
from loveletter.packaging.android.strings import string_resources
from loveletter.packaging.android.toolchain import FRAMEWORK, require_tools, run_tool
from loveletter.packaging.errors import BuildError
from loveletter.packaging.media import media_type
from loveletter.packaging.web import build_site
from loveletter.resources import ASSETS

_SHELL = Path(__file__).parents[2] / "platform/android"
_OLDEST_ANDROID = "26"  # 8.0
_TARGET_ANDROID = "35"  # from 36 on, Android no longer calls onBackPressed

# Of use only to a browser that installs the site.
_LEFT_OUT = ("sw.js", "assets/screenshots/")


def build_apk(
    out: Path, key: SigningKey, write_site: Callable[[Path], None] | None = None, *, address: str = ""
) -> None:
    """Write a signed APK around the game, or the site that `write_site` puts in a folder. Raises BuildError.

    The game invites friends to `address`. An earlier `out` stays as it was unless the build succeeds.
    """
    # Both of Flutter's clients would pass 25 MB, and this is the one that asks least of a WebView.
    write_site = write_site or partial(build_site, clients=["js"], address=address)
    if out.suffix != ".apk" or out.is_dir():
        raise BuildError(
            f"{out} is a folder" if out.is_dir() else f"{out} must end in .apk for Android to open it"
        )
    require_tools()
    try:
        out.parent.mkdir(parents=True, exist_ok=True)
        key.prepare()
        with tempfile.TemporaryDirectory(dir=out.parent, prefix=".apk-") as folder:
            work = Path(folder).resolve()
            write_site(work / "site")
            entries = _resources(work) | {"classes.dex": _code(work)} | _assets(work / "site")
            _zip(entries, work / "packed.apk")
            run_tool("zipalign", "4", work / "packed.apk", work / "aligned.apk")
            key.sign(work / "aligned.apk", work / "signed.apk")
            (work / "signed.apk").replace(out)
    except OSError as error:
        raise BuildError(f"cannot build {out}: {error}") from error


def _resources(work: Path) -> dict[str, bytes]:
    """The manifest and res/, in Android's binary forms."""
    res = work / "res"
    copies = {path.relative_to(_SHELL / "res").as_posix(): path for path in (_SHELL / "res").glob("*/*.xml")}
    for layer in ("foreground", "monochrome"):
        copies[f"mipmap-xxxhdpi/{layer}.png"] = ASSETS / f"icons/android-{layer}-432.png"
    for name, source in copies.items():
        (res / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, res / name)
    for name, strings in string_resources().items():
        (res / name).parent.mkdir(exist_ok=True)
        (res / name).write_text(strings, "utf-8")
    run_tool("aapt2", "compile", "--dir", res, "-o", work / "res.zip")

    version = importlib.metadata.version("loveletter-table")
    major, minor, patch = map(int, [*re.findall(r"\d+", version), 0, 0][:3])
    versions = ["--version-name", version, "--version-code", str(major * 1_000_000 + minor * 1000 + patch)]
    versions += ["--min-sdk-version", _OLDEST_ANDROID, "--target-sdk-version", _TARGET_ANDROID]
    sources = ["-I", FRAMEWORK, "--manifest", _SHELL / "AndroidManifest.xml", work / "res.zip"]
    run_tool("aapt2", "link", "-o", work / "res.apk", *versions, *map(str, sources))
    with zipfile.ZipFile(work / "res.apk") as linked:
        return {name: linked.read(name) for name in linked.namelist()}


def _code(work: Path) -> bytes:
    dex = work / "classes.dex"
    # One job, so that the bytes are the same every time.
    said = run_tool("smali", "assemble", "--api", _OLDEST_ANDROID, "--jobs", "1", "-o", dex, _SHELL / "smali")
    if not dex.is_file():  # smali exits with 0 even after an error
        raise BuildError(f"smali could not assemble the shell: {said}")
    return dex.read_bytes()


def _assets(site: Path) -> dict[str, bytes]:
    """The site and its list for Site.smali. Not packed by aapt2, which silently drops some names."""
    entries, listing = {}, ""
    for name in sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file()):
        if name.startswith(_LEFT_OUT):
            continue
        if not re.fullmatch(r"[A-Za-z0-9_./@+-]+", name):
            raise BuildError(f"the site's file {name!r} needs a name of ASCII letters, digits and _.@+- only")
        entries[f"assets/site/{name}"] = (site / name).read_bytes()
        listing += f"/{name}={media_type(name)}\n"
    return entries | {"assets/site.properties": listing.encode()}


def _zip(entries: dict[str, bytes], path: Path) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in sorted(entries.items()):
            # Android refuses a compressed resources.arsc; the others would not shrink.
            stored = name.endswith((".arsc", ".png", ".woff2"))
            method = zipfile.ZIP_STORED if stored else zipfile.ZIP_DEFLATED
            archive.writestr(zipfile.ZipInfo(name), data, method, compresslevel=9)
