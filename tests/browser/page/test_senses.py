"""Sound on an iPhone that has been in the background."""

SAFARI = """
    Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    window.contexts = [];
    window.AudioContext = class extends AudioContext { constructor() { super(); contexts.push(this); } };
"""
SET_VISIBILITY = """(value) => {
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_the_first_touch_after_the_background_makes_a_new_audio_context(bare):
    bare.page.add_init_script(SAFARI)
    bare.script("senses.js")
    bare.page.touchscreen.tap(9, 9)
    for state in ("hidden", "visible"):
        bare.page.evaluate(SET_VISIBILITY, state)
    bare.page.touchscreen.tap(9, 9)
    bare.page.wait_for_function("contexts.length === 2 && contexts[0].state === 'closed'")
    assert bare.page.evaluate("contexts[1].state") != "closed"
