"""What the device does differently on an iPhone or an iPad."""

import pytest
from playwright.sync_api import expect

from tests.browser.devices.conditions import STANDALONE_IOS
from tests.browser.harness import Browser, wait_for_app
from tests.browser.host import Host
from tests.browser.platform.probing import act, python, until


@pytest.fixture(scope="module")
def iphone(playwright, probe_site, tmp_path_factory):
    profile = tmp_path_factory.mktemp("profile")
    with (
        Host(probe_site) as host,
        Browser(playwright, profile, condition=STANDALONE_IOS, stores=False) as browser,
    ):
        yield browser, browser.open(host.url)


@pytest.fixture
def page(iphone):
    browser, page = iphone
    yield page
    browser.check()


def test_it_has_the_systems_text_size_no_vibration_and_an_opaque_status_bar(page):
    assert python(page, "device.info.text_scale") == pytest.approx(19 / 17)
    assert python(page, "device.info.vibrates, device.info.install") == (False, "none")
    expect(page.locator("meta[name$=status-bar-style]")).to_have_attribute("content", "black")


@pytest.mark.parametrize(("error", "shared"), [(None, [["match.json", "情書"]]), ("AbortError", [])])
def test_an_export_is_shared_and_a_cancel_is_no_error(page, error, shared):
    page.evaluate("(error) => void ([window.shareError, window.shared] = [error, []])", error)
    act(page, "await device.save_file('match.json', '情書')")
    page.get_by_role("dialog").get_by_text("match.json").tap()
    until(page, "status.value == 'None'")
    assert page.evaluate("shared") == shared


def test_a_share_that_fails_can_be_tried_again(page):
    page.evaluate("void ([window.shareError, window.shared] = ['DataError', []])")
    act(page, "await device.save_file('match.json', '情書')")
    button = page.get_by_role("dialog").get_by_text("match.json")
    button.tap()
    page.evaluate("window.shareError = null")
    button.tap()
    until(page, "status.value == 'None'")
    assert page.evaluate("shared.length") == 1


def test_a_sound_that_follows_a_touch_is_heard(page, probe_site):
    page.evaluate("void (AudioBufferSourceNode.prototype.start = () => (window.heard = true))")
    sound = min((probe_site / "assets/sounds").glob("*.wav")).stem
    act(page, f"device.play('{sound}')")
    page.wait_for_function("window.heard")


def test_an_ipad_starts_from_a_copy_of_memory_that_is_marked_as_its_own_and_is_told_how_to_install(ipad):
    ipad.page.reload()
    wait_for_app(ipad.page)
    assert ipad.page.evaluate("performance.getEntriesByName('python')[0].detail.remembered")
    keys = "caches.open(`loveletter-memory:${location.href}`).then(async (it) => (await it.keys())[0].url)"
    assert "touch=true" in ipad.page.evaluate(keys)
    ipad.press("install.short")
    ipad.read("install.open")
