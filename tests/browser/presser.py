"""Presses buttons in one of three ways.

"touch" taps and holds on the glass, "names" activates as a screen reader does, and
"keys" uses Tab and Enter alone.
"""

from playwright.sync_api import Page

from tests.browser.reader import Button, Reader

# The middle of an element once it has stopped moving; or nothing, having asked for it to be scrolled to.
_MIDDLE = """async (id) => {
    const element = document.getElementById(id), before = element?.getBoundingClientRect();
    await new Promise(requestAnimationFrame);
    if (!element?.isConnected) return null;
    const box = element.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
    if (box.x !== before.x || box.y !== before.y) return null;
    if (element.contains(document.elementFromPoint(x, y)) && box.height >= 24) return [x, y];
    element.scrollIntoView({ block: 'center' });
    // Flutter ignores a scroll just after a touch, and asking for the same place again would tell it nothing.
    for (const block of ['start', 'end']) {
        if (element.getBoundingClientRect().y === box.y) element.scrollIntoView({ block });
    }
    for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame);
}"""


class Presser(Reader):
    def __init__(self, page: Page, language: str, by: str) -> None:
        super().__init__(page, language)
        self.by, self.touches = by, 0
        self._tools = page.context.new_cdp_session(page)

    def press(self, key: str, **facts: object) -> None:
        self.press_button(self.ready(key, **facts))

    def press_button(self, button: Button) -> None:
        self.touches += 1
        if self.by == "keys":
            self._tab_to(button)
            self.page.keyboard.press("Enter")
        elif self.by == "names":
            self.activate(button)
        else:
            self.page.touchscreen.tap(*self.middle(button))

    def activate(self, button: Button) -> None:
        """As a screen reader does. Nothing happens if the button has gone."""
        self.page.evaluate("(id) => document.getElementById(id)?.click()", button.id)

    def press_away(self, key: str, **facts: object) -> None:
        """Presses a button that takes itself off the screen, and waits until it has."""
        self.press_button(button := self.ready(key, **facts))
        self._outlast(button)

    def _outlast(self, gone: Button) -> None:
        self.wait(lambda: gone[:2] not in [button[:2] for button in self.buttons()], f"{gone.name} to go")

    def spot(self, button: Button) -> tuple[float, float] | None:
        """Where to put a finger, if the button is at rest and in view; if not, it is scrolled to."""
        point = self.page.evaluate(_MIDDLE, button.id)
        return point and (point[0], point[1])

    def middle(self, button: Button) -> tuple[float, float]:
        """Where to put a finger, having scrolled there if need be."""

        def spot():
            # A new layout builds its buttons anew.
            alike = sorted(
                (b for b in self.buttons() if b.name == button.name), key=lambda b: b.id != button.id
            )
            return alike and self.spot(alike[0])

        return self.spot(button) or self.wait(spot, f"{button.name} to come into view")

    def finger(self, point: tuple[float, float] | None, at: float | None = None) -> None:
        """Puts a finger down, or lifts it. `at` is the moment that the glass reports, by `time.time`."""
        self._touch("touchStart" if point else "touchEnd", point, at)

    def slide(self, point: tuple[float, float]) -> None:
        """Moves the finger that is down."""
        self._touch("touchMove", point, None)

    def mouse(self, point: tuple[float, float], down: bool, at: float | None = None) -> None:
        event = {"type": "mousePressed" if down else "mouseReleased", "button": "left", "clickCount": 1}
        pressure = {"buttons": int(down), "force": 0.5 * down}  # as a real mouse reports it
        self._send("Input.dispatchMouseEvent", event | pressure | {"x": point[0], "y": point[1]}, at)

    def _touch(self, kind: str, point: tuple[float, float] | None, at: float | None) -> None:
        points = [{"x": point[0], "y": point[1], "radiusX": 12, "radiusY": 12}] if point else []
        self._send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points}, at)

    def _send(self, method: str, event: dict, at: float | None) -> None:
        self._tools.send(method, event | ({"timestamp": at} if at else {}))

    def _tab_to(self, button: Button) -> None:
        for _ in range(3 * len(self.buttons()) + 3):
            if (focused := self.page.evaluate("document.activeElement.id")) == button.id:
                return
            self.page.keyboard.press("Tab")
            # Flutter moves the focus in a frame of its own, or not at all.
            self.page.evaluate(
                """async (id) => { for (let i = 0; i < 30 && document.activeElement.id === id; i++)
                    await new Promise(requestAnimationFrame); }""",
                focused,
            )
        raise AssertionError(f"Tab never reaches {button.name}")
