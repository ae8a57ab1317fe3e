"""Many Classic rounds played at once, in arrays, with what each seat remembers of them.

Learning takes a hundred million moves, which is beyond the engine. `sparring.py` holds this copy of the
rules and of `features.py` to the originals at the start of every run.
"""

from copy import copy
from typing import NamedTuple, Self

from loveletter.bots.features import KINDS, LONGEST_PILE, OPPONENTS, PER_OPPONENT
from loveletter.bots.network import USES
from loveletter.bots.rules import rules_of
from loveletter.engine.editions import CLASSIC

from .arrays import Array, normalised, np

GUARD, PRIEST, BARON, HANDMAID, PRINCE, KING, COUNTESS, PRINCESS = range(KINDS)
SEATS = OPPONENTS + 1
NONE = KINDS
"""No card, in a seat's last plays."""
TABLE = SEATS
"""The observer who has only watched."""

_RULES = rules_of(CLASSIC)
DECK = np.repeat(np.arange(KINDS), _RULES.copies)
_ONE_HOT = np.eye(KINDS + 1, KINDS, dtype=np.float32)
_ABOVE = np.triu(np.ones((KINDS, KINDS), np.float32), 1)
_BELOW = _ABOVE.T.copy()
_PILES = np.eye(LONGEST_PILE + 1, dtype=np.float32)
_EVEN_ODDS = np.array(_RULES.even_odds, np.float32)
_PLAYABLE = np.array(
    [
        [
            [
                card in (old, new) and card != PRINCESS and _RULES.allowed[card][old + new - card]
                for card in range(KINDS)
            ]
            for new in range(KINDS)
        ]
        for old in range(KINDS)
    ]
)
_CHOOSES = np.array(_RULES.most_targets, bool)
_ALONE = ~_CHOOSES | (np.arange(KINDS) == PRINCE)


class Turn(NamedTuple):
    """The decision that is due in each of the rounds that go on."""

    rounds: Array
    seats: Array
    """The mover, the opponents in the order of their turns, and then those who are out."""
    features: Array
    odds: Array
    """Counted, for each opponent's place. All 0 where there is nobody."""
    legal: Array
    """Without the Princess, or a guess that cannot hit while another can."""
    held: Array
    """What each opponent really holds."""


class Reading(NamedTuple):
    """What the mover's opponent makes of the card that was kept, in some two-player rounds."""

    rounds: Array
    likelihoods: Array


class Rounds:
    """Seat 0 starts. `stakes[round, me, winner]` are those of `loveletter.bots.stakes`."""

    def __init__(self, decks: Array, players: Array, face_up: Array, stakes: Array) -> None:
        count, seats = len(decks), np.arange(SEATS)
        self.decks, self.stakes = decks, stakes
        self.three_aside = (players == 2) & ~face_up
        first = np.where(players == 2, 3 + face_up, 1)
        self.hands = np.take_along_axis(decks, first[:, None] + seats, 1)
        self.top = first + players
        self.still_in = seats < players[:, None]
        self.protected = np.zeros((count, SEATS), bool)
        self.hidden = np.float32(_RULES.copies) - _ONE_HOT[decks[:, 1:4]].sum(1) * face_up[:, None]
        self.totals = np.zeros((count, SEATS), int)
        self.likelihoods = np.ones((count, SEATS, SEATS + 1, KINDS), np.float32)
        """[round, holder, observer]"""
        self.seen_by = np.zeros((count, SEATS, SEATS), bool)
        self.plays = np.full((count, SEATS, 4), NONE)
        self.mover = np.zeros(count, int)
        self.going = np.arange(count)

    def copies(self, at: Array) -> Self:
        """These rounds, each as often as it is named, to be played on apart."""
        copies = copy(self)
        vars(copies).update({name: array[at] for name, array in vars(self).items() if name != "going"})
        copies.going = np.arange(len(at))
        return copies

    def turn(self) -> Turn:
        at = self.going
        me, column = self.mover[at], at[:, None]
        clockwise = (me[:, None] + np.arange(SEATS)) % SEATS
        order = np.argsort(~self.still_in[column, clockwise], axis=1, kind="stable")
        seats = np.take_along_axis(clockwise, order, 1)
        them = seats[:, 1:]
        present, protected = self.still_in[column, them], self.protected[column, them]
        old, new = self.hands[at, me], self.decks[at, self.top[at]]
        low, high = np.minimum(old, new), np.maximum(old, new)
        hidden = self.hidden[at]
        unseen = hidden - _ONE_HOT[old] - _ONE_HOT[new]
        odds = normalised(self.likelihoods[column, them, me[:, None]] * unseen[:, None] * present[..., None])
        plays = _ONE_HOT.take(self.plays[column, seats], 0).reshape(len(at), SEATS, 4 * KINDS)
        pile, players = len(DECK) - 1 - self.top[at], present.sum(1) + 1
        lead = self.totals[at, me][:, None] - self.totals[column, them]
        facts = [
            present,
            protected,
            self.seen_by[column, me[:, None], them],
            2 * self.stakes[column, me[:, None], them],
            lead / 10,
            lead >= 0,
            *(np.einsum("ijk,ik->ij", odds, side[card]) for card in (low, high) for side in (_BELOW, _ABOVE)),
            np.maximum.reduce([odds[..., kind] for kind in range(1, KINDS)]),
        ]
        theirs = np.concatenate([odds, plays[:, 1:], np.stack(facts, -1, dtype=np.float32)], -1)
        theirs[~present] = 0
        parts = [
            _ONE_HOT[old],
            _ONE_HOT[low],
            _ONE_HOT[high],
            normalised(self.likelihoods[at, me, TABLE] * hidden),
            plays[:, 0],
            unseen / 2,
            _PILES[np.minimum(pile, LONGEST_PILE)],
            np.stack([pile % players == 0, pile // players / 4, self.three_aside[at]], -1),
            theirs.reshape(len(at), OPPONENTS * PER_OPPONENT),
        ]
        legal = _legal(_PLAYABLE[old, new], present & ~protected, odds)
        features = np.concatenate(parts, 1, dtype=np.float32)
        return Turn(at, seats, features, odds, legal, self.hands[column, them])

    def play(self, turn: Turn, actions: Array, reading: Reading | None = None) -> None:
        at, me = turn.rounds, turn.seats[:, 0]
        place, use = np.divmod(actions, USES)
        target = turn.seats[np.arange(len(at)), place]
        card, guess = np.where(use < KINDS, use, GUARD), np.where(use < KINDS, NONE, use - KINDS + 1)
        self._lay_down(at, me, card, guess)
        self.protected[at, me] = card == HANDMAID
        if reading:
            mover = self.mover[reading.rounds]
            self.likelihoods[reading.rounds, mover, 1 - mover] = reading.likelihoods

        def those(where: Array) -> tuple[Array, Array, Array]:
            return at[where], me[where], target[where]

        self._guess(at[guess != NONE], target[guess != NONE], guess[guess != NONE])
        self._look(*those((card == PRIEST) & (place > 0)))
        self._compare(*those((card == BARON) & (place > 0)))
        self._redraw(at[card == PRINCE], target[card == PRINCE])
        self._trade(*those((card == KING) & (place > 0)))

        clockwise = (me[:, None] + np.arange(1, SEATS)) % SEATS
        self.mover[at] = (me + 1 + self.still_in[at[:, None], clockwise].argmax(1)) % SEATS
        self.going = at[(self.top[at] < len(DECK)) & (self.still_in[at].sum(1) > 1)]

    def shares(self) -> Array:
        """Of the win, by round and seat, once all are over."""
        standings = np.where(self.still_in, self.hands * 100 + self.totals, -1)
        return normalised(np.float32(standings == standings.max(1, keepdims=True)))

    def _lay_down(self, at: Array, me: Array, card: Array, guess: Array) -> None:
        old = self.hands[at, me]
        self.hands[at, me] = old + self.decks[at, self.top[at]] - card
        self.top[at] += 1
        self.hidden[at, card] -= 1
        self.totals[at, me] += card + 1
        before = self.likelihoods[at, me]
        was_played = before[np.arange(len(at)), :, card][..., None]
        self.likelihoods[at, me] = (before + was_played) * _EVEN_ODDS[card][:, None]
        self.seen_by[at, me] &= (old != card)[:, None]
        self.plays[at, me] = np.column_stack([card, guess, self.plays[at, me, :2]])

    def _guess(self, at: Array, target: Array, guess: Array) -> None:
        self.likelihoods[at, target, :, guess] = 0
        hit = self.hands[at, target] == guess
        self._put_out(at[hit], target[hit])

    def _look(self, at: Array, seat: Array, target: Array) -> None:
        self.likelihoods[at, target, seat] = _ONE_HOT[self.hands[at, target]]
        self.seen_by[at, target, seat] = True

    def _compare(self, at: Array, me: Array, target: Array) -> None:
        margin = self.hands[at, me] - self.hands[at, target]
        tie, lost = margin == 0, margin != 0
        both = self.likelihoods[at, me] * self.likelihoods[at, target] * (self.hidden[at, None] - 1).clip(0)
        self.likelihoods[at[tie], me[tie]] = self.likelihoods[at[tie], target[tie]] = both[tie]
        self._look(at, me, target)
        self._look(at, target, me)
        at, winner, loser = (
            at[lost],
            np.where(margin > 0, me, target)[lost],
            np.where(margin > 0, target, me)[lost],
        )
        self.likelihoods[at, winner] *= _ABOVE[self.hands[at, loser], None]
        self.seen_by[at, winner] |= (self.hands[at, loser] == COUNTESS)[:, None]
        self._put_out(at, loser)

    def _redraw(self, at: Array, seat: Array) -> None:
        fatal = self.hands[at, seat] == PRINCESS
        self._put_out(at[fatal], seat[fatal])
        at, seat = at[~fatal], seat[~fatal]
        self.hidden[at, self.hands[at, seat]] -= 1
        self.totals[at, seat] += self.hands[at, seat] + 1
        self.hands[at, seat] = self.decks[
            at, self.top[at] % len(DECK)
        ]  # past the pile lies the card set aside
        self.top[at] += 1
        self.likelihoods[at, seat], self.seen_by[at, seat], self.plays[at, seat] = 1, False, NONE

    def _trade(self, at: Array, me: Array, target: Array) -> None:
        self._look(at, me, me)
        self._look(at, target, target)
        for array in (self.hands, self.likelihoods, self.seen_by, self.plays):
            array[at, me], array[at, target] = array[at, target], array[at, me]

    def _put_out(self, at: Array, seat: Array) -> None:
        self.hidden[at, self.hands[at, seat]] -= 1
        self.still_in[at, seat] = False


def _legal(playable: Array, exposed: Array, odds: Array) -> Array:
    legal = np.zeros((len(playable), SEATS, USES), bool)
    legal[:, 0, :KINDS] = playable & (_ALONE | ~exposed.any(1, keepdims=True))
    legal[:, 1:, 1:KINDS] = (playable & _CHOOSES)[:, None, 1:] & exposed[..., None]
    guessing = (exposed & playable[:, :1])[..., None]
    hopeful = guessing & (odds[..., 1:] > 0)
    legal[:, 1:, KINDS:] = hopeful | (guessing & ~hopeful.any((1, 2), keepdims=True))
    return legal.reshape(len(legal), SEATS * USES)
