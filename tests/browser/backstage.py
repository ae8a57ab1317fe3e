"""What a test can do to a running app and a person cannot: reach into its storage, clock and dice."""

from playwright.sync_api import CDPSession, Page

from loveletter.table.storage.saves import FRIENDS

_STORAGE = """async ([changes, tell]) => {
    const done = (request, event) => new Promise((resolve) => (request[event] = resolve));
    const request = indexedDB.open('loveletter');
    await done(request, 'onsuccess');
    const transaction = request.result.transaction('texts', 'readwrite');
    const store = transaction.objectStore('texts');
    for (const [key, text] of Object.entries(changes))
        text === null ? store.delete(key) : store.put(text, key);
    const keys = store.getAllKeys(), texts = store.getAll();
    await done(transaction, 'oncomplete');
    request.result.close();
    if (tell) new BroadcastChannel('loveletter.stored').postMessage(null);
    return Object.fromEntries(keys.result.map((key, index) => [key, texts.result[index]]));
}"""
# Every wait in Pyodide's event loop is a setTimeout in its worker. Brief ones are counted until they end.
_CLOCK = """if (!self.clock) {
    self.clock = { real: self.setTimeout.bind(self), held: [], least: Infinity, brief: 0 };
    self.setTimeout = (callback, delay, ...rest) => {
        if (delay > clock.least) return -clock.held.push({ callback, delay });
        if (!(delay <= 610)) return clock.real(callback, delay, ...rest);
        clock.brief++;
        return clock.real(() => (clock.brief--, callback(...rest)), delay);
    };
}"""
_PASS = """const due = clock.held.slice(0, it.first ?? Infinity).filter(({ delay }) => delay <= it.time);
    clock.held = clock.held.filter((wait) => !due.includes(wait));
    due.forEach(({ callback }) => callback());"""
_START = """clock.least = Infinity;
    clock.held.splice(0).forEach(({ callback, delay }) => setTimeout(callback, delay));"""
_BLOCK = "clock.real(() => { for (const end = performance.now() + it; performance.now() < end; ); });"
_IDLE = "await new Promise((go) => clock.real(go, 5)); return !clock.brief;"
# How many frames and files the page has asked for; nothing while a file is on its way.
_STIRRINGS = """async () => {
    if (!window.stirrings) {
        const frame = requestAnimationFrame.bind(window), fetch = window.fetch.bind(window);
        window.stirrings = { count: 1, files: 0, frame };
        window.requestAnimationFrame = (draw) => (stirrings.count++, frame(draw));
        window.fetch = (...request) => {
            stirrings.files++;
            return fetch(...request).finally(() => (stirrings.files--, stirrings.count++));
        };
    }
    for (let i = 0; i < 2; i++) await new Promise(stirrings.frame);
    return stirrings.files ? null : stirrings.count;
}"""
# Python's SystemRandom draws on this.
_SEED = """(state) => {
    const next = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24;
    crypto.getRandomValues = (bytes) => {
        bytes.forEach((_, at) => (bytes[at] = next()));
        return bytes;
    };
}"""


class Backstage:
    page: Page
    _tools: CDPSession

    def storage(self) -> dict[str, str]:
        return self.page.evaluate(_STORAGE, [{}, False])

    def stored(self, key: str) -> str | None:
        return self.storage().get(key)

    def store_match(self, save: str | None) -> None:
        """Saves or ends a match from outside, as another tab would."""
        self.page.evaluate(_STORAGE, [FRIENDS.holding(save), True])

    def empty_the_storage(self) -> None:
        request = "indexedDB.deleteDatabase('loveletter')"
        self.page.evaluate(f"new Promise((go) => ({request}.onsuccess = () => go()))")

    def fill_the_storage(self) -> None:
        """By Chromium's own quota. Do it before the first write, which has it count the room for a while."""
        self._quota({"quotaSize": 1})

    def make_room(self) -> None:
        self._quota({})

    def _quota(self, size: dict[str, int]) -> None:
        self._tools.send("Storage.overrideQuotaForOrigin", {"origin": self.page.evaluate("origin")} | size)

    def store_unnoticed(self, texts: dict[str, str | None]) -> None:
        """Writes to the app's storage without telling it, for the next start to find."""
        self.page.evaluate(_STORAGE, [texts, False])

    def seed_the_deals(self, seed: int) -> None:
        """Until the app next starts."""
        self.page.workers[0].evaluate(_SEED, seed)

    def stop_the_clocks(self, longer_than: float = 1) -> None:
        """Waits in Python of more seconds than this do not end from now on: a bot's turn stays up."""
        self._in_the_worker("clock.least = it;", longer_than * 1000)

    def stopped_waits(self) -> int:
        return self._in_the_worker("return clock.held.length;")

    def let_pass(self, seconds: float, first: int | None = None) -> None:
        """Ends, at once, the stopped waits that were for no longer than this; or only the `first` so many."""
        self._in_the_worker(_PASS, {"time": seconds * 1000, "first": first})

    def start_the_clocks(self) -> None:
        self._in_the_worker(_START)

    def keep_python_busy(self, seconds: float) -> None:
        """Returns at once. Python hears nothing until the time is up."""
        self._in_the_worker(_BLOCK, seconds * 1000)

    def stirrings(self) -> int | None:
        """A count that stays the same while the app is at rest. None while it waits for something brief."""
        idle, count = self._in_the_worker(_IDLE), self.page.evaluate(_STIRRINGS)
        return count if idle else None

    def _in_the_worker(self, script: str, it: object = None):
        return self.page.workers[0].evaluate(f"async (it) => {{ {_CLOCK} {script} }}", it)
