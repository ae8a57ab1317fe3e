"""Sound, vibration and a screen reader's announcements. The whole table gets them, so they tell no secret."""

from __future__ import annotations

from typing import TYPE_CHECKING

from loveletter.table.scenes import Cover
from loveletter.text.log import narrator_for

from .stage.beats import Sound
from .state import MatchEndScreen, Screen, SecretScreen, TableScreen, TurnScreen

if TYPE_CHECKING:
    from .session import Session

_VIBRATIONS: dict[Sound | None, tuple[int, ...]] = {
    "seal": (15,),
    "ask": (10,),
    "out": (40, 50, 80),
    "token": (25, 60, 25),
    "win": (40, 60, 40, 60, 120),
    "lose": (120,),
}


class Cues:
    def __init__(self, session: Session) -> None:
        self._session = session

    def give(self, sound: Sound | None, *announcements: str) -> None:
        device, settings = self._session.device, self._session.settings
        for sentence in filter(None, announcements):
            device.announce(str(sentence))
        if sound and settings.sound:
            device.play(sound)
        if sound in _VIBRATIONS and settings.vibration:
            device.vibrate(_VIBRATIONS[sound])

    def arrive(self, before: Screen, screen: Screen) -> None:
        """Those of the hand-over. The stage's own come with its beats."""
        say, was, cover = self._session.say, _cover(before), _cover(screen)
        if cover and not (was and was.addressee == cover.addressee):
            name = narrator_for(say, cover.public).names[cover.addressee]
            self.give(None, say("announce.cover", player=name))
        elif was and isinstance(screen, TurnScreen | SecretScreen):
            self.give("seal")
        elif isinstance(screen, MatchEndScreen) and not isinstance(before, MatchEndScreen):
            headline = narrator_for(say, screen.end.public).headline(screen.end.winners, "match")
            self.give("lose" if screen.lost else "win", headline)


def _cover(screen: Screen) -> Cover | None:
    return screen.waiting if isinstance(screen, TableScreen) and isinstance(screen.waiting, Cover) else None
