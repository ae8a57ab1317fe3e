"""`loveletter play`: builds the site if need be, serves it and opens it."""

import argparse
import errno
import ipaddress
import socket
import sys
import threading
import webbrowser

import segno

from loveletter.packaging.errors import BuildError
from loveletter.packaging.web import cached_site
from loveletter.packaging.web.server import SiteServer

# Fixed, because a browser keeps saved matches by address.
_DEFAULT_PORT = 8642
_LOOPBACK = "127.0.0.1"
_EVERY_INTERFACE = "0.0.0.0"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=_port,
        default=_DEFAULT_PORT,
        metavar="N",
        help="default %(default)s, or 0 for any; each port has its own saved matches",
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument("--lan", action="store_true", help="let phones on this network play too")


def run(arguments: argparse.Namespace) -> int:
    lan_address = _lan_address() if arguments.lan else None
    if arguments.lan and lan_address is None:
        return _fail("this computer is on no network; connect it, or leave out --lan")
    try:
        server = SiteServer(_EVERY_INTERFACE if arguments.lan else _LOOPBACK, arguments.port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            return _fail(
                f"port {arguments.port} is in use; stop what is using it, or choose another with --port"
            )
        return _fail(f"cannot listen on port {arguments.port} ({error.strerror}); choose another with --port")
    with server:
        try:
            server.load(cached_site(lambda: print("Building the game…", flush=True)))
        except (BuildError, OSError) as error:
            return _fail(str(error))
        port = server.server_address[1]
        if lan_address:
            _invite(f"http://{lan_address}:{port}/")
        address = f"http://{_LOOPBACK}:{port}/"
        print(f"Love Letter is at {address} (Ctrl+C stops it)", flush=True)
        if not arguments.no_browser:  # in a thread, as some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
    return 0


def _invite(address: str) -> None:
    segno.make(address, micro=False).terminal(out=sys.stdout, compact=True)
    print(f"On a phone on this network, scan the code or open {address}")
    print("It plays while this command runs. Installing it for offline play needs HTTPS: put the result of")
    print("`loveletter build web` on a static host.")


def _lan_address() -> str | None:
    """The address by which this computer would reach out. Aiming a UDP socket sends nothing."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        try:
            probe.connect(("192.0.2.1", 9))  # an address reserved for documentation
            address = ipaddress.ip_address(probe.getsockname()[0])
        except OSError:
            return None
    return None if address.is_loopback or address.is_unspecified else str(address)


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text!r}")
    return int(text)


def _fail(reason: str) -> int:
    print(f"loveletter play: {reason}", file=sys.stderr)
    return 1
