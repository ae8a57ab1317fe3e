"""The seal opens to a hold, and to nothing shorter."""

import time

from tests.browser.game.errands import is_covered, round_trip
from tests.browser.game.phone import sensed
from tests.browser.game.points import stage, stored_match, turn_with
from tests.browser.harness import wait_for_app, wait_for_start

TAP = 0.073


def soon():
    """A touch is dated a little ahead, so that a slow machine cannot stretch a tap into a hold."""
    return time.time() + 2


def tap(player, point, meanwhile=lambda: None):
    player.finger(point, at=(down := soon()))
    meanwhile()
    player.finger(None, at=down + TAP)


def tap_once_and_twice(player, point):
    for pause in (0, 500, 60):
        player.page.wait_for_timeout(pause)
        tap(player, point)


def stays_sealed(player):
    player.page.wait_for_timeout(2500)  # until the last touch would have been a hold
    player.rest()
    return is_covered(player) and not stored_match(player).seal_broken


def the_seal(player):
    stage(player, turn_with("guard"))
    return player.middle(player.ready("cover.open"))


def test_no_tap_opens_it_however_busy_python_is_and_a_hold_does(player):
    seal = the_seal(player)
    tap_once_and_twice(player, seal)
    player.keep_python_busy(1)  # it hears of the touch late
    tap(player, seal)
    round_trip(player)
    tap(player, seal, lambda: (player.page.wait_for_timeout(100), player.keep_python_busy(1)))  # of the lift
    assert stays_sealed(player)

    player.keep_python_busy(1)
    player.finger(seal)
    player.page.wait_for_timeout(600)
    player.finger(None)
    player.reach("turn")


def test_a_mouse_must_hold_it_with_the_accessibility_tree_on(player):
    seal = the_seal(player)
    player.mouse(seal, True, at=(down := soon()))
    player.mouse(seal, False, at=down + TAP)
    assert stays_sealed(player)
    player.mouse(seal, True)
    player.reach("turn")
    player.mouse(seal, False)


def test_no_tap_opens_it_with_the_accessibility_tree_off_and_a_hold_does(player):
    page, seal = player.page, the_seal(player)
    player.go_home()
    resume = player.middle(player.ready("continue"))
    page.reload(wait_until="commit")
    wait_for_start(page)
    # Continue ignores a touch in its first moment, and without the tree nothing tells when that is over.
    while not any(player.pattern("announce.cover").match(line) for line in sensed(player, "said")):
        page.touchscreen.tap(*resume)
        player.rest()

    tap_once_and_twice(player, seal)
    page.wait_for_timeout(2500)
    player.rest()
    assert not stored_match(player).seal_broken
    player.finger(seal)
    player.wait(lambda: stored_match(player).seal_broken, "the seal to break")
    player.finger(None)
    assert not player.buttons()
    wait_for_app(page)
    assert player.reach("turn") and player.cards()
