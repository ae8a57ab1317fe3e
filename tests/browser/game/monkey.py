"""Does things to the app at random, mostly the things that move a match on, and watches for harm."""

import contextlib
import time
from collections import Counter
from random import Random

from playwright.sync_api import Error

from loveletter.engine import CARDS
from loveletter.table.storage import document
from loveletter.table.storage.saves import BOTS
from loveletter.text.words import LANGUAGES, words_for
from tests.browser.game.clumsy import ClumsyPlayer
from tests.browser.game.fit import things
from tests.browser.game.phone import reload
from tests.browser.game.pictures import grey
from tests.browser.game.points import round_end, stored_match
from tests.browser.harness import hide, show, wait_for_app
from tests.browser.reader import NAMED

_SIZES = ((360, 640), (640, 360), (320, 568), (844, 390), (768, 1024), (1024, 768))
_WEIGHTS = {
    "play": 60, "tap_button": 12, "tap": 6, "double_tap": 6, "hold": 4, "press_card": 4,
    "slow_double_tap": 5, "resting_thumb": 3, "spanning_touch": 3,
    "back": 4, "hide": 3, "rotate": 3, "switch_language": 1.5, "reload": 0.8,
}  # fmt: skip
_PRACTICE = ("lesson.leave", "again.leave")
_WAYS_ON = (
    "done", "close", "deal", "see_winner", "rematch", "bot.skip", "bot.skip_round", "stage.hurry",
    "stage.reply",    *_PRACTICE, "continue", "start", "new_game", "back",
)  # fmt: skip


class Monkey:
    """It never waits for a particular answer, since a bot or an earlier touch may have changed the screen."""

    def __init__(self, player, url, seed):
        self.player, self.page, self.url, self.rng = player, player.page, url, Random(seed)
        self.clumsy = ClumsyPlayer(self.page)
        self.done = []
        self.points = Counter()
        """How many different points of a match it has reached, by edition."""
        self._reached = set()
        files = (document.write(round_end()).encode(), b'{"rounds": [')
        self.page.on(
            "filechooser",
            lambda chooser: chooser.set_files(
                {"name": "match.json", "mimeType": "application/json", "buffer": self.rng.choice(files)}
            ),
        )

    def act(self):
        self.do(*self.rng.choices(list(_WEIGHTS), list(_WEIGHTS.values())))

    def do(self, name):
        self.done.append(f"{name} on {self.player.screen()}")
        with self._leaving_allowed():
            getattr(self, name)()
            self.check()

    @contextlib.contextmanager
    def _leaving_allowed(self):
        """Back leaves the app from Home, as it should; the monkey comes back by the address."""
        try:
            yield
        except Error:
            self.page.wait_for_url("about:blank")
        if self.page.url == "about:blank":
            self.page.goto(self.url, wait_until="commit")
            wait_for_app(self.page)
            self.check()

    # Watching.

    def check(self):
        player = self.player
        self.page.evaluate("document.querySelector('dialog[open]')?.close()")  # the page's offer of a file
        player.wait(lambda: any(button.enabled for button in player.buttons()), "a way on")
        self._follow_language()
        assert not player.sees("trouble")
        player.wait(self._shows_only_an_opened_hand, "a hand that nobody opened to be covered")
        if len(self.done) % 10 == 0:
            player.wait(lambda: len(grey(self.page.screenshot()).getcolors()) > 20, "a picture")

    def _follow_language(self):
        self.player.say = words_for(self.page.evaluate("document.documentElement.lang"))

    def _shows_only_an_opened_hand(self):
        """The save is written before the screen, so the two may disagree for a moment."""
        player, saved = self.player, stored_match(self.player)
        if saved:
            self._note(saved)
        if not self._has_a_secret_up():
            return True
        round_, shown = saved.match.round, player.cards()
        if player.tray_is_open() or player.find("flat.look"):
            return all(thing.in_tray for thing in things(player) if thing.name in [c.name for c in shown])
        if player.screen() == "result":
            looking = saved.looks and saved.looks[-1][0] == len(round_.steps)
            return bool(looking) or saved.seal_broken
        held = round_.hands[round_.turn] if round_.turn is not None else ()
        own = {button for card in held for button in player.among(shown, "card.spoken", card=card)}
        return saved.seal_broken and own == set(shown)

    def _has_a_secret_up(self):
        """A person who plays alone has no covers, and so no button to cover with."""
        buttons = self.player.buttons()
        return (
            self.player.among(buttons, "cover_up") or self.player.tray_is_open()
        ) and not self.player.among(buttons, *_PRACTICE)

    def _note(self, saved):
        point = (
            saved.id,
            saved.match.edition.name,
            len(saved.match.rounds),
            len(saved.match.round.steps),
        )
        if point not in self._reached:
            self._reached.add(point)
            self.points[saved.match.edition.name] += 1

    def _soon(self, look, seconds=2):
        """Gives the app a moment, but takes no answer for an answer."""
        deadline = time.monotonic() + seconds
        while not (found := look()) and time.monotonic() < deadline:
            self.page.wait_for_timeout(30)
        return found

    # Doing.

    def _touch(self, button, times=1):
        before = self.player.buttons()
        if button and (point := self._soon(lambda: self.player.spot(button))):
            self.done[-1] += f": {button.name[:40]}"
            for _ in range(times):
                self.page.touchscreen.tap(*point)
            self._soon(lambda: self.player.buttons() != before, 1)

    def _anywhere(self):
        size = self.page.viewport_size
        return self.rng.uniform(0, size["width"] - 1), self.rng.uniform(0, size["height"] - 1)

    def _sensible(self):
        player, buttons = self.player, self.player.buttons()
        ways = [button for key in _WAYS_ON for button in player.among(buttons, key) if button.enabled]
        if player.screen() in ("turn", "result", "flat") and not player.among(buttons, *_PRACTICE):
            options = player.options()
            princess = player.among(options, "card.spoken", card=CARDS["princess"])
            options = [option for option in options if option not in princess] or options
            return self.rng.choice(options) if options else player.main_button()
        return player.find("replace.ask.yes") or next(iter(ways), None)

    def play(self):
        player = self.player
        seal = None if player.among(player.buttons(), *_PRACTICE) else player.find("cover.open")
        if seal and not seal.enabled:  # a finger that comes too soon would be held there for nothing
            seal = self._soon(lambda: (found := player.find("cover.open")) and found.enabled and found, 10)
        if seal and (point := self._soon(lambda: player.spot(seal))):
            player.finger(point)
            self._soon(lambda: player.screen() != "cover", 10)
            player.finger(None)
        elif player.due_card():
            self.press_card(player.due_card(), pushes=True)
        else:
            self._touch(self._soon(self._sensible))

    def press_card(self, card=None, pushes=False):
        """Presses, slides off anywhere, and sometimes turns the device before it lets go."""
        player = self.player
        card = card or self.rng.choice(player.among(player.buttons(), "flat.look") or [None])
        if card and (point := self._soon(lambda: player.spot(card))):
            player.finger(point)
            if pushes and (cards := self._soon(player.cards)):
                player.slide(start := player.centre(self.rng.choice(cards)))
                player.slide(player.past_the_line(point, start))
            else:
                self._soon(player.tray_is_open)
                player.slide(self._anywhere())
            self.check()
            if self.rng.random() < 0.15:
                self.rotate()
            player.finger(None)
            player.wait(lambda: not player.tray_is_open(), "the tray to close behind the finger")

    def tap_button(self):
        self._touch(self.rng.choice(self.player.buttons() or [None]))

    def tap(self):
        self.page.touchscreen.tap(*self._anywhere())

    def double_tap(self):
        self._touch(self._sensible() or self.player.find("cover.open"), times=2)

    def slow_double_tap(self):
        self._after_a_first_tap(self.clumsy.tap_again)

    def resting_thumb(self):
        self._after_a_first_tap(self.clumsy.rest_a_thumb)

    def spanning_touch(self):
        """It begins anywhere on the screen that the first tap brought, and ends on whatever follows."""
        self._after_a_first_tap(lambda _: self.clumsy.rest_a_thumb(self._anywhere()))

    def _after_a_first_tap(self, second_touch):
        """Among people alone, since a bot changes the save by itself."""
        saved = stored_match(self.player)
        if not saved or len(saved.people) < len(saved.seats) or self.player.stored(BOTS.match):
            return
        self.player.rest()  # or the first tap might miss, and the second be a fair one
        if (button := self._sensible()) and button.current is None and (point := self.player.spot(button)):
            self.done[-1] += f": {button.name[:40]}"
            self.clumsy.say = self.player.say
            self.clumsy.tap_and_wait(point)
            before = stored_match(self.player), self._has_a_secret_up()
            second_touch(point)
            after, secret = stored_match(self.player), self._has_a_secret_up()
            assert after == before[0], "a stray touch changed the match"
            assert before[1] or not secret, "a stray touch opened a hand"

    def hold(self):
        self.player.finger(self._anywhere())
        self.page.wait_for_timeout(self.rng.choice((200, 450, 700)))
        self.player.finger(None)

    def back(self):
        before = self.player.buttons()
        if self.page.evaluate("() => { history.back(); return !navigation.canGoBack; }"):
            self.page.wait_for_url("about:blank")
            raise Error("left the app")
        self._soon(lambda: self.player.buttons() != before)

    def hide(self):
        hide(self.page)
        self.page.wait_for_timeout(self.rng.choice((0, 300)))
        show(self.page)
        assert not self._has_a_secret_up()

    def rotate(self):
        width, height = self.rng.choice(_SIZES)
        self.page.set_viewport_size({"width": width, "height": height})

    def switch_language(self):
        player = self.player
        other = self.rng.choice([language for language in LANGUAGES if language != player.say.language])
        for key in ("cover_up", "menu", "settings"):
            self._touch(player.find(key))
        self._touch(player.find(NAMED, name=words_for(other)("language.name")))

    def reload(self):
        reload(self.player)
        assert not self._has_a_secret_up()
