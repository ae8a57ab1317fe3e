"""A view holds all that a person in that seat would have seen, and nothing else."""

from itertools import pairwise
from random import Random

import pytest

from loveletter.engine import EDITIONS, Play, Round
from loveletter.engine.events import Compared, Discarded, Drew, Fell, Played, PutUnder, Saw, Traded, WentOut
from loveletter.engine.notes import notes
from tests.engine.arrange import CLASSIC, EDITION_2019, PREMIUM, TABLES, random_round
from tests.engine.eyes import check_secrecy, redealt, shown_to

each_edition = pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)


def look_alikes(edition, count):
    """Checks redealt rounds at every seat, and yields those that the seat cannot tell apart."""
    rng = Random(0)
    for _ in range(count):
        players = rng.choice(list(edition.goals))
        rounds = random_round(edition, players, rng)
        rounds = rounds[: rng.randint(2, 2 * len(rounds))]
        twins = redealt(rounds, rng)
        for seat in [None, *range(players)]:
            if pair := check_secrecy(seat, rounds, twins):
                yield seat, *pair


@each_edition
def test_redealing_what_a_seat_cannot_know_changes_neither_its_view_nor_its_notes(edition):
    telling = 0
    for seat, round_, twin in look_alikes(edition, 500):
        if round_.hands != twin.hands and len(round_.moves) >= 3:
            telling += 1
            if seat is not None:
                assert notes(round_.seat_view(seat)) == notes(twin.seat_view(seat))
    assert telling > 200, "too few pairs differ in a hidden hand for this to prove anything"


def assert_caught(edition, complaint):
    with pytest.raises(AssertionError, match=complaint):
        list(look_alikes(edition, 3000))


@pytest.mark.parametrize("kind", [Drew, Saw, Compared, Traded, PutUnder])
def test_a_planted_leak_in_any_secret_event_is_caught(kind, monkeypatch):
    monkeypatch.setattr(kind, "redacted", lambda event: event)
    assert_caught(EDITION_2019, "leaks")


def test_a_planted_leak_to_one_more_seat_is_caught(monkeypatch):
    monkeypatch.setattr(Traded, "witnesses", property(lambda event: (0, event.seat, event.target)))
    assert_caught(PREMIUM, "leaks to seat 0")


@pytest.mark.parametrize(
    "leak",
    [lambda round_: round_.aside, lambda round_: round_.pile[-1:], lambda round_: len(round_.legal_moves)],
    ids=["set-aside card", "bottom of the pile", "number of legal moves"],
)
def test_a_planted_leak_in_the_tables_view_is_caught(leak, monkeypatch):
    honest = Round.table_view
    monkeypatch.setattr(Round, "table_view", lambda round_: honest(round_)._replace(aside=leak(round_)))
    assert_caught(CLASSIC, "leaks")


@pytest.mark.parametrize(("kind", "only"), [(Saw, "target"), (Compared, "seat"), (Compared, "target")])
def test_a_planted_blind_spot_is_caught(kind, only, monkeypatch):
    monkeypatch.setattr(kind, "witnesses", property(lambda event: (getattr(event, only),)))
    assert_caught(CLASSIC, "misses")


def story_of(view):
    """From the events alone: the seat's hand, and the cards of others that it was shown."""
    me, hand, shown = view.seat, [], []
    for event in view.events:
        match event:
            case Drew(seat, _, card) if seat == me:
                hand.append(card)
            case Played(seat, Play(card)) | Discarded(seat, card) | WentOut(seat, card) if (
                seat == me and card
            ):
                hand.remove(card)
            case Fell(seat, card, other) if seat == me:
                assert sorted(hand, key=id) == sorted([card, other], key=id)
                hand = []
            case PutUnder(seat, _, kept) if seat == me:
                hand = [kept]
            case Traded(seat, target, cards) if me in (seat, target):
                assert hand == [cards[me == target]]
                hand = [cards[me == seat]]
            case Saw(seat, target, card) if seat == me != target:
                shown.append((target, card))
            case Compared(seat, target, cards=cards) if me in (seat, target):
                shown.append((target, cards[1]) if me == seat else (seat, cards[0]))
    return tuple(hand), shown


@pytest.mark.parametrize(("edition", "players"), TABLES, ids=str)
def test_a_seats_view_holds_all_that_it_has_learned(edition, players):
    rng = Random(players)
    for _ in range(15):
        rounds = random_round(edition, players, rng)
        for seat in range(players):
            shown = []
            for before, round_ in pairwise(rounds):
                shown += shown_to(seat, before, round_)
                view = round_.seat_view(seat)
                assert story_of(view) == (round_.hands[seat], shown)
                assert view.hand == round_.hands[seat]
                assert view.legal_moves == (round_.legal_moves if seat == round_.turn else ())


@pytest.mark.parametrize(("edition", "players"), TABLES, ids=str)
def test_the_tables_view_holds_all_that_lies_on_the_table(edition, players):
    for round_ in random_round(edition, players, Random(players)):
        table = round_.table_view()
        for field in {*table._fields} & {*round_._fields} - {"aside", "pile", "events"}:
            assert getattr(table, field) == getattr(round_, field)
        assert (table.aside, table.pile) == (len(round_.aside), len(round_.pile))
        assert (table.edition, table.players, table.starter) == (edition, players, round_.deal.starter)
        assert list(map(type, table.events)) == list(map(type, round_.events))
        assert round_.seat_view(0).table == table
