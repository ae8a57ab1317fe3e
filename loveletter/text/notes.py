"""A seat's notes, in words."""

from loveletter.engine.notes import Note, Notes

from .log import Narrator
from .phrase import Phrase


def note_sentences(notes: Notes, narrator: Narrator) -> list[Phrase]:
    words, names = narrator.words, narrator.names
    sentences = [sentence for note in notes.opponents if (sentence := _about(note, narrator))]
    if notes.seen_card:
        players = words.listed(names[seat] for seat in notes.seen_by)
        key = "note.seen" if len(notes.seen_by) == 1 else "note.seen.several"
        sentences.append(words(key, players=players, card=notes.seen_card))
    sentences += [
        words("note.pile", card=card, place=place) for place, card in enumerate(notes.pile, 1) if card
    ]
    return sentences


def _about(note: Note, narrator: Narrator) -> Phrase | None:
    # Whichever list is shorter says the same thing.
    if len(note.possible) == 1 or len(note.possible) <= len(note.ruled_out):
        key, cards = "note.holds", note.possible
    elif note.ruled_out:
        key, cards = "note.lacks", note.ruled_out
    else:
        return None
    key += ".before_drawing" if note.mid_turn else ""
    return narrator.words(
        key, player=narrator.names[note.seat], cards=narrator.words.listed(cards, "list.or")
    )
