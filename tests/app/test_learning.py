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
    await app.play(appraisal.best.move)
    assert app.state.tip.startswith("Good")
    assert isinstance(await app.do(do.Back()), ShowdownScreen)
    assert app.state.sheets == (sheet,) and stored(app.device.storage) == before


@in_a_loop
async def test_each_second_try_starts_with_nothing_chosen():
    app = await App.started(ROUND_END)
    decision = (await reviewed(app)).moments[0].decision
    again = do.TryAgain(decision.round, decision.step)
    assert (await app.do(again, do.ChooseCard(0), do.ChooseCard(1))).choice.card
    assert (await app.do(do.Back(), again)).choice.card is None


@in_a_loop
async def test_number_keys_choose_a_card_a_seat_and_a_guess_and_then_play_has_the_focus():
    app = await App.started(TURN)
    await app.do(do.KeyPressed("Enter"))
    screen = await app.open_letter()
    assert screen.focus == "hand"
    seat = max((await app.do(do.KeyPressed("1"))).choice.seats)
    screen = await app.do(do.KeyPressed(f"Numpad {seat + 1}"), do.KeyPressed("6"))
    assert screen.choice.move[1:3] == ((seat,), 6) and screen.focus == "play"
    assert (await app.do(do.KeyPressed("Backspace"))).choice.card is None
    assert (await app.do(do.Touched())).focus == ""


@in_a_loop
async def test_the_lessons_tip_folds_until_the_next_and_leaving_asks_first():
    app = await App.started()
    await app.do(do.BeginLesson(), do.FoldTip(True))
    assert app.state.tip_is_folded
    await app.open_letter()
    assert not app.state.tip_is_folded
    await app.do(do.AskToLeave())
    assert app.state.mode and app.sheets == [do.Question]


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
