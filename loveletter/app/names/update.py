from dataclasses import replace
from typing import assert_never

from loveletter.text.errors import cause_of
from loveletter.text.words import Words

from ..effects import Step
from ..navigation import CloseSheet, Message, OpenSheet
from ..requests import NameAccepted, NameRefused
from .actions import GiveName, NamesAction, NameSheet, TypeName
from .state import TypedName, TypedNames, typed_for


def update(state: TypedNames, action: NamesAction, sheet: NameSheet | None, say: Words) -> Step[TypedNames]:
    if not sheet:
        refused = isinstance(action, NameRefused) and Message(say("players"), cause_of(action.problem, say))
        return state, [OpenSheet(refused)] if refused else []
    request = sheet.request
    typed = typed_for(state, request).typed
    match action:
        case TypeName(typed):
            return {**state, request: TypedName(typed)}, []
        case GiveName(name):
            return state, [replace(request, name=typed if name is None else name)]
        case NameRefused(problem):
            return {**state, request: TypedName(typed, problem)}, []
        case NameAccepted():
            return {other: one for other, one in state.items() if other != request}, [CloseSheet(NameSheet)]
        case _:
            assert_never(action)
