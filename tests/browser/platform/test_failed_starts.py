"""A start that fails says why, in the player's language, and offers to try again."""

import polib
from playwright.sync_api import expect

from loveletter.resources import ASSETS
from tests.browser.harness import START_MS, wait_for_app
from tests.browser.host import Host


def sentence(language, key):
    return polib.pofile(ASSETS.parent / f"loveletter/text/locales/{language}.po").find(key).msgstr


def expect_reason(page, text):
    expect(page.get_by_role("alert")).to_have_text(text, timeout=START_MS)


def test_a_browser_that_cannot_run_the_game_is_told_why(launch, probe_host):
    browser = launch(locale="zh-HK")
    browser.excuse("favicon.ico")
    for lack, reason in [
        ("delete window.WebAssembly", "no_wasm"),
        ("delete window.DecompressionStream", "too_old"),  # iOS 16.3
        ("window.DecompressionStream = function () { throw new TypeError(); }", "too_old"),  # Chrome 102
        ("window.Worker = function () {}", "too_old"),  # Firefox 113, whose workers are never modules
    ]:
        page = browser.visit(probe_host.url + "assets/icons/favicon.png")
        page.add_init_script(lack)
        page.goto(probe_host.url)
        expect_reason(page, sentence("zh_TW", f"loading.{reason}"))
        expect(page.get_by_role("button", name=sentence("zh_TW", "loading.retry"))).to_be_visible()
    assert not [name for name in probe_host.sent if name.startswith("python/")]


def test_each_missing_file_is_named(launch, probe_host):
    browser = launch()
    browser.excuse(".")
    (scripts,) = (folder.name for folder in (probe_host.folder / "scripts").iterdir())
    modules = [f"scripts/{scripts}/{name}" for name in ("page/keys.js", "worker/unzip.js")]
    for file in [*modules, "flutter.js", "canvaskit/skwasm.js", "python/pyodide.asm.wasm", "python/app.zip"]:
        probe_host.missing = {file}
        page = browser.visit(probe_host.url)
        expect_reason(page, sentence("en", "loading.missing_file").format(file=file))
        page.close()


def test_a_first_visit_cut_off_can_be_tried_again(launch, probe_host):
    browser = launch(stores=False)
    browser.excuse(".")
    page = None
    (module,) = probe_host.folder.glob("scripts/*/page/main.js")
    for file in [module.relative_to(probe_host.folder).as_posix(), "python/library.zip", "main.dart.wasm"]:
        if page:
            page.close()
        probe_host.cut = {file}
        page = browser.visit(probe_host.url + "manifest.json")
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        page.goto(probe_host.url, wait_until="commit")
        expect_reason(page, sentence("en", "loading.cut_off"))
    probe_host.cut = set()
    with page.expect_navigation(wait_until="commit"):
        page.get_by_role("button", name=sentence("en", "loading.retry")).tap()
    wait_for_app(page)
    expect(page.get_by_role("button", name="Act")).to_be_visible()


def test_an_app_that_raises_is_reported_in_the_language_last_chosen(launch, build):
    browser = launch()
    browser.excuse(".")
    browser.context.add_init_script("localStorage.setItem('loveletter.language', 'zh-TW')")
    with Host(build("crashing", entry="import flet\nflet.run(lambda page: 1 / 0)\n")) as host:
        expect_reason(browser.visit(host.url), sentence("zh_TW", "loading.failed"))
    assert any("ZeroDivisionError" in problem for problem in browser.problems)
