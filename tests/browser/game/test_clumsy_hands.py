"""Slow double taps, resting thumbs and touches that span two screens: no hand opens, and nothing is lost."""

import pytest

from loveletter.engine import CARDS
from tests.browser.game.clumsy import ClumsyPlayer
from tests.browser.game.errands import downloaded, is_covered, open_settings
from tests.browser.game.points import dealt, matches_in, moves, round_end, stage, stored_match
from tests.browser.harness import PHONE, TABLET
from tests.browser.reader import NAMED


@pytest.fixture
def clumsy(player):
    return ClumsyPlayer(player.page)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_thumb_that_rests_where_the_next_seal_comes_opens_nothing(clumsy, motion):
    clumsy.page.emulate_media(reduced_motion=motion)
    stage(clumsy, dealt("handmaid", "king", "guard", "princess", "baron", players=3))
    seal = clumsy.middle(clumsy.ready("cover.open"))
    clumsy.open_letter()
    clumsy.choose_move(CARDS["handmaid"])
    clumsy.tap_and_wait(clumsy.middle(clumsy.wait(clumsy.main_button)))
    clumsy.rest_a_thumb(seal)
    assert is_covered(clumsy) and not stored_match(clumsy).seal_broken
    clumsy.open_letter()
    assert clumsy.sees("turn", player="Theo")


def test_a_touch_that_begins_on_the_stage_and_ends_after_it_does_not_replay_it(clumsy):
    clumsy.page.emulate_media(reduced_motion="no-preference")
    stage(clumsy, dealt("handmaid", "king", "guard", "princess", "baron", players=3))
    clumsy.open_letter()
    clumsy.choose_move(CARDS["handmaid"])
    clumsy.confirm()
    clumsy.reach("cover")
    open_settings(clumsy)
    clumsy.pick("speed.slow")
    clumsy.close_sheets()
    clumsy.ready("stage.again")
    clumsy.stop_the_clocks(longer_than=0.65)  # the question stays up
    clumsy.press("stage.again")
    clumsy.finger(clumsy.middle(clumsy.ready("stage.hurry")))
    clumsy.start_the_clocks()
    clumsy.ready("stage.again")
    clumsy.stop_the_clocks(longer_than=0.65)
    clumsy.finger(None)
    clumsy.rest()
    assert is_covered(clumsy)


@pytest.mark.parametrize("size", [PHONE, TABLET])
def test_a_slow_double_tap_on_start_leaves_the_question_up_and_the_match_alone(clumsy, size):
    clumsy.resize(*size)
    before = stage(clumsy, round_end())
    clumsy.go_home()
    clumsy.double_tap(clumsy.middle(clumsy.ready("new_game")))
    start = clumsy.middle(clumsy.ready("start"))
    clumsy.double_tap(start)
    assert clumsy.sees("replace.ask") and stored_match(clumsy) == before
    _, top, _, bottom = clumsy.box(clumsy.ready("replace.ask.yes"))
    assert not top <= start[1] <= bottom


def test_a_whole_match_plays_with_clumsy_hands_on_a_storage_that_is_really_full(phone, clumsy):
    cards = ("priest", "king", "guard", "handmaid", "baron", "guard", "guard")
    before = stage(clumsy, dealt(*cards, players=2, goal=1))
    clumsy = ClumsyPlayer(phone.start(reduced_motion=True).page)
    clumsy.fill_the_storage()
    clumsy.press("continue")
    clumsy.reach("cover")

    def play(card, *choices):
        assert is_covered(clumsy) and clumsy.sees("cover.whole.spoken")
        clumsy.open_letter()
        clumsy.pick("card.spoken", card=CARDS[card])
        for name in choices:
            clumsy.pick(NAMED, name=name)
        clumsy.fumble(clumsy.wait(clumsy.main_button))

    play("priest")
    assert clumsy.screen() == "result" and clumsy.sees("notice.unsaved")
    clumsy.fumble(clumsy.ready("hide"))
    play("handmaid")
    play("baron")  # Theo is protected
    for guess in ("Priest", "King"):
        play("guard", guess)
        assert clumsy.screen() == "question"
        clumsy.fumble(clumsy.ready("stage.reply"))
    clumsy.fumble(clumsy.ready("see_winner"))
    assert clumsy.screen() == "match_end" and moves(stored_match(clumsy)) == moves(before)

    clumsy.press("rematch")
    clumsy.reach("cover")
    clumsy.press("notice.export.spoken")
    (won,) = matches_in(downloaded(clumsy, "unsaved.waiting", count=1))
    assert won.match.winners == (0,) and len(moves(won)) == 5
    clumsy.make_room()
    clumsy.wait(lambda: stored_match(clumsy).id != before.id, "the app to try again by itself")
    clumsy.wait(lambda: f"history.{before.id}" in clumsy.storage(), "the won match to be filed")
