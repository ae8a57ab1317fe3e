"""The `--address` flag of both builds."""

import argparse
import ipaddress
from urllib.parse import urlsplit

_LONGEST = 200  # a longer one makes a QR code too fine to scan from a phone's screen


def add_address(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--address",
        type=_address,
        metavar="URL",
        help="where a friend can get the game, for invitations from an app whose own address is no use",
    )


def _address(text: str) -> str:
    try:
        parts = urlsplit(text)
        whole = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        whole = False
    if not whole or not text.isprintable() or " " in text:
        raise argparse.ArgumentTypeError(f"an address is like https://example.org/letter/, not {text!r}")
    if len(text.encode()) > _LONGEST:
        raise argparse.ArgumentTypeError(f"an address for a QR code has at most {_LONGEST} bytes")
    if _is_own_device(parts.hostname or ""):
        raise argparse.ArgumentTypeError(f"{parts.hostname} would lead a friend to their own device")
    return text


def _is_own_device(host: str) -> bool:
    try:
        number = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return number.is_loopback or number.is_unspecified
