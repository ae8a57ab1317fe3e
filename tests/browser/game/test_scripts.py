"""Languages and names, as the browser draws them."""

import io
import json

from PIL import Image

from loveletter.resources import ASSETS
from tests.browser.driver import Player
from tests.browser.game.errands import switch_language
from tests.browser.harness import type_into, wait_for_app, wait_until_stored

INDEX = json.loads((ASSETS / "fonts/fonts.json").read_text("utf-8"))
_HOME = "(performance.timeOrigin + performance.getEntriesByName('home')[0].startTime) / 1000"
_LOADED = (
    "performance.getEntriesByType('resource').map((entry) => entry.name.split('/assets/fonts/')[1] ?? '')"
)
LETTERS = "कกשعকகሰན"


def drawn_as(player, name):
    """The first seat's field with this name in it, once it is no longer being typed in."""
    label = player.say("setup.name", number=1)
    type_into(player.page, label, name)
    player.ready("setup.remove", player=name)  # which has no isolates in it
    box = player.page.get_by_role("textbox", name=label).bounding_box()
    player.page.evaluate("document.activeElement.blur()")
    corners = (box["x"] + 8, box["y"] + 8, box["x"] + box["width"] - 8, box["y"] + box["height"] - 8)
    return Image.open(io.BytesIO(player.still_picture())).crop(corners).tobytes()


def test_home_waits_for_its_own_fonts_only_and_the_rest_work_offline(launch, host):
    language = "ja"
    page = launch(locale=language, reduced_motion=True).open(host.url)
    home = page.evaluate(_HOME)
    early = {name for name, moment in host.first_sent.items() if moment <= home and "/fonts/" in name}
    own = (INDEX["later"][family] for family in INDEX["languages"][language])
    assert early == {f"assets/fonts/{file}" for file in ("roboto.woff2", *INDEX["first"].values(), *own)}
    player = Player(page, language, by="names")
    player.wait(lambda: set(INDEX["later"].values()) <= set(page.evaluate(_LOADED)), "the other fonts")

    wait_until_stored(page)
    host.stop()
    page.reload(wait_until="commit")
    wait_for_app(page)
    switch_language(player, "zh-CN")
    player.still_picture()
    loaded = page.evaluate(_LOADED)
    assert [file for file in INDEX["later"].values() if loaded.count(file) != 1] == []
    assert not set(INDEX["fallback"].values()) & set(loaded)

    player.press("new_game")
    box = drawn_as(player, "ᚠ")
    assert drawn_as(player, "𓀀") == box
    player.read("setup.undrawable")
    player.wait(lambda: drawn_as(player, LETTERS[0]) != box, "the font for other scripts")
    assert len({box, *(drawn_as(player, letter) for letter in LETTERS)}) == len(LETTERS) + 1
