"""Plays the built site in Firefox or WebKitGTK, on a virtual screen and on loopback only."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.browser.host import Host

from .console import listen_for_errors, noted
from .launch import browser
from .steps import play
from .visitor import Visitor


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("browser", choices=["firefox", "webkit"])
    parser.add_argument("--site", type=Path, help="a built site (default: build one)")
    parser.add_argument("--pictures", type=Path, help="for screenshots and a log (default: build/BROWSER)")
    options = parser.parse_args()
    (pictures := options.pictures or Path("build", options.browser)).mkdir(parents=True, exist_ok=True)
    log = pictures / "driver.log"
    with tempfile.TemporaryDirectory() as folder, browser(options.browser, Path(folder), log) as tab:
        site = Path(folder, "site")
        if options.site:
            shutil.copytree(options.site, site)
        else:
            subprocess.run([sys.executable, "-m", "loveletter", "build", "web", "--out", site], check=True)
        listen_for_errors(site)
        with Host(site) as host:
            try:
                play(Visitor(tab, pictures), host)
            except Exception as error:
                (pictures / "failure.png").write_bytes(tab.screenshot())
                error.add_note("\n".join(["The console:", *noted(tab)]))
                raise
    print(f"All passed. Look at the pictures in {pictures}.")


if __name__ == "__main__":
    main()
