"""A modest phone on a modest line, made of this machine's browser and host."""

import os
import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from tests.browser.harness import Browser

BITS_A_SECOND = 10e6
SLOWED = 4
_RUN_SECONDS = 0.01


@contextmanager
def slowed(browser: Browser) -> Iterator[None]:
    """Pauses the browser for three parts of the time in four. Chromium's own throttle spares workers."""
    assert browser.context.browser
    processes = browser.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    group = os.getpgid(processes["processInfo"][0]["id"])
    assert group != os.getpgid(0), "Playwright no longer gives a browser a process group of its own"
    done = threading.Event()

    def stutter() -> None:
        with suppress(ProcessLookupError):
            while not done.wait(_RUN_SECONDS):
                os.killpg(group, signal.SIGSTOP)
                time.sleep((SLOWED - 1) * _RUN_SECONDS)
                os.killpg(group, signal.SIGCONT)

    (thread := threading.Thread(target=stutter)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()
