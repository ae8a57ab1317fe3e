"""Which page is up, and which sheets lie over it. Every feature may use these actions."""

from typing import Literal, NamedTuple, assert_never

from .data import Action, Deliberate, Final, Sheet
from .effects import Step

Page = Literal["home", "new_game", "match", "trouble"]
Topic = Literal[
    "replace.ask",
    "end.ask",
    "export.ask",
    "history.clear.ask",
    "player.merge.ask",
    "player.remove.ask",
    "lesson.leave.ask",
]
"""The key of a question's title. Its `.body` and `.yes` are under that."""


class Message(Sheet):
    lasts = True
    title: str
    body: str
    offer: tuple[str, Action] | None = None
    """A button's name, and what it does."""


class Question(Sheet):
    topic: Topic
    action: Action
    player: str = ""
    other: str = ""
    """These two fill its blanks. A name is given as a `Name`."""


class Progress(Sheet):
    lasts = True
    title: str
    percent: int


class Go(Deliberate):
    page: Page


class Resume(Deliberate):
    table: int
    """Its number among the evening's tables."""


class OpenSheet(Action):
    """It goes on top, or in place of the open sheet of its kind."""

    sheet: Sheet


class OpenOnPurpose(OpenSheet, Deliberate):
    """For a button that appears where another has just been pressed."""


class CloseSheet(Deliberate):
    kind: type[Sheet] | None = None
    """None for the one on top."""


class Agree(Final):
    """Close the question, and do what it asked about."""

    action: Action


NavigationAction = Go | Resume | OpenSheet | CloseSheet | Agree


class Navigation(NamedTuple):
    page: Page = "home"
    sheets: tuple[Sheet, ...] = ()
    table: int = 0
    """The number of the evening's table that was opened last."""

    def shows(self, kind: type[Sheet]) -> bool:
        return any(isinstance(sheet, kind) for sheet in self.sheets)

    def without(self, kind: type[Sheet]) -> "Navigation":
        return self._replace(sheets=tuple(sheet for sheet in self.sheets if not isinstance(sheet, kind)))

    def for_a_new_scene(self) -> "Navigation":
        """A sheet may have been opened for the scene that has passed, and may hold its secrets."""
        lasting = tuple(sheet for sheet in self.sheets if sheet.lasts)
        return self._replace(sheets=lasting) if self.page == "match" else self


def update(state: Navigation, action: NavigationAction) -> Step[Navigation]:
    match action:
        case Go(page):
            return state._replace(page=page, sheets=()), []
        case Resume(table):
            return Navigation("match", (), table), []
        case OpenSheet(sheet):
            sheets = tuple(sheet if type(old) is type(sheet) else old for old in state.sheets)
            return state._replace(sheets=sheets if state.shows(type(sheet)) else (*sheets, sheet)), []
        case CloseSheet(kind):
            return state.without(kind) if kind else state._replace(sheets=state.sheets[:-1]), []
        case Agree(agreed):  # with no question open, it is the second half of a double tap
            return state.without(Question), [agreed] if state.shows(Question) else []
        case _:
            assert_never(action)
