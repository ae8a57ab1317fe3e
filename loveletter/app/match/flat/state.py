import asyncio
from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from loveletter.bots.appraisal import Judged
from loveletter.table.choice import Choice
from loveletter.table.scenes import Cover, PrivateScene, Scene, Turn


class Press(NamedTuple):
    """A finger on a seat's card, or a tray that a key has opened."""

    number: int
    began: tuple[float, float] = (0, 0)
    released: asyncio.Event | None = None
    """It tells the device that the finger has gone. A key has none."""
    side: int | None = None
    is_open: bool = False
    past: bool = False


class FlatState(NamedTuple):
    scene: Scene | None = None
    letters: Mapping[int, PrivateScene] = MappingProxyType({})
    presses: Mapping[int, Press] = MappingProxyType({})
    pressed: int = 0
    """How many presses there have been."""
    choice: Choice | None = None
    """What is being chosen in the open."""
    under: tuple[int, ...] = ()
    """The sides of the cards that have been pushed under the pile so far."""
    advice: Judged | None = None
    record: tuple[str | None, tuple[int, int] | None] = (None, None)
    """A match for two, and how many earlier ones each has won against the other."""

    @property
    def turn(self) -> Turn | None:
        letter = self.letters.get(self.scene.addressee) if isinstance(self.scene, Cover) else None
        return letter if isinstance(letter, Turn) else None

    def pushes(self, seat: int) -> bool:
        """Whether the seat is to push a card now."""
        return bool((turn := self.turn) and turn.view.seat == seat and not self.choice)

    def sides(self, seat: int) -> list[int]:
        """Those of the seat's hand that it still has before it."""
        letter, shown = self.letters[seat], self.letters[seat].public.shown
        if letter.public.table.turn != seat:
            return list(range(len(letter.hand)))
        gone = (letter.hand.index(shown),) if shown else self.under
        return [side for side in range(len(letter.hand)) if side not in gone]

    def with_press(self, seat: int, press: Press | None) -> "FlatState":
        others = {other: one for other, one in self.presses.items() if other != seat}
        return self._replace(presses=others | ({seat: press} if press else {}))
