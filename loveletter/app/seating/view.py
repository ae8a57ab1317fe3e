from loveletter.table.scenes import PublicState
from loveletter.table.seating import Seating
from loveletter.table.table import Table

from ..data import Data


class SeatingView(Data):
    public: PublicState
    seating: Seating
    between_rounds: bool


def sheet(table: Table) -> SeatingView | None:
    if not (public := table.running):
        return None
    between_rounds = table.seating
    return SeatingView(public, between_rounds or Seating(public.seats, public.away), bool(between_rounds))
