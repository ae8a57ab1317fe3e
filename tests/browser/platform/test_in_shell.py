"""The page's side of the Android shell."""

from playwright.sync_api import expect

from tests.browser.host import Host
from tests.browser.platform.hand import assert_no_old_frame_on_return
from tests.browser.platform.probing import PROBE, python, until


def test_inside_the_android_shell_with_the_javascript_client_alone(launch, build):
    with Host(build("shell", entry=PROBE, clients=["js"]), path="/") as host:
        browser = launch()
        browser.context.add_init_script("""
            window.asked = [];
            const get = (_, name) => (...texts) => asked.push([name, ...texts]);
            window.LoveLetterShell = new Proxy({}, { get });
        """)
        page = browser.open(host.url)
        python(page, "device.keep_awake(True), device.vibrate([20, 40, 20]), device.catch_back(True)")
        python(
            page, "await device.save_file('match.json', '情' * 400_000)"
        )  # a piece ends inside a character
        assert page.evaluate("asked") == [
            ["keepAwake", "1"],
            ["vibrate", "20,40,20"],
            ["catchBack", "1"],
            ["beginFile"],
            ["addText", "情" * 349_525],
            ["addText", "情" * 50_475],
            ["saveFile", "match.json"],
        ]
        page.evaluate("['back', 'hidden', 'visible'].forEach((signal) => loveLetterSignal(signal))")
        until(page, "[signal for signal in signals if signal != 'info'] == ['back', 'hidden']")
        expect(page.locator("#curtain")).to_be_hidden()
        assert_no_old_frame_on_return(page)
        assert python(page, "device.info.offline, device.info.install") == ("ready", "none")
        assert page.evaluate("navigator.serviceWorker.getRegistrations().then((all) => all.length)") == 0
