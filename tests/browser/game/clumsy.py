"""A player whose every touch is clumsy in some way."""

from tests.browser.driver import Player

GAP = 0.45
"""Seconds between the halves of a slow double tap."""


class ClumsyPlayer(Player):
    """Longer waits of the app are held during the gap, so that a slow machine cannot stretch it."""

    def tap_and_wait(self, point):
        """The first half of a slow double tap."""
        self.rest()
        self.stop_the_clocks(longer_than=GAP)
        self.page.touchscreen.tap(*point)
        self.page.wait_for_timeout(1000 * GAP)
        self.rest()

    def tap_again(self, point):
        self.page.touchscreen.tap(*point)
        self.rest()
        self.start_the_clocks()
        self.rest()

    def rest_a_thumb(self, point):
        """It stays until the app has done all that it does by itself."""
        self.finger(point)
        self.start_the_clocks()
        self.wait(lambda: self.screen() != "stage", "the stage to end")
        self.rest()
        self.finger(None)
        self.rest()

    def double_tap(self, point):
        self.tap_and_wait(point)
        self.tap_again(point)

    def fumble(self, button):
        self.tap_and_wait(point := self.middle(button))
        self.rng.choice((self.tap_again, self.rest_a_thumb))(point)
