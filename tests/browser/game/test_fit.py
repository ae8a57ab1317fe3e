"""Every screen fits every device, with the longest names."""

from itertools import cycle, islice

import pytest

from loveletter.engine import CARDS
from loveletter.table.storage.settings import TEXT_SIZES
from tests.browser.game.errands import open_settings, switch_language
from tests.browser.game.fit import Box, misfits, out_of_sight, scrolled, things
from tests.browser.game.points import moves, stage, turn_with, unread
from tests.browser.reader import NAMED
from tests.browser.tour import LEGS, LONG_NAMES, show_at, tour
from tests.soak import SOAK
from tests.staging import NAMES, staged

SIDEWAYS = (667, 331)
# Neighbours differ in kind, so that a screen that is tried at two sizes is tried in two layouts.
SIZES = (
    (320, 568), (1024, 690), SIDEWAYS, (600, 912), (360, 640),
    (1280, 632), (430, 932), (768, 1024), (1180, 820), (820, 1180),
)  # fmt: skip
MOST_CROWDED = (
    "cover",
    "turn-guard",
    "edition-cover",
    "edition-guard",
    "edition-round-end",
    "flat-eight",
    "flat-two-guess",
)


def sizes_for(stop, present, in_turn):
    """A resize costs more than the check, so a stop is tried as it is found and at the next size in turn."""
    if SOAK:
        return SIZES
    others = SIZES[:5] if stop in MOST_CROWDED else [next(size for size in in_turn if size != present)]
    return dict.fromkeys([present, *others])


@pytest.mark.soak
@pytest.mark.parametrize("leg", LEGS)
def test_nothing_is_nameless_clipped_overlapping_or_out_of_reach(player, leg):
    player.by = "names"
    in_turn, faults, stops = islice(cycle(SIZES), LEGS.index(leg), None), [], 0
    for stop in tour(player, LONG_NAMES["en"], [leg]):
        player.rest()
        screen, stops = player.screen(), stops + 1
        for size in sizes_for(stop, tuple(player.page.viewport_size.values()), in_turn):
            show_at(player, size, stop)
            # A button that is clipped altogether is not in the tree, and a screen is known by its buttons.
            lost = [] if player.screen() == screen else [f"no longer a {screen}"]
            faults += [f"{stop} at {size}: {fault}" for fault in (*lost, *misfits(player))]
    assert stops
    assert not faults, "\n".join(faults)


def test_planted_misfits_are_found(rigged):
    stage(rigged, turn_with("guard", ("Misfit", *NAMES[1:4])))
    rigged.rest()
    found = "\n".join(misfits(rigged))
    assert "too small: 'Crushed'" in found
    assert "too small: 'Astray'" in found or "off the screen: 'Astray'" in found
    assert any(line.startswith("overlapping") and "'Intruder'" in line for line in found.split("\n"))


def cover_of_eight(names):
    return staged(lambda s: len(moves(s)) >= 12 and s.addressee and s.unread is None, names, "premium")


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_a_classic_turn_and_cover_and_a_cover_of_eight_need_no_scrolling_on_a_small_phone(player, language):
    def needs_scrolling():
        player.rest()
        return scrolled(player) + misfits(player)

    names = LONG_NAMES[language]
    if language != "en":
        switch_language(player, language)
    player.press("rules")
    player.ready("close")
    player.rest()
    assert scrolled(player)  # so the check can tell
    player.press_away("close")

    stage(player, turn_with("guard", names[:4]))
    assert not needs_scrolling()
    player.open_letter()
    player.choose_move(CARDS["guard"])
    assert not needs_scrolling()
    stage(player, cover_of_eight(names))
    assert not needs_scrolling()


@pytest.mark.parametrize("size", [(1280, 632), (1180, 820)])
def test_a_held_tablet_shows_a_hand_and_a_result_whole(player, size):
    player.resize(*size)
    stage(player, turn_with("guard", edition="2019"))
    player.open_letter()
    player.choose_move(CARDS["guard"])
    player.rest()
    assert not scrolled(player)
    stage(player, unread("king"))
    player.open_letter()
    player.rest()
    assert player.sees("result") and not scrolled(player)


def test_the_answers_to_a_bishop_are_in_reach_at_a_full_table_on_the_smallest_phone(player):
    player.resize(320, 568)
    asked = staged(lambda s: s.match.round.pending and s.addressee is not None, LONG_NAMES["en"], "premium")
    stage(player, asked)
    player.open_letter()
    player.rest()
    in_reach = {thing.name for thing in things(player)} - set(out_of_sight(player))
    assert {player.say("answer.stay"), player.say("answer.redraw")} <= in_reach


def test_on_its_side_a_phone_has_eight_seats_the_guesses_and_rematch_in_reach(player):
    def seats_in_reach():
        player.rest()
        assert not out_of_sight(player)
        return len(player.among(player.buttons(), "seat.spoken"))

    player.resize(*SIDEWAYS)
    stage(player, cover_of_eight(NAMES))
    assert seats_in_reach() == 8
    turn = stage(player, turn_with("guard", NAMES, edition="premium"))
    player.open_letter()
    player.choose_move(CARDS["guard"])
    assert seats_in_reach() == 8
    assert sum(button.name[0].isdigit() for button in player.buttons()) == len(turn.match.edition.guesses)

    stage(player, staged(lambda saved: saved.concluded, NAMES, "premium"))
    player.rest()
    assert not out_of_sight(player)
    player.press("rematch")
    player.reach("cover")


@pytest.mark.parametrize("text_size", TEXT_SIZES)
def test_a_turn_opens_with_the_hand_and_the_main_button_in_sight_at_every_size(player, text_size):
    player.by, faults = "names", []
    if text_size != 100:
        open_settings(player)
        player.pick(NAMED, name=f"{text_size}%")
        player.close_sheets()
    stage(player, turn_with("guard", NAMES[:6], edition="2019"))
    player.open_letter()
    for size in (*SIZES, (844, 390)):
        player.resize(*size)
        found, screen = things(player), Box(0, 0, *size)
        cards = [one for one in found if one.name in {card.name for card in player.cards()}]
        (main,) = (one for one in found if one.name == player.say("choose.card"))
        if len(cards) < 2 or min(min(one.in_sight.sides) for one in cards) < 96 or not screen.holds(main.box):
            faults.append(f"{size}: {', '.join(map(str, [*cards, main]))}")
    assert not faults, "\n".join(faults)
