"""What stood out in a finished match. An award goes only to a seat that is alone at the top."""

from collections import Counter
from collections.abc import Iterator
from itertools import accumulate, zip_longest
from typing import Literal, NamedTuple, get_args

from loveletter.engine import CARDS, Round
from loveletter.engine.events import Compared, Guessed, Played, WentOut

from .saved_match import SavedMatch

Kind = Literal[
    "comeback", "sharpest_guess", "duellist", "unluckiest", "untouchable", "survivor", "most_wanted"
]
KINDS: tuple[Kind, ...] = get_args(Kind)
_FEWEST, _MOST_AWARDS = 2, 3
# Rare feats weigh more, so that the common ones do not win by their numbers alone.
_WEIGHTS = dict(zip(KINDS, (8, 4, 4, 4, 2, 1.5, 0.7), strict=True))


class Award(NamedTuple):
    kind: Kind
    seat: int
    count: int  # type: ignore[assignment]
    of: int = 0
    """The guesses made, duels fought or rounds played, for the kinds that tell them."""


class _Deed(NamedTuple):
    kind: Kind
    seat: int
    counts: bool = True


def awards(saved: SavedMatch) -> tuple[Award, ...]:
    """The best first. People come before bots, and those with no award yet before those with one."""
    left, best = [*_comebacks(saved), *_records(saved)], list[Award]()

    def merit(award: Award) -> tuple[bool, bool, float]:
        first = all(award.seat != given.seat for given in best)
        return saved.seats[award.seat].person, first, award.count * _WEIGHTS[award.kind]

    while left and len(best) < _MOST_AWARDS:
        best.append(max(left, key=merit))
        left.remove(best[-1])
    return tuple(best)


def _records(saved: SavedMatch) -> Iterator[Award]:
    deeds = [
        (deed, (number, deed.seat) in saved.stand_ins)
        for number, round_ in enumerate(saved.match.rounds)
        for deed in _deeds(round_)
    ]
    for kind in KINDS:
        own = [deed for deed, minded in deeds if deed.kind == kind and not minded]
        top = Counter(deed.seat for deed in own if deed.counts).most_common(2)
        if top and top[0][1] >= _FEWEST and (len(top) == 1 or top[1][1] < top[0][1]):
            seat, count = top[0]
            tries = sum(deed.seat == seat for deed in own)
            yield Award(kind, seat, count, tries if kind in ("sharpest_guess", "duellist", "survivor") else 0)


def _deeds(round_: Round) -> Iterator[_Deed]:
    moved = set()
    for event in round_.events:
        match event:
            case Played(seat, play):
                moved.add(seat)
                if len(round_.deal.present) > 2:  # of two, nobody has a choice
                    yield from (_Deed("most_wanted", target) for target in play.targets if target != seat)
                if play.card is CARDS["handmaid"]:
                    yield _Deed("untouchable", seat)
            case Guessed(seat, _, _, hit):
                yield _Deed("sharpest_guess", seat, hit)
            case Compared(seat, target, loser):
                yield from (_Deed("duellist", one, loser not in (None, one)) for one in (seat, target))
            case WentOut(seat) if seat not in moved:
                yield _Deed("unluckiest", seat)
    if round_.over:
        yield from (_Deed("survivor", seat, seat in round_.still_in) for seat in round_.deal.present)


def _comebacks(saved: SavedMatch) -> Iterator[Award]:
    match = saved.match
    if len(match.winners) != 1 or any(seat in match.winners for _, seat in saved.stand_ins):
        return
    (winner,) = match.winners
    scores = accumulate((round_.tokens for round_ in match.rounds[:-1]), _added)
    behind = max((max(score) - (score[winner] if winner < len(score) else 0) for score in scores), default=0)
    if behind >= _FEWEST:
        yield Award("comeback", winner, behind)


def _added(score: tuple[int, ...], gained: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(map(sum, zip_longest(score, gained, fillvalue=0)))
