"""The tests' player, at a WebDriver tab."""

import io
from pathlib import Path
from random import Random

from PIL import Image

from loveletter.text.words import words_for
from tests.browser.driver import Player

from .tab import Tab


class Visitor(Player):
    page: Tab  # type: ignore[assignment]  # it has as much of a Page as a Player needs

    def __init__(self, tab: Tab, pictures: Path) -> None:
        self.page, self.say, self.by, self.rng = tab, words_for("en"), "touch", Random(0)
        self.touches, self.pictures = 0, pictures

    def finger(self, point: tuple[float, float] | None, at: float | None = None) -> None:
        self.page.pointer(point, "Down" if point else "Up")

    def still_picture(self) -> bytes:
        """WebDriver cannot reach into Python's worker, so rest is judged by the pictures alone."""
        pictures = [b"", b""]

        def unchanged() -> bytes | None:
            self.page.wait_for_timeout(200)
            pictures.append(self.page.screenshot())
            return pictures[-1] if pictures[-1] in pictures[-3:-1] else None  # a caret blinks

        return bytes(self.wait(unchanged, "the picture to settle"))

    def rest(self) -> None:
        self.still_picture()

    def press(self, key: str, **facts: object) -> None:
        # With slow frames, a sheet that is still sliding in can seem to be at rest.
        self.ready(key, **facts)
        self.still_picture()
        super().press(key, **facts)

    def tree(self) -> str:
        return self.text()

    def picture(self, name: str) -> None:
        self.page.wait_for("document.getElementById('veil').hidden")  # It blanks each step in the history.
        (self.pictures / f"{name}.png").write_bytes(data := self.still_picture())
        colours = Image.open(io.BytesIO(data)).getcolors(200)
        assert colours is None, f"{name} is blank"

    def type_into(self, label: str, text: str) -> None:
        field = self.page.element(f'input[aria-label^="{label}"]')
        box = self.page.send(f"{field}/rect", "GET")
        self.page.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.still_picture()  # Flutter listens to a field only some frames after it gains the focus
        # As an input method does: these characters are on no key.
        self.page.evaluate(
            "(text) => (document.activeElement.select(), document.execCommand('insertText', false, text))",
            text,
        )
        self.has_seat(text)
