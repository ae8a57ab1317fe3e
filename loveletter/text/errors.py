"""An error in words: its place, then its cause."""

from loveletter.engine import LoveLetterError

from .words import Words


def cause_of(error: LoveLetterError, words: Words) -> str:
    return words.of(error.edition)(f"error.{error.cause}", **error.details)


def describe(error: LoveLetterError, words: Words) -> str:
    # People count from 1; records count rounds, moves and seats from 0.
    places = [
        words(f"place.{kind}", number=error.place[kind] + (kind != "line"))
        for kind in ("line", "round", "move", "seat")
        if kind in error.place
    ]
    if not places:
        return cause_of(error, words)
    return words("place.and_cause", place=words("place.comma").join(places), cause=cause_of(error, words))


def escaped(name: str) -> str:
    """A file's name for a message: on one line, and with nothing in it that a terminal would obey."""
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in name)
