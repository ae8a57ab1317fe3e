"""When the page looks for a new version."""

from tests.browser.page.test_senses import SET_VISIBILITY

WORKERS = """
    window.looks = 0;
    const registration = { active: {}, update: async () => void (looks += 1) };
    const value = { register: async () => registration, getRegistration: async () => null };
    Object.defineProperty(navigator, "serviceWorker", { value });
"""


def test_coming_back_to_a_page_that_was_never_closed_looks_for_an_update(bare):
    bare.page.add_init_script(WORKERS)
    bare.script("offline.js").evaluate("({ watchOffline }) => watchOffline(() => {}, () => {})('wasm')")
    for state, looks in (("hidden", 1), ("visible", 2)):
        bare.page.evaluate(SET_VISIBILITY, state)
        assert bare.page.evaluate("looks") == looks
