"""What the stage shows for each kind of move, and for a round's end."""

from itertools import pairwise
from random import Random

import pytest

from loveletter.app.match.stage.script import script
from loveletter.engine import EDITIONS, Keep, Play, Redraw
from loveletter.engine.events import WentOut, by_move
from loveletter.table.scenes import glimpse_of
from loveletter.text.words import LANGUAGES
from tests.app.rig import fault
from tests.engine.arrange import BARON, COUNTESS, GUARD, HANDMAID, KING, PRIEST, PRINCE, PRINCESS, play
from tests.staging import saved_matches
from tests.table.tabletop import dealt, each_edition, narrator_of, setup_of


def beats_of(saved, language="en"):
    moves = len(saved.match.round.steps)
    before, after = (glimpse_of(saved, max(0, made)) for made in (moves - 1, moves))
    return script(before, after, narrator_of(after.public, language))


def shown(picture):
    return [(card.face, card.stamp) for card in sorted(picture.cards, key=lambda card: card.place)]


DOWN = (None, None)
MOVES = {
    "a hit": (
        KING,
        play(GUARD, 1, guess=KING),
        "Theo, is it the King?",
        "Right! Theo is out",
        [(GUARD, None), (KING, "out")],
    ),
    "a miss": (
        KING,
        play(GUARD, 1, guess=PRINCE),
        "Theo, is it the Prince?",
        "No! Theo stays in",
        [(GUARD, None), (None, "miss")],
    ),
    "a duel won": (
        GUARD,
        play(BARON, 1),
        "Mei duels Theo",
        "Theo loses the duel",
        [DOWN, (BARON, None), (GUARD, "out")],
    ),
    "a duel lost": (
        KING,
        play(BARON, 1),
        "Mei duels Theo",
        "Mei loses the duel",
        [(HANDMAID, "out"), (BARON, None), DOWN],
    ),
    "a tie": (
        HANDMAID,
        play(BARON, 1),
        "Mei duels Theo",
        "A tie!",
        [(None, "tie"), (BARON, None), (None, "tie")],
    ),
    "a look": (
        KING,
        play(PRIEST, 1),
        "Theo, show Mei",
        "Mei gets a look",
        [(PRIEST, None), (None, "seen")],
    ),
    "a Prince": (
        KING,
        play(PRINCE, 1),
        "Theo, discard it!",
        "Theo loses the King",
        [(PRINCE, None), (KING, "discarded")],
    ),
    "the Princess discarded": (
        PRINCESS,
        play(PRINCE, 1),
        "Theo, discard it!",
        "The Princess! Theo is out",
        [(PRINCE, None), (PRINCESS, "out")],
    ),
    "the Princess played": (
        KING,
        Play(PRINCESS),
        "Mei plays the Princess",
        "The Princess! Mei is out",
        [(PRINCESS, "out")],
    ),
    "a trade": (GUARD, play(KING, 1), "A trade!", "Mei and Theo trade", [DOWN, (KING, None), DOWN]),
    "protection": (
        KING,
        Play(HANDMAID),
        "Mei plays the Handmaid",
        "Mei is protected",
        [(HANDMAID, "protected")],
    ),
    "no effect": (
        KING,
        Play(COUNTESS),
        "Mei plays the Countess",
        "Mei plays the Countess",
        [(COUNTESS, None)],
    ),
}


@pytest.mark.parametrize("name", MOVES)
def test_a_move_is_a_question_and_then_an_answer(name):
    held, move, asked, answered, cards = MOVES[name]
    saved = dealt([[move.card, HANDMAID], [held], [GUARD]])
    question, answer, settled = beats_of(saved.after(move, Random(0)))
    assert (question.picture.headline, answer.picture.headline) == (asked, answered)
    guessed = saved.match.edition.valued(move.guess) if move.guess else ()
    assert [card.face for card in question.picture.cards if card.face] == [move.card, *guessed]
    assert shown(settled.picture) == cards and {*cards} <= {*shown(answer.picture)}
    assert settled.flights[0] == (move.card, 0) and (answer.sound == "princess") == ("Princess!" in answered)
    assert question.glimpse == answer.glimpse == glimpse_of(saved, 0)
    assert settled.glimpse.public.table.discards[0][0] is move.card


def test_a_trades_cards_cross():
    question, answer, _ = beats_of(dealt([[KING, GUARD], [GUARD], [GUARD]]).after(play(KING, 1), Random(0)))
    assert [[card.place for card in beat.picture.cards] for beat in (question, answer)] == [
        [0, 1, 2],
        [2, 1, 0],
    ]


@pytest.mark.parametrize("third", [[], [[GUARD]]], ids=["ending the round", "or not"])
def test_a_hit_and_a_miss_are_the_same_until_the_answer(third):
    hit, miss = (
        beats_of(
            dealt([[GUARD, HANDMAID], [held], *third], goal=1).after(play(GUARD, 1, guess=KING), Random(0))
        )
        for held in (KING, BARON)
    )
    assert hit[0] == miss[0] and hit[1] != miss[1]


@each_edition
def test_every_cards_last_picture_says_who_did_what_to_whom_and_who_went_out(edition):
    staged = set()
    for saved in (saved for seed in range(12) for saved in saved_matches(setup_of(edition, goal=3), seed)):
        round_ = saved.match.round
        if not round_.steps or saved.unread is not None:
            continue
        move, played = round_.steps[-1], next(m for m in reversed(round_.steps) if isinstance(m, Play))
        staged |= {played.card, type(move)}
        out = [event.seat for event in by_move(round_.events)[-1] if isinstance(event, WentOut)]
        for language in LANGUAGES:
            picture = beats_of(saved, language)[2].picture
            words = picture.headline + picture.detail
            mover = next(card.seat for card in picture.cards if card.face is played.card)
            assert all(saved.seats[seat].name in words for seat in (mover, *played.targets, *out)), words
            assert [card.seat for card in picture.cards if card.stamp == "out"] == out
            assert (picture.mood in ("out", "princess")) == bool(out)
    follow_ups = {"2019": {Keep}, "premium": {Redraw}}.get(edition, set())
    assert staged | {PRINCESS} == {*EDITIONS[edition].cards, Play, *follow_ups}


@each_edition
def test_a_rounds_end_turns_the_lowest_first_and_tells_nothing_before_the_verdict(edition):
    ends = [
        s for seed in range(10) for s in saved_matches(setup_of(edition, goal=3), seed) if s.match.round.over
    ]
    ends = [saved for saved in ends if not saved.match.cut_short]
    assert any(len(saved.match.round.still_in) > 1 for saved in ends)
    for saved in ends:
        *early, verdict = beats_of(saved)
        ending = saved.match.round.table_view().ending
        for beat in early:
            public = beat.glimpse.public
            assert not (public.table.winners or public.table.ending or public.won)
            assert all(public.tokens[seat] < saved.match.tokens[seat] for seat in ending.winners)
            assert "won" not in [card.stamp for card in beat.picture.cards]
        up = [{card.seat for card in beat.picture.cards if card.face} for beat in early[3:]]
        order = [ending.strengths[(now - before).pop()] or 0 for before, now in pairwise(up)]
        assert up[:1] == [set()] * (len(saved.match.round.still_in) > 1) and order == sorted(set(order))
        assert {seat for what, seat in verdict.flights if what == "heart"} >= set(ending.winners)
        assert tuple(card.seat for card in verdict.picture.cards if card.stamp == "won") == ending.winners
        assert verdict.glimpse.public.tokens == saved.match.tokens


@pytest.mark.parametrize(
    ("name", "why"),
    [
        (
            "tie-made-by-a-count",
            "Mei’s Count adds 1 to the Dowager Queen. Mei and Ivan tie at 8. "
            "Discards decide: Mei 11, Ivan 20.",
        ),
        (
            "two-spies",
            "The King is the highest card. Mei and Noor each played a Spy: they cancel out. "
            "Match point for Mei and Noor!",
        ),
    ],
)
def test_a_rounds_end_explains_itself(name, why):
    assert beats_of(fault(name))[-1].picture.detail == why


def test_match_point_is_announced_at_the_rounds_end_and_at_the_next_deal():
    won = dealt([[GUARD, HANDMAID], [KING]], goal=2).after(play(GUARD, 1, guess=KING), Random(0))
    for saved in (won, won.next_round(Random(0))):
        assert beats_of(saved)[-1].announcement.endswith("Match point for Mei!")
        assert beats_of(saved)[-1].glimpse.public.at_match_point == (0,)


def test_the_deal_sends_a_card_to_each_seat_and_a_second_to_the_starter():
    (deal,) = beats_of(dealt([[GUARD, HANDMAID], [KING], [BARON]]))
    assert deal.flights == tuple(("back", seat) for seat in (0, 1, 2, 0))
