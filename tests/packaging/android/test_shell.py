"""The shell's own bytecode, run against the model of Android in phone.py."""

import base64
import re
from urllib.parse import urlsplit

import pytest

from tests.packaging.android.inspection import output_of
from tests.packaging.android.phone import Phone
from tests.packaging.android.small_site import FILES

pytestmark = pytest.mark.android
HOME = "https://appassets.androidplatform.net/"  # changing it would lose every installed app's saves
FLAG_SECURE = 0x2000


def signals(phone):
    return [re.search(r"loveLetterSignal\('(\w+)'\)", script)[1] for script in phone.scripts]


def test_it_opens_the_site_with_scripts_storage_and_the_bridge(phone):
    assert phone.web.told["loadUrl"] == (HOME,)
    assert phone.frame.told["addView"] == (phone.web,)
    assert phone.web.told["addJavascriptInterface"][1] == "LoveLetterShell"
    settings = phone.parts["getSettings"].told
    assert settings["setJavaScriptEnabled"] == settings["setDomStorageEnabled"] == (True,)
    assert settings["setAllowFileAccess"] == (False,)


def test_the_window_is_hidden_from_screenshots_and_clear_of_the_system_bars(phone):
    assert phone.parts["getWindow"].told["addFlags"] == (FLAG_SECURE,)
    assert phone.frame.told["setFitsSystemWindows"] == (True,)


@pytest.mark.parametrize("from_worker", [False, True])
def test_every_file_is_served_with_its_type(phone, from_worker):
    for address, name, kind in [
        ("", "index.html", "text/html"),
        ("?again#/table", "index.html", "text/html"),
        ("worker.mjs", "worker.mjs", "text/javascript"),
        ("python/pyodide.asm.wasm?v=1", "python/pyodide.asm.wasm", "application/wasm"),
        (".hidden/_notes", ".hidden/_notes", "application/octet-stream"),
    ]:
        assert phone.fetch(HOME + address, from_worker=from_worker) == (200, kind, FILES[name])


def test_nothing_but_the_site_is_served(phone):
    inside = [
        HOME + name
        for name in ("nothing.js", "sw.js", "python", "../site.properties", "%2e%2e/site.properties")
    ]
    for address in [*inside, "https://elsewhere.invalid/index.html", f"{HOME[:-1]}.invalid/index.html"]:
        assert phone.fetch(address) == (404, "text/plain", b"")


def test_the_pages_own_memory_is_left_to_the_webview(phone):
    assert phone.fetch("data:image/svg+xml,<svg/>") is None
    assert phone.fetch(f"blob:{HOME}1234") is None


def test_the_page_may_reload_but_not_leave(phone):
    assert phone.tell_client("shouldOverrideUrlLoading", phone.request(HOME)) is False
    assert phone.tell_client("shouldOverrideUrlLoading", phone.request("https://elsewhere.invalid/")) is True


def test_back_goes_to_the_page_while_it_catches_and_otherwise_leaves(phone):
    phone.page_calls("catchBack", "1")
    phone.live("onBackPressed")
    assert (signals(phone), phone.has_left) == (["back"], False)
    phone.page_calls("catchBack", "0")
    phone.live("onBackPressed")
    assert (signals(phone), phone.has_left) == (["back"], True)


def test_the_screen_stays_awake_while_the_page_asks(phone):
    phone.page_calls("keepAwake", "1")
    assert phone.awake
    phone.page_calls("keepAwake", "0")
    assert not phone.awake


def test_a_new_page_starts_with_back_free_and_the_screen_able_to_sleep(phone):
    phone.page_calls("catchBack", "1")
    phone.page_calls("keepAwake", "1")
    phone.tell_client("onPageStarted", HOME, None)
    phone.live("onBackPressed")
    assert (phone.has_left, phone.awake) == (True, False)


@pytest.mark.parametrize(
    ("pattern", "taps"),
    [("20", [0]), ("20,40,20", [0, 60]), ("0,50,10", [50]), ("", []), ("20,soon,20", [0])],
)
def test_each_pulse_of_a_vibration_is_one_tap(phone, pattern, taps):
    phone.page_calls("vibrate", pattern)
    phone.wait(1000)
    assert phone.taps == taps


def test_back_from_the_background_nothing_shows_until_the_page_is_redrawn(phone):
    phone.live("onPause")
    assert signals(phone) == ["hidden"]
    phone.live("onStop", "onResume")
    assert (signals(phone), phone.showing) == (["hidden", "visible"], False)
    phone.redraw()
    assert phone.showing


def test_a_webview_that_never_reports_a_redraw_is_shown_in_the_end(phone):
    phone.live("onPause", "onStop", "onResume")
    phone.wait(2000)
    assert phone.showing


def test_a_late_reveal_does_not_undo_leaving_again(phone):
    phone.live("onPause", "onStop", "onResume", "onPause", "onStop")
    phone.redraw()
    assert not phone.showing
    phone.wait(1000)
    phone.live("onResume")
    phone.wait(1000)
    assert not phone.showing


def test_a_dead_renderer_is_replaced_at_once_in_front(phone):
    dead = phone.web
    assert phone.tell_client("onRenderProcessGone", None) is True
    assert "destroy" in dead.told
    assert phone.web is not dead
    assert phone.web.told["loadUrl"] == (HOME,)


def test_a_renderer_killed_in_the_background_is_replaced_on_return(phone):
    phone.live("onPause", "onStop", "onResume", "onPause", "onStop")
    phone.tell_client("onRenderProcessGone", None)
    phone.wait(5000)
    assert len(phone.webviews) == 1
    phone.live("onResume")
    assert (len(phone.webviews), phone.showing) == (2, True)


def test_closing_the_app_frees_the_webview(phone):
    phone.live("onPause", "onStop", "onDestroy")
    assert "destroy" in phone.web.told


@pytest.mark.parametrize("modes", [{"w", "wt"}, {"w"}], ids=["storage", "cloud drive"])
def test_export_writes_utf8_where_the_user_chooses(phone, tmp_path, modes):
    phone.write_modes = modes
    phone.page_calls("beginFile")
    phone.page_calls("addText", "from a page that was reloaded")
    phone.page_saves("match.jsonl", "小明", " 🌹\n")
    assert phone.picker.told["newIntent"] == ("android.intent.action.CREATE_DOCUMENT",)
    assert phone.picker.told["putExtra"] == ("android.intent.extra.TITLE", "match.jsonl")
    phone.pick(tmp_path / "chosen")
    assert ((tmp_path / "chosen").read_text("utf-8"), phone.toasts) == ("小明 🌹\n", [])


def test_a_cancelled_export_is_silent_and_a_failed_one_is_not(phone, tmp_path):
    phone.page_saves("match.jsonl", "{}")
    phone.pick(None)
    assert phone.toasts == []
    phone.write_modes = set()
    phone.page_saves("match.jsonl", "{}")
    phone.pick(tmp_path / "chosen")
    assert phone.toasts == ["not_saved"]


def test_an_export_says_so_if_android_ended_the_app_behind_the_picker(phone, apk, class_path, tmp_path):
    phone.page_saves("match.jsonl", "{}")
    with Phone(apk, class_path) as restarted:
        restarted.picker = phone.picker
        restarted.pick(tmp_path / "chosen")
        assert restarted.toasts == ["not_saved"]


@pytest.mark.parametrize("chosen", ["match.jsonl", None])
def test_import_answers_the_input_exactly_once(phone, chosen):
    answers = phone.touch_file_input()
    assert phone.picker.told["newIntent"] == ("android.intent.action.OPEN_DOCUMENT",)
    assert phone.picker.told["setType"] == ("*/*",)
    phone.pick(chosen)
    phone.touch_file_input()
    assert answers == [chosen]


def test_a_device_without_a_picker_says_so_and_frees_the_input(phone):
    phone.has_picker = False
    assert phone.touch_file_input() == [None]
    phone.page_saves("match.jsonl", "{}")
    assert phone.toasts == ["no_picker", "no_picker"]


def test_a_shared_picture_can_be_read_by_the_chosen_app(phone, apk):
    addresses = set()
    for png in (bytes(range(256)) * 9, b"a shorter one"):
        phone.page_calls("sharePicture", "情書 3/1.png", base64.b64encode(png).decode())
        assert phone.shared.told["newIntent"] == ("android.intent.action.SEND",)
        assert phone.shared.told["setType"] == ("image/png",)
        columns = {"_display_name": "情書 3/1.png", "_size": len(png)}
        assert phone.receive_picture() == ("image/png", columns, png)
        addresses.add(urlsplit(phone.shared.extras["android.intent.extra.STREAM"].text))
    first, _ = addresses
    manifest = output_of("aapt2", "dump", "xmltree", "--file", "AndroidManifest.xml", apk)
    provider = dict(re.findall(r'android:(\w+)\S*?="?([\w.]+)', manifest.partition("E: provider")[2]))
    assert (first.scheme, first.netloc) == ("content", provider["authorities"])
    assert (provider["exported"], provider["grantUriPermissions"]) == ("false", "true")


def test_a_link_goes_to_the_share_sheet(phone):
    phone.page_calls("shareLink", "情書", "https://example.org/letter/")
    assert phone.shared.told["setType"] == ("text/plain",)
    assert phone.shared.extras == {
        "android.intent.extra.SUBJECT": "情書",
        "android.intent.extra.TEXT": "https://example.org/letter/",
    }


def test_a_share_that_cannot_be_made_says_so(phone):
    phone.cache.cleanup()
    phone.page_calls("sharePicture", "result.png", "AAAA")
    phone.has_share_sheet = False
    phone.page_calls("shareLink", "情書", "https://example.org/letter/")
    assert (phone.shared, phone.toasts) == (None, ["not_shared"] * 2)
