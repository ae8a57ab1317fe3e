"""What an opened letter says besides the hand: the moves since, and a result's meaning."""

from typing import NamedTuple, assert_never

from loveletter.engine import Card, SeatView
from loveletter.engine.events import (
    Ambushed,
    Answered,
    Backed,
    Cancelled,
    Compared,
    Discarded,
    Drew,
    Earned,
    Ended,
    Fell,
    Guessed,
    Marked,
    Played,
    Protected,
    PutUnder,
    Saw,
    Traded,
    WentOut,
    by_move,
)
from loveletter.engine.notes import Notes
from loveletter.table.choice import Choice
from loveletter.table.scenes import FirstLook, PrivateScene, Result
from loveletter.table.storage.settings import Settings
from loveletter.text.log import Entry, Narrator
from loveletter.text.notes import pile_notes
from loveletter.text.phrase import Phrase


class Shown(NamedTuple):
    caption: Phrase
    card: Card
    mark: str = ""
    """A word for the card that won a duel."""


class Disclosure(NamedTuple):
    headline: Phrase
    detail: Phrase
    cards: tuple[Shown, ...]


class Recap(NamedTuple):
    """The moves since a seat's last turn."""

    touching: list[Entry]
    """Those that chose the seat or showed it something, newest first."""
    others: list[Entry]


def notes_for(scene: PrivateScene, settings: Settings) -> Notes | None:
    """Working out the rest is the game, so conclusions come only with hints."""
    if not settings.notes:
        return None
    return scene.notes if settings.hints else scene.notes.without_conclusions()


def recap(scene: PrivateScene, narrator: Narrator, notes: Notes | None) -> Recap:
    """It leaves out what a note on the reader's seat already says."""
    view, say, found = scene.view, narrator.words, Recap([], [])
    seen = notes.seen_by if notes else ()
    noted = {say("secret.seen", player=narrator.names[seat], card=scene.notes.seen_card) for seat in seen}
    for entry in narrator.log(view.events, scene.public.looks, view.seat, scene.since):
        if entry.secret or view.seat in entry.chosen:
            found.touching.insert(0, entry._replace(secret=Phrase()) if entry.secret in noted else entry)
        else:
            found.others.append(entry)
    found.others.extend(
        Entry(None, Phrase(), note) for note in (pile_notes(notes, narrator) if notes else ())
    )
    return found


def disclosure(scene: PrivateScene, narrator: Narrator) -> Disclosure:
    say = narrator.words
    if isinstance(scene, Result):
        return _result(scene.view, narrator)
    cards = tuple(Shown(say("result.yours"), card) for card in scene.hand)
    if isinstance(scene, FirstLook):
        return Disclosure(say("first_look.headline", card=scene.hand[0]), say("first_look.detail"), cards)
    if cards:
        return Disclosure(Phrase(), Phrase(), cards)
    return Disclosure(say("look.out"), latest_secret(scene.view, narrator), duel_lost(scene.view, narrator))


def latest_secret(view: SeatView, narrator: Narrator) -> Phrase:
    """The private side of the last move; or, once out, of the move that did it."""
    for move in by_move(view.events):
        if any(isinstance(event, WentOut) and event.seat == view.seat for event in move):
            return narrator.secrets(move, view.seat)
    return narrator.secrets(moves[-1], view.seat) if (moves := by_move(view.events)) else Phrase()


def order_under_the_pile(choice: Choice, narrator: Narrator) -> Phrase:
    *upper, lowest = choice.bottom
    if upper:
        return narrator.words("order.two", upper=upper[0], lowest=lowest)
    return narrator.words("order.one", card=lowest)


def _result(view: SeatView, narrator: Narrator) -> Disclosure:
    say, names, me = narrator.words, narrator.names, view.seat
    move = by_move(view.events)[-1]
    told, seen = narrator.secrets(move, me), []
    for event in move:
        match event:
            case Traded(seat, target, cards) if cards:
                other, (gave, got) = (target, cards) if seat == me else (seat, cards[::-1])
                both = (
                    Shown(say("result.yours_now"), got),
                    Shown(say("result.theirs", player=names[other]), gave),
                )
                gift = say("result.gave", player=names[other], card=gave)
                return Disclosure(say("result.got", card=got), gift, both)
            case Saw(_, target, card) if card:
                seen.append((names[target], card))
            case Drew(seat, "effect", card) if card and seat == me:
                return Disclosure(say("result.got", card=card), told, (Shown(say("result.yours_now"), card),))
            case Traded() | Compared() | Saw() | Drew() | PutUnder():
                pass  # this seat did not witness it, or learned nothing by it
            case Played() | Guessed() | Ambushed() | Discarded() | Answered() | Protected() | Marked():
                pass
            case Backed() | Fell() | WentOut() | Earned() | Cancelled() | Ended():
                pass
            case _:
                assert_never(event)
    assert seen, "a result is owed only for a card that was seen"
    shown = tuple(Shown(say("result.theirs", player=name), card) for name, card in seen)
    if len(seen) == 1:
        return Disclosure(
            say("result.saw", player=seen[0][0], card=seen[0][1]), say("result.saw.detail"), shown
        )
    return Disclosure(say("result.saw.several"), told, shown)


def _duellists(event: Compared, me: int, narrator: Narrator) -> tuple[Shown, ...]:
    assert event.cards
    say, held = narrator.words, dict(zip((event.seat, event.target), event.cards, strict=True))
    other = event.target if event.seat == me else event.seat
    return (
        Shown(say("result.yours"), held[me], say("result.winner") * (event.loser == other)),
        Shown(
            say("result.theirs", player=narrator.names[other]),
            held[other],
            say("result.winner") * (event.loser == me),
        ),
    )


def duel_lost(view: SeatView, narrator: Narrator) -> tuple[Shown, ...]:
    lost = (event for event in view.events if isinstance(event, Compared) and event.loser == view.seat)
    return next((_duellists(event, view.seat, narrator) for event in lost), ())
