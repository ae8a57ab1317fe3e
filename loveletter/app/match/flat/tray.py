"""What a seat finds when it looks. How much room that takes follows from public facts alone."""

from typing import Literal, NamedTuple

from loveletter.bots.appraisal import Judged
from loveletter.engine import Card, Keep, Redraw
from loveletter.engine.events import Compared, Drew, Event, Played, PutUnder, Saw, Secret, Traded, by_move
from loveletter.engine.refusals import warning
from loveletter.table.choice import Choice
from loveletter.table.scenes import PrivateScene, Turn
from loveletter.table.storage.settings import Settings
from loveletter.text.advice import recommended
from loveletter.text.log import Narrator
from loveletter.text.notes import pile_notes, seat_notes
from loveletter.text.phrase import Phrase

from ..secrets import notes_for
from ..turn import barred_because

_MOST_LINES, _LINES_OF_A_HINT = 5, 2


class TrayShape(NamedTuple):
    cards: int
    lines: int
    text_size: int


class TrayCard(NamedTuple):
    card: Card
    words: Phrase
    kind: Literal["own", "warning", "seen"] = "own"


def shape(letter: PrivateScene, held: int, settings: Settings) -> TrayShape:
    table, seat = letter.public.table, letter.view.seat
    told = table.events if settings.notes else _since_its_last_turn(table.events, seat)
    secrets = sum(_told_to(event, seat) for event in told)
    lines = secrets + bool(secrets) + (seat not in table.still_in)
    concluded = settings.hints and settings.notes
    lines = min(lines + concluded * (table.players - 1), _MOST_LINES)
    lines += _LINES_OF_A_HINT * (settings.hints and isinstance(letter, Turn))
    lines += isinstance(letter, Turn) and Choice(letter).kind is Redraw
    return TrayShape(held + len(_sights(letter, table.events)), lines, settings.text_size)


def cards(letter: PrivateScene, sides: list[int], narrator: Narrator) -> tuple[TrayCard, ...]:
    own = (_own(letter, side, narrator) for side in sides)
    return (
        *own,
        *(_seen(event, letter.view.seat, narrator) for event in _sights(letter, letter.view.events)),
    )


def lines(
    letter: PrivateScene, narrator: Narrator, settings: Settings, advice: Judged | None
) -> list[Phrase]:
    """The most pressing first."""
    say, view, notes = narrator.words, letter.view, notes_for(letter, settings)
    found = [] if view.hand else [say("seat.status", status=say("look.out"))]
    if isinstance(letter, Turn) and Choice(letter).kind is Redraw and warning(view, Redraw(True)):
        found.append(say("seat.status", status=say("tray.fatal", card=view.hand[0])))
    if isinstance(letter, Turn) and advice and settings.hints:
        # The reason is left out, as a cupped hand must cover the tray.
        found.append(say("tray.hint", move=recommended(advice.move, view.seat, narrator)))
    sights = _sights(letter, view.events)
    recent = [event for event in _since_its_last_turn(view.events, view.seat) if event not in sights]
    if (len(view.hand) > 1 and view.table.pending) or any(
        isinstance(one, PutUnder) and one.seat == view.seat for one in recent
    ):
        recent = [event for event in recent if not isinstance(event, Drew)]  # those cards are named anyway
    # The notes keep a look for as long as it holds true.
    found += [
        narrator.secrets([one], view.seat) for one in recent[::-1] if not (notes and isinstance(one, Saw))
    ]
    if notes:
        told = {event.target for event in sights if isinstance(event, Saw)}
        told |= {seat for one in recent if isinstance(one, Traded) and one.cards for seat in one.witnesses}
        for seat, note in seat_notes(notes, view.seat, narrator).items():
            named = note if seat == view.seat else say("tray.note", player=narrator.names[seat], note=note)
            found += [] if seat in told else [say("seat.status", status=named)]
        found += pile_notes(notes, narrator)
    return [line for line in found if line]


def _own(letter: PrivateScene, side: int, narrator: Narrator) -> TrayCard:
    say, card = narrator.words, letter.hand[side]
    if isinstance(letter, Turn) and not letter.public.shown and Choice(letter).kind not in (Keep, Redraw):
        cautions = {warning(letter.view, play) for play in Choice(letter, side).plays}
        if not cautions:
            return TrayCard(card, barred_because(letter, narrator), "warning")
        if "puts_you_out" in cautions:
            key = "tray.not_yourself" if len(cautions) > 1 else "warning.puts_you_out"
            return TrayCard(card, say(key), "warning")
        if cautions == {"no_effect"} and card.chooses:
            return TrayCard(card, say("warning.no_effect"), "warning")
    return TrayCard(card, say.rule(card, narrator.edition, "brief"))


def _seen(event: Saw | Compared, seat: int, narrator: Narrator) -> TrayCard:
    card = event.card if isinstance(event, Saw) else event.cards and event.cards[event.seat == seat]
    assert card
    return TrayCard(card, narrator.secrets([event], seat), "seen")


def _sights(letter: PrivateScene, events: tuple[Event, ...]) -> list[Saw | Compared]:
    """Other players' cards that lie beside the seat's own until its next turn."""
    seat = letter.view.seat
    if letter.public.table.turn == seat:
        return []
    return [
        event
        for event in _since_its_last_turn(events, seat)
        if (isinstance(event, Saw) and event.seat == seat != event.target)
        or (isinstance(event, Compared) and event.loser == seat)
    ]


def _since_its_last_turn(events: tuple[Event, ...], seat: int) -> list[Event]:
    """That turn's own events too."""
    moves = by_move(events)
    own = [at for at, (move, *_) in enumerate(moves) if isinstance(move, Played) and move.seat == seat]
    return [event for move in moves[max(own, default=0) :] for event in move]


def _told_to(event: Event, seat: int) -> bool:
    is_a_plain_draw = isinstance(event, Drew) and event.why != "effect"
    return isinstance(event, Secret) and seat in event.witnesses and not is_a_plain_draw
