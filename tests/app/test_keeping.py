"""A storage that fails or is emptied: the app says so, offers an export and keeps trying."""

import pytest

from loveletter.app import actions as do
from loveletter.app.notices.view import UnsavedView
from loveletter.table.history.store import History
from tests.app.rig import App, settle
from tests.app.test_files import FINISHED, RUNNING, importing, lines, listed, winning
from tests.table.tabletop import READER, Disk, in_a_loop, matches_in, stored

QUIET = {"sound_offered": True}


@in_a_loop
async def test_a_refused_win_is_told_of_and_filed_with_no_further_touch():
    app = await App.started(settings=QUIET)
    app.device.storage.unreadable.add("results")
    await winning(app)
    await app.wait(300)
    assert app.state.notice == "unfiled"
    app.device.storage.unreadable.clear()
    await app.wait(60)
    assert app.state.notice is None and len(await listed(app)) == 1


@in_a_loop
async def test_a_refused_match_and_setting_are_saved_with_no_further_touch():
    app = await App.started(settings=QUIET)
    disk = app.device.storage
    disk.room = disk.used
    await app.do(do.TakeUp(RUNNING), do.Set("speed", "slow"), do.Set("language", "zh-TW"))
    assert app.state.notice == "unsaved"
    disk.room = None
    await app.wait(5)
    assert app.state.notice is None and stored(disk).id == RUNNING.id and "zh-TW" in disk.entries["settings"]


@pytest.mark.parametrize(
    ("fault", "export"), [({"refusing": True}, do.ExportWaiting()), ({"room": 0}, do.ExportHistory())]
)
@in_a_loop
async def test_a_win_that_cannot_be_stored_can_be_exported(fault, export):
    app = await App.started(settings=QUIET)
    vars(app.device.storage).update(fault)
    await winning(app)
    await app.do(do.DiscardMatch(), do.OpenSheet(do.UnsavedSheet()))
    assert app.state.sheets == (UnsavedView(has_match=False, waiting=1),)
    await app.do(export)
    (text,) = app.device.files.values()
    assert [saved.match.winners for saved in matches_in(text.encode())] == [(0,)]


@in_a_loop
async def test_settings_that_could_not_be_read_at_the_start_are_not_overwritten():
    disk = (await App.started(settings={"language": "ja"})).device.storage
    disk.refusing = True
    app = await App.started(storage=disk)
    disk.refusing = False
    await app.do(do.Set("hints", True))
    settings = (await App.started(storage=disk)).state.settings
    assert (settings.language, settings.hints) == ("ja", True)


@in_a_loop
async def test_the_storage_is_asked_to_persist_whenever_there_is_something_to_lose():
    assert not (await App.started()).device.persisting
    assert (await App.started(RUNNING)).device.persisting
    assert (imported := await importing(lines(FINISHED))).device.persisting
    assert (await App.started(storage=imported.device.storage)).device.persisting


@pytest.mark.parametrize("promised", [True, False])
@in_a_loop
async def test_a_refusal_to_persist_is_heeded_and_an_export_is_dated(promised):
    app = await App.started()
    app.device.promises_to_persist, app.device.file = promised, lines(FINISHED)
    await app.do(do.ImportFile(), do.Touched())
    assert (app.session.model.notices.may_be_evicted, app.state.settings.exported) == (not promised, "")
    await app.do(do.ExportHistory(), do.Touched())
    assert (await App.started(storage=app.device.storage)).state.settings.exported == "2026-02-14"


@pytest.mark.parametrize("noticed", ["by a signal", "by the list", "by the next win"])
@pytest.mark.parametrize("on_purpose", [False, True])
@in_a_loop
async def test_a_history_that_vanishes_is_told_of_unless_another_tab_cleared_it(noticed, on_purpose):
    await History(disk := Disk(), READER).add(FINISHED[0])
    app = await App.started(storage=disk, settings=QUIET)
    await History(disk, READER).clear()
    if not on_purpose:
        disk.entries.clear()
    if noticed == "by a signal":
        app.device.signal("stored")
        await settle()
    else:
        await (app.do(do.OpenHistory()) if noticed == "by the list" else winning(app))
    assert app.state.notice == (None if on_purpose else "vanished")
    await app.do(do.Dismiss())
    assert app.state.notice is None
