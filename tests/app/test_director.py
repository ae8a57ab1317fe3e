"""The pace of the stage and the bots, and what is heard and felt."""

import asyncio
from random import Random

import pytest

from loveletter.app import actions as do
from loveletter.app.match.view import MatchEndScreen, SecretScreen, ShowdownScreen, TableScreen, TurnScreen
from loveletter.engine import Play
from loveletter.resources import ASSETS
from loveletter.table.history.store import History
from loveletter.table.scenes import Asking, BotTurn, Cover, FirstLook, Result
from loveletter.table.table import Table
from tests.app.rig import App, fault, settle
from tests.engine.arrange import BARON, COUNTESS, GUARD, HANDMAID, KING, PRIEST, PRINCESS, play
from tests.table.tabletop import any_move, begun, dealt, in_a_loop, stored

HIT = play(GUARD, 1, guess=PRIEST)
FRIENDS = dealt([[GUARD, HANDMAID], [PRIEST], [BARON]])
STAGED = ["question", "answer", "settled"]
ASKED = ["waiting", "answer", "settled"]


def kinds(app):
    return [beat.kind for beat in app.beats()]


def moves_made(app):
    return len(stored(app.device.storage).match.round.moves)


async def after_a_hit(saved=FRIENDS, settings=(), **info):
    app = await App.started(saved, settings, **info)
    await app.open_letter()
    app.shown.clear()
    await app.play(HIT)
    await app.answer()
    return app


async def after_a_handmaid(settings=()):
    app = await App.started(FRIENDS, settings)
    await app.open_letter()
    app.shown.clear()
    await app.play(Play(HANDMAID))
    return app


@pytest.mark.parametrize(("speed", "seconds"), [("slow", 1.35), ("normal", 0.9), ("fast", 0.54)])
@in_a_loop
async def test_a_move_that_asks_nothing_takes_about_a_second_and_no_touch(speed, seconds):
    app = await after_a_handmaid({"speed": speed})
    await app.until(lambda: app.waiting)
    assert kinds(app) == STAGED and app.clock.time == pytest.approx(seconds)
    await app.wait(600)
    assert kinds(app) == STAGED and app.waiting.addressee == 1


@in_a_loop
async def test_a_touch_jumps_to_the_end_and_another_plays_it_again():
    app = await after_a_handmaid()
    await app.wait(0.3)
    assert (await app.do(do.Hurry())).waiting
    await app.do(do.Replay())
    await app.until(lambda: app.waiting)
    assert kinds(app) == ["question", "settled", *STAGED]


@in_a_loop
async def test_reduced_motion_is_the_last_picture_with_its_sound_and_words():
    app = await after_a_hit(settings={"sound": True}, reduced_motion=True)
    assert kinds(app) == ["waiting", "settled"] and app.device.sounds[-1] == "hit"
    assert app.device.announcements[-2:] == [
        "Right! Theo is out. Mei’s Guard named the Priest.",
        "A letter for Ada.",
    ]


@in_a_loop
async def test_a_move_is_staged_after_its_private_result_and_only_once():
    app = await App.started(dealt([[PRIEST, GUARD], [KING], [BARON]]))
    assert isinstance(await app.play(play(PRIEST, 1)), SecretScreen)
    app.shown.clear()
    await app.do(do.PutAway(app.screen.scene))
    await app.open_letter()
    await app.do(do.Hide(), do.Go("home"), do.Go("match"))
    assert kinds(app) == STAGED


@in_a_loop
async def test_a_knock_out_that_ends_the_round_is_staged_before_the_cards_turn():
    app = await after_a_hit(dealt([[GUARD, HANDMAID], [PRIEST]]))
    await app.until(lambda: isinstance(app.screen, ShowdownScreen) and app.screen.end)
    assert kinds(app) == [*ASKED, "verdict"]
    assert not any(getattr(state.screen, "end", None) for state in app.shown if state.screen != app.screen)


@pytest.mark.parametrize("sound", [False, True])
@pytest.mark.parametrize("vibration", [False, True])
@in_a_loop
async def test_sound_and_vibration_come_once_on_their_beats_if_switched_on(sound, vibration):
    app = await App.started(FRIENDS, {"sound": sound, "vibration": vibration})
    device = app.device
    device.sounds.clear(), device.vibrations.clear()
    await app.play(HIT)
    await app.do(do.Resized(640, 360))
    await app.answer()
    await app.until(lambda: app.waiting)
    assert (device.sounds, len(device.vibrations)) == (["seal", "breath", "hit"] * sound, 3 * vibration)


async def play_out(app, rng):
    while not isinstance(screen := app.screen, MatchEndScreen):
        if isinstance(screen, TurnScreen):
            await app.play(any_move(screen.choice.turn.view, rng))
        elif isinstance(screen, SecretScreen) and isinstance(screen.scene, Result | FirstLook):
            await app.do(do.PutAway(screen.scene))
        elif isinstance(screen, ShowdownScreen) and screen.end:
            await app.do(do.NextRound(screen.end))
        elif isinstance(app.waiting, Asking):
            await app.answer()
        elif isinstance(app.waiting, Cover):
            await app.open_letter()
        else:
            await app.until(lambda screen=screen: app.screen != screen)
    return screen


@in_a_loop
async def test_every_sound_has_its_file_and_every_file_is_heard_and_losing_differs_from_winning():
    heard = set()
    for saved in (begun("premium", 0), begun("classic", 1, bots=[1, 2], goal=4)):
        app = await App.started(saved, {"sound": True})
        end = await play_out(app, Random(0))
        assert app.device.sounds[-1] == ("lose" if end.lost else "win")
        heard |= set(app.device.sounds)
    assert heard == {path.stem for path in (ASSETS / "sounds").glob("*.wav")}


def two_bots_first(people=1):
    hands = [[HANDMAID, PRINCESS], [HANDMAID], [GUARD], [GUARD]][: 2 + people]
    return dealt(hands, bots=[0, 1], draws=[PRIEST])


@pytest.mark.parametrize(("people", "then"), [(1, TurnScreen), (2, TableScreen)])
@in_a_loop
async def test_every_bots_move_is_staged_the_last_before_a_persons_turn_too(people, then):
    app = await App.started(two_bots_first(people))
    await app.wait(30)
    assert kinds(app) == ["settled", *STAGED, *STAGED] and type(app.screen) is then


@pytest.mark.parametrize("pause", [do.OpenSheet(do.HelpCard()), do.Go("home"), do.AskToLook(3)])
@in_a_loop
async def test_bots_wait_and_then_go_on(pause):
    app = await App.started(two_bots_first(2))
    await app.do(pause)
    await app.wait(30)
    assert moves_made(app) == 0
    await app.do(do.Go("match"))
    await app.until(lambda: moves_made(app) == 2)


@in_a_loop
async def test_skipping_shows_last_pictures_as_far_as_the_next_turn_and_no_further():
    app = await App.started(two_bots_first())
    await app.do(do.SkipAhead())
    await app.until(lambda: isinstance(app.screen, TurnScreen))
    assert kinds(app) == ["settled"] * 3 and app.clock.time == pytest.approx(1.8)
    await app.do(do.SkipAhead())  # the second half of a double tap
    assert (await app.play(app.screen.choice.turn.view.legal_moves[0])).beat.kind == "question"


@in_a_loop
async def test_skipping_stops_at_your_own_knock_out_which_is_staged_whole():
    saved = fault("about-to-go-out")
    app, (me,) = await App.started(saved), saved.people
    await app.do(do.SkipAhead())
    await app.until(lambda: me not in app.screen.beat.glimpse.public.table.still_in)
    assert kinds(app)[-3:] == STAGED
    made = moves_made(app)
    await app.wait(2)
    assert moves_made(app) == made


@in_a_loop
async def test_with_every_person_out_the_round_is_skipped_at_once_and_in_silence():
    app = await App.started(dealt([[PRINCESS, GUARD], [HANDMAID], [HANDMAID]], bots=[1, 2]))
    await app.play(Play(PRINCESS))
    await app.until(lambda: app.waiting)
    time, _ = app.clock.time, app.device.announcements.clear()
    await app.do(do.SkipAhead(), *[do.Touched()] * 20)
    assert stored(app.device.storage).match.round.over
    assert (app.clock.time, app.device.announcements) == (time, [])


@pytest.mark.parametrize("skipping", [False, True])
@in_a_loop
async def test_a_bots_delay_does_not_depend_on_its_cards_or_on_how_long_it_thinks(skipping, monkeypatch):
    async def delay(hand):
        def think(table, turn):
            moves = stored(app.device.storage).match.round.legal_moves
            app.clock.time += 0.02 * len(moves)
            return moves[0]

        monkeypatch.setattr(Table, "think", think)
        app = await App.started()
        await app.table.take_up(dealt([hand, [PRIEST], [BARON]], bots=[0]))
        app.session.dispatch(do.Go("match"))
        assert isinstance((await app.do(do.SkipAhead() if skipping else do.Touched())).waiting, BotTurn)
        await app.until(lambda: moves_made(app) or isinstance(app.waiting, Asking))
        return app.clock.time

    assert 0 < await delay([COUNTESS, KING]) == pytest.approx(await delay([GUARD, KING]))


@in_a_loop
async def test_a_touch_while_a_bots_winning_move_is_being_filed_finds_the_table_whole(monkeypatch):
    async def slowly(history, saved):
        await filed.wait()
        await add(history, saved)

    filed, add = asyncio.Event(), History.add
    monkeypatch.setattr(History, "add", slowly)
    app = await App.started(dealt([[BARON, PRINCESS], [GUARD]], bots=[0], goal=1))
    await app.until(lambda: moves_made(app))
    await app.do(do.SkipAhead(), do.Touched())
    await app.wait(5)
    assert isinstance(app.waiting, BotTurn)
    filed.set()
    await settle()
    await app.until(lambda: getattr(app.screen, "end", None))


@pytest.mark.parametrize("reduced_motion", [False, True])
@pytest.mark.parametrize("finish", ["see who won", "finish now", "finish now, in mid-round"])
@in_a_loop
async def test_a_touch_that_ends_the_match_shows_its_end_at_once(finish, reduced_motion):
    saved = dealt([[GUARD, HANDMAID], [PRIEST]], goal=1 if finish == "see who won" else 3)
    app = await after_a_hit(saved, reduced_motion=reduced_motion)
    await app.until(lambda: getattr(app.screen, "end", None))
    if finish != "finish now":
        await app.do(do.NextRound(app.screen.end))
    if finish != "see who won":
        await app.do(do.FinishNow())
    assert isinstance(app.screen, MatchEndScreen)
