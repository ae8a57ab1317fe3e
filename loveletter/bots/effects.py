"""What playing a card does, found by trying it on the engine, so that no bot names a card."""

from functools import cache
from typing import Final, assert_never

from ..engine import Card, Deal, Edition, Play, Round
from ..engine.events import (
    Ambushed,
    Answered,
    Backed,
    Cancelled,
    Compared,
    Discarded,
    Drew,
    Earned,
    Ended,
    Event,
    Fell,
    Guessed,
    Marked,
    Played,
    Protected,
    PutUnder,
    Saw,
    Traded,
    WentOut,
)

# An effect is a set of these flags, told from the side of the card's player. Plain integers, for speed.
I_GO_OUT: Final = 1 << 0
THEY_GO_OUT: Final = 1 << 1
I_REDRAW: Final = 1 << 2
THEY_REDRAW: Final = 1 << 3
I_SEE: Final = 1 << 4
THEY_SEE: Final = 1 << 5
TRADES: Final = 1 << 6
COMPARES: Final = 1 << 7
PROTECTS: Final = 1 << 8
MARKS: Final = 1 << 9
BETS: Final = 1 << 10
EARNS: Final = 1 << 11
EARNS_IF_ALONE: Final = 1 << 12
"""A token at the round's end, unless somebody else who is still in has the same claim."""
THEY_MAY_REDRAW: Final = 1 << 13
I_KEEP_ONE: Final = 1 << 14
"""I draw more cards, keep one and put the others under the pile."""

_ME, _THEM, _ANOTHER = 0, 1, 2


def on_opponent(edition: Edition, card: Card, kept: Card, theirs: Card, *, hit: bool) -> int:
    """The effect on one opponent. A guess is right if `hit` and if their card can be named at all."""
    chooses = card.chooses
    assert chooses is not None
    guess = None
    if chooses.guess:
        value = edition.values[theirs]
        guess = next(named for named in edition.guesses if named != value)
        if hit and value in edition.guesses:
            guess = value
    targets = (_THEM,) if 1 in chooses.counts else (_ME, _THEM)
    return _effect(_tried(edition, Play(card, targets, guess, _THEM if chooses.look else None), kept, theirs))


def on_oneself(edition: Edition, card: Card, kept: Card) -> int:
    chooses = card.chooses
    assert chooses is not None
    play = Play(card, (_ME,), edition.guesses[0] if chooses.guess else None, _ME if chooses.look else None)
    return _effect(_tried(edition, play, kept, kept))


def on_nobody(edition: Edition, card: Card) -> int:
    other = edition.cards[0]
    effect = _effect(_tried(edition, Play(card), other, other))
    on_last_turn = _effect(_tried(edition, Play(card), other, other, last_turn=True))
    if on_last_turn & EARNS and not effect & EARNS:
        effect |= EARNS_IF_ALONE
    return effect


def swaps_two_opponents(edition: Edition, card: Card) -> bool:
    chooses = card.chooses
    if chooses is None or 2 not in chooses.counts or chooses.guess:
        return False
    play = Play(card, (_THEM, _ANOTHER), None, _THEM if chooses.look else None)
    return bool(_effect(_tried(edition, play, card, card)) & TRADES)


@cache
def _test_table(edition: Edition) -> Round:
    return Round.dealt(Deal(edition, max(edition.goals), edition.deck))._replace(events=())


def _tried(edition: Edition, play: Play, kept: Card, theirs: Card, *, last_turn: bool = False) -> Round:
    table = _test_table(edition)
    hands = ((play.card, kept), (theirs,), *table.hands[_ANOTHER:])
    return table._replace(hands=hands, legal_moves=(play,), pile=() if last_turn else table.pile).step(play)


def _effect(after: Round) -> int:
    effect = 0
    if after.pending:
        effect |= I_KEEP_ONE if after.turn == _ME else THEY_MAY_REDRAW
    for event in after.events:
        effect |= _effect_of(event)
    return effect


def _effect_of(event: Event) -> int:
    match event:
        case WentOut(seat):
            return I_GO_OUT if seat == _ME else THEY_GO_OUT
        case Discarded(seat):
            return I_REDRAW if seat == _ME else THEY_REDRAW
        case Saw(seat, target) if seat == target:
            return 0
        case Saw(seat):
            return I_SEE if seat == _ME else THEY_SEE
        case Guessed(hit=hit):
            return I_SEE if hit else 0
        case Compared():
            return COMPARES | I_SEE | THEY_SEE
        case Traded():
            return TRADES | I_SEE | THEY_SEE
        case Protected(seat):
            return PROTECTS if seat == _ME else 0
        case Marked():
            return MARKS
        case Backed():
            return BETS
        case Earned(seat):
            return EARNS if seat == _ME else 0
        case Played() | Fell() | Drew() | Ambushed() | Answered() | PutUnder() | Cancelled() | Ended():
            return 0  # the move itself, or what the other events and the round's state already say
        case _:
            assert_never(event)
