"""Plays the game in a page as a person would, knowing it only by its accessible names.

player = Player(browser.open(host.url))
player.new_match(players=4, goal=2)
player.play_match()
"""

import re
from itertools import pairwise
from random import Random

from playwright.sync_api import Page

from loveletter.engine import CARDS, EDITIONS
from tests.browser.backstage import Backstage
from tests.browser.pusher import Pusher
from tests.browser.reader import Button

_ASKED = ("card", "keep", "answer", "players.1", "players.2", "players.1_or_2", "guess", "look")
_PROMPTS = tuple(f"choose.{what}" for what in _ASKED)
_OPTIONS = {
    "choose.card": ("card.spoken",),
    "choose.keep": ("card.spoken",),
    "choose.answer": ("answer.stay", "answer.redraw"),
    "choose.look": ("choose.look.at", "choose.look.own"),
}
_MAIN = ("play", "play.keep", "play.redraw", "play.stay", "play.fall", "hide", "go_on")
_TYPING = "document.activeElement.matches('input, textarea')"


class Player(Pusher, Backstage):
    def __init__(self, page: Page, language: str = "en", by: str = "touch", seed: int = 0) -> None:
        super().__init__(page, language, by)
        self.rng, self._seed = Random(seed), seed

    def rest(self) -> None:
        """Waits until Python has answered, and the page has drawn the answer and asks for no more frames."""
        counts: list[int | None] = [None, None]

        def at_rest():
            counts.append(self.stirrings())
            if None in counts[-3:]:
                return False
            most = max(later - earlier for earlier, later in pairwise(counts[-3:]))
            # A caret blinks for ever, a frame at a time. Any motion asks for two or more between counts.
            return most == 0 or (most == 1 and self.page.evaluate(_TYPING))

        self.wait(at_rest, "the app to come to rest")

    def still_picture(self) -> bytes:
        """A screenshot, once the picture has stopped changing."""

        def undisturbed():
            self.rest()
            before, picture = self.stirrings(), self.page.screenshot()
            return self.stirrings() == before and picture

        return self.wait(undisturbed, "the picture to settle")

    def resize(self, width: int, height: int) -> None:
        if self.page.viewport_size != {"width": width, "height": height}:
            self.page.set_viewport_size({"width": width, "height": height})
        self.rest()

    def new_match(self, players: int = 2, edition: str | None = None, goal: int | None = None) -> None:
        """From Home, with as many people as `players`."""
        self.press("new_game")
        self.add_seats(players)
        if edition or goal:
            self.set_rules(edition, goal)
        self.seed_the_deals(self._seed)
        self.press("start")
        self.reach("cover", "turn", "bot", "flat")

    def add_seats(self, players: int) -> None:
        """In New game, until there are so many."""
        self.ready("start")
        for seats in range(self.page.get_by_role("textbox").count() + 1, players + 1):
            self.press("setup.add")
            self.wait(lambda seats=seats: self.page.get_by_role("textbox").count() == seats, "a new seat")

    def has_seat(self, name: str) -> None:
        """In New game, waits until the app has heard a name that was typed."""
        self.wait(lambda: self.find("player.edit", player=name), f"a seat for {name}")

    def set_rules(self, edition: str | None = None, goal: int | None = None) -> None:
        """In New game."""
        self.press("setup.house_rules")
        self.ready("done")
        if edition:
            self.pick(f"edition.{edition}")
        while goal and (shown := self._goal()) != goal:
            self.press("setup.goal.minus" if shown > goal else "setup.goal.plus")
            self.wait(lambda shown=shown: self._goal() != shown, "the goal to change")
        self.press_away("done")
        self.rest()

    def _goal(self) -> int:
        shown = self.text()
        return next(count for count in range(1, 10) if self.say("setup.goal", count=count) in shown)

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
        def chosen():
            # Being chosen can give a button a new name, or build it anew.
            ticked = (button for button in self.buttons() if button.current == "true")
            return any(button.id == option.id or button.name == option.name for button in ticked)

        if option.current != "true":
            self.press_button(option)
            self.wait(chosen, option.name)

    def pick(self, key: str, **facts: object) -> None:
        self.choose(self.ready(key, **facts))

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
        names = {self.say.of(edition).card(card) for edition in EDITIONS.values() for card in edition.cards}
        guess = re.compile("|".join([r"\d", *(re.escape(name) + r"\b" for name in names)]))
        hand = self.cards()
        return [b for b in free if b not in hand and bool(guess.match(b.name)) == (prompt == "choose.guess")]

    def choose_move(self, card=None) -> None:
        """A random legal move, with `card` if one is given, all but confirmed."""
        if card:
            self.pick("card.spoken", card=card)
        while self.prompt(self.buttons()):
            # A tick can come a frame before the main button says that the move is whole.
            self.wait(lambda: self.options() or not self.prompt(self.buttons()), "something to choose")
            if options := self.options():
                self.choose(self.rng.choice(options))

    def main_button(self) -> Button | None:
        """The button that confirms a move or puts a result away, once it can be pressed."""
        plays = [key for card in CARDS if (key := f"play.{card}") in self.say]
        plain = [button for button in self.buttons() if button.enabled and button.current is None]
        return next(iter(self.among(plain, *_MAIN, *plays)), None)

    def confirm(self) -> None:
        """Presses the screen's main button, and waits for the screen to go."""
        main = self.wait(self.main_button, "the main button")
        self.press_button(main)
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
        elif screen == "flat":
            self.play_flat()
        elif screen == "question":
            self.answer()
        elif screen in ("bot", "stage"):
            self.skip_ahead()
        return screen

    def play_flat(self) -> None:
        """The next gesture, or the choices that follow one."""
        self.wait(
            lambda: (
                self.due_card()
                or self.prompt(self.buttons())
                or self.main_button()
                or self.screen() != "flat"
            )
        )
        if self.due_card():
            self.push()
        elif self.screen() == "flat":
            self.choose_move()
            self.confirm()

    def answer(self) -> None:
        self.press_away("stage.reply")

    def skip_ahead(self) -> None:
        """Never by finger: a bot moves on by itself, so that could land on the next screen."""
        for skip in self.among(self.buttons(), "bot.skip", "bot.skip_round", "stage.hurry")[-1:]:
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

    def go_home(self) -> None:
        """From anywhere, by Back as Android's shell signals it, which never leaves the page."""
        self.page.evaluate("() => { for (let i = 0; i < 6; i++) loveLetterSignal('back'); }")
        self.rest()
        if self.find("lesson.leave"):  # Back only asks whether to leave the lesson.
            self.press("lesson.leave")
            self.ready("lesson.leave.ask.yes")
        if self.find("lesson.leave.ask.yes"):
            self.press_away("lesson.leave.ask.yes")
        self.ready("new_game")

    def close_sheets(self) -> None:
        while self.find("close"):
            self.press_away("close")

    def take_up(self, save: str | None) -> None:
        """Puts a saved match on the screen, from Home or from another match. None takes the match away."""
        if save == self.stored("match"):
            if save is None:
                return
            save += "\n"  # or the app would see no change
        self.store_match(save)
        self.activate(notice := self.ready("ok"))
        self._outlast(notice)
        if save:
            for key in filter(self.find, ("continue", "home.ending")):
                self.activate(self.ready(key))
            self.wait(self.screen, "the match")
