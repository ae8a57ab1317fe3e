"""The device made of Flet's services, as under `flet run`. Flet's web client stands in for a phone's."""

import os
import socket
import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.harness import START_MS

APP = """
import flet as ft
from loveletter.table.storage.texts import Conflict
from loveletter.platform.connect import connect

async def main(page):
    device = await connect(page)
    device.listen(lambda signal: page.add(ft.Text(f"signal {signal} {device.info.text_scale:.1f}")))
    device.vibrate([20, 40, 20])
    device.announce("Hello")
    try:
        await device.storage.write({"a": "情", "b": None}, {"a": None})
        outcome = "written"
    except Conflict:
        outcome = "conflict"
    kept = await device.storage.read("a") == "情"
    page.add(ft.Text(f"{outcome} {kept} {device.info.languages[0]} {device.info.reduced_motion}"))

    async def share():
        copied = await device.share_link("Love Letter", "https://friends.invalid/")
        await device.share_picture("result.png", b"picture")
        page.add(ft.Text(f"copied {copied}"))

    page.add(ft.Button("Share", on_click=share))

ft.run(main, view=ft.AppView.WEB_BROWSER, no_cdn=True, host="127.0.0.1", port=PORT)
"""
NO_RIVE = """HTMLBodyElement.prototype.append = function (...nodes) {
    Element.prototype.append.apply(this, nodes.filter((node) => !/rive_native/.test(node.src)));
}"""


def enable_semantics(page):
    page.locator("flt-semantics-placeholder").dispatch_event("click", timeout=START_MS)


def test_storage_facts_text_size_sharing_and_hiding(launch, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (tmp_path / "app.py").write_text(APP.replace("PORT", str(port)), "utf-8")
    # With this setting Flet prints its address and opens no browser.
    settings = {**os.environ, "FLET_DISPLAY_URL_PREFIX": "serving", "FLET_SERVER_IP": "127.0.0.1"}
    command = [sys.executable, "-u", "app.py"]
    with subprocess.Popen(command, cwd=tmp_path, env=settings, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert any(line.startswith("serving") for line in server.stdout)
            browser = launch(locale="zh-TW", reduced_motion=True, text_scale=1.5)
            browser.context.add_init_script(NO_RIVE)
            page = browser.visit(f"http://127.0.0.1:{port}/")
            enable_semantics(page)
            expect(page.get_by_text("written True zh-TW True")).to_be_visible(timeout=START_MS)
            page.evaluate("sessionStorage.clear()")  # or Flet resumes the same session
            page.reload()
            enable_semantics(page)
            expect(page.get_by_text("conflict True zh-TW True")).to_be_visible(timeout=START_MS)
            browser.context.grant_permissions(["clipboard-read", "clipboard-write"])
            with page.expect_download() as download:  # there is no share sheet here
                page.get_by_role("button", name="Share").tap()
            assert download.value.path().read_bytes() == b"picture"
            expect(page.get_by_text("copied True")).to_be_visible()
            assert page.evaluate("navigator.clipboard.readText()") == "https://friends.invalid/"
            page.evaluate("dispatchEvent(new Event('blur'))")
            expect(page.get_by_text("signal hidden 1.5")).to_be_visible()
            browser.close()
        finally:
            server.kill()
