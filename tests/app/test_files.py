"""Import and export, as a player meets them."""

import pytest

from loveletter.app import actions as do
from loveletter.app.transfer import files as transfers
from loveletter.app.view import HomeScreen
from loveletter.table.storage import document
from tests.app.rig import App
from tests.engine.arrange import GUARD, KING, play
from tests.staging import staged
from tests.table.tabletop import dealt, finished, in_a_loop, stored

RUNNING = staged(lambda s: len(s.match.round.moves) == 2 and s.unread is None)
OTHER = staged(lambda s: len(s.match.round.moves) == 1 and s.unread is None)._replace(id="other")
FINISHED = [finished(seed, id=f"match-{seed}") for seed in range(3)]


def lines(matches):
    return "".join(f"{document.write(saved)}\n" for saved in matches).encode()


async def importing(data, running=None):
    app = await App.started(running)
    app.device.file = data
    await app.do(do.ImportFile(), *[do.Touched()] * 5)
    await app.do(do.AcceptImport(), do.Touched())
    return app


async def listed(app):
    return {summary.id for summary in await app.evening.history.summaries()}


@in_a_loop
async def test_a_match_is_taken_up_behind_a_cover():
    app = await importing(lines([OTHER]))
    assert app.waiting and stored(app.device.storage).id == "other"


@pytest.mark.parametrize("agreed", [False, True])
@in_a_loop
async def test_replacing_a_running_match_asks_first(agreed):
    app = await importing(lines([OTHER]), RUNNING)
    await app.do(do.Agree(app.state.sheets[-1].action) if agreed else do.CloseSheet())
    assert stored(app.device.storage).id == ("other" if agreed else RUNNING.id)


@pytest.mark.parametrize("running", [None, RUNNING])
@pytest.mark.parametrize("count", [1, 3])
@in_a_loop
async def test_finished_matches_go_to_the_history_even_a_lone_one(count, running):
    app = await importing(lines(FINISHED[:count]), running)
    assert await listed(app) == {saved.id for saved in FINISHED[:count]}
    assert stored(app.device.storage).id == RUNNING.id if running else isinstance(app.screen, HomeScreen)


@in_a_loop
async def test_an_import_says_how_many_were_new_already_there_or_refused_and_history_shows_them():
    app = await importing(lines(FINISHED[:1]))
    app.device.file = lines([*FINISHED, OTHER])
    await app.do(do.CloseSheet(), do.OpenHistory(), do.ImportFile(), *[do.Touched()] * 5)
    history, told = app.state.sheets
    assert (
        told.body.startswith("New: 2. Already here: 1. Refused: 1.\nAt line 4")
        and len(history.group.matches) == 3
    )


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\xff\xfe\xfd", b"%PDF-1.7\n", b'{"name": "a list"}'])
@in_a_loop
async def test_a_strangers_file_is_called_that_first_and_the_cause_follows(data):
    first, cause, last = (await importing(data)).state.sheets[-1].body.split("\n")
    assert (first, last) == ("This is not a Love Letter match.", "Nothing on this device has changed.")
    assert "line 1" in cause


@in_a_loop
async def test_a_long_import_shows_progress_and_closing_that_cancels_it(monkeypatch):
    async def endless(data, reader, progress):
        while await progress(0.25):
            pass
        return await honestly(lines(FINISHED), reader, progress)

    honestly = transfers.read_parcel
    monkeypatch.setattr(transfers, "REPORT_EVERY", 0)
    monkeypatch.setattr(transfers, "read_parcel", endless)
    app = await importing(b"")
    assert app.state.sheets == (do.Progress("import.busy", 25),)
    await app.do(do.CloseSheet())
    (told,) = app.state.sheets
    assert "added: 1." in told.body and "You stopped it" in told.body


@in_a_loop
async def test_two_exports_on_one_day_have_different_names_and_mid_round_asks_first():
    app = await App.started(RUNNING)
    for _ in range(2):
        await app.do(do.ExportMatch())
        asked = app.state.sheets[-1]
        assert isinstance(asked, do.Question)
        await app.do(do.Agree(asked.action), do.Agree(asked.action))
        await app.wait(5)
    assert len(app.device.files) == 2


async def winning(app):
    await app.do(do.TakeUp(dealt([[GUARD, GUARD], [KING]], goal=1)))
    await app.play(play(GUARD, 1, guess=KING))
    await app.answer()


@in_a_loop
async def test_a_cleared_match_stays_cleared():
    app = await App.started()
    await winning(app)
    await app.do(do.Go("home"), do.OpenHistory())
    assert len(app.sheet(do.HistorySheet).group.matches) == 1
    await app.do(do.ClearHistory(), do.Go("match"))
    await app.do(do.NextRound(app.screen.end))
    again = await App.started(storage=app.device.storage)
    assert await listed(again) == set()
