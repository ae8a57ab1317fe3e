"""Playing without fingers, without sight, or with large text."""

import re

import pytest

from loveletter.engine import CARDS
from tests.browser.game.errands import switch_language
from tests.browser.game.points import moves, stage, stored_match, turn_with
from tests.browser.tour import LONG_NAMES, tour
from tests.staging import NAMES, staged

# Each control's name and size. One cut by the edge of something that scrolls is measured across only.
_CONTROLS = """() => [...document.querySelectorAll(
    'flt-semantics-host :is([role=button], [role=switch], [flt-tappable], input, textarea)')].map((e) => {
    const box = e.getBoundingClientRect();
    const frame = e.closest('[style*="overflow-y: scroll"]')?.getBoundingClientRect();
    const cut = frame && (box.top < frame.top + 1 || box.bottom > frame.bottom - 1);
    return [e.getAttribute('aria-label') ?? e.textContent, box.width, cut ? null : box.height];
})"""
_PRIVATE_USE = re.compile("[\ue000-\uf8ff\U000f0000-\U0010ffff]")


def play_a_round(player):
    stage(player, staged(lambda saved: True, NAMES[:2]))
    assert player.play_round() == "round_end"
    assert len(moves(stored_match(player))) > 1
    player.leave_round_end()
    player.reach("cover")
    return stored_match(player)


@pytest.mark.parametrize("by", ["keys", "names"])
def test_a_round_with_no_finger_on_the_glass(player, by):
    player.by = by
    player.new_match()
    assert len(play_a_round(player).match.rounds) == 2


def test_a_round_with_text_at_twice_its_size(phone, player):
    def height_of_rules(player):
        return player.page.locator(f"#{player.ready('rules').id}").bounding_box()["height"]

    usual = height_of_rules(player)
    player = phone.start(text_scale=2)
    assert height_of_rules(player) > usual
    assert len(play_a_round(player).match.rounds) == 2


def test_on_every_screen_every_control_has_a_readable_name_and_room_for_a_finger(player):
    player.by = "names"
    faults = []
    for screen in tour(player, LONG_NAMES["en"]):
        player.still_picture()
        controls = player.page.evaluate(_CONTROLS)
        assert controls, screen
        for name, width, height in controls:
            if not name.strip():
                faults.append(f"{screen}: a control has no name")
            if min(width, height or 48) < 47.5:
                faults.append(f"{screen}: {name!r} is {width} by {height}")
        faults += [
            f"{screen}: a glyph in {line!r}"
            for line in player.text().split("\n")
            if _PRIVATE_USE.search(line)
        ]
    assert not faults, "\n".join(faults)


def test_a_chinese_cards_name_is_read_without_the_marks_that_keep_it_on_one_line(player):
    before = stage(player, turn_with("priest"))
    switch_language(player, "zh-TW")
    player.open_letter()
    player.choose_move(CARDS["priest"])
    player.confirm()
    player.reach("result")
    (seen,) = moves(stored_match(player))[-1].targets
    player.read("secret.saw", player=NAMES[seen], card=before.match.round.hands[seen][0])
