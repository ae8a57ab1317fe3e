"""Files, the senses, Back and what the browser says of itself, through a real page."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import hide, show, wait_for_app
from tests.browser.platform.probing import act, python, until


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
    with page.expect_file_chooser() as chooser:
        act(page, "await device.open_file(4)")
        touch_again()
    chooser.value.set_files({"name": "match.json", "mimeType": "text/plain", "buffer": content})
    until(page, f"status.value == {repr(read)!r}")


def test_a_file_of_sixty_megabytes_goes_out_and_comes_back(page):
    python(page, "options.update(text='情書 and letters\\n' * 3_200_000)")
    with page.expect_download() as download:
        act(page, "await device.save_file('all.jsonl', options['text'])")
        # On a slow machine the touch has lapsed by now, and the sheet is offered.
        page.evaluate("""() => {
            window.toucher = setInterval(() => document.querySelector("#sheet[open] a")?.click(), 200);
        }""")
    page.evaluate("clearInterval(toucher)")
    assert download.value.path().stat().st_size == 60_800_000
    with page.expect_file_chooser() as chooser:
        act(page, "await device.open_file(64 << 20) == options.pop('text').encode()")
    chooser.value.set_files(download.value.path())
    until(page, "status.value == 'True'")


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
    act(page, f"device.vibrate((20, 40)), device.play('{sound}'), await device.persist()")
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
    assert python(page, "str(__import__('fractions').Fraction(2, 4))") == "1/2"


def test_back_is_signalled_while_caught_and_leaves_otherwise(probe):
    page = probe.launch(stores=False).open(probe.url + "#/hand")
    assert page.url == probe.url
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


def test_the_info_follows_the_browser(probe):
    browser = probe.launch(locale="zh-TW", reduced_motion=True, stores=False)
    # As on Android, where Flutter's accessibility tree is harder to turn on.
    browser.context.add_init_script("""
        Object.defineProperty(navigator, "userAgent", { value: `${navigator.userAgent} Android` });
        Object.defineProperty(navigator, "platform", { value: "Linux armv81" });
    """)
    page = browser.open(probe.url)
    assert page.evaluate("document.documentElement.lang") == "zh-TW"
    assert python(page, "device.info[:4]") == (("zh-TW",), True, 1, (0, 0, 0, 0))
    assert python(page, "device.info.vibrates, device.info.resumed") == (True, False)
    line = page.get_by_text("version first").locator("..")  # the span's own box is rounded from a system font
    plain = line.bounding_box()["height"]

    def expect_text_scale(total):
        until(page, f"device.info.text_scale == {total}")
        for _ in range(100):
            if line.bounding_box()["height"] == pytest.approx(total * plain, abs=1):
                return
            page.wait_for_timeout(100)
        pytest.fail(f"Flutter does not enlarge text by {total}")

    system = page.context.new_cdp_session(page)
    system.send("Emulation.setEmulatedOSTextScale", {"scale": 1.25})
    until(page, "1.2 < device.info.text_scale < 1.4")  # Chromium has its own steps
    expect_text_scale(larger := python(page, "device.info.text_scale"))
    for setting, total in [(1.25, 1.25 * larger), (2, 2), (0.5, 1)]:
        python(page, f"device.scale_text({setting})")
        expect_text_scale(total)

    page.emulate_media(reduced_motion="no-preference")
    system.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"top": 44}})
    until(page, "device.info[1:4] == (False, 1, (0, 44, 0, 0)) and 'info' in signals")
    assert "viewport-fit=cover" in page.locator("meta[name=viewport]").get_attribute("content")
