"""`loveletter build web` and `loveletter build android`."""

import argparse
import sys
from pathlib import Path

from loveletter.cli import build_android
from loveletter.cli.address import add_address
from loveletter.packaging.errors import BuildError
from loveletter.packaging.web import build_site


def configure(parser: argparse.ArgumentParser) -> None:
    targets = parser.add_subparsers(required=True, metavar="TARGET")
    web = targets.add_parser("web", help="a static site that works offline")
    web.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="a new folder, or an earlier site"
    )
    add_address(web)
    web.set_defaults(build=_build_web)
    android = targets.add_parser("android", help="a signed APK with the game inside")
    build_android.configure(android)
    android.set_defaults(build=build_android.run)


def run(arguments: argparse.Namespace) -> int:
    return int(arguments.build(arguments))


def _build_web(arguments: argparse.Namespace) -> int:
    try:
        build_site(arguments.out, address=arguments.address or "")
    except BuildError as error:
        print(f"loveletter build web: {error}", file=sys.stderr)
        return 1
    print(f"Built the site in {arguments.out}. Copy it to any static host, at the root or under a path.")
    return 0
