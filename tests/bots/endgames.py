"""Two-player endgames of the 2019 edition, few enough in cards for the engine to solve."""

from itertools import permutations

from tests.engine.arrange import (
    EDITION_2019,
    GUARD,
    HANDMAID,
    PRIEST,
    SPY,
    after,
    arranged,
    play,
)

# Both play each card that they draw, and nobody sees or hits anything.
_OPENING = [
    *[play(HANDMAID), play(PRIEST)] * 2,
    *[play(SPY)] * 2,
    *[play(GUARD, 1, guess=SPY), play(GUARD, 0, guess=SPY)] * 3,
]


def endgame(hand, theirs, pile, aside):
    """Seat 0 is to move, with a true history. The three cards that are left over lie face up."""
    (old, new), (first, *draws) = hand, [move.card for move in _OPENING]
    round_ = arranged(
        [[old, first], [theirs]], draws=[*draws, new, *pile], aside=[aside], edition=EDITION_2019
    )
    return after(round_, *_OPENING)


def chance_against_best_play(round_, move):
    """For seat 0: the share of the ways that its unseen cards may lie in which `move` forces a win."""
    twins = [
        round_._replace(hands=(round_.hands[0], (theirs,)), aside=(aside,), pile=tuple(pile))
        for theirs, aside, *pile in permutations([*round_.hands[1], *round_.aside, *round_.pile])
    ]
    return sum(_is_won(twin.after(move)) for twin in twins) / len(twins)


def _is_won(round_):
    if round_.over:
        return round_.winners == (0,)
    results = (_is_won(round_.after(move)) for move in round_.legal_moves)
    return any(results) if round_.turn == 0 else all(results)
