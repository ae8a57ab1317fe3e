"""WebDriver cannot read the console, so the page and its workers are made to note their own errors."""

import hashlib
from pathlib import Path

from .tab import Tab

_LISTEN = """{
    const channel = new BroadcastChannel('errors'), plain = console.error;
    const keep = (text) => (sessionStorage.errors = (sessionStorage.errors ?? '') + text + '\\n');
    const note = self.document ? keep : (text) => channel.postMessage(text);
    if (self.document) channel.onmessage = ({ data }) => keep(data);
    else note('a worker is heard');
    console.error = (...parts) => (note(parts.join(' ')), plain(...parts));
    addEventListener('error', (event) => note(event.message ?? `no ${event.target.src}`), true);
    addEventListener('unhandledrejection', ({ reason }) => note(`${reason} ${reason?.stack}`));
}"""


def listen_for_errors(site: Path) -> None:
    page, stored = site / "index.html", site / "sw.js"
    (worker,) = site.glob("scripts/*/worker/main.js")
    page.write_bytes(page.read_bytes().replace(b"<script>", f"<script>{_LISTEN}".encode(), 1))
    before = worker.read_bytes()
    worker.write_bytes(after := _LISTEN.encode() + before)
    # The service worker stores only files whose hashes it knows.
    old, new = (hashlib.sha256(data).hexdigest().encode() for data in (before, after))
    text = stored.read_bytes()
    length = next(n for n in range(64, 7, -1) if old[:n] in text)
    stored.write_bytes(text.replace(old[:length], new[:length]))


def noted(tab: Tab) -> list[str]:
    return str(tab.evaluate("() => sessionStorage.errors ?? ''")).splitlines()


def check_console(tab: Tab) -> None:
    """The workers' greeting must be there, or their errors would not be either."""
    assert set(noted(tab)) == {"a worker is heard"}, "errors were logged"
