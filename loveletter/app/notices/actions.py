from ..data import Action, Sheet
from ..requests import Acknowledge, AskToPersist


class UnsavedSheet(Sheet):
    """What the storage has refused, and the ways to export it."""

    lasts = True


class Dismiss(Action): ...


class DeclineSound(Action): ...


class SaveAgain(Action): ...


class PersistAnswered(Action):
    promised: bool


NoticeAction = Dismiss | DeclineSound | SaveAgain | PersistAnswered | Acknowledge | AskToPersist
