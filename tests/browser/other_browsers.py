"""Plays the built site in Firefox or WebKitGTK, on a virtual screen and on loopback only.

    python -m tests.browser.other_browsers firefox|webkit [--site DIR] [--pictures DIR]

Playwright drives only its own builds of these browsers, so this speaks WebDriver to the system's. It cannot
tell whether a glyph is well drawn: look at the pictures.
"""

import argparse
import base64
import contextlib
import hashlib
import io
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import urllib.error
import urllib.request
from pathlib import Path
from random import Random

from PIL import Image

from loveletter.table import document
from loveletter.text.words import words_for
from tests.browser.driver import Player
from tests.browser.game.errands import open_settings, switch_language
from tests.browser.game.points import READER, dealt, saved
from tests.browser.harness import PHONE, START_MS, TABLET, Host

NAMES = ("龘小梅", "Zoë 🦊🎉")  # the first character and the emoji are in fonts that load on demand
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
# WebDriver cannot read the console, so the page and its workers note their own errors.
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
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"


def program(name: str) -> str:
    return shutil.which(name) or sys.exit(f"{name} is not on the PATH: install {_PACKAGES[name]}")


def until(look, what: str):
    deadline = time.monotonic() + START_MS / 1000
    while not (found := look()):
        assert time.monotonic() < deadline, f"waited in vain for {what}"
        time.sleep(0.1)
    return found


def listen_for_errors(site: Path) -> None:
    page, worker, stored = (site / name for name in ("index.html", "worker.js", "sw.js"))
    page.write_bytes(page.read_bytes().replace(b"<script>", f"<script>{_LISTEN}".encode(), 1))
    before = worker.read_bytes()
    worker.write_bytes(after := _LISTEN.encode() + before)
    # The service worker stores only files whose hashes it knows.
    old, new = (hashlib.sha256(data).hexdigest().encode() for data in (before, after))
    text = stored.read_bytes()
    length = next(n for n in range(64, 7, -1) if old[:n] in text)
    stored.write_bytes(text.replace(old[:length], new[:length]))


@contextlib.contextmanager
def running(*command: str, **options):
    process = subprocess.Popen(command, start_new_session=True, **options)
    try:
        yield process
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


class Tab:
    """A WebDriver session, with as much of Playwright's `Page` as `Player` needs."""

    def __init__(self, port: int, capabilities: dict, display: str, home: Path) -> None:
        self.address, self.display, self.home = f"http://127.0.0.1:{port}/session", display, home
        self.webkit = "webkitgtk:browserOptions" in capabilities
        self._opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        session = self.send("", capabilities={"alwaysMatch": capabilities})
        self.address += f"/{session['sessionId']}"
        self.browser = "{browserName} {browserVersion}".format(**session["capabilities"])
        self.send("/timeouts", script=START_MS)
        self.touchscreen = self

    def send(self, path: str, method: str = "POST", **body):
        data = json.dumps(body).encode() if method == "POST" else None
        headers = {"Content-Type": "application/json"}
        try:
            request = urllib.request.Request(self.address + path, data, headers, method=method)
            return json.load(self._opener.open(request, timeout=START_MS / 1000))["value"]
        except urllib.error.HTTPError as error:
            raise RuntimeError(f"{path}: {error.read().decode()[:500]}") from None

    def evaluate(self, function: str, argument=None):
        return self.send("/execute/sync", script=f"return ({function})(arguments[0])", args=[argument])

    def wait_for(self, expression: str):
        return until(lambda: self.evaluate(f"() => {expression}"), expression)

    def wait_for_timeout(self, milliseconds: float) -> None:
        time.sleep(milliseconds / 1000)

    def wait_for_app(self) -> None:
        self.wait_for("!!document.querySelector('body:has(flutter-view):not(:has(#loading)), .failed')")
        failure = self.evaluate("() => document.querySelector('#loading.failed')?.innerText")
        assert not failure, failure

    def turn_tree_on(self) -> None:
        self.evaluate("() => document.querySelector('flt-semantics-placeholder').click()")
        self.wait_for("!!document.querySelector('flt-semantics')")

    def reload(self) -> None:
        # WebDriver's own refresh is a forced one in Firefox, which goes past the service worker.
        self.evaluate("() => { document.body.id = 'old'; setTimeout(() => location.reload(), 100); }")
        time.sleep(1)
        self.wait_for("document.body?.id === ''")
        self.wait_for_app()

    def hide_and_show(self) -> None:
        if self.webkit:  # whose driver opens a window when asked for a tab
            xdotool = [program("xdotool"), "search", "--onlyvisible", "--name", "Love Letter"]
            xdotool += ["windowunmap", "%1", "sleep", "2", "windowmap", "%1"]
            subprocess.run(xdotool, env={"DISPLAY": self.display}, check=True)
        else:
            game = self.send("/window", "GET")
            self.send("/window", handle=self.send("/window/new", type="tab")["handle"])
            time.sleep(2)
            self.send("/window", "DELETE")
            self.send("/window", handle=game)

    def screenshot(self) -> bytes:
        return base64.b64decode(self.send("/screenshot", "GET"))

    def resize(self, size: tuple[int, int]) -> list[int]:
        """Gives the page's size, which is more than was asked if the window cannot be so small."""
        frame = self.evaluate("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.send("/window/rect", width=size[0] + frame[0], height=size[1] + frame[1])
        time.sleep(1)
        return self.evaluate("() => [innerWidth, innerHeight]")

    def pointer(self, point, *steps: str) -> None:
        move = [{"type": "pointerMove", "x": round(point[0]), "y": round(point[1])}] if point else []
        actions = move + [{"type": f"pointer{step}", "button": 0} for step in steps]
        # WebKitGTK makes a mouse of it.
        source = {"type": "pointer", "id": "finger", "parameters": {"pointerType": "touch"}}
        self.send("/actions", actions=[source | {"actions": actions}])

    def tap(self, x: float, y: float) -> None:
        self.pointer((x, y), "Down", "Up")

    def element(self, selector: str) -> str:
        return "/element/" + self.wait_for(f"document.querySelector({selector!r})")[_ELEMENT]

    def errors(self) -> list[str]:
        return self.evaluate("() => sessionStorage.errors ?? ''").splitlines()


@contextlib.contextmanager
def browser(name: str, folder: Path):
    with socket.socket() as first, socket.socket() as second:
        for free in (first, second):
            free.bind(("127.0.0.1", 0))
        port, spare = first.getsockname()[1], second.getsockname()[1]
    if name == "firefox":
        preferences = _FIREFOX_PREFERENCES | {"browser.download.dir": str(folder)}
        obey = {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}  # or it ignores services.settings.server
        (styles := folder / "profile" / "chrome").mkdir(parents=True)
        (styles / "userChrome.css").write_text(_NARROW_WINDOW)
        options = {"binary": program("firefox-esr"), "prefs": preferences, "env": obey}
        options["args"] = ["-profile", str(styles.parent)]
        capabilities = {"moz:firefoxOptions": options}
        driver = [program("geckodriver"), f"--websocket-port={spare}"]
    else:
        driver = [program("WebKitWebDriver")]
        program("xdotool")
        # Safari has these two from version 17. Without them the game keeps no copy of Python's memory.
        arguments = ["--automation", "--features=+StorageAPI,+StorageAPIEstimate"]
        capabilities = {"webkitgtk:browserOptions": {"args": arguments}}

    def listening() -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    screen = [program("Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1100x24"]
    with running(*screen, stdout=subprocess.PIPE, text=True) as xvfb:
        display = f":{xvfb.stdout.readline().strip()}"
        # WebKit gives this locale as the language "C", which the page must keep from Flutter.
        environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "DISPLAY": display, "LANG": "C.UTF-8"}
        environment["GSETTINGS_BACKEND"] = "memory"
        with running(*driver, "--host=127.0.0.1", f"--port={port}", env=environment, stdout=sys.stderr):
            until(listening, "the driver")
            tab = Tab(port, capabilities, display, folder)
            try:
                yield tab
            finally:
                tab.send("", "DELETE")


class Visitor(Player):
    def __init__(self, tab: Tab, pictures: Path) -> None:
        self.page, self.say, self.by, self.rng = tab, words_for("en"), "touch", Random(0)
        self.touches, self.pictures = 0, pictures

    def finger(self, point) -> None:
        self.page.pointer(point, "Down" if point else "Up")

    def press(self, key: str, **facts: object) -> None:
        # With slow frames, a sheet that is still sliding in can seem to be at rest.
        self.ready(key, **facts)
        self.still_picture()
        super().press(key, **facts)

    def tree(self) -> str:
        return self.text()

    def picture(self, name: str) -> None:
        (self.pictures / f"{name}.png").write_bytes(data := self.still_picture())
        colours = Image.open(io.BytesIO(data)).getcolors(200)
        assert colours is None, f"{name} is blank"

    def type_into(self, label: str, text: str) -> None:
        field = self.page.element(f'input[aria-label^="{label}"]')
        box = self.page.send(f"{field}/rect", "GET")
        self.page.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.still_picture()  # Flutter listens to a field only some frames after it gains the focus
        # As an input method does: these characters are on no key.
        self.page.evaluate(
            "(text) => (document.activeElement.select(), document.execCommand('insertText', false, text))",
            text,
        )
        self.ready("setup.played_by", player=text)


def names(player: Visitor) -> None:
    player.picture("phone-home")
    player.press("new_game")
    for number, name in enumerate(NAMES, 1):
        player.type_into(player.say("setup.name", number=number), name)
    player.press("start")
    player.reach("cover")
    assert tuple(seat.name for seat in saved(player).seats) == NAMES
    player.picture("phone-cover")


def second_start_and_seal(player: Visitor) -> None:
    """With the accessibility tree off, as most people play, so the places to touch are noted beforehand."""
    tab = player.page
    seal = player.middle(player.ready("cover.open"))
    tab.evaluate("() => history.back()")
    resume = player.middle(player.ready("continue"))
    tab.wait_for("performance.getEntriesByName('prepared').length")
    tab.reload()
    assert tab.evaluate("() => performance.getEntriesByName('python')[0].detail.remembered"), "no snapshot"
    home = player.still_picture()
    time.sleep(1)  # Continue ignores a touch in its first moment
    tab.tap(*resume)
    player.wait(lambda: tab.screenshot() != home, "the cover")
    player.picture("phone-cover-after-reload")
    tab.tap(*seal)
    time.sleep(3)
    assert not saved(player).seal_broken, "a tap opened the seal"
    player.finger(seal)
    player.wait(lambda: saved(player).seal_broken, "a hold to break the seal")
    player.finger(None)
    tab.turn_tree_on()
    player.reach("turn")
    player.picture("phone-turn")


def curtain(player: Visitor) -> None:
    tab = player.page
    tab.evaluate("""() => document.addEventListener('visibilitychange', () => {
        if (document.hidden) window.fell = !document.getElementById('curtain').hidden; })""")
    tab.hide_and_show()
    assert tab.evaluate("() => window.fell"), "the curtain did not fall"
    tab.wait_for("document.getElementById('curtain').hidden")
    player.reach("cover")
    assert not player.cards()
    player.picture("phone-after-curtain")


def back(player: Visitor) -> None:
    player.press("help")
    player.ready("close")
    player.page.evaluate("() => history.back()")
    player.reach("cover")


def round_in_chinese(player: Visitor) -> None:
    switch_language(player, "zh-TW")
    player.picture("phone-cover-chinese")
    print("  tablet:", player.page.resize(TABLET))
    player.picture("tablet-cover-chinese")
    player.open_letter()
    player.picture("tablet-turn-chinese")
    player.play_round()
    player.picture("tablet-round-end-chinese")
    switch_language(player, "en")
    player.picture("tablet-round-end")


def export_and_import(player: Visitor) -> None:
    tab = player.page

    def downloaded():
        if tab.evaluate("() => document.querySelector('dialog[open] a') !== null"):
            tab.send(tab.element("dialog[open] a") + "/click")
        return next((file for file in tab.home.glob("*.json") if file.stat().st_size), None)

    player.press("menu")
    player.press("export")
    file = player.wait(downloaded, "a download")
    assert READER.file(file.read_bytes()) == [saved(player)]
    file.write_text(document.write(other := dealt("princess", "baron", "king", "priest", "guard")), "utf-8")
    open_settings(player)
    # As if the touch had lapsed: the page then offers an input, where a driver cannot work a file dialog.
    tab.evaluate("() => void Object.defineProperty(navigator, 'userActivation', { value: {} })")
    player.press("import")
    tab.send(tab.element("input[type=file]") + "/value", text=str(file))
    player.press("replace.ask.yes")
    player.reach("cover")
    assert saved(player) == other


def start_without_host(player: Visitor) -> None:
    player.open_letter()
    player.page.reload()
    player.page.turn_tree_on()
    player.press("continue")
    assert player.wait(player.screen) == "cover" and not player.cards()
    player.open_letter()
    player.picture("tablet-offline")


def keep_caches(tab: Tab, host: Host) -> None:
    """WebKit is driven in a private session, which empties a cache as soon as no page has it open."""
    game = tab.send("/window", "GET")
    tab.send("/window", handle=tab.send("/window/new", type="window")["handle"])
    tab.send("/url", url=f"{host.url}assets/icons/favicon.png")
    tab.evaluate("""() => { window.kept = []; setInterval(async () => {
        for (const name of await caches.keys()) kept.push(await caches.open(name)); }, 100); }""")
    tab.send("/window", handle=game)


def play(player: Visitor, host: Host) -> None:
    tab = player.page
    if tab.webkit:
        keep_caches(tab, host)
    print(tab.browser, "\n  phone:", tab.resize(PHONE))
    tab.send("/url", url=host.url)
    tab.wait_for_app()
    tab.turn_tree_on()
    steps = (names, second_start_and_seal, curtain, back, round_in_chinese, export_and_import)
    for step in (*steps, start_without_host):
        if step is start_without_host:
            host.stop()
        step(player)
        assert set(tab.errors()) == {"a worker is heard"}, "errors were logged"
        print("passed:", step.__name__, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("browser", choices=["firefox", "webkit"])
    parser.add_argument("--site", type=Path, help="a built site (default: build one)")
    parser.add_argument("--pictures", type=Path, help="where screenshots go (default: build/BROWSER)")
    options = parser.parse_args()
    (pictures := options.pictures or Path("build", options.browser)).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, browser(options.browser, Path(folder)) as tab:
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
                error.add_note("\n".join(["The console:", *tab.errors()]))
                raise
    print(f"All passed. Look at the pictures in {pictures}.")


if __name__ == "__main__":
    main()
