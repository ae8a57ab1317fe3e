"""Endings small enough to solve exactly: every way that the hidden cards may lie is played on the engine."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ..engine import Card, Deal, Move, Round
from ..engine.events import Event, as_seen_by
from .memory import Memory
from .rules import PerCard
from .stakes import stakes_of

LONGEST_PILE = 2
MOST_LAYOUTS = 360
"""This many layouts are enough for any two players with such a pile."""
MOST_RESULTS = 1200
"""A last turn is valued exactly only if its moves times its layouts are at most this."""


class PossibleRound(NamedTuple):
    round: Round
    weight: float


class Value(NamedTuple):
    reward: float
    win_chance: float


def layouts(memory: Memory) -> list[PossibleRound]:
    """Every round that the seat cannot tell from the real one, or none if the end is too far off."""
    view, table, cards = memory.view, memory.view.table, memory.rules.edition.cards
    opponents = [seat for seat in table.still_in if seat != view.seat]
    if table.pile > (LONGEST_PILE if len(opponents) == 1 else 1):
        return []
    # Only the first of the cards that are set aside can come into play.
    unknown = memory.pile.count(None) + min(table.aside, 1)
    places = [memory.hands[seat][0].likelihoods for seat in opponents] + [[1.0] * len(cards)] * unknown
    ways = list(islice(_fillings(places, memory.unseen()), MOST_LAYOUTS + 1))
    if len(ways) > MOST_LAYOUTS:
        return []
    blank, found = _blank_round(memory), []
    for kinds, weight in ways:
        dealt, hands = (cards[kind] for kind in kinds), list(blank.hands)
        for seat in opponents:
            hands[seat] = (next(dealt),)
        pile = tuple([known or next(dealt) for known in memory.pile])
        found.append(PossibleRound(blank._replace(hands=tuple(hands), pile=pile, aside=tuple(dealt)), weight))
    return found


def forces_a_win(possible: Sequence[PossibleRound], move: Move, me: int) -> bool:
    """Whether the move wins however the cards lie and the others play, using only what I will know."""
    rounds = []
    for layout in possible:
        rounds.append(layout.round.after(move))
        if not _all_won(rounds[-1:], me):  # lost even with the cards face up, as most are
            return False
    return _all_won(rounds, me)


def ends_in_a_loss(possible: Sequence[PossibleRound], move: Move, me: int) -> bool:
    """Whether the move loses the round at once and earns no token, however the cards lie."""
    results = (layout.round.after(move) for layout in possible)
    return all(after.winners and after.tokens[me] == possible[0].round.tokens[me] for after in results)


def may_draw(possible: Sequence[PossibleRound], move: Move) -> bool:
    results = (layout.round.after(move) for layout in possible)
    return any(after.over and not after.winners for after in results)


def last_turn_values(memory: Memory, possible: Sequence[PossibleRound]) -> dict[Move, Value]:
    """Each move's exact value, by the memory's odds. It is empty unless this is a small last turn."""
    view = memory.view
    if view.table.pile or not 0 < len(possible) * len(view.legal_moves) <= MOST_RESULTS:
        return {}
    stakes, total = stakes_of(view), sum(layout.weight for layout in possible)

    def value(round_: Round) -> Value:
        if not round_.over:  # somebody is asked a question, and is taken to give the answer that hurts most
            return min(value(round_.after(answer)) for answer in round_.legal_moves)
        winners = round_.winners
        reward = stakes.worth(winners)
        for seat, (now, before) in enumerate(zip(round_.tokens, view.table.tokens, strict=True)):
            reward += (now - before - (seat in winners)) * stakes.tokens[seat]
        return Value(reward, view.seat in winners)

    def expected(move: Move) -> Value:
        values = [(value(round_.after(move)), weight) for round_, weight in possible]
        return Value(
            sum(one.reward * weight for one, weight in values) / total,
            sum(one.win_chance * weight for one, weight in values) / total,
        )

    return {move: expected(move) for move in view.legal_moves}


def _all_won(rounds: Sequence[Round], me: int) -> bool:
    alike: dict[tuple[Event, ...], list[Round]] = {}
    for round_ in rounds:
        if me not in (round_.winners if round_.over else round_.still_in):
            return False
        if not round_.over:
            alike.setdefault(as_seen_by(me, round_.events) if rounds[1:] else (), []).append(round_)
    return all(_is_won(group, me) for group in alike.values())


def _is_won(alike: Sequence[Round], me: int) -> bool:
    """These rounds look the same to me, so one move of mine must do for them all."""
    if alike[0].turn == me:
        return any(_all_won([round_.after(move) for round_ in alike], me) for move in alike[0].legal_moves)
    return _all_won([round_.after(move) for round_ in alike for move in round_.legal_moves], me)


def _fillings(places: Sequence[PerCard], counts: list[int]) -> Iterator[tuple[tuple[int, ...], float]]:
    """Each way to put one of the counted cards in every place, with its weight."""
    if not places:
        yield (), 1.0
        return
    for kind, (likelihood, count) in enumerate(zip(places[0], counts, strict=True)):
        if likelihood and count:
            for rest, weight in _fillings(places[1:], [*counts[:kind], count - 1, *counts[kind + 1 :]]):
                yield (kind, *rest), weight * likelihood * count


def _blank_round(memory: Memory) -> Round:
    """The round as the seat sees it, without the hidden cards or a history."""
    view, table = memory.view, memory.view.table
    hands: list[tuple[Card, ...]] = [()] * table.players
    hands[view.seat] = view.hand
    return Round(
        deal=Deal(table.edition, table.players, table.edition.deck, table.starter, absent=table.absent),
        moves=(),
        hands=tuple(hands),
        discards=table.discards,
        pile=(),
        aside=(),
        still_in=table.still_in,
        protected=table.protected,
        mark=table.mark,
        bets=table.bets,
        tokens=table.tokens,
        winners=(),
        events=(),
        mover=table.mover,
        turn=table.turn,
        pending=table.pending,
        legal_moves=view.legal_moves,
    )
