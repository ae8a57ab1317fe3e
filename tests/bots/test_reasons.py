"""Everything that advice says is true, and it nearly always has something to say."""

from itertools import islice
from random import Random
from typing import get_args

import pytest

from loveletter.bots import choose, search
from loveletter.bots.appraisal import appraise
from loveletter.bots.claims import Kind
from loveletter.engine import EDITIONS, Deal, Play, Round
from loveletter.engine.views import Score
from loveletter.text.advice import because
from loveletter.text.log import Narrator
from loveletter.text.words import LANGUAGES, words_for
from tests.bots.claims import Position
from tests.soak import SOAK


def positions(edition):
    """Among players who are sometimes careless, each with a legal move to be judged."""
    rng = Random(edition.name)
    while True:
        players = rng.choice(list(edition.goals))
        round_ = Round.dealt(Deal.shuffled(edition, players, rng))
        score = Score(4, tuple(rng.randrange(4) for _ in range(players)), rng.random() < 0.1)
        while not round_.over:
            view = round_.seat_view(round_.turn)._replace(score=score)
            yield round_, view, rng.choice(view.legal_moves)
            round_ = round_.after(choose(rng.choice(["easy", "normal", "normal"]), view, rng))


@pytest.mark.soak
@pytest.mark.timeout(1800)
@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_no_claim_is_false_and_fewer_than_one_hint_in_twenty_has_no_reason(edition, monkeypatch):
    monkeypatch.setattr(search, "BUDGET", search.BUDGET // 8)  # no claim depends on the search
    count, unexplained = 5000 if SOAK else 250, 0
    narrators = [Narrator(say.of(edition), say.names([""] * 8), edition) for say in map(words_for, LANGUAGES)]
    for round_, view, move in islice(positions(edition), count):
        appraisal = appraise(view, move, Random(0))
        for judged in (appraisal.best, appraisal.played):
            position = Position(round_, view, judged.move)
            for claim in judged.reason:
                position.check(claim)
            if judged.chance == 1:
                assert position.certain(None)
            elif judged.chance == 0:
                assert not any(position.can_win(end) for end in position.redeals(judged.move) if end.over)
            else:
                assert 1 <= round(100 * judged.chance) <= 99
            assert all(bool(because(judged.reason, told)) == bool(judged.reason) for told in narrators)
        best, chance, reason = appraisal.best
        guessed = isinstance(best, Play) and best.guess is not None and chance not in (0, 1)
        unexplained += not reason or (guessed and all(claim.guess is None for claim in reason))
    print(f"{unexplained} of {count} hints have no reason")
    assert unexplained < count / 20


def test_every_kind_of_claim_has_a_check_and_words():
    assert [kind for kind in get_args(Kind) if not hasattr(Position, kind)] == []
    assert [kind for kind in get_args(Kind) if f"reason.{kind}" not in words_for("en")] == []
