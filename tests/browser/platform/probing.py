"""Talks to the probe app."""

import ast
import io
from pathlib import Path

from PIL import Image

PROBE = Path(__file__).with_name("probe.py").read_text("utf-8")

# The probe gives the name of its channel as the page's first title.
_NAMED = "window.probeChannel ??= document.title.match(/^[-0-9a-f]{36}$/)?.[0]"
_ASK = """(source) => new Promise((resolve, reject) => {
    const channel = new BroadcastChannel(probeChannel);
    channel.onmessage = ({ data }) => (channel.close(), resolve(data));
    channel.postMessage(source);
    setTimeout(reject, 60000, `no answer to ${source}`);
})"""


def python(page, expression):
    """The value of `expression` inside the app, or "raised <the error's type>"."""
    page.wait_for_function(_NAMED, polling=50)
    return ast.literal_eval(page.evaluate(_ASK, expression))


def until(page, expression):
    for _ in range(600):
        if python(page, f"bool({expression})") is True:
            return
        page.wait_for_timeout(100)
    raise AssertionError(f"never true: {expression}; info: {python(page, 'tuple(device.info)')}")


def act(page, expression):
    """Evaluates `expression` in answer to a tap. Its value becomes the `status`."""
    python(page, f"options.update(tap={expression!r}), setattr(status, 'value', '')")
    page.get_by_role("button", name="Act").tap()


def picture(page, **options):
    return Image.open(io.BytesIO(page.screenshot(**options))).convert("RGB")
