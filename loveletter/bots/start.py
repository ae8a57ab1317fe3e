"""The table as a search starts from it: all that is the same in every determinisation."""

from collections.abc import Sequence
from typing import NamedTuple

from ..engine.edition import GUARD_VALUE
from .bitsets import bits
from .effects import EARNS_IF_ALONE
from .habits import play_likelihoods
from .memory import Held, Memory
from .rules import PerCard, times
from .stakes import Stakes, stakes_of


class SearchStart(NamedTuple):
    """Each list has one entry for each seat. A set of seats is the bits of an integer."""

    me: int
    mover: int
    hidden: Sequence[int]
    seen_by: Sequence[int]
    likelihoods: Sequence[PerCard]
    """The likelihoods of each hand, as the table sees them."""
    totals: Sequence[int]
    bonuses: Sequence[int]
    still_in: int
    protected: int
    mark: int | None
    suspects: int
    """The seats whose card the table knows enough about that guesses are aimed at them."""
    claims: int
    """The seats with a discard that earns a token if nobody else who is still in has one."""
    insured: int
    """The seats that earn a token by going out."""
    bets: tuple[tuple[int, int], ...]
    stakes: Stakes


def start_of(memory: Memory) -> SearchStart:
    rules, view, table = memory.rules, memory.view, memory.view.table
    rows = [[rules.index[card] for card in row] for row in table.discards]
    seats = range(table.players)
    held = [hand[0] if hand else Held((), ()) for hand in memory.hands]
    guard = rules.values.index(GUARD_VALUE)

    def table_reading(seat: int) -> PerCard:
        card = held[seat]
        if seat != view.seat and not card.seen_by >> view.seat & 1:
            return card.likelihoods
        if not card.plays:
            return card.public
        return times(card.public, play_likelihoods(rules)[rules.index[card.plays[-1].card]])

    return SearchStart(
        me=view.seat,
        mover=table.mover,
        hidden=memory.hidden,
        seen_by=[card.seen_by for card in held],
        likelihoods=[table_reading(seat) for seat in seats],
        totals=[sum(rules.values[card] for card in row) for row in rows],
        bonuses=[sum(rules.bonus[card] for card in row) for row in rows],
        still_in=bits(table.still_in),
        protected=bits(table.protected),
        mark=table.mark,
        suspects=bits(seat for seat in table.still_in if not held[seat].public[guard]),
        claims=bits(
            seat for seat in seats if any(rules.on_nobody[card] & EARNS_IF_ALONE for card in rows[seat])
        ),
        insured=bits(seat for seat in seats if any(rules.token_when_out[card] for card in rows[seat])),
        bets=table.bets,
        stakes=stakes_of(view),
    )
