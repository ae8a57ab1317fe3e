"""The review, a second try, hints and the introduction."""

from loveletter.app import actions as do
from loveletter.app.match.view import ShowdownScreen, TurnScreen
from tests.app.rig import App, settle
from tests.staging import NAMES, can_play, staged
from tests.table.tabletop import in_a_loop, stored

ROUND_END = staged(lambda saved: saved.addressee is None and len(saved.match.round.moves) > 6, NAMES[:2])
TURN = staged(lambda saved: can_play(saved, "guard") and can_play(saved, "priest"))


async def reviewed(app):
    await app.do(do.OpenReview())
    for _ in range(9):
        await settle()
    return app.sheet(do.KeyMoments)


@in_a_loop
async def test_a_round_in_play_cannot_be_reviewed():
    app = await App.started(TURN)
    await app.do(do.OpenReview(), do.OpenSheet(do.LookBack(0, 0)), do.TryAgain(0, 0))
    assert not app.state.sheets and not app.state.mode


@in_a_loop
async def test_the_review_shows_its_progress_and_then_one_players_moments():
    app = await App.started(ROUND_END)
    sheet = await reviewed(app)
    shown = [state.sheets[0].percent for state in app.shown if state.sheets]
    assert shown == sorted(shown) and len(set(shown)) > 3 and sheet.percent == 100
    assert {moment.decision.view.seat for moment in sheet.moments} == {0}
    await app.do(do.OpenSheet(do.LookBack(sheet.first_round, 1)))
    assert app.sheet(do.LookBack).moment.move == ROUND_END.match.round.moves[1]


@in_a_loop
async def test_closing_the_review_stops_its_work():
    app = await App.started(ROUND_END)
    app.session.dispatch(do.OpenReview())
    await app.do(do.CloseSheet())
    assert not app.state.sheets


@in_a_loop
async def test_a_second_try_is_judged_leaves_no_trace_and_leads_back_to_the_review():
    app = await App.started(ROUND_END)
    sheet, before = await reviewed(app), stored(app.device.storage)
    decision, appraisal, *_ = sheet.moments[0]
    screen = await app.do(do.TryAgain(decision.round, decision.step))
    assert isinstance(screen, TurnScreen) and screen.choice.turn.view.hand == decision.view.hand
    await app.play(appraisal.best)
    assert app.state.tip.startswith("Good")
    assert isinstance(await app.do(do.Back()), ShowdownScreen)
    assert app.state.sheets == (sheet,) and stored(app.device.storage) == before


@in_a_loop
async def test_a_hint_is_a_legal_move_and_goes_with_the_letter():
    app = await App.started(TURN, {"hints": True})
    await app.do(do.AskForHint())
    assert not app.state.sheets
    turn = (await app.open_letter()).choice.turn
    await app.do(do.AskForHint())
    assert app.sheet(do.Hint).move in turn.view.legal_moves and app.sheet(do.Hint).reason
    await app.do(do.Hide())
    assert not app.state.sheets


@in_a_loop
async def test_the_introduction_plays_by_itself_in_thirty_seconds():
    app = await App.started()
    await app.do(do.ShowIntroduction())
    await app.wait(26)
    steps = [state.sheets[0].step for state in app.shown if state.sheets]
    assert steps == sorted(steps) and set(steps) == set(range(len(do.INTRODUCTION)))
    await app.do(do.ShowIntroduction(1), do.CloseSheet())
    await app.wait(30)
    assert not app.sheet(do.Introduction)
