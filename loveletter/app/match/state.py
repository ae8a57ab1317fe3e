import asyncio
from typing import Literal, NamedTuple

from loveletter.bots.appraisal import Judged
from loveletter.table.choice import Choice
from loveletter.table.scenes import Turn
from loveletter.table.table import Position, Table

from .stage.director import Stage

Seal = Literal["resting", "held", "breaking"]


class MatchState(NamedTuple):
    stage: Stage = Stage()
    seal: Seal = "resting"
    released: asyncio.Event | None = None
    """It tells the device that the finger has left the seal."""
    choice: Choice | None = None
    """The move that is being put together. It outlasts a cover."""
    chosen_at: tuple[Table, Position] | None = None
    hint: tuple[Turn, Judged | None] | None = None
    streak: int = 0
    """How many matches the winner has won in a row."""
