"""One visit, step by step. Each step begins where the last one ended."""

# The tests' helpers have no types.
# mypy: allow-untyped-calls

import time
from pathlib import Path

from loveletter.table.storage import document
from tests.browser.game.errands import open_settings, switch_language
from tests.browser.game.points import dealt, matches_in, stored_match
from tests.browser.harness import PHONE, TABLET
from tests.browser.host import Host

from .console import check_console
from .tab import Tab
from .visitor import Visitor

NAMES = ("龘小梅", "Zoë 🦊🎉")  # the first character and the emoji are in fonts that load on demand


def names(player: Visitor) -> None:
    player.picture("phone-home")
    player.press("new_game")
    for number, name in enumerate(NAMES, 1):
        player.type_into(player.say("setup.name", number=number), name)
    player.press("start")
    player.reach("cover")
    assert tuple(seat.name for seat in stored_match(player).seats) == NAMES
    player.picture("phone-cover")


def second_start_and_seal(player: Visitor) -> None:
    """With the accessibility tree off, as most people play, so the places to touch are noted beforehand."""
    tab = player.page
    seal = player.middle(player.ready("cover.open"))
    tab.evaluate("() => history.back()")
    resume = player.middle(player.ready("continue"))
    tab.wait_for("performance.getEntriesByName('prepared').length")
    tab.reload()
    assert tab.evaluate("() => performance.getEntriesByName('python')[0].detail.remembered"), "no snapshot"
    home = player.still_picture()
    time.sleep(1)  # Continue ignores a touch in its first moment
    tab.tap(*resume)
    player.wait(lambda: tab.screenshot() != home, "the cover")
    player.picture("phone-cover-after-reload")
    time.sleep(1)  # until the seal takes a touch, or a tap would prove nothing
    tab.tap(*seal)
    time.sleep(3)
    assert not stored_match(player).seal_broken, "a tap opened the seal"
    player.finger(seal)
    player.wait(lambda: stored_match(player).seal_broken, "a hold to break the seal")
    player.finger(None)
    tab.turn_tree_on()
    player.reach("turn")
    player.picture("phone-turn")


def curtain(player: Visitor) -> None:
    tab = player.page
    tab.evaluate("""() => document.addEventListener('visibilitychange', () => {
        if (document.hidden) window.fell = !document.getElementById('curtain').hidden; })""")
    tab.hide_and_show()
    assert tab.evaluate("() => window.fell"), "the curtain did not fall"
    tab.wait_for("document.getElementById('curtain').hidden")
    player.reach("cover")
    assert not player.cards()
    player.picture("phone-after-curtain")


def back(player: Visitor) -> None:
    player.press("help")
    player.ready("close")
    player.page.evaluate("() => history.back()")
    player.reach("cover")


def round_in_chinese(player: Visitor) -> None:
    switch_language(player, "zh-TW")
    player.picture("phone-cover-chinese")
    print("  tablet:", player.page.resize(TABLET))
    player.picture("tablet-cover-chinese")
    player.open_letter()
    player.picture("tablet-turn-chinese")
    player.play_round()
    player.picture("tablet-round-end-chinese")
    switch_language(player, "en")
    player.picture("tablet-round-end")


def export_and_import(player: Visitor) -> None:
    tab = player.page

    def downloaded() -> Path | None:
        if tab.evaluate("() => document.querySelector('dialog[open] a') !== null"):
            tab.send(tab.element("dialog[open] a") + "/click")
        return next((file for file in tab.home.glob("*.json") if file.stat().st_size), None)

    player.press("menu")
    player.press("export")
    file = player.wait(downloaded, "a download")
    assert matches_in(file.read_bytes()) == [stored_match(player)]
    file.write_text(document.write(other := dealt("princess", "baron", "king", "priest", "guard")), "utf-8")
    open_settings(player)
    # As if the touch had lapsed: the page then offers an input, where a driver cannot work a file dialog.
    tab.evaluate("() => void Object.defineProperty(navigator, 'userActivation', { value: {} })")
    player.press("import")
    tab.send(tab.element("input[type=file]") + "/value", text=str(file))
    player.read("who.body")
    player.press("history.import")
    player.press("replace.ask.yes")
    player.reach("cover")
    assert stored_match(player).match == other.match


def start_without_host(player: Visitor) -> None:
    player.open_letter()
    player.page.reload()
    assert player.page.evaluate("() => !!navigator.serviceWorker.controller"), "it came from another cache"
    player.page.turn_tree_on()
    player.press("continue")
    assert player.wait(player.screen) == "cover" and not player.cards()
    player.open_letter()
    player.picture("tablet-offline")


def keep_caches(tab: Tab, host: Host) -> None:
    """WebKit is driven in a private session, which empties a cache as soon as no page has it open."""
    game = tab.send("/window", "GET")
    tab.send("/window", handle=tab.send("/window/new", type="window")["handle"])
    tab.send("/url", url=f"{host.url}assets/icons/favicon.png")
    tab.evaluate("""() => { window.kept = []; setInterval(async () => {
        for (const name of await caches.keys()) kept.push(await caches.open(name)); }, 100); }""")
    tab.send("/window", handle=game)


def play(player: Visitor, host: Host) -> None:
    tab = player.page
    if tab.webkit:
        keep_caches(tab, host)
    print(tab.browser, "\n  phone:", tab.resize(PHONE))
    tab.send("/url", url=host.url)
    tab.wait_for_app()
    tab.turn_tree_on()
    steps = (names, second_start_and_seal, curtain, back, round_in_chinese, export_and_import)
    for step in (*steps, start_without_host):
        if step is start_without_host:
            host.stop()
        step(player)
        check_console(tab)
        print("passed:", step.__name__, flush=True)
