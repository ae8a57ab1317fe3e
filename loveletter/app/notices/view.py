from typing import Literal

from loveletter.table.evening import Evening

from ..data import Data
from ..requests import Acknowledgement
from .state import Notices

Notice = Literal["unsaved", "unfiled", "vanished", "overtaken", "sound"] | Acknowledgement


class UnsavedView(Data):
    has_match: bool
    waiting: int
    """How many won matches the history lacks."""


def notice(state: Notices, evening: Evening, in_match: bool, table_is_watching: bool) -> Notice | None:
    """The one thing that the banner says, if any."""
    offered = evening.settings.sound_offered or evening.settings.sound
    most_pressing_first: list[tuple[Notice | None, object]] = [
        (state.acknowledgement, state.acknowledgement and in_match),
        ("vanished", evening.history.vanished),
        ("unsaved", evening.unsaved),
        ("overtaken", any(table.overtaken for table in evening.tables)),
        ("unfiled", evening.history.waiting),
        ("sound", table_is_watching and not offered),
    ]
    return next((notice for notice, applies in most_pressing_first if applies), None)
