"""A tablet that lies flat: outside the tray, nothing depends on a hidden card."""

from functools import partial
from random import Random

import pytest

from loveletter.engine import CARDS
from tests.browser.game.errands import flip
from tests.browser.game.impressions import leaks
from tests.browser.game.phone import reload
from tests.browser.game.points import dealt, moves, stage, stored_match
from tests.browser.harness import TABLET
from tests.soak import SOAK
from tests.staging import NAMES

PHONES = ((360, 640), (320, 568), (430, 932))
TABLETS = ((600, 912), (768, 1024), (1024, 690), (1280, 632))
_OTHERS = ("priest", "baron", "handmaid", "prince")


def hands(played, kept, edition="classic", players=3, first=NAMES[0]):
    """First turns that differ in the card that will be kept, and in which card was drawn."""
    deal = partial(dealt, players=players, edition=edition, names=(first, *NAMES[1:]))
    others = _OTHERS[: players - 1]
    return deal(played, *others, kept[0]), deal(kept[1], *others, played)


def press_every_card(player, rng):
    first, last = (player.on_the_pad(share) for share in rng.sample((0.15, 0.85), 2))
    player.finger(first)
    player.wait(player.tray_is_open, "the tray")
    yield "pressed"
    player.slide(last)
    yield "slid"


def tap_anywhere(player, rng):
    """But not on the button, which would play whichever card is chosen."""
    left, top, right, bottom = player.box(player.find("tray.play"))
    x, y = left, top
    while left - 24 < x < right + 24 and top - 24 < y < bottom + 24:
        x, y = (rng.uniform(0, side - 1) for side in player.page.viewport_size.values())
    player.page.touchscreen.tap(x, y)
    yield f"tapped at {x:.0f},{y:.0f}"
    if player.find("close"):
        player.press_away("close")
    if player.screen() == "cover":
        player.open_letter()


def fidget_and_play(player, card, seed):
    rng = Random(seed)
    phone, tablet = rng.choice(PHONES), rng.choice(TABLETS)
    player.resize(*tablet)
    player.open_letter()
    yield "opened"
    sizes = (phone, phone[::-1], tablet[::-1])
    # The three tables have three seeds in a row, so between them they turn to each kind of size.
    for size in sizes if SOAK else [sizes[seed % 3]]:
        yield from press_every_card(player, rng)
        player.resize(*size)  # under the finger
        player.finger(None)
        yield f"turned to {size}"
        yield from tap_anywhere(player, rng)
    player.choose_move(CARDS[card])
    player.confirm()
    while player.wait(player.screen) == "turn":
        player.rng.seed(seed)
        player.choose_move()
        yield "chosen"
        player.confirm()
    yield "played"


@pytest.mark.soak
@pytest.mark.parametrize(
    ("edition", "players", "played", "kept"),
    [
        ("classic", 3, "countess", ("king", "guard")),
        ("2019", 4, "chancellor", ("princess", "guard")),
        ("premium", 5, "guard", ("princess", "bishop")),
    ],
)
def test_two_hands_that_play_the_same_card_look_the_same_outside_the_tray(
    player, edition, players, played, kept
):
    flip(player, "flat")
    walk = partial(fidget_and_play, card=played, seed=players)
    assert not leaks(player, *hands(played, kept, edition, players), walk)


def test_planted_leaks_are_found(rigged):
    def fidget(player):
        player.open_letter()
        if player.find("tray.choose"):
            for share in (0.15, 0.85):
                player.finger(player.on_the_pad(share))
                player.wait(player.tray_is_open, "the tray")
                player.finger(None)
                yield "chosen"
        else:
            yield "opened"

    flip(rigged, "flat")
    for fault in ("Warning", "Guesses", "Face up"):
        found = leaks(rigged, *hands("prince", ("princess", "guard"), first=fault), fidget)
        assert {way for _, way in found} == {"pixels", "tree"}, fault


def test_a_hand_shows_only_while_pressed_and_a_card_once_shown_survives_a_reload(player):
    def tells(card):
        return player.sees("card.spoken", card=CARDS[card])

    flip(player, "flat")
    player.resize(*TABLET)
    stage(player, dealt("guard", "priest", "baron", "king", players=3))
    player.open_letter()
    assert not tells("guard") and not tells("king")
    player.finger(player.on_the_pad(0.2))
    player.wait(lambda: tells("guard") and tells("king"), "the hand")
    player.finger(None)
    player.wait(lambda: not tells("guard") and not tells("king"), "the hand to go")

    player.choose_move(CARDS["guard"])
    player.confirm()
    reload(player)
    player.press("continue")
    player.open_letter()
    player.read("stage.played", player="Mei", card=CARDS["guard"])
    assert not player.find("tray.choose")
    player.choose_move()
    player.confirm()
    player.answer()
    assert [move.card for move in moves(stored_match(player))] == [CARDS["guard"]]
