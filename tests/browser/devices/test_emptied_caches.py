"""The caches are emptied, as a browser that is short of room may do, and the service worker stays."""

from tests.browser.driver import Player
from tests.browser.harness import START_MS, wait_for_app, wait_until_prepared
from tests.browser.host import Host
from tests.browser.platform.probing import PROBE, picture, python, until


def empty_caches(page):
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.evaluate("async () => { for (const name of await caches.keys()) await caches.delete(name); }")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")  # back from the browser's settings


def test_home_tells_the_truth_the_cover_keeps_its_seal_and_the_game_is_stored_again(launch, site):
    with Host(site) as host:
        page = launch(reduced_motion=True).open(host.url)
        player = Player(page)
        player.read("offline.ready")
        wait_until_prepared(page)
        page.wait_for_function("performance.getEntriesByName('pictures').length", timeout=START_MS)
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

    with Host(site, port=host.port):
        page.evaluate("dispatchEvent(new Event('online'))")
        player.read("offline.ready")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    wait_for_app(page)
    player.press("continue")
    player.play_match()


def test_if_the_host_has_moved_on_the_new_version_is_stored(launch, probe_host, build):
    browser = launch()
    page = browser.open(probe_host.url)
    until(page, "device.info.offline == 'ready'")
    wait_until_prepared(page)
    probe_host.folder = build("probe-2", entry=PROBE.replace('VERSION = "first"', 'VERSION = "second"'))
    empty_caches(page)
    until(page, "device.info.offline == 'downloading'")
    page.evaluate("dispatchEvent(new Event('online'))")
    until(page, "device.info.offline == 'ready'")
    probe_host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload(wait_until="commit")
    wait_for_app(page)
    assert python(page, "VERSION") == "second"
