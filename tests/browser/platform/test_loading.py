"""The loading screen of a slow first visit."""

import re

from playwright.sync_api import expect

from loveletter.engine.editions import CLASSIC
from loveletter.text.words import words_for
from tests.browser.harness import START_MS, wait_for_app


def test_a_slow_first_visit_teaches_the_eight_cards_and_says_how_long_is_left(launch, probe_host):
    say = words_for("zh-TW")
    browser = launch(locale="zh-TW", stores=False)
    page = browser.visit(probe_host.url + "manifest.json")
    line = page.context.new_cdp_session(page)
    line.send("Network.enable")
    speed = {"offline": False, "latency": 0, "uploadThroughput": -1}
    line.send("Network.emulateNetworkConditions", speed | {"downloadThroughput": 100_000})
    probe_host.missing = {"art/rendered/portraits/priest-300.webp"}  # which must not stop the start
    browser.excuse("priest-300", "favicon.ico")
    page.goto(probe_host.url, wait_until="commit")

    expect(page.get_by_text(say("loading.lesson"))).to_be_visible(timeout=START_MS)
    expect(page.locator(".note")).to_have_text(re.compile(r"\d"))
    page.wait_for_function("document.querySelector('.portrait img').naturalWidth")
    expect(page.locator(".name")).not_to_have_text(say("card.guard"))  # it turns by itself
    for card, value, _ in CLASSIC.printings:
        page.get_by_role("button", name=f"{value} {say.card(card)}").tap()
        expect(page.locator(".rule")).to_have_text(say.rule(card, CLASSIC))
        assert card.name in page.locator(".portrait img").get_attribute("src")
        assert page.locator("#loading").evaluate("(screen) => screen.scrollHeight <= screen.clientHeight")

    line.send("Network.emulateNetworkConditions", speed | {"downloadThroughput": -1})
    wait_for_app(page)
