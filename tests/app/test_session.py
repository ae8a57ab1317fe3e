"""Covers, sheets, Back, trouble and notices."""

import asyncio

import pytest

from loveletter.app import actions as do
from loveletter.app.device import DeviceInfo
from loveletter.app.match.view import SecretScreen, TableScreen, TurnScreen
from loveletter.app.view import HomeScreen, TroubleScreen
from loveletter.table.scenes import Cover, Look, Result, Turn
from loveletter.table.storage import document
from loveletter.table.table import Table
from tests.app.rig import App, settle
from tests.engine.arrange import BARON, GUARD, KING, PRIEST, play
from tests.table.tabletop import Disk, dealt, in_a_loop, opened_tab, stored

SAVED = dealt([[PRIEST, GUARD], [KING], [BARON]])
HELP = do.OpenSheet(do.HelpCard())
each_letter = pytest.mark.parametrize("kind", [Turn, Result, Look])


async def reading(kind=Turn):
    app = await App.started(SAVED, {"sound_offered": True})
    if kind is Look:
        await app.do(do.AskToLook(2))
    await app.open_letter()
    if kind is Result:
        await app.play(play(PRIEST, 1))
    assert type(app.table.scene) is kind and isinstance(app.screen, TurnScreen | SecretScreen)
    return app


async def open_notebook(app):
    await app.do(action := do.OpenSheet(do.Notebook()))
    assert len(app.state.sheets) == 1
    return action


def covered(state):
    return isinstance(state.screen, TableScreen) and not state.sheets


@each_letter
@in_a_loop
async def test_leaving_the_screen_covers_and_the_curtain_lifts_only_once_that_is_drawn(kind):
    app = await reading(kind)
    await open_notebook(app)
    show, app.session.show = app.session.show, lambda state: None
    app.device.signal("hidden")
    await app.wait(5)
    assert covered(app.state) and not app.device.lifts
    show(app.state)
    await settle()
    assert covered(*app.device.lifts)


@pytest.mark.parametrize("saving", [False, True], ids=["in the same instant", "during the save"])
@in_a_loop
async def test_leaving_the_screen_outranks_a_seal_that_has_just_been_held(saving):
    app = await App.started(SAVED)
    slow = app.device.storage.slow = asyncio.Event()
    app.session.dispatch(do.OpenLetter(app.waiting))
    if saving:
        await settle()
    app.device.signal("hidden")
    slow.set()
    await settle()
    assert covered(app.state) and covered(*app.device.lifts)


@each_letter
@in_a_loop
async def test_a_minute_untouched_covers_and_any_touch_starts_the_minute_again(kind):
    app = await reading(kind)
    await app.wait(59)
    await app.do(HELP)
    await app.wait(59)
    await app.do(do.Touched())
    await app.wait(59)
    await app.do(do.Resized(640, 360))
    assert not covered(app.state)
    await app.wait(2)
    assert covered(app.state)


@in_a_loop
async def test_back_closes_a_sheet_then_covers_then_goes_home_and_never_ends_the_match():
    app, trail = await reading(), []
    await open_notebook(app)
    while app.device.catching:
        app.device.signal("back")
        trail.append((type(app.screen), len(app.state.sheets)))
    assert trail == [(TurnScreen, 0), (TableScreen, 0), (HomeScreen, 0)]
    assert stored(app.device.storage).match == SAVED.match
    await app.do(do.Go("match"))
    assert isinstance(app.waiting, Cover)


@in_a_loop
async def test_back_keeps_what_was_typed():
    app = await App.started()
    await app.do(do.Go("new_game"), do.RenameSeat(1, "小梅"), do.Back())
    assert isinstance(app.screen, HomeScreen)
    assert (await app.do(do.Go("new_game"))).form.setup.seats[1].name == "小梅"


@in_a_loop
async def test_an_unread_result_is_covered_with_a_word_of_why():
    app = await reading(Result)
    await app.do(do.Go("home"), do.Go("match"))
    assert (app.waiting.addressee, app.waiting.holds) == (0, "result")


@pytest.mark.parametrize("later", [False, True])
@in_a_loop
async def test_an_unexpected_error_covers_and_leaves_a_way_on(later, monkeypatch, capsys):
    def fault(*_):
        raise RuntimeError("planted")

    async def later_fault(*_):
        fault()

    app = await reading(Result)
    await open_notebook(app)
    monkeypatch.setattr(Table, "put_away", later_fault if later else fault)
    for _ in range(2):
        assert isinstance(await app.do(do.PutAway(app.table.scene)), TroubleScreen)
        assert not app.state.sheets
    assert "planted" in capsys.readouterr().err
    await app.do(do.Go("match"))
    assert isinstance((await app.open_letter()).scene, Result)


async def a_move(app):
    await app.play(play(GUARD, 1, guess=BARON))


async def a_hide(app):
    await app.do(do.Hide())


async def the_end_of_the_match(app):
    await app.do(do.DiscardMatch())


async def another_tab(app):
    await (await opened_tab(app.device.storage)).take_up(SAVED)
    app.device.signal("stored")
    await settle()


@pytest.mark.parametrize("passing", [a_move, a_hide, the_end_of_the_match, another_tab])
@in_a_loop
async def test_a_private_sheet_never_outlives_its_scene_even_by_a_late_touch(passing):
    app = await reading()
    opening = await open_notebook(app)
    await passing(app)
    assert app.state.sheets == ()
    await app.do(opening)
    assert app.state.sheets == ()


@in_a_loop
async def test_a_double_tap_opens_one_sheet_and_plays_one_move():
    app = await reading()
    for action in (HELP, do.Confirm(app.screen.choice.turn, play(PRIEST, 1))):
        app.session.dispatch(action)
        app.session.dispatch(action)
        assert len(app.state.sheets) == 1
    await settle()
    assert isinstance(app.screen, SecretScreen) and len(stored(app.device.storage).match.round.moves) == 1


@in_a_loop
async def test_the_screen_stays_awake_during_a_match_only_and_storage_is_asked_to_persist():
    app, awake = await App.started(), []
    for action in (do.Touched(), do.TakeUp(SAVED), do.Go("home"), do.Go("match"), do.DiscardMatch()):
        await app.do(action)
        awake.append(app.device.awake)
    assert awake == [False, True, False, True, False] and app.device.persisting


@pytest.mark.parametrize("resumed", [False, True])
@in_a_loop
async def test_the_app_starts_with_its_settings_at_home_or_after_losing_its_picture_on_the_cover(resumed):
    app = await reading(Result)
    await app.do(do.Set("language", "zh-TW"), do.Set("text_size", 150))
    again = await App.started(storage=app.device.storage, resumed=resumed)
    assert type(again.screen) is (TableScreen if resumed else HomeScreen)
    assert (again.device.language, again.device.text_scale) == ("zh-TW", 1.5)


@in_a_loop
async def test_the_language_follows_the_device_until_one_is_chosen():
    app = await App.started(languages=("zh-Hant",))
    assert app.device.language == "zh-TW"
    app.device.info = DeviceInfo(("en-GB",))
    app.device.signal("info")
    assert app.device.language == app.state.say.language == "en"


@in_a_loop
async def test_a_damaged_save_is_told_of_once_and_can_be_exported():
    app = await App.started(storage=Disk({"match": "?", "match.spare": document.write(SAVED)}))
    (told,) = app.state.sheets
    assert isinstance(told, do.Message) and "Continue opens the last good save" in told.body
    await app.do(do.ExportKept(), do.CloseSheet())
    assert (list(app.device.files.values()), app.state.sheets) == (["?"], ())


@pytest.mark.parametrize(
    "write", [a_move, lambda app: app.do(do.Set("notes", False))], ids=["move", "setting"]
)
@in_a_loop
async def test_not_being_saved_goes_once_any_write_succeeds_and_all_is_then_saved(write):
    app = await App.started(SAVED, {"sound_offered": True})
    disk = app.device.storage
    disk.refusing = True
    await app.do(do.Set("speed", "fast"))
    await app.open_letter()
    assert app.state.notice == "unsaved"
    disk.refusing = False
    await write(app)
    assert app.state.notice is None and "fast" in disk.entries["settings"]
    assert stored(disk).seal_broken or stored(disk).asked


@in_a_loop
async def test_another_tabs_move_is_told_until_dismissed():
    app = await reading()
    await another_tab(app)
    assert app.state.notice == "overtaken"
    await app.do(do.Dismiss())
    assert app.state.notice is None


@in_a_loop
async def test_the_app_starts_and_plays_on_a_storage_that_refuses_everything():
    disk = Disk()
    disk.refusing = True
    app = await App.started(SAVED, {"sound": True}, storage=disk)
    assert isinstance(await app.open_letter(), TurnScreen)
    assert (app.state.notice, app.state.settings.sound) == ("unsaved", True)


@pytest.mark.parametrize(
    "answer", [do.DeclineSound(), do.Set("sound", True), None], ids=["no", "yes", "ignored"]
)
@in_a_loop
async def test_the_first_match_offers_sound_once(answer):
    app = await App.started(SAVED)
    assert app.state.notice == "sound"
    await (app.do(answer) if answer else a_move(app))
    again = await App.started(SAVED, storage=app.device.storage)
    assert (app.state.notice, again.state.notice) == (None, None)
    assert again.state.settings.sound == (answer == do.Set("sound", True))


@in_a_loop
async def test_the_lesson_leaves_the_real_save_alone_and_its_tip_waits_for_the_stage():
    app = await reading()
    await app.do(do.Go("home"))
    entries = dict(app.device.storage.entries)
    await app.do(do.BeginLesson())
    await app.play(play(PRIEST, 1))
    assert (type(app.screen), app.state.tip) == (TableScreen, app.state.say("lesson.turn.0"))
    await app.until(lambda: isinstance(app.screen, SecretScreen))
    assert app.state.tip == app.state.say("lesson.result")
    await app.do(do.Back())
    assert (await app.do(do.Agree(app.sheet(do.Question).action))).saves and not app.state.tip
    assert app.device.storage.entries == entries
