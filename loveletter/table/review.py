"""Looking back through finished rounds with every hand open."""

from typing import NamedTuple

from loveletter.engine import Card, Move, Round, SeatView, TableView

from .saved_match import SavedMatch
from .seat import with_crests


class Moment(NamedTuple):
    """The table just before a move, or at the round's end."""

    hands: tuple[tuple[Card, ...], ...]
    aside: tuple[Card, ...]
    before: TableView
    after: TableView
    move: Move | None
    view: SeatView | None
    """What the deciding person knew; None for a bot, even in their seat, for a fall and at the end."""


class Review:
    def __init__(self, saved: SavedMatch) -> None:
        match = saved.match
        self._saved, self.seats = saved, saved.seats
        self._rounds = [round_ for round_ in match.rounds if round_.over or match.winners]
        self._moments: dict[int, list[Moment]] = {}

    @property
    def rounds(self) -> int:
        return len(self._rounds)

    def people(self, rounds: range) -> tuple[int, ...]:
        """Those who were dealt into these rounds. If none was, those who watched."""
        people = tuple(number for number, seat in enumerate(self.seats) if seat.person)
        dealt = {seat for number in rounds for seat in self._rounds[number].deal.present}
        return tuple(seat for seat in people if seat in dealt) or people

    def moments(self, number: int) -> list[Moment]:
        """Of round `number`, counted from 0."""
        if number not in self._moments:
            self._moments[number] = self._replayed(number)
        return self._moments[number]

    def _replayed(self, number: int) -> list[Moment]:
        played = self._rounds[number]
        round_, moments = Round.stepped(played.deal), []
        for move in [*played.steps, None]:
            after = round_ if move is None else round_.step(move)
            seat = None if move is None or round_.falling else round_.turn
            own = seat is not None and self.seats[seat].person and (number, seat) not in self._saved.stand_ins
            view = (
                self._saved.as_it_stood(number, round_).seat_view(seat) if seat is not None and own else None
            )
            moments.append(
                Moment(round_.hands, round_.aside, round_.table_view(), after.table_view(), move, view)
            )
            round_ = after
        return moments

    def again(self, number: int, step: int) -> SavedMatch:
        """The round just before that move, with bots in everyone's seat but the mover's."""
        played = self._rounds[number]
        round_ = Round.stepped(played.deal, played.steps[:step])
        seats = (
            seat.given_back() if at == round_.turn else seat._replace(bot=seat.bot or "normal", minded=False)
            for at, seat in enumerate(with_crests(self.seats)[: played.deal.players])
        )
        return SavedMatch(self._saved.as_it_stood(number, round_), tuple(seats), "again", "", covers=False)
