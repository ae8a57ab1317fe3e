"""A rollout with the engine beside it: each imagined move is made in both, and they must agree."""

from random import Random

from loveletter.bots.bitsets import seats_in
from loveletter.bots.determinisation import Determinisation
from loveletter.bots.memory import Memory
from loveletter.bots.policy import follow_up, take_turn
from loveletter.bots.rollout import Rollout
from loveletter.bots.search import move_maker
from loveletter.bots.start import start_of
from loveletter.engine import Keep, Redraw
from loveletter.engine.events import Compared, Saw
from tests.bots.positions import decisions, view_of


class Shadowed(Rollout):
    """Starts from a real position, with the cards where they really are."""

    def __init__(self, round_, rng):
        memory = Memory(view_of(round_))
        index = memory.rules.index
        self.deal = Determinisation(
            hands=[index[hand[0]] if hand else 0 for hand in round_.hands],
            pile=[index[card] for card in reversed(round_.pile)],
            aside=index[round_.aside[0]] if round_.aside else None,
            rolls=[rng.random() for _ in round_.deal.deck],
            opponents_read=rng.random() < 0.5,
            weight=1,
        )
        super().__init__(memory.rules, start_of(memory), self.deal)
        self.first = self.real = round_
        self.cards = round_.deal.edition.cards
        self.drawn = index[round_.hands[round_.turn][-1]]
        self.made = []
        """Each position with the move that was made in it."""

    def make(self, move):
        if isinstance(move, Keep):  # a search starts after the draw, with these already in hand
            self.to_keep_from = [self.rules.index[card] for card in self.real.hands[self.mover]]
        elif isinstance(move, Redraw):
            self.asked = self.real.turn
        move_maker(self.rules, view_of(self.real), move)(self)

    def begin_turn(self):
        self.drawn = super().begin_turn()
        return self.drawn

    def play(self, card, kept, targets, guess):
        assert not (self.real.over or self.real.pending or self.real.falling), (
            "the engine asks for no card here"
        )
        self._compare(self.mover, [self.hands[self.mover], self.drawn])
        assert sorted([card, kept]) == sorted([self.hands[self.mover], self.drawn])
        move = self._legal_play(card, targets, guess)
        super().play(card, kept, targets, guess)
        self._follow(move)

    def fall(self, drawn):
        assert self.real.falling, "the engine lets this hand be played"
        self._compare(self.mover, [self.hands[self.mover], drawn])
        super().fall(drawn)
        self._follow(self.real.legal_moves[0])

    def keep(self, kept, bottom):
        self._compare(self.mover, self.to_keep_from)
        super().keep(kept, bottom)
        self._follow(Keep(self.cards[kept], tuple(self.cards[card] for card in bottom)))

    def answer(self, seat, redraw):
        self._compare(self.asked, [self.hands[seat]])
        super().answer(seat, redraw)
        self._follow(Redraw(redraw))

    def end(self):
        winners = super().end()
        self._compare(None, None, tuple(winners))
        return winners

    def _legal_play(self, card, targets, guess):
        chooses = self.cards[card].chooses
        in_order = list if chooses and chooses.look else sorted  # the order says only who is looked at
        for move in self.real.legal_moves:
            if move.guess == guess and move.card is self.cards[card]:
                action = self.rules.action(move, self.mover)
                if in_order(action.targets) == in_order(targets):
                    return move
        raise AssertionError(
            f"illegal: {self.cards[card]} on {targets}, guess {guess}, mark {self.real.mark}"
        )

    def _follow(self, move):
        before, self.real = self.real, self.real.step(move)
        self.made.append((before, move))
        for event in self.real.events[len(before.events) :]:
            if isinstance(event, Saw | Compared) and event.seat != event.target:
                assert self.seen_by[event.target] >> event.seat & 1, f"a sight is missed: {event}"

    def _compare(self, turn, deciders_hand, winners=()):
        imagined, real = self.imagined_state(turn, deciders_hand, winners), self.real_state()
        differences = {
            field: (imagined[field], real[field]) for field in real if imagined[field] != real[field]
        }
        assert not differences, f"differs after {self.real.moves[-1:]}: {differences}"

    def imagined_state(self, turn, deciders_hand, winners):
        still_in = seats_in(self.still_in)
        hands = {seat: deciders_hand if seat == turn else [self.hands[seat]] for seat in still_in}
        counts = {
            seat: (self.totals[seat], self.bonuses[seat], self.insured >> seat & 1) for seat in still_in
        }
        return {
            "hands": {seat: [self.cards[card] for card in hand] for seat, hand in hands.items()},
            "discards": (counts, self.hidden),
            "pile": [self.cards[card] for card in reversed(self.pile)],
            "aside": self.cards[self.aside] if self.pile else None,
            "still_in": still_in,
            "protected": set(seats_in(self.protected)),
            "mark": self.mark,
            "bets": self.bets,
            "tokens": [self.earners.count(seat) + (seat in winners) for seat in range(len(self.hands))],
            "winners": winners,
            "mover": self.mover,
            "turn": turn,
            "pending": bool(self.to_keep_from) or self.asked is not None,
        }

    def real_state(self):
        """By the names of the round's fields, each cut down to what can still change the result."""
        real, edition = self.real, self.real.deal.edition
        rows = {seat: real.discards[seat] for seat in real.still_in}
        counts = {
            seat: (
                sum(edition.values[card] for card in row),
                sum(card.showdown_bonus for card in row),
                sum(card.token_when_out for card in row),
            )
            for seat, row in rows.items()
        }
        face_up = [*real.deal.shown, *(card for row in real.discards for card in row)]
        return {
            "hands": {seat: list(real.hands[seat]) for seat in real.still_in},
            "discards": (counts, [edition.deck.count(card) - face_up.count(card) for card in self.cards]),
            "pile": list(real.pile),
            "aside": real.aside[0] if real.pile else None,
            "still_in": real.still_in,
            "protected": set(real.protected),
            "mark": real.mark,
            "bets": real.bets,
            "tokens": [now - then for now, then in zip(real.tokens, self.first.tokens, strict=True)],
            "winners": real.winners,
            "mover": real.mover,
            "turn": real.turn,
            "pending": real.pending is not None,
        }


def check_rollout(round_, rng):
    """Any legal move, then the policy's to the round's end. Returns each position with its move."""
    rollout = Shadowed(round_, rng)
    rollout.make(rng.choice(round_.legal_moves))
    follow_up(rollout)
    while not rollout.over:
        take_turn(rollout, round_.turn, rollout.deal)
    rollout.end()
    return rollout.made


def check_rollouts(edition, players, rounds):
    """From each position of random rounds."""
    rng = Random(0)
    return [pair for round_ in decisions(edition, players, rounds) for pair in check_rollout(round_, rng)]
