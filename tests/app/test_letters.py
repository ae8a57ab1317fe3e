"""The daily letters as they are played, kept and shared."""

import datetime

import pytest

from loveletter.app import actions as do
from loveletter.app.match.view import ShowdownScreen, TurnScreen
from loveletter.app.puzzles.view import outcome
from loveletter.engine import Malformed
from loveletter.puzzles.daily import FIRST_DAY
from loveletter.table.daily_letter import DailyLetter
from loveletter.table.people.letters import read_letters, streak
from loveletter.text.log import narrator_for
from tests.app.rig import App
from tests.table.tabletop import in_a_loop

TODAY, A_DAY = datetime.date(2026, 2, 14), datetime.timedelta(days=1)


def wrong(letter):
    return next(move for move in letter.puzzle.round.legal_moves if move != letter.puzzle.solution)


async def attempt(app, letter, move=None):
    await app.do(do.Solve(letter))
    assert isinstance(app.screen, TurnScreen)
    await app.play(move or letter.puzzle.solution)
    await app.until(lambda: isinstance(app.screen, ShowdownScreen) and app.screen.end)
    public = app.screen.end.public
    return public, outcome(letter, public, narrator_for(app.state.say, public))


@in_a_loop
async def test_a_right_move_is_played_out_to_the_win_and_a_wrong_one_is_beaten():
    app, later_turns = await App.started(), 0
    for letter in (DailyLetter(FIRST_DAY + day * A_DAY, number) for day in range(3) for number in range(3)):
        public, ended = await attempt(app, letter, wrong(letter))
        assert letter.puzzle.solver not in public.table.winners and not ended.is_right
        public, ended = await attempt(app, letter)
        assert public.table.winners == (letter.puzzle.solver,) and ended.is_right
        later_turns += len(letter.puzzle.round.pile) == 2 and len(public.table.still_in) > 1
    assert later_turns and set(app.evening.letters.values()) == {("xo",) * 3}
    assert app.evening.resumed is None


@in_a_loop
async def test_a_double_tap_is_one_try_and_hints_stay_out_of_it():
    app, letter = await App.started(settings={"hints": True}), DailyLetter(TODAY, 1)
    await app.do(do.Solve(letter))
    assert not app.state.settings.hints
    confirm = do.Confirm(app.screen.choice.turn, wrong(letter))
    app.session.dispatch(confirm)
    app.session.dispatch(confirm)
    await app.do(confirm)
    assert app.evening.letters == {TODAY: ("", "x", "")}


@in_a_loop
async def test_midnight_and_a_clock_that_is_put_back_lose_nothing():
    app = await App.started()
    await app.do(do.OpenLetters(), do.Solve(letter := DailyLetter(TODAY, 0)))
    app.clock.time += 5 * 3600
    await app.play(letter.puzzle.solution)
    await app.do(do.LeavePractice())
    sheet = app.sheet(do.LettersSheet)
    assert (sheet.sheet.day, sheet.tries, sheet.streak, sheet.later) == (
        TODAY,
        ("o", "", ""),
        1,
        TODAY + A_DAY,
    )
    await attempt(app, DailyLetter(TODAY + A_DAY, 0))
    earlier = await App.started(storage=app.device.storage)
    await earlier.do(do.OpenLetters())
    assert earlier.sheet(do.LettersSheet).later == TODAY + A_DAY
    earlier.clock.time += 5 * 3600
    await earlier.do(do.Go("home"))
    assert earlier.screen.letters == (1, 2)


@in_a_loop
async def test_share_spoils_nothing():
    app = await App.started(address="https://friends.example/")
    await attempt(app, DailyLetter(TODAY - A_DAY, 2))
    await attempt(app, letter := DailyLetter(TODAY, 0))
    await attempt(app, letter := DailyLetter(TODAY, 1), wrong(letter))
    await attempt(app, letter)
    await app.do(do.ShareLetters(TODAY))
    assert app.device.shared[0][1] == (
        "Love Letter, the letters of 2026-02-14 💌 💔💌 ✉️ · 2 days in a row "
        "https://friends.example/?openExternalBrowser=1"
    )


@in_a_loop
async def test_progress_follows_a_guest_who_takes_a_name_and_travels_with_the_export():
    app = await App.started()
    await attempt(app, DailyLetter(TODAY, 0))
    await app.do(do.PlayAs("Mei"))
    await attempt(app, DailyLetter(TODAY, 1))
    await app.do(do.PlayAs("Theo"))
    assert app.evening.letters == {}
    await app.do(do.ExportHistory())
    other = await App.started()
    (other.device.file,) = (text.encode() for text in app.device.files.values())
    await other.do(do.ImportFile(), do.PlayAs("Mei"))
    assert other.evening.letters == {TODAY: ("o", "o", "")}


@in_a_loop
async def test_a_try_that_the_storage_refuses_is_kept_and_stored_later():
    app = await App.started()
    app.device.storage.refusing = True
    await attempt(app, DailyLetter(TODAY, 0))
    await app.do(do.Go("home"))
    assert app.screen.letters.solved == 1 and app.state.notice == "unsaved"
    app.device.storage.refusing = False
    await app.wait(31)
    assert (await App.started(storage=app.device.storage)).screen.letters.solved == 1


def test_a_day_with_no_letter_solved_ends_the_streak():
    days = {"2026-02-10": "o,,", "2026-02-11": "x,,", "2026-02-12": " ,XO,", "2026-02-13": "o,o,o"}
    letters = read_letters({"date": date, "tries": tries} for date, tries in days.items())
    assert [streak(letters, TODAY + day * A_DAY) for day in (-4, -1, 0, 1)] == [1, 2, 2, 0]


@pytest.mark.parametrize(
    ("date", "tries"),
    [("soon", "o,,"), ("", "o,,"), ("2026-02-14", "o"), ("2026-02-14", "ox,,"), ("2026-02-14", 3)],
)
def test_damaged_progress_is_refused_with_a_cause(date, tries):
    with pytest.raises(Malformed):
        read_letters([{"date": date, "tries": tries}])
