"""What a turn offers, and what its result says."""

from random import Random

import pytest

from loveletter.app import actions as do
from loveletter.app.match import turn as model
from loveletter.app.match.secrets import disclosure, latest_secret, notes_for, recap
from loveletter.engine import Play
from loveletter.table.scenes import scene_of
from loveletter.table.storage.settings import Settings
from loveletter.text.notes import seat_notes
from tests.app.rig import App
from tests.engine.arrange import BARON, COUNTESS, GUARD, HANDMAID, KING, PRIEST, PRINCE, PRINCESS, play
from tests.table.tabletop import dealt, in_a_loop, narrator_of


async def choosing(saved, card, *more):
    app = await App.started(saved)
    side = (await app.open_letter()).choice.turn.hand.index(card)
    await app.do(do.ChooseCard(side), *more)
    return app


def confirmation(app):
    choice = app.screen.choice
    return model.confirmation(choice, narrator_of(choice.turn.public), None)


def after(saved, *moves):
    for move in moves:
        saved = saved.after(move, Random(0)).put_away()
    return saved


@pytest.mark.parametrize("sides", range(4))
def test_the_card_just_drawn_is_marked_on_whichever_side_it_lies(sides):
    saved = dealt([[GUARD, KING], [PRIEST]])._replace(sides=sides)
    turn = scene_of(saved, 0, None)
    assert turn.hand[turn.drawn] is saved.match.round.hands[0][-1]


@in_a_loop
async def test_a_half_made_move_survives_a_cover_and_a_change_of_language_but_not_the_move():
    app = await choosing(
        dealt([[GUARD, KING], [PRIEST], [BARON]]), GUARD, do.ChooseSeat(2), do.ChooseGuess(5)
    )
    await app.do(do.Hide(), do.Set("language", "zh-TW"))
    assert (await app.open_letter()).choice.move == play(GUARD, 2, guess=PRINCE)
    await app.do(confirmation(app).action)
    await app.answer()
    assert (await app.open_letter()).choice.card is None


@in_a_loop
async def test_seats_say_why_they_cannot_be_chosen_and_a_lone_target_is_chosen_already():
    saved = dealt([[HANDMAID, KING], [PRIEST], [BARON]], draws=[GUARD])
    app = await choosing(after(saved, Play(HANDMAID)), GUARD)
    assert model.targets(app.screen.choice) == {0: ("barred", "protected"), 2: ("chosen", "")}


@in_a_loop
async def test_a_guess_that_cannot_be_right_looks_so_and_can_still_be_made():
    saved = dealt([[PRIEST, KING], [PRINCESS], [HANDMAID]], draws=[COUNTESS, HANDMAID, GUARD])
    saved = after(saved, play(PRIEST, 1), Play(COUNTESS), Play(HANDMAID))
    app = await choosing(saved, GUARD, do.ChooseGuess(6))
    notes = notes_for(app.screen.choice.turn, Settings())
    verdicts = {guess.value: guess.verdict for guess in model.guesses(app.screen.choice, notes, False)}
    assert verdicts == {
        2: "ruled_out",
        3: "ruled_out",
        4: "ruled_out",
        5: "ruled_out",
        6: "none",
        7: "none",
        8: "certain",
    }
    assert {guess.left for guess in model.guesses(app.screen.choice, None, False)} == {None}
    assert confirmation(app).name == "Play the Guard: Theo has the King"


@in_a_loop
async def test_a_guess_touched_as_its_row_goes_does_not_spoil_the_other_card():
    app = await choosing(dealt([[GUARD, HANDMAID], [PRIEST]]), HANDMAID, do.ChooseGuess(8), do.ChooseSeat(1))
    assert app.screen.choice.move == Play(HANDMAID)


def test_that_someone_saw_your_card_is_said_once():
    turn = scene_of(after(dealt([[PRIEST, KING], [BARON]], draws=[GUARD]), play(PRIEST, 1)), 1, None)
    narrator = narrator_of(turn.public)
    assert seat_notes(turn.notes, 1, narrator)[1] == "Mei saw your Baron"
    assert [
        [entry.secret for entry in recap(turn, narrator, notes).touching] for notes in (turn.notes, None)
    ] == [
        [""],
        ["Mei saw your Baron."],
    ]


@pytest.mark.parametrize(
    ("move", "held", "headline", "cards"),
    [
        (play(BARON, 1), KING, "You are out of this round", [(HANDMAID, ""), (KING, "Wins")]),
        (play(PRIEST, 1), KING, "Theo has the King", [(KING, "")]),
        (play(KING, 1), BARON, "You now have the Baron", [(BARON, ""), (HANDMAID, "")]),
        (play(PRINCE, 0), BARON, "You now have the Princess", [(PRINCESS, "")]),
    ],
)
def test_a_result_says_what_happened(move, held, headline, cards):
    saved = dealt([[move.card, HANDMAID], [held], [GUARD]], draws=[PRINCESS]).after(move, Random(0))
    result = scene_of(saved, 0, None)
    told = disclosure(result, narrator_of(result.public))
    assert (told.headline, [(shown.card, shown.mark) for shown in told.cards]) == (headline, cards)


def test_what_you_learned_in_going_out_stays_readable():
    saved = dealt([[BARON, KING], [PRIEST], [GUARD]], draws=[HANDMAID])
    look = scene_of(after(saved, play(BARON, 1), Play(HANDMAID)), 1, 1)
    assert latest_secret(look.view, narrator_of(look.public)) == "Your Priest met Mei’s King."


def test_notes_keep_what_was_seen_and_conclusions_come_only_with_hints():
    saved = dealt([[PRIEST, GUARD], [BARON], [KING], [PRINCE]], draws=[PRINCESS, HANDMAID, GUARD])
    turn = scene_of(after(saved, play(PRIEST, 2), play(BARON, 3), Play(HANDMAID)), 0, None)
    plain, hinted = (notes_for(turn, Settings(hints=hints)) for hints in (False, True))
    assert seat_notes(plain, 0, narrator_of(turn.public)) == {2: "Has the King"}
    assert {*seat_notes(hinted, 0, narrator_of(turn.public))} == {1, 2}
    assert notes_for(turn, Settings(notes=False, hints=True)) is None


def test_what_touched_you_comes_first_in_the_recap():
    saved = dealt([[HANDMAID, GUARD], [KING], [PRIEST]], draws=[BARON, GUARD])
    turn = scene_of(after(saved, Play(HANDMAID), play(KING, 2)), 2, None)
    touching, others = recap(turn, narrator_of(turn.public), turn.notes)
    assert ([one.card for one in touching], [one.card for one in others]) == ([KING], [HANDMAID])
