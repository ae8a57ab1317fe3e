"""What a turn offers and says."""

from collections import Counter
from typing import Literal, NamedTuple, assert_never

from loveletter.engine import Card, Keep, Play, Redraw
from loveletter.engine.notes import Notes, unseen
from loveletter.engine.refusals import obstacle, warning
from loveletter.table.choice import Choice
from loveletter.table.scenes import PublicState, Turn
from loveletter.text.advice import offer
from loveletter.text.log import Narrator
from loveletter.text.phrase import Phrase

from ..data import Action
from ..modes import Mode
from . import actions as do


class Target(NamedTuple):
    standing: Literal["open", "chosen", "barred"]
    reason: str = ""


class Guess(NamedTuple):
    value: int
    left: int | None = None
    """None with the notes off."""
    verdict: Literal["possible", "none", "ruled_out", "certain"] = "possible"

    @property
    def hopeless(self) -> bool:
        return self.verdict in ("none", "ruled_out")


class Confirmation(NamedTuple):
    """The main button."""

    name: str
    action: Action | None = None
    caution: str = ""


def chosen(choice: Choice, action: do.ChoiceAction) -> Choice:
    match action:
        case do.ChooseCard(side):
            if choice.turn.public.shown:  # a twin on the other side would clear what was chosen in the open
                return choice
            return choice.with_side(side) if side < len(choice.turn.hand) and choice.allows(side) else choice
        case do.ChooseSeat(seat):
            return choice.with_target(seat)
        case do.ChooseGuess(value):
            return choice.with_guess(value)
        case do.ChooseLook(seat):
            return choice.with_look(seat)
        case do.ChooseAnswer(redraw):
            return choice._replace(redraw=redraw) if choice.kind is Redraw else choice
        case do.ChooseAfresh():
            return Choice.begun(choice.turn)
        case do.SwapOrder():
            return choice._replace(swapped=not choice.swapped)
        case _:
            assert_never(action)


def targets(choice: Choice) -> dict[int, Target]:
    """Empty unless the chosen card chooses players."""
    card, view = choice.card, choice.turn.view
    if choice.kind is not Play or not card or not card.chooses:
        return {}
    found, free = {}, choice.seats
    for seat in range(view.table.players):
        if seat in free:
            found[seat] = Target("chosen" if seat in choice.targets else "open")
        elif (reason := obstacle(view, card, seat) or "alone") != "oneself":
            found[seat] = Target("barred", reason)
    return found


def guesses(choice: Choice, notes: Notes | None, flat: bool) -> tuple[Guess, ...]:
    turn, edition, found = choice.turn, choice.turn.public.table.edition, []
    if not notes:
        return tuple(map(Guess, sorted(choice.guesses)))
    counts = public_counts(turn.public) if flat else unseen(turn.view)
    known = [] if flat else [note.possible for note in notes.opponents if (note.seat,) == choice.targets]
    possible = {edition.values[card] for cards in known for card in cards}
    for value in sorted(choice.guesses):
        if not (left := sum(counts[card] for card in edition.valued(value))):
            found.append(Guess(value, 0, "none"))
        elif known and value not in possible:
            found.append(Guess(value, left, "ruled_out"))
        else:
            found.append(Guess(value, left, "certain" if possible == {value} else "possible"))
    return tuple(found)


def open_question(choice: Choice, narrator: Narrator) -> Phrase:
    """What the table hears while a move is chosen in the open."""
    say, mover = narrator.words, narrator.names[choice.turn.view.seat]
    if choice.targets and choice.guess is not None:
        return say(
            "stage.guess", target=narrator.names[choice.targets[0]], guess=narrator.guess(choice.guess)
        )
    return (
        say("stage.played", player=mover, card=choice.card)
        if choice.card
        else say("tray.choosing", player=mover)
    )


def public_counts(public: PublicState) -> Counter[Card]:
    table = public.table
    counts = Counter(table.edition.deck)
    counts.subtract(card for row in (*table.discards, table.face_up, [public.shown]) for card in row if card)
    return counts


def confirmation(choice: Choice, narrator: Narrator, mode: Mode | None) -> Confirmation:
    say, turn, move = narrator.words, choice.turn, choice.move
    if move is None:
        return Confirmation(say(_prompt(choice)))
    if mode and not mode.allows(choice):
        return Confirmation(say("lesson.follow"))
    if turn.view.falling:
        return Confirmation(say("play.fall"), do.Confirm(turn, move), say("look.out"))
    caution = warning(turn.view, move)
    detail = say(f"warning.{caution}") if caution else ""
    return Confirmation(offer(move, turn.view.seat, narrator), do.Confirm(turn, move), detail)


def barred_because(turn: Turn, narrator: Narrator) -> Phrase:
    """Why a card of the hand cannot be played."""
    if turn.view.falling:
        total = sum(narrator.edition.values[card] for card in turn.hand)
        return narrator.words("hand.falls", card=turn.view.forced, total=total)
    return narrator.words("hand.forced", card=turn.public.shown or turn.view.forced)


def _prompt(choice: Choice) -> str:
    """The key of what is still to be chosen."""
    if choice.kind is Redraw:
        return "choose.answer"
    if choice.card is None:
        return "choose.keep" if choice.kind is Keep else "choose.card"
    if len(choice.targets) not in choice.counts:
        return "choose.players." + "_or_".join(map(str, choice.counts))
    return "choose.guess" if choice.guesses else "choose.look"
