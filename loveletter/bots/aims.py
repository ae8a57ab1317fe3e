"""Why a play makes this guess or chooses this player, and what is wrong with one that is plainly bad."""

from collections.abc import Iterator

from ..engine import Move, Play
from .claims import Claim
from .effects import BETS, COMPARES, I_SEE
from .outlook import Outlook


def aims(outlook: Outlook, play: Play) -> Iterator[Claim]:
    """The strongest first."""
    seat, score = outlook.opponent(play), outlook.view.score
    if play.guess is not None:
        yield from _for_the_guess(outlook, play)
    elif seat is not None and score and not outlook.does(play, BETS):
        tokens = [earlier + now for earlier, now in zip(score.tokens, outlook.view.table.tokens, strict=True)]
        others = {outlook.opponent(other) for other in outlook.plays if other.card is play.card} - {seat}
        rivals = [tokens[other] for other in others if other is not None]
        if rivals and tokens[seat] > max(rivals):
            yield Claim("leader", seat=seat)


def flaws(outlook: Outlook, move: Move) -> Iterator[Claim]:
    """The worst first."""
    if not isinstance(move, Play) or (seat := outlook.opponent(move)) is None:
        return
    claim = Claim("impossible", move.card, outlook.kept(move), seat, move.guess)
    if move.guess is not None:
        if not (covered := outlook.covered(move)).count:
            yield claim
        elif covered.count < _most_covered(outlook, move):
            yield claim._replace(kind="thin_guess", share=covered, number=_most_covered(outlook, move))
    elif outlook.does(move, COMPARES):
        if (losses := outlook.losses(move)).count:
            yield claim._replace(kind="risky_duel", share=losses)
    elif list(outlook.effects(move).values()) == [I_SEE]:
        yield claim._replace(kind="known_look")


def _for_the_guess(outlook: Outlook, play: Play) -> Iterator[Claim]:
    (seat,), guess, kept = play.targets, play.guess, outlook.kept(play)
    assert guess is not None
    covered, values, played = outlook.covered(play), outlook.values, outlook.last_play(seat)
    claim = Claim("known", play.card, kept, seat, guess, covered, played)
    if not covered.count:
        if not outlook.is_hopeless_guess(play):
            yield claim._replace(kind="no_guess")
        return
    if covered.count == covered.of:
        yield claim
    named = [card for card in outlook.could_hold[seat] if values[card] == guess]
    if played and set(named) <= set(played.forced_by):
        yield claim._replace(kind="forced_clue")
    if covered.count == _most_covered(outlook, play):
        yield claim._replace(kind="likeliest")
    if not outlook.has_another_turn and guess > values[kept]:
        yield claim._replace(kind="feared")
    if played and guess > values[played]:
        yield claim._replace(kind="kept_clue")


def _most_covered(outlook: Outlook, play: Play) -> int:
    guesses = outlook.view.table.edition.guesses
    return max(outlook.covered(play._replace(guess=value)).count for value in guesses)
