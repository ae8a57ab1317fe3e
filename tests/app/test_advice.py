"""Saved games in which version 2.0.0 gave false or unfair advice."""

import pytest

from loveletter.app import actions as do
from loveletter.engine import CARDS, Play
from loveletter.table.analysis import hint_for, judge
from loveletter.table.review import Review
from tests.app.rig import App, fault
from tests.app.test_learning import reviewed
from tests.table.tabletop import in_a_loop

GUARD, PRINCE, PRINCESS = CARDS["guard"], CARDS["prince"], CARDS["princess"]


def view_in(name):
    saved = fault(name)
    return saved.view_of(saved.addressee)


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("look-at-a-known-card", "Playing your Baron instead, you would lose the duel to Pip’s King."),
        ("keeps-a-low-card", "Playing your Baron instead, you would lose the duel to "),
        ("guess-unexplained", "Guessing the "),
        ("out-either-way", "Nothing you play can win this round."),
    ],
)
@in_a_loop
async def test_a_hint_gives_the_true_reason(name, said):
    app = await App.started(fault(name), {"hints": True})
    await app.until(lambda: hasattr(app.screen, "choice"))
    await app.do(do.AskForHint())
    hint = app.sheet(do.Hint)
    assert said in hint.reason and hint.move.card is not PRINCESS


def test_a_lost_position_is_called_lost():
    view = view_in("out-either-way")
    assert {judge(view, move).verdict for move in view.legal_moves} == {"lost"}


@pytest.mark.parametrize(
    ("name", "move", "flaw"),
    [
        ("princess-equally-good", Play(PRINCESS), "puts_out"),
        ("princess-equally-good", Play(PRINCE, (0,)), "puts_out"),
        ("impossible-guess", Play(GUARD, (1,), guess=8), "impossible"),
    ],
)
def test_going_out_or_naming_an_impossible_card_is_a_fault_that_is_explained(name, move, flaw):
    appraisal = judge(view_in(name), move)
    assert appraisal.is_fault and [claim.kind for claim in appraisal.played.reason] == [flaw]


def played_out(saved, move, calls=0):
    """The review of the round. After that move, a last round is called or called off so many times."""
    step, saved = len(saved.match.round.moves), saved._replace(match=saved.match.after(move))
    for _ in range(calls):
        saved = saved.with_last_round(saved.match.last_round is None)
    while not saved.match.round.over and not saved.match.winners:
        saved = saved._replace(match=saved.match.after(saved.match.round.legal_moves[0]))
    return Review(saved), len(saved.match.rounds) - 1, step


@pytest.mark.parametrize("calls", [0, 1, 2])
@pytest.mark.parametrize("name", ["hint-then-blamed", "last-round-jester"])
def test_the_review_and_a_second_try_see_what_the_hint_saw(name, calls):
    view = view_in(name)
    hinted = hint_for(view).move
    review, number, step = played_out(fault(name), hinted, calls)
    assert review.moments(number)[step].view == view == review.again(number, step).view_of(view.seat)
    assert judge(view, hinted).verdict == "best"


def test_a_hint_makes_no_bet_on_the_leader_of_a_last_round():
    move = hint_for(view_in("last-round-jester")).move
    assert (move.card.name, move.targets) != ("jester", (1,))


@in_a_loop
async def test_a_chance_that_is_not_proved_is_never_all_or_nothing():
    app = await App.started(fault("hundred-percent"))
    for moment in (await reviewed(app)).moments:
        assert all(0 < round(100 * chance) < 100 for chance in moment.chances[:-1])


@in_a_loop
async def test_the_review_speaks_of_the_person_even_if_they_had_no_turn():
    sheet = await reviewed(await App.started(fault("out-before-a-turn")))
    assert (sheet.people, sheet.seat, sheet.moments) == ((1,), 1, ())
