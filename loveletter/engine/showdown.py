"""Who wins a round that has ended, and why."""

from collections.abc import Mapping
from typing import Literal

from .draft import Draft
from .events import Ended


def end_round(draft: Draft) -> None:
    reason: Literal["last_one_in", "highest_card", "discards", "tie"] = "last_one_in"
    winners = draft.still_in
    strengths: Mapping[int, int] = {}
    totals: Mapping[int, int] = {}
    if len(winners) > 1:
        strengths = _strengths(draft)
        reason, winners = "highest_card", _best(strengths)
    if len(winners) > 1 and draft.edition.discards_break_ties:
        values = draft.edition.values
        totals = {seat: sum(values[card] for card in draft.discards[seat]) for seat in winners}
        reason, winners = "discards", _best(totals)
    if len(winners) > 1:
        reason, winners = "tie", () if draft.edition.ties_are_draws else winners

    hands = tuple([hand[0] if hand else None for hand in draft.hands])
    seats = range(len(hands))
    draft.events.append(
        Ended(reason, winners, hands, tuple(map(strengths.get, seats)), tuple(map(totals.get, seats)))
    )
    draft.winners = winners
    for seat in winners:
        draft.give_token(seat)
    for effect in draft.edition.round_end_effects:
        effect(draft)


def _strengths(draft: Draft) -> dict[int, int]:
    values, strengths = draft.edition.values, {}
    for seat in draft.still_in:
        (card,) = draft.hands[seat]
        yields = card.yields_to and any(card.yields_to in hand for hand in draft.hands)
        if not yields:
            strengths[seat] = values[card]
            for discard in draft.discards[seat]:
                strengths[seat] += discard.showdown_bonus
    return strengths


def _best(scores: Mapping[int, int]) -> tuple[int, ...]:
    best = max(scores.values())
    return tuple([seat for seat, score in scores.items() if score == best])
