"""The device layer, through a real page."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import Host, hide, show, type_into, wait_for_app
from tests.browser.platform.probing import PROBE, picture, python, until

NIGHT, HAND = (0x0F, 0x1A, 0x2E), (255, 0, 0)


def test_storage_writes_all_or_nothing(page):
    assert python(page, "await device.storage.read('a')") is None
    assert python(page, "await device.storage.write({'a': '情\\ud800', 'b': '1'}, {'a': None})") is None
    assert python(page, "await device.storage.write({'b': '2', 'c': '2'}, {'b': '1', 'a': None})") == (
        "raised Conflict"
    )
    assert python(page, "[await device.storage.read(key) for key in 'abc']") == ["情\ud800", "1", None]
    assert python(page, "await device.storage.write({'a': None, 'b': '3'}, {'b': '1'})") is None
    assert python(page, "[await device.storage.read(key) for key in 'ab']") == [None, "3"]


def test_a_write_that_fails_halfway_changes_nothing(page):
    python(page, "await device.storage.write({'first': 'old'})")
    page.evaluate("""() => {
        const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (text, key) {
            if (key !== "second") return put.call(this, text, key);
            IDBObjectStore.prototype.put = put;
            throw new DOMException("full", "QuotaExceededError");
        };
    }""")
    assert (
        python(page, "await device.storage.write({'first': 'new', 'second': 'new'})") == "raised StorageError"
    )
    assert python(page, "await device.storage.read('first')") == "old"


def test_of_two_tabs_only_one_wins_and_the_other_is_told(running):
    browser, host, first = running
    second = browser.open(host.url)
    assert python(second, "await device.storage.write({'turn': 'second'}, {'turn': None})") is None
    until(first, "'stored' in signals")
    assert python(first, "await device.storage.write({'turn': 'first'}, {'turn': None})") == "raised Conflict"
    assert "stored" not in python(second, "signals")
    second.close()


def show_hand(page):
    python(page, "setattr(hand, 'visible', True)")
    expect(page.get_by_text("Secret hand")).to_be_visible()
    page.evaluate("async () => { for (let i = 0; i < 5; i++) await new Promise(requestAnimationFrame); }")
    assert picture(page).getpixel((300, 60)) == HAND


@pytest.mark.parametrize(
    "leave",
    [
        "dispatchEvent(new Event('pagehide'))",
        "document.dispatchEvent(new Event('freeze'))",
        "dispatchEvent(new Event('blur'))",
    ],
)
def test_the_page_covers_a_hand_without_waiting_for_python(page, leave):
    show_hand(page)
    python(page, "options.update(lift=False) or signals.clear()")
    page.evaluate(leave)
    assert picture(page).getcolors() == [(360 * 640, NIGHT)]
    assert page.locator("body").aria_snapshot() == ""
    assert [signal for signal in python(page, "signals") if signal != "facts"] == ["hidden"]
    python(page, "options.update(lift=True) or hear('hidden')")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.get_by_role("button", name="Act")).to_be_visible()


# Reads the canvas in the very task in which the curtain rises.
WATCH_RISE = """() => {
    window.risen = new Promise((resolve) => {
        const curtain = document.getElementById("curtain");
        new MutationObserver((_, observer) => {
            if (!curtain.hidden) return;
            observer.disconnect();
            const copy = new OffscreenCanvas(360, 640).getContext("2d");
            copy.drawImage(document.querySelector("flt-glass-pane").shadowRoot.querySelector("canvas"), 0, 0);
            const spoken = document.body.innerHTML.includes("Secret hand");
            resolve([[...copy.getImageData(300, 60, 1, 1).data], spoken]);
        }).observe(curtain, { attributes: true });
    });
}"""


def assert_no_old_frame_on_return(page):
    show_hand(page)
    page.evaluate(WATCH_RISE)
    hide(page)
    until(page, "not hand.visible")
    expect(page.locator("#curtain")).to_be_visible()
    show(page)
    assert page.evaluate("risen") == [[*NIGHT, 255], False]


def test_the_curtain_rises_only_on_a_drawn_public_screen(page):
    for _ in range(3):
        assert_no_old_frame_on_return(page)


def test_the_curtain_rises_when_nothing_needed_drawing(page):
    hide(page)
    show(page)
    expect(page.get_by_role("button", name="Act")).to_be_visible()


def test_a_lift_does_not_answer_for_a_later_hiding(page):
    python(page, "signals.clear()")
    hide(page)
    until(page, "signals")
    python(page, "options.update(lift=False)")
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    show(page, wait=False)
    page.evaluate("async () => { for (let i = 0; i < 30; i++) await new Promise(requestAnimationFrame); }")
    expect(page.locator("#curtain")).to_be_visible()
    python(page, "options.update(lift=True) or device.lift_curtain()")
    expect(page.locator("#curtain")).to_be_hidden()


def test_a_keyboard_taking_the_focus_covers_nothing(page):
    type_into(page, "Name", "Mei")
    assert page.evaluate("dispatchEvent(new Event('blur')), document.getElementById('curtain').hidden")
    page.evaluate("dispatchEvent(new Event('focus')), document.activeElement.blur()")


def act(page, expression):
    python(page, f"options.update(tap={expression!r})")
    page.get_by_role("button", name="Act").tap()


@pytest.fixture(params=["at once", "through the sheet"])
def touch_again(request, page):
    """Safari lets nothing but a touch itself open a picker or start a download."""
    if request.param == "at once":
        yield lambda: None
        return
    page.evaluate(
        "Object.defineProperty(navigator, 'vendor', {value: 'Apple Computer, Inc.', configurable: true}), 0"
    )
    yield lambda: page.locator("#sheet a, #sheet input").tap()
    page.evaluate("delete navigator.vendor")
    expect(page.locator("#sheet")).to_be_hidden()


def test_saving_a_file(page, touch_again):
    with page.expect_download() as download:
        act(page, "await device.save_file('match.json', '情書\\n')")
        touch_again()
    assert download.value.suggested_filename == "match.json"
    assert download.value.path().read_bytes() == "情書\n".encode()


@pytest.mark.parametrize(("content", "read"), [(b"\xff\xfe\x00abcdef", b"\xff\xfe\x00ab"), (b"", b"")])
def test_opening_a_file_reads_one_byte_past_the_limit(page, touch_again, content, read):
    python(page, "setattr(status, 'value', '')")
    with page.expect_file_chooser() as chooser:
        act(page, "await device.open_file(4)")
        touch_again()
    chooser.value.set_files({"name": "match.json", "mimeType": "text/plain", "buffer": content})
    until(page, f"status.value == {repr(read)!r}")


def test_a_cancelled_picker_gives_no_file(page):
    with page.expect_file_chooser() as chooser:
        act(page, "await device.open_file(4)")
    chooser.value.element.dispatch_event("cancel")
    until(page, "status.value == 'None'")


def test_the_screen_is_kept_awake_again_after_hiding(page):
    page.evaluate("""() => {
        window.locks = [];
        navigator.wakeLock.request = async () => {
            const lock = { held: true, release: async () => ((lock.held = false), lock.onrelease()) };
            return locks.push(lock), lock;
        };
    }""")
    python(page, "device.keep_awake(True)")
    hide(page)
    page.evaluate("locks[0].release()")
    show(page)
    assert page.evaluate("locks.map((lock) => lock.held)") == [False, True]
    python(page, "device.keep_awake(False)")
    page.wait_for_function("!locks[1].held")


def test_sound_vibration_and_announcements_reach_the_browser(page, probe_site):
    page.evaluate("""() => {
        navigator.vibrate = (pattern) => (window.felt = pattern);
        navigator.storage.persist = async () => (window.persisted = true);
        AudioBufferSourceNode.prototype.start = function () { window.heard = this.buffer.duration; };
    }""")
    sound = min((probe_site / "assets/sounds").glob("*.wav")).stem
    act(page, f"device.vibrate((20, 40)), device.play('{sound}'), device.ask_to_persist()")
    page.wait_for_function("window.heard > 0 && String(window.felt) === '20,40' && window.persisted")
    python(page, "device.announce('<b>Mei</b> is out'), device.set_language('zh_TW')")
    expect(page.locator("#announcements[aria-live]")).to_have_text("<b>Mei</b> is out")
    assert page.evaluate("document.documentElement.lang") == "zh-TW"


def test_rare_imports_work(page):
    encoded = "['情'.encode(codec) for codec in ('utf-16-le', 'utf-32-be', 'cp950', 'gbk')]"
    assert python(page, encoded) == eval(encoded)
    assert python(page, "__import__('unicodedata').normalize('NFKC', 'Ａ')") == "A"
    assert python(page, "__import__('gettext').c2py('n != 1')(2)") == 1
    assert python(page, "__import__('traceback').format_exception(ValueError('x'))") == ["ValueError: x\n"]
    assert python(page, "getattr(ft, 'Cupertino' + 'Slider')(value=0.5).value") == 0.5
    assert (
        python(page, "str(__import__('xml.dom.minidom').dom.minidom.parseString('<a/>').firstChild.tagName)")
        == "a"
    )


def test_back_is_signalled_while_caught_and_leaves_otherwise(launch, probe_host):
    page = launch().open(probe_host.url + "#/hand")
    assert page.url == probe_host.url
    python(page, "device.catch_back(True)")
    for count in (1, 2):
        page.wait_for_function("navigation.currentEntry.index === 1")
        page.evaluate("history.back()")
        until(page, f"signals.count('back') == {count}")
    page.wait_for_function("navigation.currentEntry.index === 1")
    page.evaluate("location.hash = '/hand'")
    page.wait_for_function("navigation.currentEntry.index === 1 && !location.hash")
    assert python(page, "signals.count('back'), page.route") == (2, "/")

    page.reload()
    wait_for_app(page)
    python(page, "device.catch_back(False)")
    page.wait_for_function("navigation.currentEntry.index === 0")
    assert "back" not in python(page, "signals")
    page.go_back()
    assert page.url == "about:blank"


def test_facts_follow_the_browser(launch, probe_host):
    browser = launch(locale="zh-TW", reduced_motion=True, text_scale=2)
    # As on Android, where Flutter's accessibility tree is harder to turn on.
    browser.context.add_init_script("""
        Object.defineProperty(navigator, "userAgent", { value: `${navigator.userAgent} Android` });
        Object.defineProperty(navigator, "platform", { value: "Linux armv81" });
    """)
    page = browser.open(probe_host.url)
    assert page.evaluate("document.documentElement.lang") == "zh-TW"
    assert python(page, "device.facts[:4]") == (("zh-TW",), True, 2, (0, 0, 0, 0))
    doubled = page.get_by_text("version first").bounding_box()["height"]
    page.evaluate("document.documentElement.style.fontSize = '16px'")
    page.emulate_media(reduced_motion="no-preference")
    page.context.new_cdp_session(page).send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 44}})
    until(page, "device.facts[1:4] == (False, 1, (0, 44, 0, 0)) and 'facts' in signals")
    assert page.get_by_text("version first").bounding_box()["height"] == pytest.approx(doubled / 2, abs=1)
    assert "viewport-fit=cover" in page.locator("meta[name=viewport]").get_attribute("content")


def test_storage_that_is_full_refused_or_silent_raises(launch, probe_host):
    browser = launch()
    page = browser.visit(probe_host.url + "manifest.json")
    quota = {"origin": f"http://127.0.0.1:{probe_host.port}", "quotaSize": 1000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    browser.excuse("favicon.ico", "[Qq]uota")
    page = browser.open(probe_host.url)
    big = "await device.storage.write({'a': __import__('os').urandom(99999).hex()})"
    assert python(page, big) == "raised StorageError"
    until(page, "device.facts.offline == 'unavailable'")

    for opening in ("throw new DOMException('no', 'SecurityError')", "return {}"):
        page.add_init_script(f"indexedDB.open = () => {{ {opening} }}")
        page.reload()
        wait_for_app(page)
        assert python(page, "await device.storage.read('a')") == "raised StorageError"
        assert python(page, "await device.storage.write({'a': '1'})") == "raised StorageError"


def test_inside_the_android_shell_with_the_javascript_client_alone(launch, build):
    with Host(build("shell", entry=PROBE, clients=["js"]), path="/") as host:
        browser = launch()
        browser.context.add_init_script("""
            window.asked = [];
            const get = (_, name) => (...texts) => asked.push([name, ...texts]);
            window.LoveLetterShell = new Proxy({}, { get });
        """)
        page = browser.open(host.url)
        python(page, "device.keep_awake(True), device.vibrate([20, 40, 20]), device.catch_back(True)")
        python(page, "await device.save_file('match.json', '情')")
        assert page.evaluate("asked") == [
            ["keepAwake", "1"],
            ["vibrate", "20,40,20"],
            ["catchBack", "1"],
            ["saveFile", "match.json", "情"],
        ]
        page.evaluate("['back', 'hidden', 'visible'].forEach((signal) => loveLetterSignal(signal))")
        until(page, "[signal for signal in signals if signal != 'facts'] == ['back', 'hidden']")
        expect(page.locator("#curtain")).to_be_hidden()
        assert_no_old_frame_on_return(page)
        assert python(page, "device.facts.offline, device.facts.install") == ("ready", "none")
        assert page.evaluate("navigator.serviceWorker.getRegistrations().then((all) => all.length)") == 0
