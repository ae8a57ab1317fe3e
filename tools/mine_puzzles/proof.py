"""A puzzle's proof, from the engine alone. No bot, note or habit has a say in it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import permutations, product

from loveletter.engine import Card, Move, Round
from loveletter.engine.editions import CLASSIC
from loveletter.engine.events import Drew, Event, as_seen_by
from loveletter.engine.legal import forced_card

Drawn = tuple[Card, ...]


def worlds(real: Round) -> list[Round]:
    """Every way that the cards in play may lie, for the seat whose turn it is. Each has its own deck."""
    deck, found = Counter(real.deal.deck), []
    for round_, drawn in _pasts(real):
        if Counter(drawn) <= deck:
            left = deck - Counter(drawn)
            # Of the cards set aside, only the first can come into play.
            for first, *pile in dict.fromkeys(permutations(left.elements(), len(real.pile) + 1)):
                aside = (first, *(left - Counter([first, *pile])).elements())
                deal = real.deal._replace(deck=(*aside, *drawn, *pile))
                found.append(round_._replace(deal=deal, pile=tuple(pile), aside=aside, events=()))
    return found


def wins_for_certain(alike: Sequence[Round], move: Move, *, alone: bool) -> bool:
    """Whatever the others hold, draw or do. The solver's later moves go only by what they have seen."""
    me = alike[0].mover

    def all_won(rounds: Sequence[Round]) -> bool:
        groups: dict[tuple[Event, ...], list[Round]] = {}
        for round_ in rounds:
            if me not in (round_.winners if round_.over else round_.still_in) or (
                alone and round_.winners[1:]
            ):
                return False
            if not round_.over:
                groups.setdefault(as_seen_by(me, round_.events), []).append(round_)
        return all(map(is_won, groups.values()))

    def is_won(group: Sequence[Round]) -> bool:
        if group[0].turn == me:
            return any(all_won([round_.after(own) for round_ in group]) for own in group[0].legal_moves)
        return all_won([round_.after(theirs) for round_ in group for theirs in round_.legal_moves])

    after = [round_.after(move) for round_ in alike]
    return all(all_won([round_]) for round_ in after) and all_won(after)


def _pasts(real: Round) -> list[tuple[Round, Drawn]]:
    """Each set of hands that the moves so far allow, with the cards that were drawn on one way to it."""
    me, cards, true = real.mover, real.deal.edition.cards, Round.dealt(real.deal)
    dealt = product(*(true.hands[seat][:1] if seat == me else cards for seat in range(real.deal.players)))
    states: dict[tuple[Drawn, ...], Drawn] = {tuple((card,) for card in hands): hands for hands in dealt}
    for move in real.moves:
        following: dict[tuple[Drawn, ...], Drawn] = {}
        for hands, drawn in states.items():
            for new_hands, more in _ways(true, move, hands, me):
                following.setdefault(new_hands, (*drawn, *more))
        states, true = following, true.after(move)
    mine = real.hands[me]
    return [
        (real._replace(hands=(*hands[:me], mine, *hands[me + 1 :])), (*drawn, mine[1]))
        for hands, drawn in states.items()
    ]


def _ways(
    true: Round, move: Move, hands: tuple[Drawn, ...], me: int
) -> Iterator[tuple[tuple[Drawn, ...], Drawn]]:
    """The hands after a turn that looks as the true one did, and the cards that it drew."""
    mover, cards = true.mover, true.deal.edition.cards
    events = true._replace(events=()).after(move).events
    redrawn = [event for event in events if isinstance(event, Drew) and event.why == "effect"]
    seen = as_seen_by(me, events[:-1])  # the last is the next player's draw
    replacements = [(card,) for card in cards] if redrawn else [()]
    for card, replacement in product(true.hands[mover][1:] if mover == me else cards, replacements):
        hand = (*hands[mover], card)
        if move[0] in hand and forced_card(CLASSIC, hand) in (None, move[0]):
            pile = (*replacement, *true.pile[len(replacement) :])
            before = true._replace(hands=(*hands[:mover], hand, *hands[mover + 1 :]), pile=pile, events=())
            after = before.after(move)
            if as_seen_by(me, after.events[:-1]) == seen:
                yield tuple(held[:1] for held in after.hands), (card, *replacement)
