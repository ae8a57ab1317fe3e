"""A device that lies flat, under real touch events."""

from functools import partial
from itertools import product
from random import Random

import pytest

from loveletter.engine import CARDS
from loveletter.table.storage.settings import TEXT_SIZES
from tests.browser.game.errands import lay_flat, open_settings
from tests.browser.game.impressions import leaks
from tests.browser.game.phone import reload
from tests.browser.game.points import dealt, moves, stage, stored_match
from tests.browser.harness import TABLET
from tests.browser.reader import NAMED
from tests.soak import SOAK
from tests.staging import NAMES, staged

PHONES = ((320, 568), (360, 640), (430, 932))
TABLETS = ((600, 912), (1024, 690), (768, 1024), (1280, 632))
_OTHERS = ("priest", "baron", "handmaid", "prince")
FIRST_TURN = dealt("handmaid", "priest", "baron", "princess", players=3)


def lying(player, saved=FIRST_TURN, size=TABLET):
    player.resize(*size)
    stage(player, saved)
    lay_flat(player)
    player.wait(player.due_card, "a turn")
    return player


def hands(played, kept, edition="classic", players=3, first=NAMES[0]):
    """First turns that differ in the card that will be kept, and in which card was drawn."""
    deal = partial(dealt, players=players, edition=edition, names=(first, *NAMES[1:]))
    others = _OTHERS[: players - 1]
    return deal(played, *others, kept[0]), deal(kept[1], *others, played)


def fidget_and_play(player, card, seed):
    rng = Random(seed)
    player.resize(*rng.choice(TABLETS))
    seat = player.hold_card(player.wait(player.due_card))
    yield "pressed"
    player.slide(start := player.centre(rng.choice(sorted(player.cards(), key=player.centre))))
    player.slide(player.past_the_line(seat, start))
    yield "past the line"
    player.slide(seat)
    player.finger(None)
    player.wait(lambda: not player.tray_is_open(), "the tray to close")
    player.push(CARDS[card])
    yield "pushed"
    if player.prompt(player.buttons()):
        player.rng.seed(seed)
        player.choose_move()
        yield "chosen"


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
    lying(player).push(CARDS["handmaid"])  # or only the first would have the picture that shows how
    walk = partial(fidget_and_play, card=played, seed=players)
    assert not leaks(player, *hands(played, kept, edition, players), walk)


def test_a_planted_leak_is_found(rigged):
    def look(player):
        player.hold_card(player.wait(player.due_card))
        yield "pressed"
        player.finger(None)
        player.wait(lambda: not player.tray_is_open(), "the tray to close")

    found = leaks(lying(rigged), *hands("prince", ("princess", "guard"), first="Outline"), look)
    assert {way for _, way in found} == {"pixels", "tree"}


def card_played(player, before):
    now = stored_match(player)
    return now.shown or next(
        (move.card for move in (now.asked, *moves(now)[len(moves(before)) :]) if move), None
    )


def turn_of(seat, players):
    def either_would_show(saved):
        cards = {getattr(move, "card", None) for move in saved.match.round.legal_moves}
        return saved.addressee == seat and saved.unread is None and len(cards - {None}) == 2

    return staged(either_would_show, NAMES[:players], "premium" if players > 4 else "classic")


@pytest.mark.soak
@pytest.mark.parametrize("text_size", TEXT_SIZES)
def test_the_card_drawn_under_the_finger_is_the_card_played(player, text_size):
    """Between them the text sizes meet every seat of eight, both ends of a phone, and every size."""
    turn = TEXT_SIZES.index(text_size)
    cases = [(TABLETS[(turn + half) % 4], 8, turn + 4 * half) for half in (0, 1)] + [
        (PHONES[turn % 3], 2, turn % 2)
    ]
    if SOAK:
        cases = [*product(TABLETS, [8], range(8)), *product(PHONES, [2], range(2))]
    lying(player)
    open_settings(player)
    player.pick(NAMED, name=f"{text_size}%")
    player.close_sheets()
    for number, (size, players, seat) in enumerate(cases):
        player.resize(*size)
        before = stage(player, turn_of(seat, players))
        player.rest()
        home = player.hold_card(player.wait(player.due_card))
        other, wanted = player.wait(player.cards)[:: 1 if (number + turn) % 2 else -1]
        for card in (other, wanted):
            player.slide(start := player.centre(card))
        player.slide(player.past_the_line(home, start))
        player.finger(None)
        played = player.wait(partial(card_played, player, before), "a card")
        assert player.among([wanted], "card.spoken", card=played), (size, seat)


def test_a_lift_a_cancel_a_palm_a_second_finger_or_a_rotation_plays_nothing_and_leaves_nothing_showing(
    player,
):
    glass, before = player.page.context.new_cdp_session(player.page), stored_match(lying(player))

    def touch(kind, *points, radius=12):
        fingers = [
            {"x": x, "y": y, "id": at, "radiusX": radius, "radiusY": radius}
            for at, (x, y) in enumerate(points)
        ]
        glass.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def push_the_princess():
        touch("touchStart", home := player.middle(player.wait(player.due_card)))
        touch("touchMove", start := player.centre(player.in_the_tray(CARDS["princess"])))
        other = player.centre(player.in_the_tray(CARDS["handmaid"]))
        touch("touchMove", past := player.past_the_line(home, start))
        player.rest()
        return start, other, past

    def nothing_came_of(mishap):
        player.page.wait_for_timeout(700)
        player.rest()
        assert not player.tray_is_open() and stored_match(player) == before, mishap

    touch("touchMove", push_the_princess()[0])
    touch("touchEnd")
    nothing_came_of("a lift short of the line")

    _, _, past = push_the_princess()
    touch("touchCancel")
    nothing_came_of("a cancel")

    _, other, past = push_the_princess()
    touch("touchStart", past, other)
    player.wait(lambda: not player.tray_is_open(), "a second finger to close the tray")
    touch("touchEnd")
    nothing_came_of("a second finger")

    x, y = player.middle(player.due_card())
    for mishap, points, radius in (
        ("a palm", [(x + 30, y)], 50),
        ("the side of a hand", [(x + 30, y), (x, y)], 12),
    ):
        touch("touchStart", *points, radius=radius)
        nothing_came_of(mishap)
        touch("touchMove", past, *points[1:], radius=radius)
        touch("touchEnd")
        nothing_came_of(mishap)

    player.page.touchscreen.tap(x + 30, y)
    nothing_came_of("a tap")

    push_the_princess()
    player.resize(*TABLET[::-1])
    touch("touchEnd")
    nothing_came_of("a rotation")

    push_the_princess()  # so the same gesture, undisturbed, does play
    touch("touchEnd")
    player.wait(lambda: moves(stored_match(player)), "the Princess")


def test_the_seats_stay_with_their_players_when_the_screen_turns(phone, player):
    def where():
        player.rest()
        return [player.centre(player.find("flat.look", player=name)) for name in NAMES[:3]]

    phone.spoil()
    lying(player, size=(768, 1024))
    before = where()
    player.page.evaluate(
        "void Object.defineProperty(window, 'orientation', { value: 90, configurable: true })"
    )
    player.resize(1024, 768)
    # The device has been turned anticlockwise, so what was its top is now the screen's left.
    assert where() == [pytest.approx((y, 768 - x), abs=2) for x, y in before]


@pytest.mark.parametrize("by", ["keys", "names"])
def test_a_card_is_played_with_no_finger_and_is_still_showing_after_a_reload(player, by):
    lying(player, dealt("guard", "priest", "baron", "king", players=3)).by = by
    assert not player.cards()
    player.push(CARDS["guard"])
    if by == "names":
        reload(player)
        player.press("continue")
    player.read("stage.played", player="Mei", card=CARDS["guard"])
    player.choose_move()
    player.confirm()
    player.answer()
    assert [move.card for move in moves(stored_match(player))] == [CARDS["guard"]]
