"""`loveletter build android`."""

import argparse
import sys
from pathlib import Path

from loveletter.cli.address import add_address
from loveletter.packaging.android import SigningKey, build_apk, default_keystore
from loveletter.packaging.errors import BuildError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, required=True, metavar="FILE.apk", help="the file to write")
    parser.add_argument(
        "--keystore",
        type=Path,
        metavar="FILE",
        help="sign with your own key, whose password is in LOVELETTER_KEYSTORE_PASSWORD"
        " (default: a key that the first build makes in your user data folder)",
    )
    parser.add_argument("--key-alias", metavar="NAME", help="which key, if the keystore holds several")
    add_address(parser)


def run(arguments: argparse.Namespace) -> int:
    try:
        if arguments.keystore:
            key = SigningKey.given(arguments.keystore, arguments.key_alias)
        elif arguments.key_alias:
            raise BuildError("--key-alias needs --keystore")
        else:
            key = SigningKey(default_keystore())
        build_apk(arguments.out, key, address=arguments.address or "")
    except BuildError as error:
        print(f"loveletter build android: {error}", file=sys.stderr)
        return 1
    print(f"Built {arguments.out} ({arguments.out.stat().st_size / 1e6:.1f} MB), signed with {key.keystore}.")
    print(
        "Keep a copy of that key: an update installs over the app, keeping its saves, only with the same one."
    )
    return 0
