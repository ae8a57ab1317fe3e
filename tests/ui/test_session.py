"""The session between a device and the table: covers, sheets, Back, trouble and notices."""

import asyncio
from functools import partial

import pytest

from loveletter.app.device import DeviceInfo
from loveletter.table import document
from loveletter.table.scenes import Cover, Look, Result, Turn
from loveletter.table.settings import Settings
from loveletter.ui import pacing
from tests.engine.arrange import BARON, GUARD, KING, PRIEST, play
from tests.table.tabletop import Disk, dealt, in_a_loop, opened_tab, settle, stored
from tests.ui.fakes import sheet, started, touch, until

SITTING = dealt([[PRIEST, GUARD], [KING], [BARON]])


async def reading(kind=Turn):
    """A session that shows an opened letter."""
    session = await started(SITTING)
    table = session.table
    if kind is Look:
        await touch(session, table.ask_to_look, 2)
    await touch(session, table.open, table.scene)
    if kind is Result:
        await touch(session, table.play, table.scene, play(PRIEST, 1))
    assert type(session.model.state.scene) is kind
    return session


async def open_notebook(session):
    state = await touch(session, session.open_sheet, partial(sheet, letter=session.table.scene))
    assert len(state.sheets) == 1


def covered(state):
    return type(state.scene) is Cover and not state.sheets


each_letter = pytest.mark.parametrize("kind", [Turn, Result, Look])


@each_letter
@in_a_loop
async def test_leaving_the_screen_covers_and_the_curtain_lifts_only_on_the_cover(kind):
    session = await reading(kind)
    await open_notebook(session)
    session.device.signal("hidden")
    assert covered(session.model.state) and not session.device.lifts
    await until(lambda: session.device.lifts)
    assert covered(*session.device.lifts)


@pytest.mark.parametrize("saving", [False, True], ids=["in the same instant", "during the save"])
@in_a_loop
async def test_leaving_the_screen_outranks_a_seal_that_has_just_been_held(saving):
    session = await started(SITTING)
    slow = session.device.storage.slow = asyncio.Event()
    session.touch(partial(session.table.open, session.table.scene))
    if saving:
        await settle()
    session.device.signal("hidden")
    slow.set()
    await until(lambda: session.device.lifts)
    await settle()
    assert covered(session.model.state) and covered(*session.device.lifts)


@each_letter
@in_a_loop
async def test_a_minute_untouched_covers(kind, monkeypatch):
    session = await reading(kind)
    monkeypatch.setattr(pacing, "IDLE_SECONDS", 0)
    session.touch(partial(session.open_sheet, sheet))
    await until(lambda: covered(session.model.state))
    assert session.model.state.page == "match"


@in_a_loop
async def test_a_touch_starts_the_minute_again(monkeypatch):
    session = await reading()
    for seconds in (0, 3600):
        monkeypatch.setattr(pacing, "IDLE_SECONDS", seconds)
        session.touch(lambda: None)
    await settle()
    assert type(session.model.state.scene) is Turn


@in_a_loop
async def test_back_closes_a_sheet_then_covers_then_goes_home_and_never_ends_the_match():
    session = await reading()
    await open_notebook(session)
    device, trail = session.device, []
    while device.catching:
        device.signal("back")
        state = session.model.state
        trail.append((state.page, type(state.scene), len(state.sheets)))
    assert trail == [("match", Turn, 0), ("match", Cover, 0), ("home", Cover, 0)]
    assert stored(device.storage).match == SITTING.match
    assert covered(await touch(session, session.go, "match"))


@in_a_loop
async def test_going_home_from_a_letter_and_continuing_finds_it_covered():
    session = await reading(Result)
    await touch(session, session.go, "home")
    assert covered(await touch(session, session.go, "match"))


def fault():
    raise RuntimeError("planted")


async def later_fault():
    fault()


@pytest.mark.parametrize("action", [fault, later_fault])
@in_a_loop
async def test_an_unexpected_error_covers_and_leaves_a_way_on(action, capsys):
    session = await reading(Result)
    await open_notebook(session)
    for _ in range(2):
        state = await touch(session, action)
        assert state.page == "trouble" and covered(state)
    assert "planted" in capsys.readouterr().err
    await touch(session, session.go, "match")
    state = await touch(session, session.table.open, session.table.scene)
    assert (state.page, type(state.scene)) == ("match", Result)


async def a_move(session):
    await touch(session, session.table.play, session.table.scene, play(GUARD, 1, guess=BARON))


async def a_hide(session):
    await touch(session, session.hide)


async def the_end_of_the_match(session):
    await touch(session, session.table.seat, None)


async def another_tab(session, saved=SITTING):
    await (await opened_tab(session.device.storage)).seat(saved)
    session.device.signal("stored")
    await settle()


async def another_tab_ending_the_match(session):
    await another_tab(session, None)


@pytest.mark.parametrize(
    "passing", [a_move, a_hide, the_end_of_the_match, another_tab, another_tab_ending_the_match]
)
@in_a_loop
async def test_a_private_sheet_never_outlives_its_scene_even_by_a_late_touch(passing):
    session = await reading()
    await open_notebook(session)
    (notebook,) = session.model.state.sheets
    await passing(session)
    assert session.model.state.sheets == ()
    assert (await touch(session, session.open_sheet, notebook)).sheets == ()


@in_a_loop
async def test_a_double_tap_opens_one_sheet_and_plays_one_move():
    session = await reading()
    for action in (
        partial(session.open_sheet, sheet),
        partial(session.table.play, session.table.scene, play(PRIEST, 1)),
    ):
        session.touch(action)
        session.touch(action)
        assert len(session.model.state.sheets) == 1
    await settle()
    assert session.model.state.page == "match" and len(stored(session.device.storage).match.round.moves) == 1


@in_a_loop
async def test_the_screen_stays_awake_during_a_match_only_and_storage_is_asked_to_persist():
    session = await started()
    device = session.device
    assert not device.awake
    await touch(session, session.sit_down, SITTING)
    assert device.awake and device.persisting
    await touch(session, session.go, "home")
    assert not device.awake
    await touch(session, session.go, "match")
    assert (await touch(session, session.table.seat, None)).page == "home" and not device.awake


@in_a_loop
async def test_the_app_starts_at_home_with_the_saved_match_covered_and_its_settings():
    session = await reading(Result)
    await touch(session, session.change_settings, Settings("zh-TW", notes=False))
    again = await started(storage=session.device.storage)
    state = again.model.state
    assert state.page == "home" and covered(state) and state.ui.settings == Settings("zh-TW", notes=False)
    assert session.device.language == again.device.language == "zh-TW"


@in_a_loop
async def test_the_language_follows_the_device_until_one_is_chosen():
    session = await started(facts=DeviceInfo(("zh-Hant",)))
    assert session.device.language == "zh-TW"
    session.device.info = DeviceInfo(("en-GB",))
    session.device.signal("facts")
    assert session.device.language == session.model.state.ui.say.language == "en"


@in_a_loop
async def test_a_damaged_save_is_told_of_once():
    session = await started(storage=Disk({"match": "?", "match.spare": document.write(SITTING)}))
    (told,) = session.model.state.sheets
    assert told.keywords["problem"].cause == "not_json"
    assert covered(await touch(session, session.close_sheet))


@in_a_loop
async def test_not_being_saved_outranks_the_notice_of_another_tab_and_ends_with_the_next_save():
    session = await reading()
    await another_tab(session)
    assert session.model.state.notice == "overtaken"
    session.device.storage.refusing = True
    assert (await touch(session, session.table.open, session.table.scene)).notice == "unsaved"
    session.device.storage.refusing = session.table.overtaken = False
    await a_move(session)
    assert session.model.state.notice is None


@in_a_loop
async def test_the_app_starts_and_plays_on_a_storage_that_refuses_everything():
    disk = Disk()
    disk.refusing = True
    session = await started(SITTING, disk)
    state = await touch(session, session.change_settings, Settings(sound=True))
    assert (state.page, state.notice, state.ui.settings.sound) == ("match", "unsaved", True)


@in_a_loop
async def test_the_lesson_leaves_the_real_save_alone():
    session = await reading()
    await touch(session, session.go, "home")
    real, entries = session.table.scene, dict(session.device.storage.entries)
    await touch(session, session.begin_lesson, ["You", "Ada", "Jun"])
    await touch(session, session.table.open, session.table.scene)
    state = await touch(session, session.table.play, session.table.scene, play(PRIEST, 1))
    assert state.lesson and type(state.scene) is Result
    state = await touch(session, session.back)
    assert (state.page, state.lesson) == ("home", False) and state.scene is real
    assert session.device.storage.entries == entries
