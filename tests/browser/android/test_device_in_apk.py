"""The whole way between Python and Android: the device layer, the page, and the shell's own bytecode."""

import functools

import pytest
from playwright.sync_api import expect

from loveletter.packaging.android import SigningKey, build_apk
from loveletter.packaging.web import build_site
from tests.browser.android.webview import WebView
from tests.browser.harness import Browser
from tests.browser.platform.probing import PROBE, python, until
from tests.packaging.android.jvm import translate
from tests.packaging.android.phone import Phone

pytestmark = pytest.mark.android
ADDRESS = "https://example.org/letter/"


@pytest.fixture(scope="module")
def view(playwright, tmp_path_factory):
    folder = tmp_path_factory.mktemp("probe")
    apk = folder / "probe.apk"
    write_site = functools.partial(build_site, entry=PROBE, clients=["js"], address=ADDRESS)
    build_apk(apk, SigningKey(folder / "key.p12"), write_site)
    with Phone(apk, translate(apk, folder)) as phone, Browser(playwright, folder / "profile") as browser:
        yield WebView(browser, phone)


def test_staying_awake_and_vibrating_reach_android(view):
    python(view.page, "device.vibrate([20, 40, 20]), device.keep_awake(True)")
    view.until(lambda: view.phone.awake)
    view.phone.wait(100)
    assert view.phone.taps == [0, 60]


def test_back_reaches_python(view):
    python(view.page, "device.catch_back(True)")
    view.live("onBackPressed")
    until(view.page, "'back' in signals")
    assert not view.phone.has_left


def test_leaving_covers_the_page_at_once_and_tells_python(view):
    python(view.page, "options.update(lift=False), signals.clear()")
    view.live("onPause", "onStop")
    assert view.page.locator("#curtain").is_visible()
    until(view.page, "'hidden' in signals")
    view.live("onResume")
    python(view.page, "device.lift_curtain()")
    expect(view.page.locator("#curtain")).to_be_hidden()


def test_an_export_reaches_the_chosen_file(view, tmp_path):
    python(view.page, "await device.save_file('match.json', '情書 🌹\\n')")
    view.until(lambda: view.phone.picker)
    view.phone.pick(tmp_path / "match.json")
    assert (tmp_path / "match.json").read_text("utf-8") == "情書 🌹\n"


def test_a_picture_and_the_address_given_at_build_time_reach_the_share_sheet(view):
    python(view.page, "await device.share_picture('result.png', bytes(range(256)) * 999)")
    view.until(lambda: view.phone.shared)
    assert view.phone.receive_picture().data == bytes(range(256)) * 999
    assert python(view.page, "await device.share_link('情書', device.info.address)") is False
    view.until(lambda: view.phone.shared.extras.get("android.intent.extra.TEXT") == ADDRESS)


def test_an_import_survives_the_trip_to_the_picker(view):
    python(view.page, "options.update(lift=True, tap='await device.open_file(100)')")
    with view.page.expect_file_chooser() as chooser:
        view.page.get_by_role("button", name="Act").tap()
    view.live("onPause", "onStop", "onResume")
    chooser.value.set_files({"name": "match.json", "mimeType": "text/plain", "buffer": b"{}"})
    until(view.page, "status.value == repr(b'{}')")


def test_names_get_their_fonts_from_the_apk(view):
    python(view.page, "names.controls.append(ft.Text('陶喆 김민준 🌹'))")
    view.until(lambda: {"names.woff2", "emoji.woff2"} <= {url.rpartition("/")[2] for url in view.served})
