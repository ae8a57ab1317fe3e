"""The device's storage, through a real page."""

from tests.browser.harness import hide, show
from tests.browser.platform.probing import python, until


def test_storage_writes_all_or_nothing(page):
    assert python(page, "await device.storage.read('a')") is None
    assert python(page, "await device.storage.write({'a': '情\\ud800', 'b': '1'}, {'a': None})") is None
    assert python(page, "await device.storage.write({'b': '2', 'c': '2'}, {'b': '1', 'a': None})") == (
        "raised Conflict"
    )
    assert python(page, "[await device.storage.read(key) for key in 'abc']") == ["情\ud800", "1", None]
    assert python(page, "await device.storage.write({'a': None, 'b': '3'}, {'b': '1'})") is None
    assert python(page, "[await device.storage.read(key) for key in 'ab']") == [None, "3"]


def test_a_write_that_fails_halfway_changes_nothing(page):
    python(page, "await device.storage.write({'first': 'old'})")
    page.evaluate("""() => {
        const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = function (text, key) {
            if (key !== "second") return put.call(this, text, key);
            IDBObjectStore.prototype.put = put;
            throw new DOMException("broken", "UnknownError");
        };
    }""")
    assert (
        python(page, "await device.storage.write({'first': 'new', 'second': 'new'})") == "raised StorageError"
    )
    assert python(page, "await device.storage.read('first')") == "old"


def test_of_two_tabs_only_one_wins_and_the_other_is_told(running):
    probe, first = running
    second = probe.browser.open(probe.url)
    assert python(second, "await device.storage.write({'turn': 'second'}, {'turn': None})") is None
    until(first, "'stored' in signals")
    assert python(first, "await device.storage.write({'turn': 'first'}, {'turn': None})") == "raised Conflict"
    assert "stored" not in python(second, "signals")
    second.close()


def test_storage_that_is_full_raises(launch, probe_host):
    browser = launch()
    page = browser.visit(probe_host.url + "manifest.json")
    quota = {"origin": f"http://127.0.0.1:{probe_host.port}", "quotaSize": 1000}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
    browser.excuse("favicon.ico", "[Qq]uota")
    page = browser.open(probe_host.url)
    big = "await device.storage.write({'a': __import__('os').urandom(99999).hex()})"
    assert python(page, big) == "raised StorageError"
    until(page, "device.info.offline == 'unavailable'")


def test_a_read_that_fails_raises(page):
    page.evaluate("""() => {
        const get = IDBObjectStore.prototype.get;
        IDBObjectStore.prototype.get = () => {
            IDBObjectStore.prototype.get = get;
            throw new DOMException("broken", "UnknownError");
        };
    }""")
    assert python(page, "await device.storage.read('a')") == "raised StorageError"


def test_the_copy_of_memory_gives_way_to_a_write_when_storage_is_full_and_only_then(probe):
    page = probe.open()
    has_copy = "caches.has(`loveletter-memory:${location.href}`)"
    page.evaluate("""() => {
        const put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => {
            IDBObjectStore.prototype.put = put;
            throw new DOMException("broken", "UnknownError");
        };
    }""")
    assert python(page, "await device.storage.write({'a': '1'})") == "raised StorageError"
    assert page.evaluate(has_copy)

    # Chromium trusts its count of free room for 30 seconds after a write, so there has been none yet.
    tools, origin = page.context.new_cdp_session(page), {"origin": page.evaluate("origin")}
    used = tools.send("Storage.getUsageAndQuota", origin)["usage"]
    tools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": used - 1000})
    assert python(page, "await device.storage.write({'a': '2'}, {'a': None})") is None
    assert python(page, "await device.storage.read('a')") == "2"
    assert not page.evaluate(has_copy)


def test_python_is_told_when_the_storage_may_have_been_emptied(page):
    tools = page.context.new_cdp_session(page)
    clearing = {"origin": page.evaluate("origin"), "storageTypes": "indexeddb"}
    for empty in (
        lambda: page.evaluate("void indexedDB.deleteDatabase('loveletter')"),
        lambda: tools.send("Storage.clearDataForOrigin", clearing),
    ):
        python(page, "await device.storage.write({'kept': '1'}), signals.clear()")
        empty()
        until(page, "'stored' in signals")
        assert python(page, "await device.storage.read('kept')") is None

    hide(page)
    python(page, "signals.clear()")
    show(page)
    until(page, "'stored' in signals")


def test_a_key_is_there_even_when_its_text_is_empty(page):
    python(page, "await device.storage.write({'empty': '', 'gone': None})")
    assert python(page, "[await device.storage.has(key) for key in ('empty', 'gone')]") == [True, False]


def test_the_answer_on_persisting_is_the_browsers_and_no_if_it_has_none(page):
    for persist, answer in (
        ("async () => true", True),
        ("async () => false", False),
        ("() => Promise.reject(new TypeError())", False),
        ("undefined", False),
    ):
        page.evaluate(f"void (navigator.storage.persist = {persist})")
        assert python(page, "await device.persist()") is answer
