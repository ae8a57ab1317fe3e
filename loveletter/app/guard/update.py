from typing import NamedTuple, assert_never

from ..data import Readiness
from ..effects import Timer
from .actions import GuardAction, StartWaiting, TooSoon, Waited

SECONDS_UNTIL = {Readiness.SEEN: 0.6, Readiness.SETTLED: 1.0}
"""The first outlasts a slow double tap."""


class Guard(NamedTuple):
    shown: object = None
    """Whatever tells one arrangement of buttons from another."""
    readiness: Readiness = Readiness.SETTLED
    """The first screen of a start is ready at once, as no finger has pressed anything yet."""
    waited: float = 0
    restarts: int = 0
    arrived: object = None
    """What has come by itself, and not in answer to a touch. Only a final action waits again for it."""


def follow(state: Guard, shown: object, arrived: object) -> Guard:
    if state.shown is not None and state.shown != shown:
        state = update(state, StartWaiting())
    elif state.arrived != arrived and state.readiness > Readiness.NEW:
        state = update(state, TooSoon())
    return state._replace(shown=shown, arrived=arrived)


def update(state: Guard, action: GuardAction) -> Guard:
    match action:
        case StartWaiting():
            return state._replace(readiness=Readiness.NEW, waited=0, restarts=state.restarts + 1)
        case TooSoon():
            readiness = min(state.readiness, Readiness.SEEN)
            return state._replace(readiness=readiness, waited=0, restarts=state.restarts + 1)
        case Waited():
            return state._replace(readiness=_next(state), waited=SECONDS_UNTIL[_next(state)])
        case _:
            assert_never(action)


def timers(state: Guard) -> list[Timer]:
    if state.readiness is Readiness.SETTLED:
        return []
    return [Timer((state.restarts, state.readiness), SECONDS_UNTIL[_next(state)] - state.waited, Waited)]


def _next(state: Guard) -> Readiness:
    return Readiness(min(state.readiness + 1, Readiness.SETTLED))
