"""Touches that iOS takes for gestures of its own."""

import time

import pytest

from loveletter.engine import CARDS
from tests.browser.devices.conditions import abandon_touch
from tests.browser.game.errands import is_covered, lay_flat
from tests.browser.game.points import dealt, stage, stored_match, turn_with
from tests.browser.harness import wait_for_app, wait_for_start

TAP = 0.073


@pytest.fixture
def player(ipad):
    return ipad


def soon():
    """A touch is dated a little ahead, so that a slow machine cannot stretch a tap into a hold."""
    return time.time() + 1


def abandoned_tap(player, point):
    player.finger(point, at=(down := soon()))
    abandon_touch(player.page)
    player.finger(None, at=down + TAP)


def tap_then_hold(player, point):
    """Gives how many magnifiers came up."""
    player.rest()
    player.page.evaluate("magnified = 0")
    player.finger(point, at=(down := soon()))
    player.finger(None, at=down + TAP)
    player.finger(point, at=down + 3 * TAP)
    player.wait(lambda: stored_match(player).seal_broken, "the seal to break")
    player.finger(None)
    return player.page.evaluate("magnified")


def restart_without_the_tree(player):
    player.page.reload(wait_until="commit")
    wait_for_start(player.page)


def test_tap_then_hold_opens_the_seal_with_no_magnifier_with_the_tree_on_or_off(player):
    stage(player, turn_with("guard"))
    seal = player.middle(player.ready("cover.open"))
    with_the_tree = tap_then_hold(player, seal)
    player.reach("turn")

    stage(player, turn_with("guard"))
    player.go_home()
    resume = player.middle(player.ready("continue"))
    restart_without_the_tree(player)
    player.page.wait_for_timeout(1000)  # Continue ignores a touch in its first moment
    player.page.touchscreen.tap(*resume)
    player.page.wait_for_function("navigation.currentEntry.index === 1")
    player.page.wait_for_timeout(1000)
    without = tap_then_hold(player, seal)
    assert not player.buttons()
    wait_for_app(player.page)
    assert (with_the_tree, without) == (0, 0)


def test_an_abandoned_tap_is_no_hold_and_the_seal_still_works(player):
    stage(player, turn_with("guard"))
    abandoned_tap(player, player.middle(player.ready("cover.open")))
    player.page.wait_for_timeout(2000)  # until it would have been a hold
    player.rest()
    assert is_covered(player) and not stored_match(player).seal_broken
    player.open_letter()
    assert player.cards()


def test_a_name_field_takes_a_tap_after_an_abandoned_swipe(player):
    page = player.page
    player.press("new_game")
    player.ready("start")
    player.rest()
    box = page.get_by_role("textbox").first.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    player.go_home()
    new_game = player.middle(player.ready("new_game"))
    # With the tree on, a field is the browser's own, and takes the focus without Flutter.
    restart_without_the_tree(player)
    try:
        page.wait_for_timeout(1000)
        page.touchscreen.tap(*new_game)
        page.wait_for_function("navigation.currentEntry.index === 1")
        player.rest()
        page.wait_for_timeout(1000)
        player.finger((x, y))
        abandon_touch(page)
        for step in (20, 40, 60):
            player.slide((x + step, y))
        player.finger(None)
        page.wait_for_timeout(1000)
        page.evaluate("document.activeElement.blur()")
        page.wait_for_timeout(500)
        page.touchscreen.tap(x, y)
        page.wait_for_function("document.activeElement.matches('input')", timeout=10_000)
    finally:
        wait_for_app(page)


@pytest.mark.parametrize("resting", [[], [{"x": 3, "y": 300, "id": 1}]], ids=["alone", "beside a thumb"])
def test_the_tray_closes_when_an_abandoned_finger_lifts(player, resting):
    glass = player.page.context.new_cdp_session(player.page)

    def touch(kind, points):
        glass.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    try:
        stage(player, dealt("guard", "priest", "baron", "king", "handmaid", players=2))
        lay_flat(player)
        x, y = player.middle(player.wait(player.due_card))
        touch("touchStart", [finger := {"x": x, "y": y, "id": 0}])
        player.read("card.spoken", card=CARDS["guard"])
        abandon_touch(player.page)
        if resting:
            touch("touchStart", [finger, *resting])
        touch("touchEnd", [finger])
        player.page.wait_for_timeout(500)
        player.rest()
        showing = player.tray_is_open()
        if resting:
            touch("touchEnd", [])
        assert not showing
    finally:
        lay_flat(player, False)
