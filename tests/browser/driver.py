"""Plays the game in a page as a person would, knowing it only by its accessible names.

    player = Player(browser.open(host.url))
    player.new_match(players=4, goal=2)
    player.play_match()

`by` is how it presses: "touch" taps and holds on the glass, "names" activates as a screen reader does, and
"keys" uses Tab and Enter alone.
"""

import re
import time
from functools import cache
from random import Random
from typing import NamedTuple

from playwright.sync_api import Page

from loveletter.engine import CARDS
from loveletter.text.words import words_for
from tests.browser.backstage import Backstage

PATIENCE = 60
NAMED = "named"
"""In place of a catalogue's key, for a text that is not in it: `press(NAMED, name="Ada")`."""

_BUTTONS = """() => [...document.querySelectorAll('flt-semantics[role=button], flt-semantics[role=switch]')]
    .map((e) => [e.id, e.getAttribute('aria-label') ?? e.textContent,
                 e.getAttribute('aria-disabled') !== 'true', e.getAttribute('aria-current')])"""
_TEXT = """() => [...document.querySelectorAll('flt-semantics-host *')]
    .map((e) => e.getAttribute('aria-label') ?? (e.children.length ? '' : e.textContent))
    .filter(Boolean).join('\\n')"""
# The middle of an element once it has stopped moving; or nothing, having asked for it to be scrolled to.
_MIDDLE = """async (id) => {
    const element = document.getElementById(id), before = element?.getBoundingClientRect();
    await new Promise(requestAnimationFrame);
    if (!element?.isConnected) return null;
    const box = element.getBoundingClientRect(), x = box.x + box.width / 2, y = box.y + box.height / 2;
    if (box.x !== before.x || box.y !== before.y) return null;
    if (element.contains(document.elementFromPoint(x, y)) && box.height >= 24) return [x, y];
    element.scrollIntoView({ block: 'center' });
    for (let i = 0; i < 10; i++) await new Promise(requestAnimationFrame);
}"""
# A screen is known by its buttons: one from each group.
_SIGNS = {
    "cover": [["cover.open"]],
    "bot": [["bot.skip", "bot.skip_round"]],
    "match_end": [["rematch"]],
    "round_end": [["deal", "see_winner", "lesson.finish"]],
    "result": [["notebook"], ["hide", "go_on"]],
    "turn": [["notebook"]],
}
_PROMPTS = tuple(f"choose.{what}" for what in ("card", "answer", "players.1", "players.2", "guess", "look"))
_OPTIONS = {
    "choose.card": ("card.spoken", "hand.left", "hand.middle", "hand.right"),
    "choose.answer": ("answer.stay", "answer.redraw"),
    "choose.look": ("choose.look.at", "choose.look.own"),
}
_MAIN = ("play", "play.keep", "play.keep.veiled", "play.redraw", "play.stay", "hide", "go_on")


class Button(NamedTuple):
    id: str
    name: str
    enabled: bool
    current: str | None
    """For one of several to choose from, whether it is chosen: "true" or "false"."""


@cache
def _pattern(say, key: str, **facts: object) -> re.Pattern[str]:
    blank = "\0"
    if key == NAMED:
        sentence = str(facts["name"])
    else:
        sentence = say(key, **dict.fromkeys(say.blanks(key), blank) | facts)
    return re.compile("^" + ".+".join(map(re.escape, sentence.split(blank))) + "(?![a-z])", re.S)


class Player(Backstage):
    def __init__(self, page: Page, language: str = "en", by: str = "touch", seed: int = 0) -> None:
        self.page, self.say, self.by, self.rng = page, words_for(language), by, Random(seed)
        self.touches = 0
        self._glass = page.context.new_cdp_session(page)

    # Looking.

    def pattern(self, key: str, **facts: object) -> re.Pattern[str]:
        """Matches text that begins with the sentence under `key`, whatever fills the blanks not given."""
        return _pattern(self.say, key, **facts)

    def buttons(self) -> list[Button]:
        return [Button(*button) for button in self.page.evaluate(_BUTTONS)]

    def among(self, buttons: list[Button], *keys: str, **facts: object) -> list[Button]:
        return [b for b in buttons if any(self.pattern(key, **facts).match(b.name) for key in keys)]

    def find(self, key: str, **facts: object) -> Button | None:
        return min(self.among(self.buttons(), key, **facts), key=lambda b: len(b.name), default=None)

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

    def still_picture(self) -> bytes:
        """A screenshot, once the picture has stopped changing."""
        pictures = [b""]

        def unchanged():
            self.page.wait_for_timeout(250)
            pictures.append(self.page.screenshot())
            return pictures[-1] == pictures[-2]

        self.wait(unchanged, "the picture to settle")
        return pictures[-1]

    def screen(self) -> str | None:
        """Which screen of a match is up. None under a sheet; a look out of turn counts as a result."""
        buttons = self.buttons()
        fitting = (name for name, signs in _SIGNS.items() if all(self.among(buttons, *s) for s in signs))
        return next(fitting, None)

    def reach(self, *screens: str) -> str:
        return self.wait(lambda: (screen := self.screen()) in screens and screen, " or ".join(screens))

    # Pressing.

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

    def finger(self, point: tuple[float, float] | None) -> None:
        """Puts a finger down, or lifts it."""
        points = [{"x": point[0], "y": point[1], "radiusX": 12, "radiusY": 12}] if point else []
        self._glass.send(
            "Input.dispatchTouchEvent", {"type": "touchStart" if point else "touchEnd", "touchPoints": points}
        )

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

    # Playing.

    def new_match(self, players: int = 2, edition: str | None = None, goal: int | None = None) -> None:
        """From Home, with as many people as `players`."""
        self.press("new_game")
        self.ready("start")
        for seats in range(self.page.get_by_role("textbox").count() + 1, players + 1):
            self.press("setup.add")
            self.wait(lambda seats=seats: self.page.get_by_role("textbox").count() == seats, "a new seat")
        if edition:
            self.pick(f"edition.{edition}")
        while goal and (shown := self._goal()) != goal:
            self.press("setup.goal.minus" if shown > goal else "setup.goal.plus")
            self.wait(lambda shown=shown: self._goal() != shown, "the goal to change")
        self.press("start")
        self.reach("cover", "turn", "bot")

    def _goal(self) -> int:
        shown = self.text()
        keys = {count: "setup.goal" if count > 1 else "setup.goal.quick" for count in range(1, 10)}
        return next(count for count, key in keys.items() if self.say(key, count=count) in shown)

    def open_letter(self) -> None:
        seal = self.ready("cover.open")
        if self.by == "touch":
            self.touches += 1
            self.finger(self.middle(seal))
        else:
            self.press_button(seal)
        self.reach("turn", "result")
        if self.by == "touch":
            self.finger(None)

    def choose(self, option: Button) -> None:
        if option.current != "true":
            self.press_button(option)
            self.wait(lambda: (option.id, "true") in [(b.id, b.current) for b in self.buttons()], option.name)

    def pick(self, key: str, **facts: object) -> None:
        self.choose(self.ready(key, **facts))

    def cards(self) -> list[Button]:
        """The cards of the hand that can be played, from left to right."""
        buttons = self.buttons()
        named = {b for card in CARDS.values() for b in self.among(buttons, "card.spoken", card=card)}
        return [button for button in buttons if button in named]

    def prompt(self, buttons: list[Button]) -> str | None:
        """What the main button says is still to be chosen."""
        waiting = [button.name for button in buttons if not button.enabled]
        return next((key for key in _PROMPTS if self.say(key) in waiting), None)

    def options(self) -> list[Button]:
        """What can be chosen for the next step of a move, once it is drawn."""
        prompt = self.prompt(buttons := self.buttons())
        free = sorted((b for b in buttons if b.enabled and b.current == "false"), key=lambda b: b.name)
        if prompt is None:
            return []
        if prompt in _OPTIONS:
            return self.among(free, *_OPTIONS[prompt])
        # Cards and guesses begin with a card's name or a number, and a card of the hand says its value.
        guess = re.compile("|".join([r"\d", *(re.escape(self.say.card(c)) + r"\b" for c in CARDS.values())]))
        hand = self.cards() + self.among(free, *_OPTIONS["choose.card"][1:])
        return [b for b in free if b not in hand and bool(guess.match(b.name)) == (prompt == "choose.guess")]

    def choose_move(self, card=None) -> None:
        """A random legal move, with `card` if one is given, all but confirmed."""
        if card:
            self.pick("card.spoken", card=card)
        while self.prompt(self.buttons()):
            self.choose(self.rng.choice(self.wait(self.options, "something to choose")))

    def main_button(self) -> Button | None:
        """The button that confirms a move or puts a result away, once it can be pressed."""
        plays = [key for card in CARDS if (key := f"play.{card}") in self.say]
        plain = [button for button in self.buttons() if button.enabled and button.current is None]
        return next(iter(self.among(plain, *_MAIN, *plays)), None)

    def confirm(self) -> None:
        """Presses the screen's main button, and waits for the screen to go."""
        self.press_button(main := self.wait(self.main_button, "the main button"))
        self._outlast(main)

    def step(self) -> str:
        """Does whatever the screen asks for, unless it is the end of a round or match. Says which it was."""
        screen = self.wait(self.screen, "a screen of a match")
        if screen == "cover":
            self.open_letter()
        elif screen == "turn":
            self.choose_move()
            self.confirm()
        elif screen == "result":
            self.confirm()
        elif screen == "bot":
            self.skip_ahead()
        return screen

    def skip_ahead(self) -> None:
        """Never by finger: a bot moves on by itself, so that could land on the next screen."""
        for skip in self.among(self.buttons(), "bot.skip", "bot.skip_round"):
            self.activate(skip)
        self.page.wait_for_timeout(150)

    def play_round(self) -> str:
        """To the round's end, or the match's if a card's token brings that first."""
        while (screen := self.step()) not in ("round_end", "match_end"):
            pass
        return screen

    def leave_round_end(self) -> None:
        self.press_away("deal" if self.find("deal") else "see_winner")

    def play_match(self) -> None:
        while self.play_round() != "match_end":
            self.leave_round_end()

    # Arranging.

    def go_home(self) -> None:
        """From anywhere, by Back as Android's shell signals it, which never leaves the page."""
        self.page.evaluate("() => { for (let i = 0; i < 6; i++) loveLetterSignal('back'); }")
        self.ready("learn")

    def take_up(self, save: str | None) -> None:
        """Puts a saved match on the screen, from Home or from another match. None takes the match away."""
        if save == self.stored("match"):
            if save is None:
                return
            save += "\n"  # or the app would see no change
        self.store(match=save)
        self.activate(notice := self.ready("ok"))
        self._outlast(notice)
        if save:
            if self.find("continue"):
                self.activate(self.ready("continue"))
            self.wait(self.screen, "the match")
