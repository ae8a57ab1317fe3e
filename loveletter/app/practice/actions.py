from loveletter.engine import Edition
from loveletter.table.table import Table

from ..data import Action, Deliberate, Sheet
from ..modes import Mode
from ..requests import BeginPractice, MoveChosen

INTRODUCTION = ("deal", "turn", "effect", "round", "token", "seal")


class Introduction(Sheet):
    step: int


class RulesSheet(Sheet):
    edition: Edition


class ShowIntroduction(Deliberate):
    step: int = 0


class BeginLesson(Deliberate): ...


class PracticeDealt(Action):
    mode: Mode
    table: Table


class FoldTip(Action):
    folded: bool


class AskToLeave(Deliberate): ...


class LeavePractice(Deliberate): ...


PracticeAction = (
    ShowIntroduction
    | BeginLesson
    | BeginPractice
    | PracticeDealt
    | MoveChosen
    | FoldTip
    | AskToLeave
    | LeavePractice
)
