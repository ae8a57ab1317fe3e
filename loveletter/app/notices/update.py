from typing import assert_never

from loveletter.table.evening import Evening
from loveletter.text.errors import cause_of
from loveletter.text.words import Words

from ..data import Action
from ..device import Device
from ..effects import Call, Effect, Effects, Run, Step, Timer
from ..navigation import Message, OpenSheet
from ..requests import Acknowledge, AskToPersist, ChangeSettings
from .actions import DeclineSound, Dismiss, NoticeAction, PersistAnswered, SaveAgain
from .state import Notices

_RETRY_SECONDS = (5, 10, 20, 30)


def update(state: Notices, action: NoticeAction, evening: Evening, device: Device) -> Step[Notices]:
    match action:
        case Dismiss():
            return state._replace(acknowledgement=None), [Call(evening.forget_news)]
        case DeclineSound():
            offered = evening.settings._replace(sound_offered=True)
            return state, [] if offered == evening.settings else [ChangeSettings(offered)]
        case Acknowledge(notice):
            return state._replace(acknowledgement=notice), []
        case SaveAgain():
            return state._replace(retries=state.retries + 1), [Run(evening.save_again())]
        case AskToPersist():
            return state, [Run(_ask_to_persist(device))] if evening.has_something_to_lose else []
        case PersistAnswered(promised):
            return state._replace(may_be_evicted=not promised), []
        case _:
            assert_never(action)


def new_scene(state: Notices, evening: Evening, was_saved: bool) -> Step[Notices]:
    """A storage that has just taken a move will likely take what it refused before."""
    retry = [Run(evening.save_again())] if was_saved and evening.unsaved else []
    return state._replace(acknowledgement=None), retry


def follow(state: Notices, evening: Evening, say: Words, export_kept: Action) -> Step[Notices]:
    """Tell once of each save that had to be kept aside."""
    effects: list[Effect] = []
    for table in evening.tables:
        if table.damage:
            rescue = say("damage.rescued" if table.scene else "damage.lost")
            body = say("damage.body", why=cause_of(table.damage, say), rescue=rescue)
            message = Message(say("damage"), body, (say("damage.export"), export_kept))
            effects += [Call(table.forget_damage), OpenSheet(message)]
    return state if _refused(evening) else state._replace(retries=0), effects


def timers(state: Notices, evening: Evening) -> list[Timer]:
    seconds = _RETRY_SECONDS[min(state.retries, len(_RETRY_SECONDS) - 1)]
    return [Timer(state.retries, seconds, SaveAgain)] if _refused(evening) else []


def _refused(evening: Evening) -> bool:
    return evening.unsaved or bool(evening.history.waiting)


async def _ask_to_persist(device: Device) -> Effects:
    return [PersistAnswered(await device.persist())]
