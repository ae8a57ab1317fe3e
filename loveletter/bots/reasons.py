"""Why a move is recommended, as data for the screens to word. Odds run from 0 to 1."""

from dataclasses import dataclass
from math import prod

from ..engine import Card, Keep, Move, Play, Redraw
from ..engine.legal import other_card
from .bitsets import bits
from .effects import COMPARES, I_GO_OUT, I_REDRAW, I_SEE, PROTECTS, THEY_GO_OUT, TRADES
from .memory import Memory
from .rules import dot, showdown_shares
from .scores import leads

_GOOD_GUESS = 0.3
_GOOD_DUEL = 0.4
_GOOD_FORCING = 0.25
_POOR_SHOWDOWN = 0.3


@dataclass(frozen=True, slots=True)
class CertainWin:
    """The move wins the round, however the hidden cards lie."""


@dataclass(frozen=True, slots=True)
class Names:
    """`target` holds the value that the move names, with these `odds`."""

    target: int
    value: int
    odds: float


@dataclass(frozen=True, slots=True)
class Duel:
    """Compared with `kept`, the card of `target` puts them out, with these `odds`."""

    target: int
    kept: Card
    odds: float


@dataclass(frozen=True, slots=True)
class ForcesOut:
    """With these `odds`, `target` has to discard `card`, and goes out."""

    target: int
    card: Card
    odds: float


@dataclass(frozen=True, slots=True)
class KeepsHigher:
    """The showdown is near, and `kept` beats every card now held, with these `odds`."""

    kept: Card
    odds: float


@dataclass(frozen=True, slots=True)
class TooLow:
    """The showdown is near, `card` would hardly win it, and the move changes it for another."""

    card: Card


@dataclass(frozen=True, slots=True)
class Protects:
    """Nobody can choose the player until their next turn."""


@dataclass(frozen=True, slots=True)
class Looks:
    """The player learns the cards of `targets`."""

    targets: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class ShedsKnown:
    """An opponent knows `card`, and the move gets rid of it."""

    card: Card


@dataclass(frozen=True, slots=True)
class OnlyMove:
    """No other move is legal."""


@dataclass(frozen=True, slots=True)
class BestOnBalance:
    """The move is the best overall, with no single reason."""


Reason = (
    CertainWin
    | Names
    | Duel
    | ForcesOut
    | KeepsHigher
    | TooLow
    | Protects
    | Looks
    | ShedsKnown
    | OnlyMove
    | BestOnBalance
)


def reason_for(memory: Memory, move: Move, *, certain: bool) -> Reason:
    if len(memory.view.legal_moves) == 1:
        return OnlyMove()
    if certain:
        return CertainWin()
    attack = _attack(memory, move)
    if attack and not (isinstance(attack, Names) and attack.odds < _GOOD_GUESS):
        return attack
    return _defence(memory, move) or attack or _look(memory, move) or BestOnBalance()


def _attack(memory: Memory, move: Move) -> Names | Duel | ForcesOut | None:
    view, rules, odds = memory.view, memory.rules, memory.odds()
    if not isinstance(move, Play) or len(move.targets) != 1 or move.targets[0] not in odds:
        return None
    (target,), kept = move.targets, other_card(view.hand, move.card)
    if move.guess is not None:
        chance = dot(odds[target], [value == move.guess for value in rules.values])
        return Names(target, move.guess, min(chance, 1.0)) if chance else None
    effects = rules.on_miss[rules.index[move.card]][rules.index[kept]]
    outs = [p * bool(effect & THEY_GO_OUT) for p, effect in zip(odds[target], effects, strict=True)]
    if effects[0] & COMPARES:
        return Duel(target, kept, min(sum(outs), 1.0)) if sum(outs) >= _GOOD_DUEL else None
    if max(outs) >= _GOOD_FORCING:
        return ForcesOut(target, rules.edition.cards[outs.index(max(outs))], max(outs))
    return None


def _defence(memory: Memory, move: Move) -> Protects | KeepsHigher | TooLow | ShedsKnown | None:
    view, table, rules = memory.view, memory.view.table, memory.rules
    if table.pile and isinstance(move, Play) and rules.on_nobody[rules.index[move.card]] & PROTECTS:
        return Protects()
    kept, odds, values = _kept(memory, move), memory.odds(), rules.edition.values
    is_higher = kept and values[kept] == max(map(values.__getitem__, view.hand)) and len(set(view.hand)) > 1
    if table.pile < len(table.still_in):
        if kept and is_higher and (chance := _showdown(memory, kept)):
            return KeepsHigher(kept, chance)
        given_up = other_card(view.hand, move.card) if isinstance(move, Play) and not kept else None
        if given_up and _showdown(memory, given_up) < _POOR_SHOWDOWN:
            return TooLow(given_up)
    old, watched = view.hand[0], memory.hands[view.seat][0].seen_by & bits(odds)
    gone = move.redraw if isinstance(move, Redraw) else kept is not None and kept is not old
    return ShedsKnown(old) if table.pile and watched and gone else None


def _showdown(memory: Memory, card: Card) -> float:
    """The chance that `card` beats every card now held."""
    view, rules, odds = memory.view, memory.rules, memory.odds()
    lead, mine = leads(rules, view.table, view.seat), rules.index[card]
    return min(prod(dot(showdown_shares(rules, lead[seat])[mine], odds[seat]) for seat in odds), 1.0)


def _look(memory: Memory, move: Move) -> Looks | None:
    view, rules = memory.view, memory.rules
    if not isinstance(move, Play) or not move.targets or view.table.pile < len(view.table.still_in):
        return None
    card, targets, _ = rules.action(move, view.seat)
    if targets[0] == view.seat or move.look == view.seat:
        return None
    if move.look is not None:
        return Looks((move.look,))
    return Looks(targets) if rules.on_miss[card][card][card] == I_SEE else None


def _kept(memory: Memory, move: Move) -> Card | None:
    """The card of the present hand that is still there after the move."""
    view, rules = memory.view, memory.rules
    if isinstance(move, Keep):
        return move.keep
    if isinstance(move, Redraw):
        return None if move.redraw else view.hand[0]
    kept = other_card(view.hand, move.card)
    card, targets, _ = rules.action(move, view.seat)
    if targets == (view.seat,):
        return None if rules.on_oneself[card][rules.index[kept]] & (I_REDRAW | I_GO_OUT) else kept
    return None if len(targets) == 1 and rules.on_miss[card][card][card] & TRADES else kept
