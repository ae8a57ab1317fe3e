"""What must hold of every round, and of every note."""

from collections import Counter
from itertools import pairwise

from loveletter.engine import Keep, Play
from loveletter.engine.events import Earned
from loveletter.engine.notes import notes, unseen
from tests.engine.arrange import events_of
from tests.engine.eyes import TRADING, shown_to


def check_round(rounds):
    deal = rounds[0].deal
    deck, shown, seats = sorted(deal.edition.deck, key=id), deal.shown, range(deal.players)
    for round_ in rounds:
        cards = sum(round_.hands + round_.discards, round_.pile + round_.aside + shown)
        assert sorted(cards, key=id) == deck, "a card appeared or vanished"
        assert round_.still_in == tuple([seat for seat in seats if round_.hands[seat]])
        assert set(round_.protected) <= set(round_.still_in)
        assert all(len(round_.hands[seat]) == 1 for seat in round_.still_in if seat != round_.turn)
        assert bool(round_.legal_moves) == (not round_.over)
        assert bool(round_.winners) == round_.over or (deal.edition.ties_are_draws and not round_.pile)
        if not round_.over:
            assert len(set(round_.legal_moves)) == len(round_.legal_moves)
            assert round_.turn in round_.still_in and round_.turn not in round_.protected
            assert round_.pending or len(round_.hands[round_.turn]) == 2
    for before, now in pairwise(rounds):
        assert all(new[: len(old)] == old for old, new in zip(before.discards, now.discards, strict=True))
        assert now.events[: len(before.events)] == before.events

    last = rounds[-1]
    assert last.over and (len(last.still_in) == 1 or not last.pile)
    assert set(last.winners) <= set(last.still_in)
    earners = [*last.winners, *(event.seat for event in events_of(Earned, last))]
    assert last.tokens == tuple(map(earners.count, seats)), "a token has no reason"


def check_notes(rounds, seat):
    """Nothing is false in what `seat` is told about the last of `rounds`. Returns the notes."""
    round_ = rounds[-1]
    view = round_.seat_view(seat)
    noted = notes(view)

    out_of_sight = Counter(round_.pile + round_.aside)
    if not round_.over:
        out_of_sight.update(card for other, hand in enumerate(round_.hands) if other != seat for card in hand)
    assert unseen(view) == out_of_sight

    assert [note.seat for note in noted.opponents] == [other for other in round_.still_in if other != seat]
    for note in noted.opponents:
        hand = round_.hands[note.seat]
        assert hand[0] in note.possible
        assert set(note.ruled_out) == set(out_of_sight) - set(note.possible)
        assert note.mid_turn == (len(hand) > 1)

    assert all(known in (None, card) for known, card in zip(noted.pile, round_.pile, strict=True))
    assert noted.seen_card is (round_.hands[seat][0] if noted.seen_by else None)
    if noted.seen_by:
        assert set(noted.seen_by) <= _who_has_seen(rounds)[seat] & set(round_.still_in) - {seat}
    return noted


def _who_has_seen(rounds):
    """For each seat, who has set eyes on the first card of its hand."""
    eyes = [{seat} for seat in range(rounds[0].deal.players)]
    for before, now in pairwise(rounds):
        move, mover = now.moves[-1], before.turn
        hand = before.hands[mover]
        if type(move) is Keep and move.keep is not hand[0]:
            eyes[mover] = {mover}
        if type(move) is Play:
            if move.card is not hand[1]:
                eyes[mover] = {mover}
            if move.card in TRADING and move.targets:
                one, other = (mover, *move.targets)[-2:]
                eyes[one], eyes[other] = eyes[other] | {one}, eyes[one] | {other}
        for seat in range(len(eyes)):
            for whose, _ in shown_to(seat, before, now):
                eyes[whose].add(seat)
        for seat in range(len(eyes)):
            played = type(move) is Play and seat == mover
            if len(now.discards[seat]) > len(before.discards[seat]) + played:
                eyes[seat] = {seat}
    return eyes
