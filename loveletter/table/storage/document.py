"""Between a saved match and its match document."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from loveletter.engine import Malformed
from loveletter.engine.errors import at
from loveletter.formats.documents import documents
from loveletter.formats.fields import Fields
from loveletter.formats.match import MatchDocument, read_match, read_rounds, write_match
from loveletter.formats.record import CardNames

from ..people.names import DefaultNames
from ..saved_match import SavedMatch
from ..seat import Seat
from ..setup import check_seats
from .company import with_company, write_company
from .hand_over import with_hand_over, write_hand_over


def write(saved: SavedMatch, records: Sequence[object] = ()) -> str:
    seats = [seat.written() for seat in saved.seats]
    parts = write_hand_over(saved), write_company(saved)
    return write_match(
        MatchDocument(saved.match, saved.id, saved.date, seats, *parts, saved.finished_at, saved.amended),
        records,
    )


class Reader(NamedTuple):
    """Replays and checks every move. Each method raises LoveLetterError."""

    cards: CardNames
    defaults: DefaultNames

    def saved(self, text: str) -> SavedMatch:
        data, found = text.encode("utf-8", "surrogatepass"), []
        for document in documents(data, len(data)):
            with at(line=document.line):
                found.append(self.match(document.value))
        if not found:
            raise Malformed("no_rounds")
        return found[0]

    def match(self, value: object) -> SavedMatch:
        return self._seated(read_match(value, self.cards))

    def rounds(self, records: Iterable[tuple[int, object]]) -> SavedMatch:
        """Bare round records, each with its line."""
        return self._seated(read_rounds(records, self.cards))

    def _seated(self, document: MatchDocument) -> SavedMatch:
        seats = tuple(map(Seat.read, document.seats))
        check_seats(seats, self.defaults)
        saved = SavedMatch(document.match, seats, document.id, document.date)
        saved = saved._replace(finished_at=document.finished, amended=document.amended)
        saved = with_company(saved, Fields(document.company))
        if saved.joining:
            check_seats(saved.everyone, self.defaults)
        return with_hand_over(saved, Fields(document.hand_over))
