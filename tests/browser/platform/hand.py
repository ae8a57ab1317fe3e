"""The probe's secret hand, and the check that no frame of it outlasts the curtain."""

from playwright.sync_api import expect

from tests.browser.harness import hide, show
from tests.browser.platform.probing import picture, python, until

NIGHT, HAND = (0x0F, 0x1A, 0x2E), (255, 0, 0)


def show_hand(page):
    python(page, "setattr(hand, 'visible', True)")
    expect(page.get_by_text("Secret hand")).to_be_visible()
    page.evaluate("async () => { for (let i = 0; i < 5; i++) await new Promise(requestAnimationFrame); }")
    assert picture(page).getpixel((300, 60)) == HAND


# Reads the canvas in the very task in which the curtain rises.
WATCH_RISE = """() => {
    window.risen = new Promise((resolve) => {
        const curtain = document.getElementById("curtain");
        new MutationObserver((_, observer) => {
            if (!curtain.hidden) return;
            observer.disconnect();
            const copy = new OffscreenCanvas(360, 640).getContext("2d");
            copy.drawImage(document.querySelector("flt-glass-pane").shadowRoot.querySelector("canvas"), 0, 0);
            const spoken = document.body.innerHTML.includes("Secret hand");
            resolve([[...copy.getImageData(300, 60, 1, 1).data], spoken]);
        }).observe(curtain, { attributes: true });
    });
}"""


def assert_no_old_frame_on_return(page):
    show_hand(page)
    page.evaluate(WATCH_RISE)
    hide(page)
    until(page, "not hand.visible")
    expect(page.locator("#curtain")).to_be_visible()
    show(page)
    assert page.evaluate("risen") == [[*NIGHT, 255], False]
