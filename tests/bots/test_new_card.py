"""A card that no bot has heard of is played by what it does, or else fails a test."""

import pytest

from loveletter.bots import effects
from loveletter.bots.evaluator import Evaluator
from loveletter.bots.rules import rules_of
from loveletter.engine import EDITIONS, Card, Edition, Play
from loveletter.engine.card import Chooses
from loveletter.engine.edition import Printing
from tests.bots.positions import moves_of, played_out
from tests.bots.shadow import check_rollouts
from tests.engine.arrange import CLASSIC, GUARD, HANDMAID, PRIEST, arranged


def _hunt(draft, seat, play):
    (target,) = play.targets
    if draft.edition.values[draft.hands[target][0]] < 8:
        draft.put_out(target)


HUNTER = Card("hunter", Chooses(), _hunt)
TRAITOR = Card("traitor", effect=lambda draft, seat, play: draft.put_out(seat))
HOUSE = Edition(
    "house", (Printing(TRAITOR, 0, 1), *CLASSIC.printings, Printing(HUNTER, 9, 1)), goals={2: 3, 3: 3}
)

every_bot = pytest.mark.parametrize("level", ["easy", "normal", "hard"])


@every_bot
def test_a_new_card_that_wins_is_played_although_it_is_high(level):
    assert moves_of(level, arranged([[HUNTER, HANDMAID], [GUARD]], edition=HOUSE)) == {Play(HUNTER, (1,))}


@every_bot
def test_a_new_card_that_loses_is_kept_although_it_is_low(level):
    assert moves_of(level, arranged([[TRAITOR, PRIEST], [GUARD]], edition=HOUSE)) == {Play(PRIEST, (1,))}


def test_rounds_with_new_cards_are_played_to_the_end():
    assert all(played_out(HOUSE, ["hard", "normal", "easy"], number)[-1].winners for number in range(10))


FLAGS = {name: flag for name, flag in vars(effects).items() if name.isupper() and not name.startswith("_")}
LEFT_UNSCORED = {
    ("COMPARES", "opponent"),  # what it shows, and who goes out, are flags of their own
    ("THEY_MAY_REDRAW", "opponent"),  # it comes with a token, which far outweighs it
    ("MARKS", "alone"),  # marking oneself gains nothing
}


def unscored(edition):
    """The flags of this edition's effects that make no difference to a move's score."""
    rules = rules_of(edition)
    evaluator = Evaluator(rules, {1: rules.deck_shares, 2: rules.deck_shares}, rules.deck_shares, pile=6)
    card = kept = edition.cards.index(PRIEST)
    found = {
        "alone": {*rules.on_nobody, *(effect for row in rules.on_oneself for effect in row)},
        "opponent": {effect for table in (*rules.on_hit, *rules.on_miss) for row in table for effect in row},
    }
    scores = {
        "alone": lambda effect: evaluator.alone(card, kept, effect, watchers=0),
        "opponent": lambda effect: evaluator.outcomes([effect] * len(rules.kinds), kept, 1, watchers=0),
    }
    return {
        (name, use)
        for use, score in scores.items()
        for name, flag in FLAGS.items()
        if any(effect & flag for effect in found[use]) and score(flag) == score(0)
    } - LEFT_UNSCORED


@pytest.mark.parametrize("edition", [*EDITIONS.values(), HOUSE], ids=str)
def test_the_evaluator_scores_every_effect(edition):
    assert unscored(edition) == set()


def test_rollouts_follow_new_cards_that_are_made_of_known_effects():
    made = check_rollouts(HOUSE, 3, 10)
    assert {HUNTER, TRAITOR} <= {move.card for _, move in made}


def with_card(card):
    return Edition("house", (*CLASSIC.printings, Printing(card, 9, 3)), goals={3: 3})


def _turn_the_pile_over(draft, seat, play):
    draft.pile = draft.pile[::-1]


def _protect_them(draft, seat, play):
    draft.protect(play.targets[0])


def _pay_them(draft, seat, play):
    draft.earn(play.targets[0], play.card)


def _look_at_all(draft, seat, play):
    for other in draft.still_in:
        draft.look(seat, other)


def _pay_the_losers(draft):
    for seat in set(draft.still_in) - set(draft.winners):
        draft.give_token(seat)


@pytest.mark.parametrize(
    ("card", "complaint"),
    [
        (Card("juggler", effect=_turn_the_pile_over), "pile"),
        (Card("nurse", Chooses(), _protect_them), "protected"),
        (Card("patron", Chooses(), _pay_them), "tokens"),
        (Card("seer", effect=_look_at_all), "a sight is missed"),
        (Card("friar", at_round_end=_pay_the_losers), "tokens"),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_new_kind_of_effect_fails_the_comparison_with_the_engine(card, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_rollouts(with_card(card), 3, 15)


def test_a_known_effect_in_a_new_place_fails_until_it_is_scored():
    def hide_behind_them(draft, seat, play):
        draft.protect(seat)

    assert unscored(with_card(Card("page", Chooses(), hide_behind_them))) == {("PROTECTS", "opponent")}
