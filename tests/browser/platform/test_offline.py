"""Installing, playing with the host gone, and updating."""

import pytest
from playwright.sync_api import expect

from loveletter.packaging.web.folder import read_site
from tests.browser.harness import wait_for_app, wait_until_prepared
from tests.browser.platform.probing import PROBE, picture, python, until

STORED = """async () => {
    const stored = {};
    for (const name of await caches.keys()) {
        const requests = await (await caches.open(name)).keys();
        stored[name] = requests.map(({ url }) => url.replace(location.href, ""));
    }
    return stored;
}"""
REMEMBERED = "performance.getEntriesByName('python')[0].detail.remembered"
DRAWS = "__import__('random').random(), __import__('random').SystemRandom().random()"
NAMES = {
    "Traditional": "龜鬱",
    "Simplified": "刘为",
    "kana": "さク",
    "Hangul": "민준",
    "accented Latin": "łő",
    "Vietnamese": "ễự",
    "emoji": "😀🦊",
}


def assert_names_are_drawn(page):
    """Every box looks alike, so letters that look unlike each other and unlike a box are real."""
    letters = ["\U0010fffd", *"".join(NAMES.values())]
    cell = (
        "ft.Container(ft.Text(letter, size=28, color='white', font_family='Vollkorn'), width=60, height=48)"
    )
    grid = f"[{cell} for letter in {letters}]"
    python(
        page,
        f"setattr(page, 'controls', [ft.Row({grid}, wrap=True, spacing=0, run_spacing=0)])",
    )
    expect(page.get_by_text("🦊")).to_be_visible()
    for _ in range(100):
        screen = picture(page)
        corners = [(60 * (index % 6), 48 * (index // 6)) for index in range(len(letters) + 1)]
        cells = [screen.crop((x, y, x + 60, y + 48)).tobytes() for x, y in corners]  # the last is empty
        if len(set(cells)) == len(cells):
            return
        page.wait_for_timeout(200)
    alike = [letter for letter, drawn in zip(letters, cells, strict=False) if cells.count(drawn) > 1]
    pytest.fail(f"boxes or blanks: {alike}")


def test_after_one_visit_it_is_installable_and_starts_with_the_host_gone(launch, probe_host):
    browser = launch()
    page = browser.open(probe_host.url)
    until(page, "device.info.offline == 'ready' and device.info.install == 'prompt'")
    assert (
        page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    )
    python(page, "await device.storage.write({'match': 'saved'})")
    wait_until_prepared(page)
    stored = {file for files in page.evaluate(STORED).values() for file in files}
    assert "main.dart.wasm" in stored
    assert not {"main.dart.js", "canvaskit/canvaskit.wasm"} & (stored | set(probe_host.sent))
    assert probe_host.sent.count("python/pyodide.asm.wasm") == 1
    browser.close()
    probe_host.stop()

    browser = launch()
    page = browser.context.new_page()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page = browser.open(probe_host.url + "?from=home")
    assert page.evaluate(REMEMBERED)
    assert python(page, "await device.storage.read('match')") == "saved"
    until(page, "device.info.offline == 'ready'")
    assert python(page, "'情'.encode('cp950')") == "情".encode("cp950")
    first_draws = python(page, DRAWS)

    page.reload()
    wait_for_app(page)
    assert not set(first_draws) & set(python(page, DRAWS))
    assert_names_are_drawn(page)
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    python(page, "setattr(page, 'controls', [ft.Text('ᚠ ཀ 𓀀 not in any of our fonts')])")
    page.wait_for_timeout(1500)
    assert len(requests) <= 4, "Flutter keeps asking for fonts"


def test_a_start_survives_a_damaged_copy_of_memory_and_an_early_offer_to_install(probe):
    page = probe.open()
    page.evaluate("""async () => {
        const cache = await caches.open(`loveletter-memory:${location.href}`);
        const [key] = await cache.keys();
        await cache.put(key, new Response((await (await cache.match(key)).arrayBuffer()).slice(64)));
    }""")
    # As on a slow device. The browser makes its offer only once for each load.
    page.add_init_script("""
        const offer = new Promise((made) => addEventListener("beforeinstallprompt", made));
        const match = caches.match.bind(caches);
        caches.match = (...request) => offer.then(() => match(...request));
    """)
    page.reload()
    wait_for_app(page)
    assert not page.evaluate(REMEMBERED)
    assert python(page, "VERSION, device.info.install") == ("first", "prompt")


def test_an_update_arrives_whole_and_only_at_a_start(probe, probe_site, build):
    second = build("probe-2", entry=PROBE.replace('VERSION = "first"', 'VERSION = "second"'))
    browser = probe.launch()
    page = browser.open(probe.url)
    python(page, "await device.storage.write({'match': 'saved'})")
    neighbours = ["another app", f"loveletter:{probe.url}copy/:wasm:1"]
    page.evaluate("(names) => Promise.all(names.map((name) => caches.open(name)))", neighbours)

    # A download that is cut leaves the old version working, even with no host.
    browser.excuse("Failed to fetch", "app.zip")
    probe.host.folder, probe.host.cut = second, {"python/app.zip"}
    probe.host.sent.clear()
    outcome = page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
        await new Promise((changed) => installing.addEventListener("statechange", changed));
        return installing.state;
    }""")
    assert outcome == "redundant"
    page.reload()
    wait_for_app(page)
    assert python(page, "VERSION, device.info.update_waiting") == ("first", False)

    # A whole one waits, having fetched only what changed.
    probe.host.cut = set()
    for _ in range(60):
        if python(page, "device.info.update_waiting"):
            break
        page.evaluate("dispatchEvent(new Event('online'))")
        page.wait_for_timeout(1000)
    old, new = read_site(probe_site), read_site(second)
    assert set(probe.host.sent) == {name for name in new if new[name] != old.get(name)}
    assert "python/app.zip" in probe.host.sent and "main.dart.wasm" not in probe.host.sent

    # It does not take over under a tab that is playing.
    probe.host.stop()
    other = browser.open(probe.url)
    assert python(other, "VERSION") == python(page, "VERSION") == "first"
    other.close()

    page.reload(wait_until="commit")
    wait_for_app(page)
    assert python(page, "VERSION, await device.storage.read('match')") == ("second", "saved")
    names = list(page.evaluate(STORED))
    assert set(neighbours) <= set(names)
    assert len([name for name in names if name.startswith(f"loveletter:{probe.url}:")]) == 1

    page = probe.open()
    assert python(page, "VERSION, device.info.update_waiting") == ("second", False)
