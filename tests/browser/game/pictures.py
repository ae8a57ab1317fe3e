"""Reads what is on the glass."""

import base64
import contextlib
import io
import statistics
from itertools import pairwise

from PIL import Image, ImageStat


def grey(data):
    return Image.open(io.BytesIO(data)).convert("L")


def brightness(data):
    """From 0 to 1."""
    return ImageStat.Stat(grey(data)).mean[0] / 255


@contextlib.contextmanager
def filming(page):
    """Gives a list that fills with the frames that the browser shows."""
    frames, camera = [], page.context.new_cdp_session(page)

    def keep(frame):
        frames.append(base64.b64decode(frame["data"]))
        if rolling:
            camera.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    rolling = True
    camera.on("Page.screencastFrame", keep)
    camera.send("Page.startScreencast", {"format": "png"})
    yield frames
    rolling = False
    camera.send("Page.stopScreencast")


class Hand:
    """The cards now on the screen, to be looked for in other frames."""

    def __init__(self, player):
        picture = player.still_picture()
        self._boxes = [player.box(card) for card in player.cards()]
        self._cards = self._cut(picture)

    def likeness(self, frame):
        """Near 1 if a card is there, however faint; near 0 if none is."""
        pairs = zip(self._cards, self._cut(frame), strict=True)
        return max(statistics.correlation(card, cut) if len(set(cut)) > 1 else 0 for card, cut in pairs)

    def _cut(self, frame):
        # Steps between neighbours, since any light patch on a dark ground is somewhat like a card.
        cuts = [grey(frame).crop(box).reduce(3).tobytes() for box in self._boxes]
        return [[right - left for left, right in pairwise(cut)] for cut in cuts]
