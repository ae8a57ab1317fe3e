"""Sharing and inviting. Headless Chromium has no share sheet, so one is put in its place."""

import pytest
from playwright.sync_api import expect

from loveletter.app.transfer.qr_code import qr_rows
from tests.browser.platform.probing import act, python, until

ADDRESS = "https://friends.invalid/letter/"
PICTURE = r"await device.share_picture('result.png', b'\x89PNG\xff')"
LINK = f"await device.share_link('情書', '{ADDRESS}')"
# Each call meets the next of the errors, or succeeds once they have run out.
SHEET = """(errors) => {
    window.shared = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] = [], title, url }) => {
        if (errors.length) throw new DOMException("", errors.shift());
        shared.push(file ? [file.name, file.type, await file.bytes().then(Array.from)] : [title, url]);
    };
}"""
SHARED = {PICTURE: ["result.png", "image/png", list(b"\x89PNG\xff")], LINK: ["情書", ADDRESS]}
each_kind = pytest.mark.parametrize("call", SHARED, ids=["picture", "link"])


@pytest.fixture(autouse=True)
def downloads(page):
    started = []

    def note(download):
        started.append(download)

    page.on("download", note)
    yield started
    page.remove_listener("download", note)
    page.evaluate("delete navigator.share, delete navigator.canShare, delete navigator.clipboard")


def expect_nothing_else(page, downloads):
    until(page, "status.value in ('None', 'False')")
    expect(page.locator("#sheet")).to_be_hidden()
    assert not downloads


@each_kind
@pytest.mark.parametrize("errors", [[], ["NotAllowedError"]], ids=["at once", "after the touch has lapsed"])
def test_it_reaches_the_share_sheet(page, downloads, call, errors):
    page.evaluate(SHEET, errors)
    act(page, call)
    if errors:
        page.locator("#sheet div button").tap()
    expect_nothing_else(page, downloads)
    assert page.evaluate("shared") == [SHARED[call]]


@each_kind
@pytest.mark.parametrize("error", ["AbortError", "NotAllowedError"], ids=["the system's", "the page's"])
def test_a_cancelled_sheet_does_nothing(page, downloads, call, error):
    page.evaluate(SHEET, [error])
    act(page, call)
    if error == "NotAllowedError":
        page.locator("#sheet form button").tap()
    expect_nothing_else(page, downloads)
    assert page.evaluate("shared") == []


@pytest.mark.parametrize("errors", [None, ["DataError"]], ids=["no sheet", "a failing one"])
def test_a_picture_that_cannot_be_shared_is_saved(page, errors):
    if errors:
        page.evaluate(SHEET, errors)
    with page.expect_download() as download:
        act(page, PICTURE)
    assert download.value.suggested_filename == "result.png"
    assert download.value.path().read_bytes() == b"\x89PNG\xff"


@pytest.mark.parametrize("secure", [True, False], ids=["https", "plain http"])
def test_without_a_sheet_a_link_is_copied(page, secure):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("(window.board = navigator.clipboard).writeText('something else')")
    if not secure:
        page.evaluate("void Object.defineProperty(navigator, 'clipboard', { configurable: true })")
    act(page, LINK)
    until(page, "status.value == 'True'")
    assert page.evaluate("board.readText()") == ADDRESS


def test_loopback_is_no_address_for_a_friend(page):
    assert python(page, "device.info.address") == ""


def test_the_qr_code_is_made_in_the_browser_and_not_before_it_is_asked_for(page):
    invitation = "__import__('importlib').import_module('loveletter.app.transfer.qr_code')"
    assert python(page, f"{invitation} and 'segno' in __import__('sys').modules") is False
    assert python(page, f"{invitation}.qr_rows('{ADDRESS}')") == qr_rows(ADDRESS)
