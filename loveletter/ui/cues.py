"""Sound, vibration and a screen reader's announcements. They are worked out from the public public alone."""

from typing import NamedTuple

from loveletter.engine.events import Earned, Guessed, Traded, WentOut, by_move
from loveletter.table.scenes import BotTurn, Cover, MatchEnd, PrivateScene, PublicState, RoundEnd, Scene
from loveletter.text.log import Narrator

_VIBRATIONS = {"seal": (15,), "out": (40, 50, 80), "token": (25, 60, 25), "win": (40, 60, 40, 60, 120)}


class Cue(NamedTuple):
    sound: str | None
    announcement: str

    @property
    def vibration(self) -> tuple[int, ...]:
        return _VIBRATIONS.get(self.sound or "", ())


def cue(before: Scene | None, scene: Scene, narrator: Narrator) -> Cue:
    public, say, sentences = scene.public, narrator.words, []
    sound = "seal" if isinstance(before, Cover) and isinstance(scene, PrivateScene) else None
    moved = (
        before
        and before.public.round == public.round
        and len(public.table.events) > len(before.public.table.events)
    )
    if moved and (last := narrator.last_move(public.table.events)):
        sound = _sound_of_last_move(public)
        sentences.append(last.public)
    match scene:
        case Cover():
            sentences.append(say("announce.cover", player=narrator.names[scene.addressee]))
        case BotTurn() if not moved:
            sentences.append(say("bot.playing", player=narrator.names[scene.bot]))
        case RoundEnd():
            sound = "token"
            headline = narrator.headline(public.table.winners, "round")
            sentences.append(say("replay.won", headline=headline, why=narrator.why(public.table)))
        case MatchEnd():
            sound = "win"
            sentences.append(narrator.headline(scene.winners, "match"))
    return Cue(sound, str(say.paragraph(sentences)))


def _sound_of_last_move(public: PublicState) -> str:
    move = by_move(public.table.events)[-1]
    for kind, sound in ((WentOut, "out"), (Earned, "token"), (Guessed, "miss"), (Traded, "trade")):
        if any(isinstance(event, kind) for event in move):
            return sound
    return "shield" if getattr(move[0], "seat", None) in public.table.protected else "play"
