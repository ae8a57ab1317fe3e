"""Plays the game in a page as a person would, knowing it only by its accessible names.

    player = Player(browser.open(host.url))
    player.new_match(players=4, goal=2)
    player.play_match()

`by` is how it presses: "touch" taps and holds on the glass, "names" activates as a screen reader does, and
"keys" uses Tab and Enter alone.
"""

import re
import time
from random import Random
from typing import NamedTuple

from playwright.sync_api import Page

from loveletter.engine import CARDS
from loveletter.text.words import words_for

PATIENCE = 30

_BUTTONS = """() => [...document.querySelectorAll('flt-semantics[role=button], flt-semantics[role=switch]')]
    .map((e) => [e.id, e.getAttribute('aria-label') ?? e.textContent, e.getAttribute('aria-disabled') !== 'true',
                 e.getAttribute('aria-current')])"""


class Button(NamedTuple):
    id: str
    name: str
    enabled: bool
    current: str | None
    """For one of several to choose from, whether it is chosen: "true" or "false"."""


class Player:
    def __init__(self, page: Page, language: str = "en", by: str = "touch", seed: int = 0) -> None:
        self.page, self.say, self.by, self.rng = page, words_for(language), by, Random(seed)
        self.touches = 0
        self._glass = page.context.new_cdp_session(page)

    # Looking.

    def pattern(self, key: str, **facts: object) -> re.Pattern[str]:
        """Matches text that begins with the sentence under `key`, whatever fills the blanks not given."""
        blank = "\0"
        sentence = self.say(key, **dict.fromkeys(self.say.blanks(key), blank) | facts)
        return re.compile("^" + ".+".join(map(re.escape, sentence.split(blank))), re.S)

    def buttons(self) -> list[Button]:
        return [Button(*button) for button in self.page.evaluate(_BUTTONS)]

    def find(self, key: str, **facts: object) -> Button | None:
        matching = [button for button in self.buttons() if self.pattern(key, **facts).match(button.name)]
        return min(matching, key=lambda button: len(button.name), default=None)

    def wait(self, look, what: str = "something"):
        deadline = time.monotonic() + PATIENCE
        while not (found := look()):
            assert time.monotonic() < deadline, f"waited in vain for {what}:\n{self.tree()}"
            self.page.wait_for_timeout(25)
        return found

    def ready(self, key: str, **facts: object) -> Button:
        return self.wait(lambda: (button := self.find(key, **facts)) and button.enabled and button, key)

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
        """Which screen of a match is up, by the button that only it has."""
        names = [button.name for button in self.buttons()]
        signs = {
            "cover": ["cover.open"],
            "bot": ["bot.skip", "bot.skip_round"],
            "match_end": ["rematch"],
            "round_end": ["deal", "see_winner", "lesson.finish"],
            "result": ["hide", "go_on"],
            "turn": ["notebook"],
        }
        for screen, keys in signs.items():
            if any(self.pattern(key).match(name) for key in keys for name in names):
                return screen
        return None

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
            self.page.evaluate("(id) => document.getElementById(id)?.click()", button.id)
        else:
            self.page.touchscreen.tap(*self.middle(button))

    def middle(self, button: Button) -> tuple[float, float]:
        """Where to put a finger, having scrolled there if need be."""
        element = self.page.locator(f"#{button.id}")
        on_top = """(e) => { const r = e.getBoundingClientRect(), x = r.x + r.width / 2, y = r.y + r.height / 2;
            if (e.contains(document.elementFromPoint(x, y)) && r.height >= 24) return [x, y];
            e.scrollIntoView({ block: 'center' }); }"""
        if not (point := element.evaluate(on_top)):
            self.page.wait_for_timeout(400)
            point = self.wait(lambda: element.evaluate(on_top), f"{button.name} to come into view")
        return point[0], point[1]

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
            deadline = time.monotonic() + 1
            while self.page.evaluate("document.activeElement.id") == focused and time.monotonic() < deadline:
                self.page.wait_for_timeout(20)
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
            self.choose(self.ready(f"edition.{edition}"))
        while goal and (shown := self._goal()) != goal:
            self.press("setup.goal.minus" if shown > goal else "setup.goal.plus")
            self.wait(lambda shown=shown: self._goal() != shown, "the goal to change")
        self.press("start")
        self.reach("cover", "turn", "bot")

    def _goal(self) -> int:
        shown = self.page.locator("flt-semantics-host").text_content()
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
            self.wait(
                lambda: any(b.id == option.id and b.current == "true" for b in self.buttons()), option.name
            )

    def cards(self) -> list[Button]:
        """The hand, from left to right."""
        patterns = [self.pattern("card.spoken", card=card) for card in CARDS.values()]
        return [button for button in self.buttons() if any(p.match(button.name) for p in patterns)]

    def choose_move(self, card=None) -> None:
        """A random legal move, with `card` if one is given, all but confirmed."""
        prompts = [
            "choose.card",
            "choose.answer",
            "choose.players.1",
            "choose.players.2",
            "choose.guess",
            "choose.look",
        ]
        while (foot := self.buttons()[-1]).name in map(self.say, prompts):
            hand = self.cards()
            rest = [b for b in self.buttons() if b.current and b.enabled and b not in hand]
            if foot.name == self.say("choose.card"):
                wanted = self.pattern("card.spoken", **({"card": card} if card else {}))
                options = [button for button in hand if button.enabled and wanted.match(button.name)]
            elif foot.name == self.say("choose.guess"):
                options = rest[-7:]  # every edition has at least so many guesses, and they come last
            elif foot.name in (self.say("choose.look"), self.say("choose.answer")):
                options = rest[-2:]
            else:
                guess = re.compile(
                    "|".join([r"\d", *(re.escape(self.say.card(c)) + r"(\W|$)" for c in CARDS.values())])
                )
                options = [b for b in rest if b.current == "false" and not guess.match(b.name)]
            self.choose(self.rng.choice(options))

    def confirm(self) -> None:
        """Presses the screen's last button, which is its main one, and waits for the screen to go."""
        foot = self.wait(
            lambda: (buttons := self.buttons()) and buttons[-1].enabled and buttons[-1], "the main button"
        )
        self.press_button(foot)
        self.wait(lambda: foot.id not in [button.id for button in self.buttons()], "the next screen")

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
            self.page.wait_for_timeout(400)
            if skip := self.find("bot.skip") or self.find("bot.skip_round"):
                self.page.evaluate("(id) => document.getElementById(id)?.click()", skip.id)
        return screen

    def play_round(self) -> str:
        """To the round's end, or the match's if a card's token brings that first."""
        while (screen := self.step()) not in ("round_end", "match_end"):
            pass
        return screen

    def play_match(self) -> None:
        while self.play_round() != "match_end":
            self.wait(lambda: (b := self.find("deal") or self.find("see_winner")) and b.enabled)
            self.press("deal" if self.find("deal") else "see_winner")
            self.reach("cover", "turn", "bot", "match_end")

    # Arranging.

    def store(self, **texts: str | None) -> None:
        """Writes to the app's storage from outside, as another tab would."""
        self.page.evaluate(
            """async (texts) => {
                const done = (request, event) => new Promise((resolve) => (request[event] = resolve));
                const request = indexedDB.open('loveletter');
                await done(request, 'onsuccess');
                const transaction = request.result.transaction('texts', 'readwrite');
                const store = transaction.objectStore('texts');
                for (const [key, text] of Object.entries(texts))
                    text === null ? store.delete(key) : store.put(text, key);
                await done(transaction, 'oncomplete');
                request.result.close();
                new BroadcastChannel('loveletter.stored').postMessage(null);
            }""",
            texts,
        )

    def take_up(self, save: str) -> None:
        """Puts a saved match on the screen, from Home or from another match."""
        self.store(match=save)
        self.press("ok")
        self.wait(lambda: not self.find("ok"), "the notice to go")
        if self.find("continue"):
            self.press("continue")
        self.wait(self.screen, "the match")

    def stop_the_clocks(self) -> None:
        """Long waits in Python never end from now on, so that a bot's turn stays on the screen."""
        self.page.workers[0].evaluate("""() => {
            const real = self.setTimeout;
            self.setTimeout = (callback, delay, ...rest) => (delay > 1000 ? 0 : real(callback, delay, ...rest));
        }""")
