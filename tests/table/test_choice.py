"""Putting a move together by touches."""

from random import Random

from loveletter.engine import Keep, Play, Redraw
from loveletter.table.choice import Choice
from loveletter.table.scenes import scene_of
from tests.engine.arrange import (
    BARONESS,
    BISHOP,
    CARDINAL,
    COUNTESS,
    GUARD,
    HANDMAID,
    KING,
    PRIEST,
    PRINCE,
    SYCOPHANT,
    play,
)
from tests.staging import saved_matches
from tests.table.tabletop import dealt, each_edition, setup_of


def touches(choice):
    """What one touch on the turn's screen can make of `choice`."""
    if choice.kind is Redraw:
        yield from (choice._replace(redraw=answer) for answer in (False, True))
        return
    yield from (choice.with_side(side) for side in range(len(choice.turn.hand)) if choice.allows(side))
    if choice.kind is Keep:
        yield choice._replace(swapped=not choice.swapped)
        return
    yield from (choice.with_target(seat) for seat in choice.seats)
    yield from (choice.with_guess(guess) for guess in choice.guesses)
    yield from (choice.with_look(seat) for seat in choice.targets)


def reach(turn):
    """The fewest touches to each move that can be confirmed."""
    seen, frontier, found, count = set(), [Choice(turn)], {}, 0
    while frontier:
        fresh = {choice[1:]: choice for choice in frontier if choice[1:] not in seen}
        seen |= fresh.keys()
        for choice in fresh.values():
            if choice.move is not None:
                found.setdefault(choice.move, count)
        frontier, count = [then for choice in fresh.values() for then in touches(choice)], count + 1
    return found


def turns(edition, matches):
    for seed in range(matches):
        for saved in saved_matches(setup_of(edition), seed):
            if saved.addressee is not None and saved.unread is None:
                yield saved, scene_of(saved, saved.addressee, None)


def choosing(saved, card):
    turn = scene_of(saved, saved.addressee, None)
    return Choice(turn).with_side(turn.hand.index(card))


@each_edition
def test_touches_reach_exactly_the_legal_moves(edition):
    kinds = set()
    for _, turn in turns(edition, 2):
        assert reach(turn).keys() == set(turn.view.legal_moves)
        kinds.add(Choice(turn).kind)
    assert kinds >= ({Play, Keep} if edition == "2019" else {Play})


def test_both_answers_to_a_bishop_can_be_reached():
    saved = dealt([[BISHOP, GUARD], [KING]]).after(play(BISHOP, 1, guess=6), Random(0))
    assert reach(scene_of(saved, 1, None)) == {Redraw(False): 1, Redraw(True): 1}


def test_no_classic_turn_takes_more_than_five_touches():
    costs = set()
    for saved, turn in turns("classic", 8):
        for move, choices in reach(turn).items():
            seal, confirm, hide = 1, 1, saved.after(move, Random(0)).unread is not None
            costs.add(seal + choices + confirm + hide)
    assert costs == {3, 4, 5}


def test_a_lone_target_is_chosen_already_and_cannot_be_touched_off():
    choice = choosing(dealt([[PRIEST, GUARD], [KING]]), PRIEST)
    assert choice.move == choice.with_target(1).move == play(PRIEST, 1)
    assert choosing(dealt([[PRIEST, GUARD], [KING], [GUARD]]), PRIEST).move is None


def test_with_everyone_else_protected_the_prince_has_chosen_its_own_player():
    saved = dealt([[HANDMAID, GUARD], [PRINCE]], draws=[PRIEST]).after(play(HANDMAID), Random(0))
    assert choosing(saved, PRINCE).move == play(PRINCE, 1)
    assert choosing(saved, PRIEST).move == play(PRIEST)


def test_a_marked_player_is_one_of_a_pair_already():
    saved = dealt([[SYCOPHANT, GUARD], [CARDINAL]]).after(play(SYCOPHANT, 3), Random(0))
    choice = choosing(saved, CARDINAL)
    assert choice.targets == (3,)
    assert choice.with_target(0).with_target(2).with_target(3).targets == (3, 2)


def test_one_of_a_pair_can_be_touched_off_and_a_third_replaces_the_earliest():
    choice = choosing(dealt([[BARONESS, GUARD], [KING]]), BARONESS).with_target(3).with_target(1)
    assert choice.move == play(BARONESS, 1, 3)
    assert choice.with_target(3).move == play(BARONESS, 1)
    assert choice.with_target(4).move == play(BARONESS, 1, 4)


def test_a_card_that_may_not_be_played_makes_no_move():
    choice = choosing(dealt([[COUNTESS, KING], [GUARD]]), KING)
    assert not choice.allows(choice.side) and choice.move is None


def test_changing_the_card_forgets_its_choices_and_a_late_touch_on_its_rows_does_nothing():
    guard = choosing(dealt([[HANDMAID, GUARD], [KING], [PRIEST]]), GUARD).with_target(1).with_guess(6)
    assert guard.with_side(guard.side) == guard
    assert guard.with_side(1 - guard.side).with_target(2).with_guess(5).with_look(1).move == play(HANDMAID)
