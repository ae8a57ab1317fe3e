"""What a session makes heard and felt, and the pace at which its bots move."""

import asyncio
from random import Random
from types import SimpleNamespace

import pytest
from loveletter.ui.cues import cue

from loveletter.engine import Play
from loveletter.resources import ASSETS
from loveletter.table.saves import Saves
from loveletter.table.scenes import BotTurn, Cover, RoundEnd, scene_of
from loveletter.table.settings import Settings
from loveletter.table.table import Table
from loveletter.ui import pacing
from tests.engine.arrange import BARON, COUNTESS, GUARD, HANDMAID, KING, PRIEST, PRINCESS, play
from tests.table.tabletop import (
    READER,
    Disk,
    begun,
    dealt,
    in_a_loop,
    narrator_of,
    scenes_to_the_end,
    seated,
    settle,
    stored,
)
from tests.ui.fakes import sheet, started, touch, until


@pytest.mark.parametrize(
    ("held", "move", "sound"),
    [
        (GUARD, play(GUARD, 1, guess=BARON), "miss"),
        (GUARD, play(GUARD, 1, guess=PRIEST), "out"),
        (KING, play(KING, 1), "trade"),
        (HANDMAID, Play(HANDMAID), "shield"),
        (COUNTESS, Play(COUNTESS), "play"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_move_has_its_sound_and_is_announced(held, move, sound):
    saved = dealt([[held, GUARD], [PRIEST], [BARON]])
    before, scene = (
        scene_of(saved, 0, None),
        scene_of(saved.after(move, Random(0)).put_away(), None, None),
    )
    narrator = narrator_of(scene.public)
    signs, told = cue(before, scene, narrator), narrator.last_move(scene.public.table.events).public
    assert signs.sound == sound
    assert signs.announcement == f"{told} A letter for {narrator.names[scene.addressee]}."


def test_covering_a_letter_does_not_tell_the_last_move_again():
    saved = dealt([[HANDMAID, GUARD], [PRIEST]]).after(Play(HANDMAID), Random(0))
    letter, cover = scene_of(saved, 1, None), scene_of(saved, None, None)
    assert cue(letter, cover, narrator_of(cover.public)) == (None, "A letter for Theo.")
    assert cue(cover, letter, narrator_of(cover.public)) == ("seal", "")


@in_a_loop
async def test_every_sound_has_its_file_and_every_file_is_heard():
    heard, before = set(), None
    for seed in range(3):
        async for scene in scenes_to_the_end(await seated(begun("premium", seed, bots=[1])), seed):
            heard.add(cue(before, scene, narrator_of(scene.public)).sound)
            before = scene
    assert heard - {None} == {path.stem for path in (ASSETS / "sounds").glob("*.wav")}


@pytest.mark.parametrize("sound", [False, True])
@pytest.mark.parametrize("vibration", [False, True])
@in_a_loop
async def test_sound_and_vibration_obey_their_switches_and_come_once(sound, vibration):
    session = await started(begun())
    await touch(session, session.change_settings, Settings(sound=sound, vibration=vibration))
    await touch(session, session.table.open, session.table.scene)
    await touch(session, session.resize, 640, 360)
    device = session.device
    assert (device.sounds, len(device.vibrations)) == (["seal"] * sound, vibration)
    assert device.announcements == ["A letter for Mei."]


@pytest.fixture
def pace(monkeypatch):
    def set_pace(usual, skipping=0):
        monkeypatch.setattr(pacing, "_PACE", usual)
        monkeypatch.setattr(pacing, "_SKIPPING_PACE", skipping)

    return set_pace


def moves_made(session):
    return len(stored(session.device.storage).match.round.moves)


def two_bots_first():
    return dealt([[HANDMAID, PRINCESS], [HANDMAID], [GUARD], [GUARD]], bots=[0, 1], draws=[COUNTESS])


@in_a_loop
async def test_bots_move_by_themselves_until_it_is_a_persons_turn(pace):
    pace(0)
    session = await started(two_bots_first())
    await until(lambda: type(session.model.state.scene) is Cover)
    assert (session.table.scene.addressee, moves_made(session)) == (2, 2)


@pytest.mark.parametrize(
    "pause",
    [lambda s: s.open_sheet(sheet), lambda s: s.go("home"), lambda s: s.table.ask_to_look(3)],
    ids=["under a sheet", "at home", "for a look"],
)
@in_a_loop
async def test_bots_wait_and_then_go_on(pause, pace):
    pace(0)
    session = await started()
    await session.sit_down(two_bots_first())
    session.publish()
    session.touch(lambda: pause(session))
    for _ in range(10):
        await settle()
    assert moves_made(session) == 0
    await touch(session, session.go, "match")
    await until(lambda: moves_made(session) == 2)


@in_a_loop
async def test_skipping_hurries_the_bots_as_far_as_the_next_person(pace):
    pace(3600)
    session = await started(dealt([[HANDMAID, PRINCESS], [HANDMAID], [GUARD]], bots=[0, 2]))
    table = session.table
    await touch(session, session.skip)
    await until(lambda: type(session.model.state.scene) is not BotTurn)
    await touch(session, session.skip)  # the second half of a double tap
    state = await touch(session, table.play, table.scene, Play(HANDMAID))
    for _ in range(10):
        await settle()
    assert type(state.scene) is BotTurn and moves_made(session) == 2


@in_a_loop
async def test_with_every_person_out_the_round_can_be_skipped_to_its_end(pace):
    pace(3600, skipping=3600)
    session = await started(dealt([[PRINCESS, GUARD], [HANDMAID], [HANDMAID]], bots=[1, 2]))
    state = await touch(session, session.table.play, session.table.scene, Play(PRINCESS))
    assert state.scene.people_are_out
    session.device.announcements.clear()
    await touch(session, session.skip)
    await until(lambda: type(session.model.state.scene) is RoundEnd)
    assert moves_made(session) > 2 and len(session.device.announcements) == 1


@pytest.mark.parametrize("skipping", [False, True])
def test_a_bots_delay_does_not_depend_on_its_cards_or_on_how_long_it_thinks(skipping, monkeypatch):
    """On a clock of the test's own."""
    clock = SimpleNamespace(now=0.0)

    async def sleep(seconds):
        clock.now += max(0, seconds)

    monkeypatch.setattr(pacing, "time", SimpleNamespace(monotonic=lambda: clock.now))
    monkeypatch.setattr(pacing, "asyncio", SimpleNamespace(sleep=sleep))

    def choose(level, view, rng):
        clock.now += 0.02 * len(view.legal_moves)
        return view.legal_moves[0]

    async def delay(hand):
        table = Table(Saves(Disk(), READER), Random(0), choose)
        await table.seat(dealt([hand, [PRIEST], [BARON]], bots=[0]))
        clock.now = 0.0
        assert await pacing.bot_move(table, table.scene, skipping, lesson=False)
        return clock.now

    forced, open_choice = asyncio.run(delay([COUNTESS, KING])), asyncio.run(delay([GUARD, KING]))
    assert 0 < forced == pytest.approx(open_choice)
