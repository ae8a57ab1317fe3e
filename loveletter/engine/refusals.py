"""Why a move is refused, and what to warn of before one is confirmed, from the mover's view alone."""

from typing import Literal, assert_never

from .card import Card
from .errors import IllegalMove
from .legal import other_card
from .moves import Keep, Move, Play, Redraw
from .views import SeatView

Obstacle = Literal["out", "protected", "oneself", "unmarked"]
Caution = Literal["puts_you_out", "no_effect"]


def obstacle(view: SeatView, card: Card, target: int) -> Obstacle | None:
    """Why `card` cannot choose `target`. A pair that leaves out the marked player is not checked here."""
    table = view.table
    if target not in table.still_in:
        return "out"
    if target in table.protected:
        return "protected"
    if target == view.seat and not (card.chooses and card.chooses.oneself):
        return "oneself"
    chosen = (move.targets for move in view.legal_moves if isinstance(move, Play) and move.card is card)
    if table.mark is not None and not any(target in targets for targets in chosen):
        return "unmarked"
    return None


def warning(view: SeatView, move: Move) -> Caution | None:
    match move:
        case Play():
            return _warning_of_play(view, move)
        case Redraw(redraw):
            return "puts_you_out" if redraw and view.hand[0].fatal else None
        case Keep():
            return None
        case _:
            assert_never(move)


def _warning_of_play(view: SeatView, play: Play) -> Caution | None:
    card = play.card
    kept = other_card(view.hand, card)
    if card.fatal or view.falling or (card.discards_hand and view.seat in play.targets and kept.fatal):
        return "puts_you_out"
    lasting = card.at_round_end or card.showdown_bonus or card.token_when_out
    if card.chooses:
        return None if play.targets else "no_effect"
    if card.follow_up:
        return None if view.table.pile else "no_effect"
    return None if card.effect or lasting else "no_effect"


def refusal(view: SeatView, move: Move) -> IllegalMove:
    """The reason that `move` is not among the view's legal moves."""
    if view.table.turn is None:
        return IllegalMove("round_over")
    if view.table.pending:
        if isinstance(move, Keep) and isinstance(view.legal_moves[0], Keep):
            return IllegalMove("wrong_keep")
        return IllegalMove("follow_up_due", card=view.table.pending)
    if not isinstance(move, Play):
        return IllegalMove("card_due")
    if move.card not in view.hand:
        return IllegalMove("not_in_hand", card=move.card, seat=view.seat)
    if (forced := view.forced) and forced is not move.card:
        return IllegalMove("forced", card=move.card, forced=forced)
    return _wrong_choice(view, move)


def _wrong_choice(view: SeatView, play: Play) -> IllegalMove:
    card, chooses, table = play.card, play.card.chooses, view.table
    if chooses is None:
        return IllegalMove("chooses_nothing", card=card)
    for target in play.targets:
        if not 0 <= target < table.players:
            return IllegalMove("no_such_seat", seat=target, last=table.players - 1)
        if reason := obstacle(view, card, target):
            return IllegalMove(f"target_{reason}", card=card, seat=target, mark=table.mark)
    if Play(card) in view.legal_moves:
        return IllegalMove("nobody_to_choose", card=card)
    if not play.targets:
        return IllegalMove("target_missing", card=card)
    if len(play.targets) not in chooses.counts or len(set(play.targets)) < len(play.targets):
        return IllegalMove("wrong_targets", card=card)
    if table.mark is not None and table.mark not in play.targets:
        return IllegalMove("target_unmarked", card=card, mark=table.mark)
    if chooses.guess and play.guess is None:
        return IllegalMove("guess_missing", card=card)
    if chooses.guess and play.guess not in table.edition.guesses:
        return IllegalMove("wrong_guess", card=card)
    if chooses.look and play.look not in play.targets:
        return IllegalMove("wrong_look", card=card)
    return IllegalMove("needless_choice", card=card)
