"""A move as a button offers it, and why one is recommended."""

from typing import assert_never

from loveletter.bots import reasons as why
from loveletter.engine import Keep, Move, Play, Redraw

from .log import Narrator
from .phrase import Phrase
from .words import Words


def offer(move: Move, seat: int, narrator: Narrator) -> Phrase:
    words = narrator.words
    if isinstance(move, Redraw):
        return words("play.redraw" if move.redraw else "play.stay")
    if isinstance(move, Keep):
        return words("play.keep", card=move.keep, cards=words.listed(move.bottom, "list.then"))
    return narrator.play("play", seat, move)


def recommended(move: Move, seat: int, narrator: Narrator) -> Phrase:
    """A button's "Ada has the King" would read as something that the app knows."""
    if isinstance(move, Play) and move.guess is not None:
        target, guess = narrator.names[move.targets[0]], narrator.guess(move.guess)
        return narrator.words("advice.guess", card=move.card, target=target, guess=guess)
    return offer(move, seat, narrator)


def because(reason: why.Reason, narrator: Narrator) -> Phrase:
    words, names = narrator.words, narrator.names
    match reason:
        case why.CertainWin():
            return words("reason.certain")
        case why.Names(target, value, odds):
            guess = narrator.guess(value)
            return words("reason.names", player=names[target], guess=guess, odds=_odds(odds, words))
        case why.Duel(target, kept, odds):
            return words("reason.duel", player=names[target], card=kept, odds=_odds(odds, words))
        case why.ForcesOut(target, card, odds):
            return words("reason.forces_out", player=names[target], card=card, odds=_odds(odds, words))
        case why.KeepsHigher(kept, odds):
            return words("reason.keeps_higher", card=kept, odds=_odds(odds, words))
        case why.TooLow(card):
            return words("reason.too_low", card=card)
        case why.Protects():
            return words("reason.protects")
        case why.Looks(targets):
            return words("reason.looks", players=narrator.players(targets))
        case why.ShedsKnown(card):
            return words("reason.sheds", card=card)
        case why.OnlyMove():
            return words("reason.only")
        case why.BestOnBalance():
            return words("reason.balance")
        case _:
            assert_never(reason)


def _odds(chance: float, words: Words) -> Phrase:
    return words(f"odds.{round(chance * 10)}")
