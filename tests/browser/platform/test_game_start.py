"""What the real game needs before its home screen."""

import gzip

from playwright.sync_api import expect

from tests.browser.harness import wait_for_app, wait_until_prepared


def test_a_first_visit_is_small_and_the_next_start_is_prepared(launch, host, site):
    browser = launch()
    lines = []
    browser.context.on("console", lambda line: lines.append(line.text))
    page = browser.open(host.url)
    wait_until_prepared(page)
    # If this fails, add the module that it names to _ALWAYS in loveletter/packaging/web/archives.py.
    assert [line for line in lines if line.startswith("Fetching the rest")] == []
    home = page.evaluate(
        "(performance.timeOrigin + performance.getEntriesByName('home')[0].startTime) / 1000"
    )
    fetched = {name for name, moment in host.first_sent.items() if moment <= home}
    assert "main.dart.wasm" in fetched
    assert not fetched & {"assets/fonts/names.woff2", "assets/fonts/emoji.woff2"}
    assert sum(len(gzip.compress((site / name).read_bytes(), 6)) for name in fetched) <= 11_000_000

    host.stop()
    page.reload()
    wait_for_app(page)
    assert page.evaluate("performance.getEntriesByName('python')[0].detail.remembered")
    expect(page.get_by_role("button", name="New game")).to_be_visible()
