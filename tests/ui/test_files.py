import asyncio
from functools import partial

import pytest
from loveletter.ui.sheets.files import import_file

from loveletter.table import document
from loveletter.table.scenes import Cover, MatchEnd
from tests.staging import staged
from tests.ui.headless import Headless

RUNNING = staged(lambda s: len(s.match.round.moves) == 2 and s.unread is None)
OTHER = staged(lambda s: len(s.match.round.moves) == 1 and s.unread is None)._replace(id="other")
FINISHED = [staged(lambda s: s.concluded, goal=1)._replace(id=name) for name in ("one", "two")]


def importing(saved_matches, running, press=None):
    """The scene, the saved match's id, the history's ids and the buttons on top, after an import."""

    async def run():
        app = Headless()
        session = app.session

        async def open_file(limit):
            return "\n".join(map(document.write, saved_matches)).encode()

        session.device.open_file = open_file
        await app.start()
        await app.do(partial(session.real_table.seat, running))
        await app.do(partial(import_file, session.model.state.ui))
        if press:
            await app.press_named(press)
        history = {summary.id for summary in await session.saves.history.summaries()}
        saved = (await session.saves.load()).saved
        return type(session.table.scene), saved and saved.id, history, [name for name, _ in app.buttons()]

    return asyncio.run(run())


def test_a_match_is_taken_up_behind_a_cover():
    assert importing([OTHER], None)[:2] == (Cover, "other")


@pytest.mark.parametrize(("answer", "kept"), [("Cancel", RUNNING.id), ("Replace it", "other")])
def test_replacing_a_running_match_asks_first(no_waits, answer, kept):
    assert importing([OTHER], RUNNING, answer)[1] == kept


@pytest.mark.parametrize("count", [1, 2])
def test_finished_matches_go_to_the_history_and_leave_the_running_one(count):
    _, saved, history, _ = importing(FINISHED[:count], RUNNING)
    assert (saved, history) == (RUNNING.id, {saved_match.id for saved_match in FINISHED[:count]})


def test_one_finished_match_is_shown_when_nothing_is_running():
    assert importing(FINISHED[:1], None)[:3] == (MatchEnd, "one", {"one"})


def test_a_mixture_is_refused_whole():
    assert importing([FINISHED[0], OTHER], RUNNING) == (Cover, RUNNING.id, set(), ["Close", "OK"])
