"""Each real release is installed, left in mid-match with a history, and updated."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from playwright.sync_api import expect

from loveletter.text.words import words_for
from tests.browser.harness import wait_for_app, wait_until_stored
from tests.browser.host import Host
from tests.browser.releases import RELEASES, release_site
from tests.table.tabletop import READER, Disk, opened_evening

SAMPLES = Path(__file__).parents[1] / "data/saves"
MATCH = (SAMPLES / "v1-classic.json").read_text("utf-8")
LEFT = json.loads((SAMPLES / "v1-history-storage.json").read_text("utf-8")) | {
    "match": MATCH,
    "match.spare": MATCH,
    "settings": json.dumps(
        {"version": 1, "notes": False, "setup": {"seats": [{"name": "mei"}, {"name": "Kai"}]}}
    ),
}
EXCHANGE = """async (entries) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("loveletter"));
    const store = database.transaction("texts", "readwrite").objectStore("texts");
    for (const [key, text] of Object.entries(entries)) store.put(text, key);
    const [keys, texts] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
    await new Promise((committed) => (store.transaction.oncomplete = committed));
    database.close();
    return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
}"""
UPDATE = """async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    const { installing } = await registration.update();
    if (installing) await new Promise((changed) => installing.addEventListener("statechange", changed));
    return Boolean(registration.waiting);
}"""
# As when the phone dies: the migration's write stops at one of its keys.
CUT_THE_MIGRATION = """
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (text, key) {
        if (key !== "settings" || sessionStorage.mended) return put.call(this, text, key);
        sessionStorage.cut = "yes";
        throw new DOMException("cut short", "UnknownError");
    };
"""


def released(commit):
    site = release_site(commit)
    assert site, f"this test needs a clone that has the commit {commit}"
    return site


def stored(page, entries=None):
    return page.evaluate(EXCHANGE, entries or {})


def restart_and_continue(page, name="小明"):
    """To the cover of the letter that was left unread."""
    page.reload(wait_until="commit")
    wait_for_app(page)
    button = page.get_by_role("button", name=str(words_for("en")("continue"))).first
    seal = page.get_by_role("button", name="Open").and_(page.get_by_role("button", name=name))
    expect(button.or_(seal).first).to_be_visible()
    if not seal.count():
        button.dispatch_event("click")
    expect(seal).to_be_visible()


async def contents(entries):
    evening = await opened_evening(disk := Disk(entries))
    assert disk.entries == entries, "the app had left something to migrate"
    standings = await evening.read_history()
    return (
        READER.saved(evening.friends.export()),
        [player.name for player in evening.players.listed],
        [await evening.history.open(summary) for summary in standings.friends],
    )


def opened(entries):
    with ThreadPoolExecutor(1) as thread:  # Playwright has this thread's event loop
        return thread.submit(asyncio.run, contents(entries)).result()


def test_a_match_and_a_history_come_whole_through_an_update_that_is_cut_short_twice(launch, site):
    with Host(released(RELEASES[0])) as host:
        browser = launch()
        page = browser.open(host.url)
        wait_until_stored(page)
        assert stored(page, LEFT) == LEFT

        browser.excuse("Failed to fetch", "app.zip")
        host.folder, host.cut = site, {"python/app.zip"}
        assert not page.evaluate(UPDATE)
        restart_and_continue(page)
        assert stored(page) == LEFT

        host.cut = set()
        assert any(page.evaluate(UPDATE) for _ in range(3))
    page.add_init_script(CUT_THE_MIGRATION)
    restart_and_continue(page)
    assert page.evaluate("sessionStorage.cut") and stored(page) == LEFT

    page.evaluate("sessionStorage.mended = 'yes'")
    restart_and_continue(page)
    entries = stored(page)
    browser.close()

    saved, players, history = opened(entries)
    left = READER.saved(MATCH)
    assert saved._replace(seats=left.seats) == left
    assert [seat.name for seat in saved.seats] == [seat.name for seat in left.seats]
    assert players == ["Mei", "小明", "Theo", "Jun", "Kai"]
    assert history == [
        READER.saved(line) for line in (SAMPLES / "v1-history.jsonl").read_text("utf-8").splitlines()
    ]
    assert json.loads(entries["settings"])["notes"] is False


def test_what_the_second_release_stored_comes_whole_through_an_update_that_is_cut_short(launch, site):
    left = json.loads((SAMPLES / "v2-storage.json").read_text("utf-8"))
    del left["match.latest"]  # so that the friends' match is the one to continue
    saved = READER.saved(left["match"])
    name = saved.seats[saved.addressee].name
    with Host(released(RELEASES[1])) as host:
        browser = launch()
        page = browser.open(host.url)
        wait_until_stored(page)
        assert stored(page, left) == left

        browser.excuse("Failed to fetch", "app.zip")
        host.folder, host.cut = site, {"python/app.zip"}
        assert not page.evaluate(UPDATE)
        restart_and_continue(page, name)
        before = stored(page)

        host.cut = set()
        assert any(page.evaluate(UPDATE) for _ in range(3))
    restart_and_continue(page, name)
    assert page.evaluate("indexedDB.databases()") == [{"name": "loveletter", "version": 2}]
    entries = stored(page)
    browser.close()

    assert entries == before
    running, players, history = opened(entries)
    assert (running.match, players, len(history)) == (saved.match, ["Mei", "Theo"], 2)
