"""Why a puzzle's solution wins, as data for the screens to word."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..bots.blunders import knocks_out_the_last
from ..bots.effects import COMPARES, I_REDRAW, PROTECTS, THEY_REDRAW, TRADES
from ..bots.memory import Memory
from ..bots.outlook import Outlook
from ..engine import Card, Play
from ..engine.events import Compared, Event, Guessed, Played, Saw, Traded, WentOut, by_move
from .daily import Puzzle

Idea = Literal[
    "guess.sure", "guess", "duel.sure", "duel", "discard.sure", "discard", "redraw", "trade", "shield", "wait"
]


class Clue(NamedTuple):
    kind: Literal["duel", "tie", "miss", "look", "trade", "unforced"]
    seat: int
    """The opponent whose card it tells of."""
    card: Card | None = None
    """The one that lost the duel, was guessed, or was played."""


class Deduction(NamedTuple):
    clues: tuple[Clue, ...]
    holdings: dict[int, tuple[Card, ...]]
    idea: Idea


def deduction(puzzle: Puzzle) -> Deduction:
    view = puzzle.round.seat_view(puzzle.solver)
    outlook, moves = Outlook(view), by_move(view.events)
    clues = (clue_in(moves[number], list(outlook.could_hold), puzzle) for number in puzzle.clues)
    holdings = {seat: tuple(cards) for seat, cards in outlook.could_hold.items()}
    return Deduction(tuple(filter(None, clues)), holdings, _idea(outlook, puzzle.solution))


def clue_in(move: Sequence[Event], opponents: list[int], puzzle: Puzzle) -> Clue | None:
    """What a move, as the solver saw it, tells of one of these seats."""
    played, *effects = move
    assert isinstance(played, Played)
    for event in effects:
        match event:
            case Compared(seat, target, loser) if duellists := {seat, target} & {*opponents}:
                lost = next((out.shown for out in effects if isinstance(out, WentOut)), None)
                return Clue("tie" if loser is None else "duel", min(duellists), lost)
            case Guessed(_, target, guess, False) if target in opponents:
                return Clue("miss", target, puzzle.round.deal.edition.valued(guess)[0])
            case Saw(puzzle.solver, target) if target in opponents:
                return Clue("look", target)
            case Traded(seat, target, cards) if cards and (traders := {seat, target} & {*opponents}):
                return Clue("trade", min(traders))
    forces = any(played.play.card in card.forced_by for card in puzzle.round.deal.edition.cards)
    return Clue("unforced", played.seat, played.play.card) if forces and played.seat in opponents else None


def _idea(outlook: Outlook, play: Play) -> Idea:
    is_sure, is_last = knocks_out_the_last(Memory(outlook.view), play), not outlook.view.table.pile
    if play.guess is not None:
        return "guess.sure" if is_sure else "guess"
    ideas: list[tuple[Idea, bool]] = [
        ("duel.sure" if is_sure else "duel", outlook.does(play, COMPARES)),
        ("discard.sure" if is_sure else "discard", outlook.does(play, THEY_REDRAW)),
        ("redraw", outlook.does(play, I_REDRAW)),
        ("trade", outlook.does(play, TRADES)),
        ("shield", outlook.does(play, PROTECTS) and not is_last),
    ]
    return next((idea for idea, fits in ideas if fits), "wait")
