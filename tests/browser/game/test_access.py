"""Playing without fingers, without sight, or with large text."""

import pytest
from playwright.sync_api import expect

from loveletter.engine import CARDS
from tests.browser.game.errands import switch_language
from tests.browser.game.points import moves, skip_to_the_last_turns, stage, stored_match, turn_with
from tests.staging import NAMES


def play_a_round(player):
    player.new_match()
    skip_to_the_last_turns(player)
    before = moves(stored_match(player))
    assert player.play_round() == "round_end"
    assert len(moves(stored_match(player))) > len(before)
    player.leave_round_end()
    player.reach("cover")
    return stored_match(player)


@pytest.mark.soak
@pytest.mark.parametrize("by", ["keys", "names"])
def test_a_round_with_no_finger_on_the_glass(player, by):
    player.by = by
    assert len(play_a_round(player).match.rounds) == 2


def test_a_button_that_cannot_be_pressed_says_so(player):
    stage(player, turn_with("guard"))
    player.open_letter()
    expect(player.page.get_by_role("button", name=str(player.say("choose.card")))).to_be_disabled()
    player.choose_move(CARDS["guard"])
    expect(player.page.locator(f"#{player.wait(player.main_button).id}")).to_be_enabled()


def test_a_wide_new_game_is_read_a_column_at_a_time(player):
    player.resize(1024, 768)
    player.press("new_game")
    add, held = player.ready("setup.add"), player.ready("setup.held")
    assert player.box(held)[1] < player.box(add)[1]
    assert player.buttons().index(add) < player.buttons().index(held)


@pytest.mark.soak
def test_a_round_with_text_at_twice_its_size(own_phone, player):
    def height_of_rules(player):
        return player.page.locator(f"#{player.ready('rules').id}").bounding_box()["height"]

    usual = height_of_rules(player)
    player = own_phone.start(text_scale=2)
    assert height_of_rules(player) > usual
    assert len(play_a_round(player).match.rounds) == 2


def test_a_chinese_cards_name_is_read_without_the_marks_that_keep_it_on_one_line(player):
    before = stage(player, turn_with("priest"))
    switch_language(player, "zh-TW")
    player.open_letter()
    player.choose_move(CARDS["priest"])
    player.confirm()
    player.reach("result")
    (seen,) = moves(stored_match(player))[-1].targets
    player.read("result.saw", player=NAMES[seen], card=before.match.round.hands[seen][0])
