"""Reads a page by its accessibility tree, in the catalogue's words."""

import re
import time
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from playwright.sync_api import Page

from loveletter.engine import CARDS
from loveletter.text.phrase import You
from loveletter.text.words import words_for

PATIENCE = 60
NAMED = "named"
"""In place of a catalogue's key, for a text that is not in it: `press(NAMED, name="Ada")`."""

_BUTTONS = """() => [...document.querySelectorAll('flt-semantics[role=button], flt-semantics[role=switch]')]
    .map((e) => [e.id, e.getAttribute('aria-label') ?? e.textContent,
                 e.hasAttribute('flt-tappable'), e.getAttribute('aria-current')])"""
_TEXT = """() => [...document.querySelectorAll('flt-semantics-host *')]
    .map((e) => e.getAttribute('aria-label') ?? (e.children.length ? '' : e.textContent))
    .filter(Boolean).join('\\n')"""
# A screen is known by its buttons: one from each group.
_SIGNS = {
    "cover": [["cover.open"]],
    "question": [["stage.reply"]],
    "bot": [["bot.skip", "bot.skip_round"]],
    "stage": [["stage.hurry"]],
    "flat": [["flat.look"]],
    "match_end": [["rematch"]],
    "round_end": [["deal", "see_winner", "lesson.finish", "puzzle.again", "puzzle.next", "puzzle.done"]],
    "result": [["notebook"], ["hide", "go_on"]],
    "turn": [["notebook"]],
}


class Button(NamedTuple):
    id: str
    name: str
    enabled: bool
    current: str | None
    """For one of several to choose from, whether it is chosen: "true" or "false"."""


@lru_cache(maxsize=None, typed=True)
def sentence_pattern(say, key: str, **facts: object) -> re.Pattern[str]:
    """A blank that is not given may hold anything, and that may be "you"."""
    blank = "\0"
    if key == NAMED:
        sentences = {str(facts["name"])}
    else:
        blanks = sorted(say.blanks(key) - facts.keys())
        fillings = product((blank, You(blank)), repeat=len(blanks))
        sentences = {str(say(key, **dict(zip(blanks, one, strict=True)), **facts)) for one in fillings}
    wordings = (".+".join(map(re.escape, sentence.split(blank))) for sentence in sorted(sentences))
    return re.compile(f"^(?:{'|'.join(wordings)})(?![a-z])", re.S)


class Reader:
    def __init__(self, page: Page, language: str) -> None:
        self.page, self.say = page, words_for(language)

    def pattern(self, key: str, **facts: object) -> re.Pattern[str]:
        """Matches text that begins with the sentence under `key`, whatever fills the blanks not given."""
        return sentence_pattern(self.say, key, **facts)

    def buttons(self) -> list[Button]:
        return [Button(*button) for button in self.page.evaluate(_BUTTONS)]

    def among(self, buttons: list[Button], *keys: str, **facts: object) -> list[Button]:
        return [b for b in buttons if any(self.pattern(key, **facts).match(b.name) for key in keys)]

    def find(self, key: str, **facts: object) -> Button | None:
        return min(self.among(self.buttons(), key, **facts), key=lambda b: len(b.name), default=None)

    def cards(self) -> list[Button]:
        """The cards of the hand that can be played, or all those of a tray, from left to right."""
        buttons = self.buttons()
        named = {b for card in CARDS.values() for b in self.among(buttons, "card.spoken", card=card)}
        return [button for button in buttons if button in named]

    def box(self, button: Button) -> tuple[float, float, float, float]:
        """Left, top, right and bottom."""
        box = self.page.locator(f"#{button.id}").bounding_box()
        return box["x"], box["y"], box["x"] + box["width"], box["y"] + box["height"]

    def wait(self, look, what: str = "something"):
        deadline = time.monotonic() + PATIENCE
        while not (found := look()):
            assert time.monotonic() < deadline, f"waited in vain for {what}:\n{self.tree()}"
            self.page.wait_for_timeout(30)
        return found

    def ready(self, key: str, **facts: object) -> Button:
        return self.wait(lambda: (button := self.find(key, **facts)) and button.enabled and button, key)

    def text(self) -> str:
        """All that a screen reader could read, a line for each thing."""
        return self.page.evaluate(_TEXT)

    def sees(self, key: str, **facts: object) -> bool:
        return bool(re.search(self.pattern(key, **facts).pattern[1:], self.text()))

    def read(self, key: str, **facts: object) -> None:
        """Waits for a sentence to be on the screen."""
        self.wait(lambda: self.sees(key, **facts), key)

    def tree(self) -> str:
        """The accessibility tree."""
        return self.page.locator("flt-semantics-host").aria_snapshot()

    def screen(self) -> str | None:
        """Which screen of a match is up. None under a sheet; a look out of turn counts as a result."""
        buttons = self.buttons()
        fitting = (name for name, signs in _SIGNS.items() if all(self.among(buttons, *s) for s in signs))
        return next(fitting, None)

    def reach(self, *screens: str) -> str:
        return self.wait(lambda: (screen := self.screen()) in screens and screen, " or ".join(screens))
