from typing import NamedTuple

from loveletter.table.people.who_is_who import Answers, Doubt

from .files import Parcel


class Pending(NamedTuple):
    """A file that has been read, and waits for the answers to "Who is who?"."""

    parcel: Parcel
    doubts: tuple[Doubt, ...]
    answers: Answers
