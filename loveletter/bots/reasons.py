"""Why one card is played and the other kept. Each function yields its claims with the strongest first."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from typing import assert_never

from ..engine import Card, Keep, Move, Play, Redraw
from ..engine.cards.of_2019 import CHANCELLOR_DRAWS
from .aims import aims
from .claims import Claim, Reason, Share
from .effects import (
    BETS,
    COMPARES,
    EARNS,
    EARNS_IF_ALONE,
    I_KEEP_ONE,
    I_REDRAW,
    I_SEE,
    MARKS,
    PROTECTS,
    THEY_GO_OUT,
    THEY_REDRAW,
    TRADES,
)
from .outlook import Outlook, share

_LONG_SHOT = 6
"""A knock-out that comes off less often than once in so many is no reason to play a card."""


def reason_for(outlook: Outlook, move: Move) -> Reason:
    if len(outlook.view.legal_moves) == 1:
        return (Claim("only"),)
    match move:
        case Play():
            aim = tuple(islice(aims(outlook, move), 1))
            settled = aim and aim[0].kind == "known"
            return aim if settled else (*islice(_for_the_card(outlook, move), 1), *aim)
        case Keep(kept, bottom):
            highest = max(bottom, key=outlook.values.__getitem__)
            return tuple(islice(chain(_higher(outlook, highest, kept), _uses(outlook, kept)), 1))
        case Redraw():
            return tuple(islice(_for_the_answer(outlook, move), 1))
        case _:
            assert_never(move)


def _for_the_card(outlook: Outlook, play: Play) -> Iterator[Claim]:
    card, kept = play.card, outlook.kept(play)
    others = [other for other in outlook.plays if other.card is not card]
    keeps = not outlook.does(play, TRADES | I_REDRAW) or play.guess is not None
    yield from _attacks(outlook, play)
    if others and kept.fatal:
        yield Claim("other_fatal", card, kept)
    yield from _risk_of_a_duel(outlook, card, kept, others, only_if_likely=True)
    if others and keeps and not outlook.has_another_turn:
        yield from _higher(outlook, card, kept)
    if others and keeps:
        yield from _risk_of_a_fall(outlook, card, kept)
    yield from _defences(outlook, play)
    yield from _gains(outlook, play, others)
    if others and keeps:
        yield from _drawbacks(outlook, play, others)
        yield from _higher(outlook, card, kept)
        yield from _risk_of_a_duel(outlook, card, kept, others, only_if_likely=False)
        yield from _uses(outlook, kept)


def _attacks(outlook: Outlook, play: Play) -> Iterator[Claim]:
    claim = Claim(
        "duel", play.card, outlook.kept(play), outlook.opponent(play), share=(wins := outlook.wins(play))
    )
    if outlook.does(play, COMPARES):
        if wins.count > outlook.losses(play).count:
            yield claim
    elif play.guess is None and wins.count and wins.count * _LONG_SHOT >= wins.of:
        fatal = next(card for card, effect in outlook.effects(play).items() if effect & THEY_GO_OUT)
        yield claim._replace(kind="forces_out", other=fatal)


def _risk_of_a_duel(
    outlook: Outlook, card: Card, kept: Card, others: list[Play], only_if_likely: bool
) -> Iterator[Claim]:
    if duels := [other for other in others if outlook.does(other, COMPARES)]:
        best = max(duels, key=lambda duel: outlook.wins(duel).count - outlook.losses(duel).count)
        if (losses := outlook.losses(best)).count > (outlook.wins(best).count if only_if_likely else 0):
            yield Claim("other_loses", card, kept, outlook.opponent(best), share=losses)


def _risk_of_a_fall(outlook: Outlook, card: Card, kept: Card) -> Iterator[Claim]:
    falls = outlook.view.table.edition.falls

    def felling(held: Card) -> Share:
        return share(outlook.unseen, lambda drawn: (held, drawn) in falls)

    if outlook.has_another_turn and felling(card).count > felling(kept).count:
        yield Claim("other_falls", card, kept, share=felling(card))


def _defences(outlook: Outlook, play: Play) -> Iterator[Claim]:
    card, kept, notes = play.card, outlook.kept(play), outlook.notes
    if not outlook.view.table.pile:
        return
    if outlook.does(play, PROTECTS):
        yield Claim("protects", card, kept)
    gone = (card, kept) if outlook.does(play, I_REDRAW) else (card,) * (card is not kept)
    if notes.seen_card in gone and outlook.values[notes.seen_card] in outlook.view.table.edition.guesses:
        yield Claim("sheds", notes.seen_card, seat=notes.seen_by[0])


def _gains(outlook: Outlook, play: Play, others: list[Play]) -> Iterator[Claim]:
    table, values, seat = outlook.view.table, outlook.values, outlook.opponent(play)
    card, kept = play.card, outlook.kept(play)
    claim = Claim("earns", card, kept, seat)

    def is_higher(theirs: Card) -> bool:
        return values[theirs] > values[kept]

    if (
        seat is not None
        and play.guess is None
        and (higher := share(outlook.could_hold[seat], is_higher)).is_most
    ):
        if outlook.does(play, TRADES):
            yield claim._replace(kind="trades_up", share=higher)
        elif outlook.does(play, THEY_REDRAW):
            yield claim._replace(kind="forces_high", share=higher)
    if outlook.does(play, I_REDRAW) and (higher := share(outlook.unseen, is_higher)).is_most:
        yield claim._replace(kind="redraws_low", share=higher)
    if outlook.has_another_turn and (unknown := _looked_at(outlook, play)):
        to_guess = kept.chooses and kept.chooses.guess and play.look is None
        yield claim._replace(kind="looks_to_guess" if to_guess else "looks", seat=unknown[0])
    if outlook.wins(play).count and others and not any(outlook.wins(other).count for other in others):
        yield claim._replace(kind="tries")
    is_new = card not in table.discards[outlook.view.seat]
    if (
        outlook.does(play, BETS | EARNS)
        or card.token_when_out
        or (outlook.does(play, EARNS_IF_ALONE) and is_new)
    ):
        yield claim
    if card.showdown_bonus:
        yield claim._replace(kind="bonus", number=card.showdown_bonus)
    if outlook.does(play, I_KEEP_ONE) and table.pile:
        yield claim._replace(kind="picks", number=1 + min(table.pile, CHANCELLOR_DRAWS))
    if outlook.does(play, MARKS) and seat is not None and table.pile:
        yield claim._replace(kind="marks")


def _looked_at(outlook: Outlook, play: Play) -> list[int]:
    """The opponents whose present card the play shows, and is not known yet."""
    rules, card = outlook.rules, outlook.rules.index[play.card]
    if play.look is None and not (play.targets and play.guess is None and rules.on_miss[card][0][0] == I_SEE):
        return []
    # A pair swap first, so the look is at what the other of them held.
    shown = [seat for seat in play.targets if seat != play.look or outlook.view.seat in play.targets]
    return [seat for seat in shown if len(outlook.could_hold.get(seat, ())) > 1]


def _drawbacks(outlook: Outlook, play: Play, others: list[Play]) -> Iterator[Claim]:
    card, kept, rules = play.card, outlook.kept(play), outlook.rules
    if outlook.view.table.pile and all(outlook.does(other, TRADES) for other in others):
        yield Claim("other_gives_away", card, kept)
    if (
        outlook.has_another_turn
        and kept.chooses
        and not others[0].targets
        and (play.targets or not card.chooses)
    ):
        yield Claim("other_wasted", card, kept)
    if card.chooses and not play.targets and rules.on_miss[rules.index[card]][0][0] & (COMPARES | TRADES):
        yield Claim("harmless", card, kept)
    suggested = [other for other in card.forced_by if outlook.unseen[other]]
    if suggested and outlook.view.table.pile:
        yield Claim("bluffs", card, kept, other=suggested[0])


def _higher(outlook: Outlook, card: Card, kept: Card) -> Iterator[Claim]:
    mine, instead = (_under(outlook, own, outlook.opposing) for own in (kept, card))
    if mine.count > instead.count:
        yield Claim("keeps_higher", card, kept, share=mine, number=instead.count)


def _uses(outlook: Outlook, kept: Card) -> Iterator[Claim]:
    table, rules = outlook.view.table, outlook.rules
    alone = rules.on_nobody[rules.index[kept]]
    if table.pile and kept.ambushes and outlook.unseen[kept.ambushes]:
        yield Claim("keeps_ambush", kept=kept, other=kept.ambushes)
    if outlook.has_another_turn:
        if alone & PROTECTS:
            yield Claim("keeps_shield", kept=kept)
        if (alone & EARNS_IF_ALONE and kept not in table.discards[outlook.view.seat]) or kept.token_when_out:
            yield Claim("keeps_earner", kept=kept)
        if kept.chooses and kept.chooses.guess:
            yield Claim("keeps_guess", kept=kept)
    if table.pile and outlook.values[kept] not in table.edition.guesses:
        yield Claim("keeps_unguessable", kept=kept)
    yield from _high(outlook, kept)


def _high(outlook: Outlook, kept: Card) -> Iterator[Claim]:
    if (lower := _under(outlook, kept, outlook.unseen)).is_most:
        yield Claim("keeps_high", kept=kept, share=lower)


def _under(outlook: Outlook, own: Card, cards: Counter[Card]) -> Share:
    return share(cards, lambda theirs: outlook.values[theirs] < outlook.values[own])


def _for_the_answer(outlook: Outlook, answer: Redraw) -> Iterator[Claim]:
    (held,) = outlook.view.hand
    if answer.redraw:
        yield Claim("exposed", held)
    elif held.fatal:
        yield Claim("discard_fatal", kept=held)
    else:
        yield from _high(outlook, held)
