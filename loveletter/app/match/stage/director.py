"""Says which beat is up, moves on to the next in time, and lets the bots play in between."""

import sys
from typing import NamedTuple, assert_never

from loveletter.engine.events import PutUnder, WentOut, by_move
from loveletter.table.scenes import Asking, BotTurn, Cover, MatchEnd, PrivateScene, RoundEnd, Scene
from loveletter.table.table import Position, Table
from loveletter.text.log import narrator_for
from loveletter.text.words import Words

from ...effects import Step, Timer
from ...requests import Cue
from ..actions import Answer, Hurry, NextBeat, PlayBot, Replay, SkipAhead, StageAction
from .beats import Beat
from .script import script, waiting

_OVER = sys.maxsize
_SKIPPING_SECONDS = 0.6
"""It must outlast Hard's thinking, or a quick answer would tell that Hard had only one move."""


class Stage(NamedTuple):
    scene: Scene | None = None
    position: Position | None = None
    """The point of the match that the beats tell."""
    scripted: object = None
    """All that the beats were made from."""
    beats: tuple[Beat, ...] = ()
    at: int = 0
    """Past the last beat once the stage has made way for the scene itself."""
    take: int = 0
    skipping: bool = False
    moving: bool = False
    """The beat has just been reached, and is not one that somebody has come back to."""

    @property
    def beat(self) -> Beat | None:
        """None while the scene itself is on the screen."""
        is_up = self.scene and not _keeps_the_stage_waiting(self.scene) and self.at < len(self.beats)
        return self.beats[self.at] if is_up else None

    @property
    def at_last(self) -> bool:
        return self.at == len(self.beats) - 1

    def left(self) -> "Stage":
        """Whoever comes back to the match finds the last picture."""
        return Stage(take=self.take)


class Pace(NamedTuple):
    speed: float
    reduced_motion: bool
    bot_seconds: float | None
    answers_itself: bool


def follow(stage: Stage, table: Table, scene: Scene, say: Words, reduced_motion: bool) -> Step[Stage]:
    """Stage whatever has happened at the table since the last look."""
    was, stage = stage.scene, stage._replace(scene=scene)
    if isinstance(was, Cover) and isinstance(scene, PrivateScene) and not scene.public.covers:
        stage = stage._replace(at=_OVER)  # that was the last cover that someone now alone will see
    if _keeps_the_stage_waiting(scene):
        fresh = stage if stage.position else stage._replace(position=table.position, at=_OVER)
        return fresh._replace(skipping=False, moving=False), []
    old, new = stage.position, table.position
    if stage.scripted != (scripted := (new, scene.public, say)):
        stage = stage._replace(scripted=scripted, beats=_beats(table, scene, say))
    if old == new:
        if isinstance(scene, MatchEnd) and not isinstance(was, MatchEnd):
            stage = stage._replace(at=_OVER)  # a touch has ended the match, with no new move to stage
        waits_for_a_person = stage.at >= len(stage.beats) - isinstance(scene, Cover)
        skipping = stage.skipping and (isinstance(scene, BotTurn) or not waits_for_a_person)
        return _resting(stage._replace(skipping=skipping)), []
    if old and old.asked and new == old._replace(moves=old.moves + 1, asked=False):
        return _advanced(stage._replace(position=new, at=0), to_rest=reduced_motion)  # the cards stay
    stage = stage._replace(position=new, take=stage.take + 1, at=-1)
    if old and old[:2] == new[:2] and old[2:] < new[2:]:
        if isinstance(scene, Asking | RoundEnd | MatchEnd) or _a_person_went_out(scene):
            stage = stage._replace(skipping=False)
        return _advanced(stage, to_rest=stage.skipping or reduced_motion)
    if not new.moves and isinstance(scene, Cover | BotTurn):
        return _advanced(stage, to_rest=False)
    return _resting(stage._replace(at=_OVER, moving=False)), []


def update(stage: Stage, action: StageAction, reduced_motion: bool) -> Step[Stage]:
    if not (beat := stage.beat) or beat.kind == "waiting":
        return stage, []
    match action:
        case NextBeat():
            return _advanced(stage, to_rest=stage.skipping or reduced_motion)
        case Hurry():
            return _advanced(stage, to_rest=True)
        case SkipAhead():
            skipping = stage._replace(skipping=True)
            return (skipping, []) if beat.rests else _advanced(skipping, to_rest=True)
        case Replay():
            if len(stage.beats) == 1 or reduced_motion:
                return stage, []
            return _advanced(stage._replace(at=-1, take=stage.take + 1), to_rest=False)
        case _:
            assert_never(action)


def timers(stage: Stage, table: Table, pace: Pace) -> list[Timer]:
    scene, beat = stage.scene, stage.beat
    if not (scene and beat) or (stage.at_last and isinstance(scene, Cover | RoundEnd)):
        return []
    key, seconds = (scene, stage.take, stage.at, stage.skipping), _seconds(stage, scene, beat, pace)
    if isinstance(scene, Asking):
        return [Timer(key, seconds, lambda: Answer(scene))] if pace.answers_itself else []
    if stage.at_last and isinstance(scene, BotTurn):
        # The bot thinks within a wait that is already fixed, which so says nothing about its choice.
        return [Timer(key, seconds, lambda: PlayBot(scene, table.think(scene)))]
    return [Timer(key, seconds, NextBeat)]


def _beats(table: Table, scene: Scene, say: Words) -> tuple[Beat, ...]:
    made, narrator = table.position.moves, narrator_for(say, scene.public)
    if isinstance(scene, Asking):
        return (waiting(scene, table.glimpse(made), narrator),)
    return script(table.glimpse(max(0, made - _moves_in_one(scene))), table.glimpse(made), narrator)


def _advanced(stage: Stage, to_rest: bool) -> Step[Stage]:
    """At the next beat, or the next that rests, with the last sound and every announcement on the way."""
    later = range(stage.at + 1, len(stage.beats))
    at = next((at for at in later if stage.beats[at].rests or not to_rest), len(stage.beats))
    passed = () if _skips_to_the_end(stage) else stage.beats[stage.at + 1 : at + 1]
    sounds = [beat.sound for beat in passed if beat.sound]
    headlines = ["", *(beat.picture.headline for beat in passed if beat.announcement)]
    cue = Cue(sounds[-1] if sounds else None, tuple(beat.announcement for beat in passed), headlines[-1])
    return _resting(stage._replace(at=at, moving=True)), [cue] if passed else []


def _resting(stage: Stage) -> Stage:
    """A scene with no screen of its own keeps the last picture."""
    stays = isinstance(stage.scene, Cover | BotTurn | Asking | RoundEnd)
    return stage._replace(at=min(stage.at, len(stage.beats) - 1)) if stays else stage


def _skips_to_the_end(stage: Stage) -> bool:
    return stage.skipping and isinstance(stage.scene, BotTurn) and stage.scene.people_are_out


def _seconds(stage: Stage, scene: Scene, beat: Beat, pace: Pace) -> float:
    if not beat.rests or beat.kind == "waiting":
        return beat.seconds * pace.speed
    if stage.skipping:
        return 0 if _skips_to_the_end(stage) else _SKIPPING_SECONDS
    if pace.bot_seconds and isinstance(scene, BotTurn):
        return pace.bot_seconds
    # A picture that was not led up to, or that puts a person out, takes longer to take in.
    slower = pace.reduced_motion or _a_person_went_out(scene)
    return beat.seconds * pace.speed * (2 if slower else 1)


def _keeps_the_stage_waiting(scene: Scene) -> bool:
    """Someone holds the device alone, or has not finished their move."""
    table = scene.public.table
    mid_move = table.pending is not None and table.turn == table.mover
    return isinstance(scene, PrivateScene) and (scene.public.covers or mid_move)


def _moves_in_one(scene: Scene) -> int:
    """A player's own follow-up is staged together with their card."""
    moves = by_move(scene.public.table.events)
    return 2 if moves and isinstance(moves[-1][0], PutUnder) else 1


def _a_person_went_out(scene: Scene) -> bool:
    moves = by_move(scene.public.table.events)
    last = moves[-1] if moves else ()
    return any(isinstance(event, WentOut) and event.seat in scene.public.people for event in last)
