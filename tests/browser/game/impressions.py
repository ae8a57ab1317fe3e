"""All that an onlooker could take from a screen, for telling two matches apart."""

import io
from itertools import zip_longest

from PIL import Image

from tests.browser.game.points import stage
from tests.browser.pusher import TRAY

# Not only what a screen reader is given: whatever is hidden or off the screen counts too.
_EVERYTHING = """(tray) => [document.title, ...[...document.querySelectorAll('flutter-view *')]
    .filter((e) => !e.parentElement.closest(tray)).map((e) => [
        e.tagName, e.children.length ? '' : e.textContent, e.getBoundingClientRect().toJSON(),
        [...e.attributes].filter((a) => !['id', 'style'].includes(a.name))
            .map((a) => [a.name, a.value]).sort(),
    ])]"""


def impression(player):
    """Of a tray, only its outline: a hand shields the rest."""
    picture = Image.open(io.BytesIO(player.still_picture())).convert("RGB")
    if player.tray_is_open():
        tray = player.page.locator(TRAY).bounding_box()
        edges = (tray["x"], tray["y"], tray["x"] + tray["width"], tray["y"] + tray["height"])
        picture.paste("black", tuple(map(round, edges)))
    return {"pixels": picture, "tree": player.page.evaluate(_EVERYTHING, TRAY)}


def leaks(player, one, other, walk):
    """The stops of `walk` that tell two matches apart, each with the channel that does. Once is enough."""

    def impressions(saved):
        stage(player, saved)
        player.rng.seed(0)
        return [(stop, impression(player)) for stop in walk(player)]

    pairs, found = zip(impressions(one), impressions(other), strict=True), []
    for (stop, seen), (_, twin) in pairs:
        found += [(stop, way) for way in seen if seen[way] != twin[way]]
        differences = [pair for pair in zip_longest(seen["tree"], twin["tree"]) if pair[0] != pair[1]]
        print(stop, *differences[:3], sep="\n")  # pytest shows it with a failure
    return found
