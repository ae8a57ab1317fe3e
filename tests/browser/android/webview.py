"""Chromium as the shell's WebView: the APK's own code answers each request and each call of the page."""

from tests.browser.harness import wait_for_app

_BRIDGE = """
window.LoveLetterShell = {};
const names = "beginFile addText saveFile keepAwake vibrate catchBack sharePicture shareLink";
for (const name of names.split(" ")) {
  LoveLetterShell[name] = (...values) => void toShell(name, ...values);
}
"""


class WebView:
    def __init__(self, browser, phone):
        self.phone = phone
        self.served = []
        browser.context.route("**/*", self._serve)
        browser.context.expose_function("toShell", lambda *call: call and phone.page_calls(*call))
        browser.context.add_init_script(_BRIDGE)
        self.page = browser.visit(*phone.web.told["loadUrl"])
        wait_for_app(self.page)

    def live(self, *callbacks):
        """Calls the activity as Android would, and runs in the page what the shell sends it."""
        self.page.evaluate("toShell()")  # the page's earlier calls arrive first
        self.phone.live(*callbacks)
        while self.phone.scripts:
            self.page.evaluate(self.phone.scripts.pop(0))

    def until(self, condition):
        """Waits for something on the shell's side."""
        for _ in range(400):
            if condition():
                return
            self.page.wait_for_timeout(50)
        raise AssertionError("the shell never got there")

    def _serve(self, route):
        response = self.phone.fetch(route.request.url)
        self.served.append(route.request.url)  # a 404 is a console error, on which the browser fails
        route.fulfill(status=response.status, content_type=response.type, body=response.body)
