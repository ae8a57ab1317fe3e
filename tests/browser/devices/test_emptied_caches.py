"""The caches are emptied, as a browser that is short of room may do, and the service worker stays."""

from tests.browser.driver import Player
from tests.browser.game.points import skip_to_the_last_turns
from tests.browser.harness import START_MS, wait_for_app
from tests.browser.host import Host
from tests.browser.platform.probing import PROBE, picture, python, until


def empty_caches(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.evaluate("async () => { for (const name of await caches.keys()) await caches.delete(name); }")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # back from the browser's settings


def test_home_tells_the_truth_the_cover_keeps_its_seal_and_the_game_is_stored_again(game, site):
    page = game.open(reduced_motion=True)
    player = Player(page)
    player.read("offline.ready")
    page.wait_for_function("performance.getEntriesByName('pictures').length", timeout=START_MS)
    game.host.stop()
    empty_caches(page)
    player.read("offline.downloading")

    player.new_match(players=2, goal=1)  # a picture that failed to load would be an error in the console
    x, y = player.middle(player.ready("cover.open"))

    def wax():
        red, green, _ = picture(page).crop((x - 20, y - 20, x + 20, y + 20)).resize((1, 1)).getpixel((0, 0))
        return red > 1.5 * green

    player.wait(wax, "the seal")
    player.go_home()
    assert not player.sees("offline.ready")

    with Host(site, port=game.host.port):
        page.evaluate("dispatchEvent(new Event('online'))")
        player.read("offline.ready")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    wait_for_app(page)
    player.press("continue")
    player.reach("cover")
    skip_to_the_last_turns(player)
    player.play_match()


def test_if_the_host_has_moved_on_the_new_version_is_stored(probe, build):
    page = probe.open()
    until(page, "device.info.offline == 'ready'")
    probe.host.folder = build("probe-2", entry=PROBE.replace('VERSION = "first"', 'VERSION = "second"'))
    empty_caches(page)
    until(page, "device.info.offline == 'downloading'")
    page.evaluate("dispatchEvent(new Event('online'))")
    until(page, "device.info.offline == 'ready'")
    probe.host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload(wait_until="commit")
    wait_for_app(page)
    assert python(page, "VERSION") == "second"
