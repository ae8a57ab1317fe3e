"""A seat's notes, in words."""

from loveletter.engine import Card
from loveletter.engine.notes import Note, Notes

from .log import Narrator
from .phrase import Phrase

_MOST_NAMED = 2


def note_sentences(notes: Notes, narrator: Narrator) -> list[Phrase]:
    words = narrator.words
    sentences = [
        words(
            f"note.{verb}.before_drawing" if note.mid_turn else f"note.{verb}",
            player=narrator.names[note.seat],
            cards=words.listed(cards, "list.or"),
        )
        for note in notes.opponents
        for verb, cards in [_gist(note)]
        if cards
    ]
    return [*sentences, *filter(None, [_seen(notes, narrator)]), *pile_notes(notes, narrator)]


def seat_notes(notes: Notes, reader: int, narrator: Narrator) -> dict[int, Phrase]:
    """A few words for each seat of which something is known, to stand beside its name."""
    words, found = narrator.words, {reader: _seen(notes, narrator)}
    for note in notes.opponents:
        verb, cards = _gist(note)
        values = sorted({narrator.edition.values[card] for card in cards})
        whole_values = {card for value in values for card in narrator.edition.valued(value)}
        by_value = verb == "holds" or not whole_values & set(note.possible)
        if len(cards) > _MOST_NAMED and by_value:
            found[note.seat] = words(f"note.short.{verb}.values", values=words.listed(values, "list.or"))
        elif cards:
            found[note.seat] = words(f"note.short.{verb}", cards=words.listed(cards, "list.or"))
    return {seat: note for seat, note in found.items() if note}


def pile_notes(notes: Notes, narrator: Narrator) -> list[Phrase]:
    known = ((place, card) for place, card in enumerate(notes.pile, 1) if card)
    return [narrator.words("note.pile", card=card, place=place) for place, card in known]


def _seen(notes: Notes, narrator: Narrator) -> Phrase:
    if not notes.seen_card:
        return Phrase()
    key = "note.seen" if len(notes.seen_by) == 1 else "note.seen.several"
    return narrator.words(key, players=narrator.players(notes.seen_by), card=notes.seen_card)


def _gist(note: Note) -> tuple[str, tuple[Card, ...]]:
    """Whichever list is shorter says the same thing."""
    if len(note.possible) == 1 or len(note.possible) <= len(note.ruled_out):
        return "holds", note.possible
    return "lacks", note.ruled_out
