"""The seal opens only on purpose, and the cover comes back whenever the phone may have changed hands."""

from loveletter.engine import CARDS
from tests.browser.game.errands import flip, round_trip
from tests.browser.game.phone import reload, sensed
from tests.browser.game.pictures import Hand, filming
from tests.browser.game.points import dealt, stage, stored_match, turn_with
from tests.browser.harness import TABLET, hide, show, wait_for_app

# How like a card a frame must be to count as showing it whole, and as showing a trace of it.
WHOLE, TRACE = 0.9, 0.3


def is_covered(player):
    return player.screen() == "cover" and not player.cards()


def tap_once_and_twice(player, point):
    """With Python's clock held, so that no delay of a slow machine can stretch a tap into a hold."""
    player.stop_the_clocks(longer_than=0.1)
    for pause in (0, 500, 60):
        player.page.wait_for_timeout(pause)
        player.finger(point)
        player.finger(None)


def stays_sealed(player):
    player.wait(player.screen)
    round_trip(player)
    player.let_pass(5)
    player.start_the_clocks()
    player.still_picture()
    round_trip(player)
    return is_covered(player) and not stored_match(player).seal_broken


def test_no_tap_opens_the_seal_with_the_accessibility_tree_on(player):
    stage(player, turn_with("guard"))
    tap_once_and_twice(player, player.middle(player.ready("cover.open")))
    assert stays_sealed(player)


def test_no_tap_opens_the_seal_with_the_accessibility_tree_off_and_a_hold_does(player):
    page = player.page
    stage(player, turn_with("guard"))
    seal = player.middle(player.ready("cover.open"))
    player.go_home()
    resume = player.middle(player.ready("continue"))

    def to_the_cover_unread():
        page.reload(wait_until="commit")
        page.wait_for_selector("body:has(flutter-view):not(:has(#loading))", timeout=120_000)
        # Continue ignores a touch in its first moment, and without the tree nothing tells when that is over.
        while not any(player.pattern("announce.cover").match(line) for line in sensed(player, "said")):
            page.touchscreen.tap(*resume)
            player.still_picture()
        assert not player.buttons()

    to_the_cover_unread()
    tap_once_and_twice(player, seal)
    wait_for_app(page)
    assert stays_sealed(player)

    to_the_cover_unread()
    player.finger(seal)
    player.wait(lambda: stored_match(player).seal_broken, "the seal to break")
    player.finger(None)
    wait_for_app(page)
    assert player.reach("turn") and player.cards()


def test_the_cover_comes_back_with_its_seal_broken_after_a_hiding_and_a_reload(player):
    stage(player, turn_with("guard"))
    assert player.sees("cover.whole.spoken")
    player.open_letter()
    hand = [card.name for card in player.cards()]
    hide(player.page)
    show(player.page)
    assert is_covered(player)
    assert player.sees("cover.broken.spoken")

    player.open_letter()
    reload(player)
    player.press("continue")
    player.wait(player.screen)
    assert is_covered(player)
    assert player.sees("cover.broken.spoken")
    player.open_letter()
    assert [card.name for card in player.cards()] == hand


def test_back_covers_and_neither_forward_nor_an_address_uncovers(phone, player):
    page = player.page
    before = stage(player, turn_with("guard"))

    def travel(script):
        page.wait_for_function("history.length > 1 && navigation.canGoBack")
        page.evaluate(script)

    player.open_letter()
    player.press("notebook")
    player.ready("close")
    travel("history.back()")
    player.reach("turn")  # Back closes a sheet first
    page.wait_for_function("!navigation.canGoForward")
    travel("history.back()")
    player.reach("cover")
    for script in ("history.forward()", "location.hash = '/turn'", "location.hash = '/match/0'"):
        travel(script)
        page.wait_for_function("!location.hash")
        round_trip(player)
        assert is_covered(player), script

    player.open_letter()
    phone.spoil()  # its history is no longer a new tab's
    page.goto(f"{phone.url}?turn#/turn", wait_until="commit")
    wait_for_app(page)
    player.press("continue")
    player.wait(player.screen)
    assert is_covered(player)
    assert stored_match(player).match == before.match


def test_a_letter_left_for_a_minute_is_covered(player):
    stage(player, turn_with("guard"))
    player.stop_the_clocks()
    player.open_letter()
    player.let_pass(55)
    round_trip(player)
    assert player.screen() == "turn"
    player.let_pass(60)
    player.reach("cover")
    assert not player.cards()


def test_no_frame_of_the_hand_shows_when_the_app_comes_back(player):
    player.page.emulate_media(reduced_motion="no-preference")
    stage(player, turn_with("guard"))
    player.open_letter()
    hand = Hand(player)
    with filming(player.page) as frames:
        player.wait(lambda: frames and hand.likeness(frames[-1]) > WHOLE, "the camera to see the hand")
        hide(player.page)
        player.wait(lambda: hand.likeness(frames[-1]) < TRACE, "the curtain")
        frames.clear()
        show(player.page)
        player.still_picture()
        player.wait(lambda: frames, "a frame")
    assert is_covered(player)
    assert max(map(hand.likeness, frames)) < TRACE


def test_no_frame_between_a_move_and_the_cover_shows_either_hand(player):
    player.page.emulate_media(reduced_motion="no-preference")
    stage(player, dealt("handmaid", "king", "guard", "princess", "baron", players=3))
    player.open_letter()
    player.choose_move(CARDS["handmaid"])
    movers = Hand(player)
    with filming(player.page) as frames:
        player.wait(lambda: frames, "a frame")
        player.confirm()
        player.reach("cover")
        player.still_picture()
    player.open_letter()
    next_players = Hand(player)

    likenesses = [movers.likeness(frame) for frame in frames]
    gone = next(number for number, likeness in enumerate(likenesses) if likeness < WHOLE)
    assert gone > 0
    assert max(likenesses[gone:]) < TRACE, likenesses
    assert max(map(next_players.likeness, frames[gone:])) < TRACE


def test_on_a_flat_tablet_the_hand_shows_only_while_pressed(player):
    cards = ("princess", "king")

    def tells_the_hand():
        return [player.say.card(CARDS[card]) in player.text() for card in cards]

    flip(player, "flat")
    player.page.set_viewport_size({"width": TABLET[0], "height": TABLET[1]})
    player.still_picture()
    pictures = []
    for first, drawn in (("baron", "priest"), cards):
        stage(player, dealt(first, "guard", "guard", drawn, players=3))
        player.open_letter()
        pictures.append(player.still_picture())
    assert pictures[0] == pictures[1]
    assert tells_the_hand() == [False, False]

    player.finger(player.middle(player.ready("peek")))
    player.wait(lambda: all(tells_the_hand()), "the hand")
    assert player.still_picture() != pictures[0]
    player.finger(None)
    player.wait(lambda: not any(tells_the_hand()), "the hand to go")
    player.wait(lambda: player.still_picture() == pictures[0], "the picture to be as before")
