from ..data import Action


class TooSoon(Action):
    """A final action's button was touched before it was ready, as by someone who is tapping on."""


class StartWaiting(Action): ...


class Waited(Action): ...


GuardAction = TooSoon | StartWaiting | Waited
