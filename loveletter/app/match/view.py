from loveletter.engine import Move
from loveletter.engine.events import by_move
from loveletter.table.choice import Choice
from loveletter.table.scenes import (
    Asking,
    BotTurn,
    Cover,
    FirstLook,
    Look,
    MatchEnd,
    PrivateScene,
    PublicState,
    Result,
    RoundEnd,
    Scene,
    Turn,
)
from loveletter.table.seat import RIVALS
from loveletter.table.table import Table
from loveletter.text.advice import because
from loveletter.text.log import narrator_for
from loveletter.text.phrase import Phrase
from loveletter.text.words import Words

from ..data import Data
from .actions import PastMove, PrivateSheet, PublicSheet
from .keys import Focus, focus
from .stage import remarks
from .stage.beats import Beat, Presence
from .stage.script import script
from .state import MatchState
from .state import Seal as Seal

HOLD_SECONDS = 0.4
Waiting = Cover | BotTurn | Asking


class TableScreen(Data):
    """The stage. Until it is over, nothing here says how the move turns out or what comes next."""

    beat: Beat
    take: int
    """Goes up whenever the cards must enter afresh."""
    waiting: Waiting | None = None
    seal: Seal = "resting"
    moving: bool = False


class ShowdownScreen(Data):
    beat: Beat
    take: int
    end: RoundEnd | None = None
    """None until the cards have turned."""
    moving: bool = False


class TurnScreen(Data):
    choice: Choice
    focus: Focus = ""


class SecretScreen(Data):
    scene: Result | Look | FirstLook


class MatchEndScreen(Data):
    end: MatchEnd
    lost: bool
    """Bots won it, and no person did."""
    streak: int = 0
    """The winner's wins in a row."""
    next_rival: str = ""
    rival: Presence | None = None


MatchScreen = TableScreen | ShowdownScreen | TurnScreen | SecretScreen | MatchEndScreen


class PublicSheetView(Data):
    sheet: PublicSheet
    public: PublicState
    lookers: tuple[int, ...]


class PrivateSheetView(Data):
    sheet: PrivateSheet
    scene: PrivateScene


class HintView(Data):
    turn: Turn
    move: Move
    reason: Phrase


class PastMoveView(Data):
    number: int
    moves: int
    beat: Beat
    secret: Phrase


def screen(state: MatchState, scene: Scene, last_key: str) -> MatchScreen:
    stage = state.stage
    if beat := stage.beat:
        if beat.kind in ("showdown", "verdict"):
            end = scene if stage.at_last and isinstance(scene, RoundEnd) else None
            return ShowdownScreen(beat, stage.take, end, stage.moving)
        waiting = scene if stage.at_last and isinstance(scene, Waiting) else None
        return TableScreen(beat, stage.take, waiting, state.seal, stage.moving)
    if isinstance(scene, Turn):
        assert state.choice
        return TurnScreen(state.choice, focus(state.choice, last_key))
    if isinstance(scene, Result | Look | FirstLook):
        return SecretScreen(scene)
    assert isinstance(scene, MatchEnd)
    lost = not any(scene.public.seats[seat].person for seat in scene.winners)
    return MatchEndScreen(scene, lost, state.streak, _next_rival(scene), remarks.at_the_end(scene.public))


def stage_is_playing(shown: object) -> bool:
    return (isinstance(shown, TableScreen) and not shown.waiting) or (
        isinstance(shown, ShowdownScreen) and not shown.end
    )


def private_scene(shown: object) -> PrivateScene | None:
    if isinstance(shown, TurnScreen):
        return shown.choice.turn
    return shown.scene if isinstance(shown, SecretScreen) else None


def cover_of(shown: object) -> Cover | None:
    return shown.waiting if isinstance(shown, TableScreen) and isinstance(shown.waiting, Cover) else None


def lookers(waiting: Waiting | None) -> tuple[int, ...]:
    """The people who may open their own letter out of turn."""
    if not waiting or isinstance(waiting, Asking):
        return ()
    public, addressee = waiting.public, waiting.addressee if isinstance(waiting, Cover) else None
    return tuple(seat for seat in public.people if seat != addressee and seat not in public.absent)


def public_sheet(sheet: PublicSheet, shown: MatchScreen, scene: Scene) -> PublicSheetView:
    """While a move is staged, a sheet knows no more than the stage has shown."""
    public = shown.beat.glimpse.public if isinstance(shown, TableScreen | ShowdownScreen) else scene.public
    return PublicSheetView(sheet, public, lookers(shown.waiting if isinstance(shown, TableScreen) else None))


def hint(state: MatchState, scene: Scene, say: Words) -> HintView | None:
    turn, best = state.hint or (None, None)
    if not (turn is scene and turn and best):
        return None
    return HintView(
        turn, best.move, because(best.reason, narrator_for(say, turn.public)) or say("reason.none")
    )


def past_move(sheet: PastMove, table: Table, scene: PrivateScene, say: Words) -> PastMoveView:
    narrator, moves, number = narrator_for(say, scene.public), by_move(scene.view.events), sheet.number
    *_, settled = script(table.glimpse(number), table.glimpse(number + 1), narrator)
    return PastMoveView(number, len(moves), settled, narrator.secrets(moves[number], scene.view.seat))


def _next_rival(end: MatchEnd) -> str:
    """The rival after the strongest one who has just been beaten, or nothing."""
    seats, cast = end.public.seats, [*RIVALS, ""]
    beaten = [cast.index(seat.rival) for seat in seats if seat.rival]
    won = end.public.against_bots and all(seats[seat].person for seat in end.winners)
    return cast[max(beaten) + 1] if won and beaten else ""
