"""Indistinguishability: a screen is the same in two matches that its reader cannot tell apart."""

from random import Random

import pytest

from loveletter.engine import CARDS
from tests.browser.game.impressions import leaks
from tests.browser.game.phone import sensed
from tests.browser.game.pictures import brightness
from tests.browser.game.points import dealt, moves, stage, turn_with, twin, unread
from tests.browser.reader import NAMED
from tests.engine.arrange import BARON, GUARD, HANDMAID, MINISTER, PRINCESS, play
from tests.staging import NAMES, staged
from tests.table import tabletop


def sheet(player, key, **facts):
    player.press(key, **facts)
    player.ready("close")
    yield key
    player.press_away("close")


def invitation(player):
    return player.ready("look")


def cover(player):
    invitation(player)
    yield "cover"


def cover_and_sheets(player):
    yield from cover(player)
    yield from sheet(player, "help")
    yield from sheet(player, "log")


def turn(player):
    player.open_letter()
    yield "turn"


def letter_and_sheets(player):
    player.open_letter()
    if player.screen() == "turn":
        yield "turn"
        player.choose_move(CARDS["guard"])
    player.wait(player.main_button)
    yield "letter"
    yield from sheet(player, "help")
    yield from sheet(player, "notebook")


@pytest.mark.parametrize(("edition", "players"), [("classic", 4), ("premium", 8)])
def test_the_cover_is_the_same_whatever_is_hidden(player, edition, players):
    def after_a_look(saved):
        played = [getattr(move, "card", None) for move in moves(saved)]
        return len(played) == 4 and CARDS["priest"] in played and saved.addressee and saved.unread is None

    saved = staged(after_a_look, NAMES[:players], edition)
    other = twin(saved)._replace(sides=saved.sides + 1)
    assert not leaks(player, saved, other, cover_and_sheets if players == 4 else cover)


def test_the_cover_is_the_same_when_its_addressee_is_about_to_fall(player):
    falling, safe = (
        tabletop.dealt([[HANDMAID, GUARD], [MINISTER], [GUARD]], draws=[drawn]).after(
            play(HANDMAID), Random(0)
        )
        for drawn in (PRINCESS, BARON)
    )
    assert falling.match.round.falling and not leaks(player, falling, safe, cover_and_sheets)


@pytest.mark.parametrize("point", [turn_with, unread], ids=["turn", "result"])
def test_a_letter_is_the_same_whatever_is_hidden_from_its_reader(player, point):
    saved = point("guard" if point is turn_with else "priest")
    assert not leaks(player, saved, twin(saved, saved.addressee), letter_and_sheets)


def test_a_look_out_of_turn_is_the_same_whatever_is_hidden_from_its_reader(player):
    saved = turn_with("guard")
    seat = (saved.addressee + 2) % 4

    def look(player):
        player.press_button(invitation(player))
        player.read("look.who")
        player.press(NAMED, name=NAMES[seat])
        player.ready("look.cancel")
        yield "cover"
        player.open_letter()
        player.ready("hide")
        player.read("look.title", player=NAMES[seat])
        yield "look"

    assert not leaks(player, saved, twin(saved, seat), look)


@pytest.mark.parametrize(
    ("fault", "walk", "found"), [("Label", cover, ("cover", "tree")), ("Pixel", turn, ("turn", "pixels"))]
)
def test_a_planted_leak_is_found(rigged, fault, walk, found):
    saved = turn_with("guard", (fault, *NAMES[1:4]))
    assert leaks(rigged, saved, twin(saved, saved.addressee), walk) == [found]


def test_a_letter_lights_a_face_alike_whatever_its_cards(player):
    player.by = "names"
    hands = [(card, card) for card in ("guard", "priest", "baron", "handmaid", "prince")]
    light = {}
    for first, drawn in [*hands, ("king", "countess"), ("princess", "countess")]:
        stage(player, dealt(first, "guard", "guard", drawn, players=3))
        player.open_letter()
        light[first, drawn] = brightness(player.still_picture())
    assert max(light.values()) - min(light.values()) < 0.04, light


def test_a_result_lights_a_face_alike_whatever_was_seen(player):
    player.by = "names"
    light = {}
    for seen in ("guard", "handmaid", "king", "princess"):
        saved = dealt("priest", seen, "guard", "guard", players=3)
        priest = next(move for move in saved.match.round.legal_moves if move[:2] == (CARDS["priest"], (1,)))
        stage(player, saved.after(priest, player.rng))
        player.open_letter()
        player.ready("hide")
        light[seen] = brightness(player.still_picture())
    assert max(light.values()) - min(light.values()) < 0.04, light


def test_announcements_and_vibrations_hold_public_facts_only(player):
    def priests_turn(kept, seen):
        stage(player, dealt("priest", seen, "guard", kept, players=3))
        player.page.evaluate("sensed.said = []; sensed.vibrations = []")
        player.open_letter()
        player.pick("card.spoken", card=CARDS["priest"])
        player.pick(NAMED, name="Theo")
        player.confirm()
        player.read("result.saw", player="Theo", card=CARDS[seen])
        player.confirm()
        player.wait(lambda: player.say("announce.cover", player="Theo") in sensed(player, "said"))
        return sensed(player, "said"), sensed(player, "vibrations")

    said, felt = priests_turn("king", "princess")
    assert any(player.pattern("stage.looked", player="Mei").match(line) for line in said)
    assert felt
    assert priests_turn("baron", "handmaid") == (said, felt)
