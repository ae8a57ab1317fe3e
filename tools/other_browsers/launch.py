"""Starts a virtual screen, a driver and its browser, and ends them."""

import contextlib
import os
import shutil
import signal
import socket
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from .tab import Tab, until

_PACKAGES = {
    "Xvfb": "Debian's xvfb",
    "firefox-esr": "Debian's firefox-esr",
    "geckodriver": "conda-forge's geckodriver (Debian 12 has none)",
    "WebKitWebDriver": "Debian's webkit2gtk-driver",
    "xdotool": "Debian's xdotool",
}
_FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.proxy.type": 0,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "browser.region.network.url": "",
    "browser.topsites.contile.enabled": False,
    "browser.download.folderList": 2,
    "browser.download.alwaysOpenPanel": False,
    "toolkit.legacyUserProfileCustomizations.stylesheets": True,
    "webgl.force-enabled": True,
}
_NARROW_WINDOW = ":root { min-width: 0 !important } #navigator-toolbox { display: none !important }"


def _program(name: str) -> str:
    return shutil.which(name) or sys.exit(f"{name} is not on the PATH: install {_PACKAGES[name]}")


@contextlib.contextmanager
def _running(*command: str, **options: Any) -> Iterator[subprocess.Popen[Any]]:
    process = subprocess.Popen(command, start_new_session=True, **options)
    try:
        yield process
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as free:
        return int(free.getsockname()[1])


def _listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _firefox(home: Path) -> tuple[list[str], dict[str, Any]]:
    preferences = _FIREFOX_PREFERENCES | {"browser.download.dir": str(home)}
    obey = {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}  # or it ignores services.settings.server
    (styles := home / "profile" / "chrome").mkdir(parents=True)
    (styles / "userChrome.css").write_text(_NARROW_WINDOW)
    options = {"binary": _program("firefox-esr"), "prefs": preferences, "env": obey}
    options["args"] = ["-profile", str(styles.parent)]
    return [_program("geckodriver"), "--websocket-port=0"], {"moz:firefoxOptions": options}


def _webkit() -> tuple[list[str], dict[str, Any]]:
    _program("xdotool")
    # Safari has these two from version 17. Without them the game keeps no copy of Python's memory.
    arguments = ["--automation", "--features=+StorageAPI,+StorageAPIEstimate"]
    return [_program("WebKitWebDriver")], {"webkitgtk:browserOptions": {"args": arguments}}


@contextlib.contextmanager
def browser(name: str, home: Path, log: Path) -> Iterator[Tab]:
    """`log` gets what the driver and the browser print, which is mostly their own warnings."""
    driver, capabilities = _firefox(home) if name == "firefox" else _webkit()
    port = _free_port()
    screen = [_program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1100x24"]
    with _running(*screen, stdout=subprocess.PIPE, text=True) as xvfb:
        assert xvfb.stdout
        display = f":{xvfb.stdout.readline().strip()}"
        # WebKit gives this locale as the language "C", which the page must keep from Flutter.
        environment = {"PATH": os.environ["PATH"], "HOME": str(home), "DISPLAY": display, "LANG": "C.UTF-8"}
        environment["GSETTINGS_BACKEND"] = "memory"
        driver += ["--host=127.0.0.1", f"--port={port}"]
        with log.open("w") as said, _running(*driver, env=environment, stdout=said, stderr=said):
            until(lambda: _listening(port), "the driver")
            tab = Tab(port, capabilities, display, home)
            try:
                yield tab
            finally:
                tab.send("", "DELETE")
