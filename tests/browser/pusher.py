"""The gestures of a device that lies flat, found from where things are on the glass."""

from tests.browser.presser import Presser
from tests.browser.reader import Button

TRAY = "[flt-semantics-identifier=tray]"
Point = tuple[float, float]


class Pusher(Presser):
    def tray_is_open(self) -> bool:
        return bool(self.page.locator(TRAY).count())

    def due_card(self) -> Button | None:
        """The face-down card of whoever is to push one."""
        cards = self.among(self.buttons(), "flat.look")
        return next((card for card in cards if card.name.endswith(self.say("flat.due"))), None)

    def hold_card(self, card: Button) -> Point:
        """The finger stays down. Gives where."""
        self.touches += 1
        self.finger(point := self.middle(card))
        self.wait(self.tray_is_open, "the tray")
        return point

    def centre(self, button: Button) -> Point:
        left, top, right, bottom = self.box(button)
        return (left + right) / 2, (top + bottom) / 2

    def past_the_line(self, seat: Point, start: Point) -> Point:
        """Straight ahead from `start`, for whoever sits at the edge nearest to `seat`."""
        tray, (width, height), (x, y) = (
            self.page.locator(TRAY).bounding_box(),
            self.page.viewport_size.values(),
            start,
        )
        ahead = [
            (height - seat[1], (x, tray["y"] - 32)),
            (seat[1], (x, tray["y"] + tray["height"] + 32)),
            (width - seat[0], (tray["x"] - 32, y)),
            (seat[0], (tray["x"] + tray["width"] + 32, y)),
        ]
        return min(ahead)[1]

    def in_the_tray(self, card=None) -> Button:
        """That card, or else one that is not barred."""
        cards = self.wait(self.cards, "the tray's cards")
        if card:
            return self.among(cards, "card.spoken", card=card)[0]
        barred = self.say("hand.forced", card="\0").split("\0")[0]
        return next(one for one in cards if barred not in one.name)

    def push(self, card=None) -> None:
        due = self.wait(self.due_card, "a turn")
        if self.by == "touch":
            seat = self.hold_card(due)
            self.slide(start := self.centre(self.in_the_tray(card)))
            self.slide(self.past_the_line(seat, start))
            self.finger(None)
        else:
            self.press_button(self.wait(lambda: (due := self.due_card()).enabled and due))
            self.press_button(self.in_the_tray(card))
            self.press_button(
                self.wait(
                    lambda: next(
                        (
                            b
                            for b in self.among(self.buttons(), "flat.play.button", "flat.under.button")
                            if b.enabled
                        ),
                        None,
                    )
                )
            )
        self.wait(lambda: not self.tray_is_open(), "the tray to close")
        self.rest()
