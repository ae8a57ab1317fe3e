"""The seal opens only on purpose, and the cover comes back whenever the phone may have changed hands."""

from loveletter.engine import CARDS
from tests.browser.game.errands import is_covered, round_trip
from tests.browser.game.phone import reload
from tests.browser.game.pictures import Hand, filming
from tests.browser.game.points import dealt, stage, stored_match, turn_with
from tests.browser.harness import hide, show, wait_for_app
from tests.staging import NAMES

# How like a card a frame must be to count as showing it whole, and as showing a trace of it.
WHOLE, TRACE = 0.9, 0.3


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


def test_scrolling_a_sheet_starts_the_minute_again(player):
    stage(player, turn_with("guard", NAMES, edition="premium"))
    player.stop_the_clocks()
    player.open_letter()
    player.press("help")
    player.ready("close")
    player.rest()
    earlier = player.stopped_waits()
    player.finger((180, 500))
    for y in range(480, 300, -40):
        player.slide((180, y))
    player.finger(None)
    player.rest()
    player.let_pass(60, first=earlier)
    player.rest()
    assert player.find("close")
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
