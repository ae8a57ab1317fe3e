"""The odds that Normal and Hard keep."""

from collections import Counter
from random import Random

import pytest

from loveletter.bots.memory import Memory
from loveletter.bots.reading import read
from loveletter.engine import Deal, Round
from loveletter.engine.notes import notes
from tests.bots.positions import decisions, view_of
from tests.engine.arrange import CLASSIC, GUARD, HANDMAID, KING, PRIEST, TABLES, play


@pytest.mark.parametrize(("edition", "players"), TABLES)
@pytest.mark.parametrize(("reader", "rounds"), [(None, 8), (read, 2)], ids=["counting", "reading"])
def test_the_true_card_is_never_ruled_out_however_oddly_others_play(edition, players, reader, rounds):
    for round_ in decisions(edition, players, rounds):
        odds = Memory(view_of(round_), reader).odds()
        assert set(odds) == set(round_.still_in) - {round_.turn}
        for seat, chances in odds.items():
            assert sum(chances) == pytest.approx(1)
            assert chances[edition.cards.index(round_.hands[seat][0])] > 0


@pytest.mark.parametrize(("edition", "players"), TABLES)
def test_whatever_a_players_notes_rule_out_has_no_chance(edition, players):
    for round_ in decisions(edition, players, 8):
        odds = Memory(view_of(round_)).odds()
        for note in notes(view_of(round_)).opponents:
            assert [card for card in note.ruled_out if odds[note.seat][edition.cards.index(card)]] == []


def test_the_odds_are_those_of_real_deals_against_a_player_who_picks_either_card():
    moves = [play(GUARD, 1, guess=KING), play(PRIEST, 0)]
    rng, held, view = Random(0), Counter(), None
    rest = list((Counter(CLASSIC.deck) - Counter([GUARD, GUARD, HANDMAID])).elements())
    for _ in range(20_000):
        rng.shuffle(rest)
        deck = (*rest[:3], GUARD, rest[3], GUARD, rest[4], HANDMAID, *rest[5:])
        if PRIEST in rest[3:5]:
            round_ = Round.dealt(Deal(CLASSIC, 2, deck)).after(moves[0])
            if not round_.over and rng.choice(round_.hands[1]) is PRIEST:
                view = view_of(round_.after(moves[1]))
                held[rest[4] if rest[3] is PRIEST else rest[3]] += 1
    expected = [held[card] / held.total() for card in CLASSIC.cards]
    assert Memory(view).odds()[1] == pytest.approx(expected, abs=0.02)
