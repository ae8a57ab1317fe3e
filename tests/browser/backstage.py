"""What a test can do to a running app that a person cannot: reach into its storage, its clock and its dice."""

from playwright.sync_api import Page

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
# Every wait in Pyodide's event loop is a setTimeout in its worker.
_STOP = """(least) => {
    self.clock ??= { real: self.setTimeout.bind(self), held: [] };
    self.setTimeout = (callback, delay, ...rest) =>
        delay > least ? -clock.held.push({ callback, delay }) : clock.real(callback, delay, ...rest);
}"""
_PASS = """(time) => {
    const due = clock.held.filter(({ delay }) => delay <= time);
    clock.held = clock.held.filter(({ delay }) => delay > time);
    due.forEach(({ callback }) => callback());
}"""
_START = """() => {
    if (!self.clock) return;
    self.setTimeout = clock.real;
    clock.held.splice(0).forEach(({ callback, delay }) => clock.real(callback, delay));
}"""
# Python's SystemRandom draws on this.
_SEED = """(state) => {
    crypto.getRandomValues = (bytes) => {
        bytes.forEach((_, at) => (bytes[at] = (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) >>> 24));
        return bytes;
    };
}"""


class Backstage:
    page: Page

    def storage(self) -> dict[str, str]:
        return self.page.evaluate(_STORAGE, [{}, False])

    def stored(self, key: str) -> str | None:
        return self.storage().get(key)

    def store(self, **texts: str | None) -> None:
        """Writes to the app's storage from outside, as another tab would."""
        self.page.evaluate(_STORAGE, [texts, True])

    def store_unnoticed(self, texts: dict[str, str | None]) -> None:
        """Writes to the app's storage without telling it, for the next start to find."""
        self.page.evaluate(_STORAGE, [texts, False])

    def seed_the_deals(self, seed: int) -> None:
        """Until the app next starts."""
        self.page.workers[0].evaluate(_SEED, seed)

    def stop_the_clocks(self, longer_than: float = 1) -> None:
        """Waits in Python of more seconds than this do not end from now on: a bot's turn stays up."""
        self.page.workers[0].evaluate(_STOP, longer_than * 1000)

    def let_pass(self, seconds: float) -> None:
        """Ends, at once, the stopped waits that were for no longer than this."""
        self.page.workers[0].evaluate(_PASS, seconds * 1000)

    def start_the_clocks(self) -> None:
        self.page.workers[0].evaluate(_START)
