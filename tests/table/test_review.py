from random import Random

from loveletter.bots.appraisal import Appraisal, Judged
from loveletter.table.analysis import decisions, judge, key_moments
from loveletter.table.review import Review
from tests.staging import staged
from tests.table.tabletop import each_edition, finished, seats


def test_a_round_in_progress_cannot_be_looked_back_through():
    assert Review(staged(lambda saved: len(saved.match.rounds) == 3)).rounds == 2


@each_edition
def test_each_moment_shows_every_hand_and_only_a_persons_own_knowledge(edition):
    saved = finished(edition=edition, stand_ins=((0, 1),)).with_bot(0, "easy")
    round_ = saved.match.round
    *decisions, end = Review(saved).moments(0)
    assert tuple(moment.move for moment in decisions) == round_.moves
    assert (end.move, end.view, end.hands) == (None, None, round_.hands)
    for moment in decisions:
        seat = moment.before.turn
        assert (moment.view and moment.view.hand) == (None if seat == 1 else moment.hands[seat])


def test_asking_twice_gives_one_answer():
    view = Review(finished()).moments(0)[0].view
    assert judge(view, None) == judge(view, None) and judge(view, None).best.move in view.legal_moves


def test_the_key_moments_are_the_three_costliest_real_choices_in_the_order_of_play():
    review = Review(staged(lambda saved: saved.concluded, goal=3))
    own = [decision for decision in decisions(review, range(review.rounds)) if decision.view.seat == 0]
    losses = Random(0).sample(range(len(own)), len(own))
    judged = [
        (
            decision,
            Appraisal(Judged(decision.move, 0.9, ()), Judged(decision.move, 0.8 - loss / 100, ()), "better"),
        )
        for decision, loss in zip(own, losses, strict=True)
    ]
    choices = [pair for pair in judged if len(pair[0].view.legal_moves) > 1]
    worst = sorted(choices, key=lambda pair: pair[1].played.chance)[:3]
    moments = key_moments(review, judged)
    assert len(choices) > 3 and [moment[:2] for moment in moments] == [one for one in choices if one in worst]
    for decision, appraisal, chances, point, _ in moments:
        won = 0 in review.moments(decision.round)[-1].after.winners
        assert (chances[0], chances[point], chances[-1]) == (1 / 4, appraisal.played.chance, won)


@each_edition
def test_a_decision_tried_again_is_the_same_decision_among_bots(edition):
    review = Review(finished(edition=edition))
    for decision in decisions(review, [0]):
        again = review.again(decision.round, decision.step)
        assert again.people == (decision.view.seat,) == (again.addressee,) and not again.covers
        assert again.view_of(again.addressee) == decision.view


def test_a_bots_own_seat_has_no_view_to_advise_on():
    moments = Review(finished(seats=seats(3, bots=[1]))).moments(0)[:-1]
    assert {moment.before.turn for moment in moments if not moment.view} == {1}
