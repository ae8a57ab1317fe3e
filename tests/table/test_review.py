from loveletter.table.review import Review, advice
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


def test_asking_twice_for_advice_gives_one_legal_answer():
    view = Review(finished()).moments(0)[0].view
    assert advice(view) == advice(view) and advice(view).move in view.legal_moves


def test_a_bots_own_seat_has_no_view_to_advise_on():
    moments = Review(finished(seats=seats(3, bots=[1]))).moments(0)[:-1]
    assert {moment.before.turn for moment in moments if not moment.view} == {1}
