"""Sound, vibration and a screen reader's announcements. They are worked out from the public board alone."""

from typing import NamedTuple

from loveletter.engine.events import Earned, Guessed, Traded, WentOut, by_move
from loveletter.table.scenes import Board, BotTurn, Cover, Letter, MatchEnd, RoundEnd, Scene
from loveletter.text.log import Teller

_VIBRATIONS = {"seal": (15,), "out": (40, 50, 80), "token": (25, 60, 25), "win": (40, 60, 40, 60, 120)}


class Cue(NamedTuple):
    sound: str | None
    announcement: str

    @property
    def vibration(self) -> tuple[int, ...]:
        return _VIBRATIONS.get(self.sound or "", ())


def cue(before: Scene | None, scene: Scene, teller: Teller) -> Cue:
    board, say, sentences = scene.board, teller.words, []
    sound = "seal" if isinstance(before, Cover) and isinstance(scene, Letter) else None
    moved = (
        before
        and before.board.round == board.round
        and len(board.table.events) > len(before.board.table.events)
    )
    if moved and (last := teller.last_move(board.table.events)):
        sound = _sound_of_last_move(board)
        sentences.append(last.public)
    match scene:
        case Cover():
            sentences.append(say("announce.cover", player=teller.names[scene.addressee]))
        case BotTurn() if not moved:
            sentences.append(say("bot.playing", player=teller.names[scene.bot]))
        case RoundEnd():
            sound = "token"
            headline = teller.headline(board.table.winners, "round")
            sentences.append(say("replay.won", headline=headline, why=teller.why(board.table)))
        case MatchEnd():
            sound = "win"
            sentences.append(teller.headline(scene.winners, "match"))
    return Cue(sound, str(say.paragraph(sentences)))


def _sound_of_last_move(board: Board) -> str:
    move = by_move(board.table.events)[-1]
    for kind, sound in ((WentOut, "out"), (Earned, "token"), (Guessed, "miss"), (Traded, "trade")):
        if any(isinstance(event, kind) for event in move):
            return sound
    return "shield" if getattr(move[0], "seat", None) in board.table.protected else "play"
