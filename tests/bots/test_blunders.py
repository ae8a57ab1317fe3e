"""Normal and Hard take certain wins, avoid certain losses and never waste a guess. The engine judges."""

from collections import Counter
from random import Random

import pytest

from loveletter.bots import choose
from loveletter.bots.blunders import sound_moves
from loveletter.bots.chances import proved
from loveletter.bots.endings import last_turn_values, layouts
from loveletter.bots.memory import Memory
from loveletter.engine import CARDS, EDITIONS, Deal, Keep, Play, Round
from tests.bots.endgames import chance_against_best_play, endgame
from tests.bots.positions import decisions, moves_of, played_out, view_of
from tests.engine.arrange import (
    BARON,
    CHANCELLOR,
    CLASSIC,
    COUNTESS,
    EDITION_2019,
    GUARD,
    HANDMAID,
    KING,
    PRINCE,
    PRINCESS,
    SPY,
    after,
    play,
)

those_who_remember = pytest.mark.parametrize("level", ["normal", "hard"])
HIGH_CARDS = [BARON, BARON, PRINCE, PRINCE, CHANCELLOR, CHANCELLOR, KING, COUNTESS, PRINCESS]


@those_who_remember
def test_a_known_princess_is_named_although_a_spy_has_been_played(level):
    names = """guard princess baron handmaid guard spy baron guard guard countess guard chancellor spy
        handmaid guard chancellor prince priest priest prince king"""
    round_ = Round.dealt(Deal(EDITION_2019, 4, tuple(CARDS[name] for name in names.split())))
    round_ = after(round_, play(SPY), play(BARON, 3), play(HANDMAID), play(GUARD, 1, guess=6), play(BARON, 0))
    assert moves_of(level, round_) == {play(GUARD, 0, guess=9)}


@those_who_remember
def test_a_win_that_takes_two_moves_is_found(level):
    round_ = endgame([PRINCESS, CHANCELLOR], BARON, [PRINCE, COUNTESS], BARON).after(play(CHANCELLOR))
    assert moves_of(level, round_) == {Keep(PRINCESS, (COUNTESS, PRINCE))}


def random_endgames(count):
    rng = Random(0)
    for _ in range(count):
        old, new, theirs, aside, *pile = rng.sample(HIGH_CARDS, 6)
        yield endgame([old, new], theirs, pile, aside)


def test_no_win_is_called_certain_that_could_be_lost_with_the_cards_face_up():
    claims = 0
    for round_ in random_endgames(60):
        memory = Memory(view_of(round_))
        wins = [move for move in round_.legal_moves if proved(memory, move) == 1]
        claims += bool(wins)
        assert all(chance_against_best_play(round_, move) == 1 for move in wins)
        assert not wins or set(sound_moves(memory)) <= set(wins)
    assert claims > 3


def twins(round_, odds):
    """The round with each card that the only opponent may hold, taken from wherever it really is."""
    ((seat, chances),) = odds.items()
    for card, chance in zip(round_.deal.edition.cards, chances, strict=True):
        if chance:
            hidden = [*round_.hands[seat], *round_.aside, *round_.pile]
            place = hidden.index(card)
            hidden[place], hands = hidden[0], list(round_.hands)
            hands[seat], down = (card,), 1 + len(round_.aside)
            yield round_._replace(hands=tuple(hands), aside=tuple(hidden[1:down]), pile=tuple(hidden[down:]))


def blunders_in(edition, levels, number):
    """Counts the chances to blunder in a round, and the blunders."""
    found, rounds = Counter(), played_out(edition, levels, number)
    for round_, move in zip(rounds, rounds[-1].moves, strict=False):
        me, odds = round_.turn, Memory(view_of(round_)).odds()
        if isinstance(move, Play) and move.guess is not None:
            held = zip(edition.cards, odds[move.targets[0]], strict=True)
            possible = {edition.values[card] for card, chance in held if chance} & {*edition.guesses}
            found["wasted guess"] += bool(possible) and move.guess not in possible and len(round_.pile) > 2
        if len(odds) == 1:
            results = {one: [twin.after(one) for twin in twins(round_, odds)] for one in round_.legal_moves}
            wins = [one for one in results if all(me in end.winners for end in results[one])]
            losses = [one for one in results if all(me not in end.still_in for end in results[one])]
            if len(round_.pile) > 1:  # nearer the end, the result also turns on the card that a Prince draws
                found["certain win"] += bool(wins)
                found["win passed up"] += bool(wins) and move not in wins
            found["loss chosen"] += move in losses and len(losses) < len(results)
    return found


@pytest.mark.parametrize(
    ("edition", "players", "count"), [("classic", 2, 80), ("2019", 3, 60), ("premium", 5, 15)]
)
def test_self_play_holds_no_blunder(edition, players, count):
    rounds = (blunders_in(EDITIONS[edition], ["normal"] * players, number) for number in range(count))
    assert set(sum(rounds, Counter())) == {"certain win"}


def test_the_chances_of_a_last_turn_are_exact():
    last_turns = [
        round_ for round_ in decisions(CLASSIC, 3, 150) if not round_.pile and len(round_.still_in) == 2
    ]
    assert len(last_turns) > 10
    for round_ in last_turns:
        memory = Memory(view_of(round_))
        values, odds = last_turn_values(memory, layouts(memory)), memory.odds()
        alike = list(zip(twins(round_, odds), filter(None, *odds.values()), strict=True))
        for move in round_.legal_moves:
            won = sum(chance for twin, chance in alike if round_.turn in twin.after(move).winners)
            assert values[move].win_chance == pytest.approx(won)
        best = max(value.reward for value in values.values())
        assert values[choose("normal", view_of(round_), Random(0))].reward == pytest.approx(best)
