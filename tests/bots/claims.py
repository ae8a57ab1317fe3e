"""Checks what advice says, by making moves on the engine. It shares no code with the reasons.

They take what a player knows from the notes. This takes it from a bot's memory, and from the true hands.
"""

from collections import Counter

from loveletter.bots.memory import Memory
from loveletter.engine import Keep, Play, Redraw
from loveletter.engine.events import Backed, Compared, Discarded, Earned, Marked, Played, Saw, Traded, by_move


class Position:
    """`move` is the one that the claims are about."""

    def __init__(self, round_, view, move):
        self.round, self.view, self.move, self.me = round_, view, move, view.seat
        self.edition, self.values = round_.deal.edition, round_.deal.edition.values
        self.unseen = Counter(self.edition.deck) - Counter(
            [*view.hand, *round_.deal.shown, *sum(round_.discards, ())]
        )
        memory = Memory(view)
        possible = {
            seat: [card for card, chance in zip(self.edition.cards, odds, strict=True) if chance > 1e-12]
            for seat, odds in memory.odds().items()
        }
        self.holds = {}
        for seat, cards in possible.items():
            assert round_.hands[seat][0] in cards
            known = [one[0] for other, one in possible.items() if other != seat and len(one) == 1]
            left = self.unseen - Counter([*known, *memory.pile])
            self.holds[seat] = [card for card in left.elements() if card in cards]

    def check(self, claim):
        if isinstance(self.move, Play) and claim.kind != "sheds":
            assert claim.card in (None, self.move.card)
            assert claim.kept is None or Counter([claim.kept, self.move.card]) == Counter(self.view.hand)
            assert claim.guess in (None, self.move.guess)
        elif isinstance(self.move, Keep):
            assert claim.kept in (None, self.move.keep) and claim.card in (None, *self.move.bottom)
        assert getattr(self, claim.kind)(claim), claim

    def after(self, move, seat=None, card=None):
        """With that card in that seat's hand."""
        hands = tuple((card,) if at == seat else hand for at, hand in enumerate(self.round.hands))
        return self.round._replace(hands=hands).step(move)

    def happens(self, kind, move=None):
        return [one for one in by_move(self.after(move or self.move).events)[-1] if isinstance(one, kind)]

    def outs(self, move, seat, loser):
        return [card for card in self.holds[seat] if loser not in self.after(move, seat, card).still_in]

    def others(self):
        return [move for move in self.view.legal_moves if move.card is not self.move.card]

    def counts(self, claim, some, among):
        only = among[0] if len(set(among)) == 1 else None
        return (claim.share.count, claim.share.of, claim.share.only) == (len(some), len(among), only)

    def above(self, card, among):
        return [other for other in among if self.values[other] > self.values[card]]

    def below(self, card, among):
        return [other for other in among if self.values[other] < self.values[card]]

    def named(self, seat, guess):
        return [card for card in self.holds[seat] if self.values[card] == guess]

    def most_named(self, seat):
        return max(len(self.named(seat, guess)) for guess in self.edition.guesses)

    def stays(self, claim):
        """Against the true cards, at least, the card is still in the hand unless its owner is out."""
        after = self.after(self.move)
        return claim.kept in after.hands[self.me] or self.me not in after.still_in

    def later(self, card):
        """The round after the card has been played on a next turn, among the same players."""
        hands = tuple((card, card) if at == self.me else hand[:1] for at, hand in enumerate(self.round.hands))
        return self.round._replace(hands=hands, legal_moves=(Play(card),), pending=None).step(Play(card))

    def only(self, claim):
        return len(self.view.legal_moves) == 1

    def certain(self, claim):
        return all(self.can_win(round_) for round_ in self.redeals(self.move))

    def lost(self, claim):
        ends = (round_ for move in self.view.legal_moves for round_ in self.redeals(move))
        return all(self.me not in (one.winners if one.over else one.still_in) for one in ends)

    def can_win(self, round_):
        """Whatever the others do."""
        if round_.over:
            return self.me in round_.winners
        outcomes = (self.can_win(round_.after(move)) for move in round_.legal_moves)
        return any(outcomes) if round_.turn == self.me else all(outcomes)

    def redeals(self, move):
        """The true deal, and those in which one opponent's card has changed places with one set aside."""
        yield self.round.after(move)
        for seat, cards in self.holds.items():
            for at, card in enumerate(self.round.aside):
                if card in cards and len(self.holds) == 1:
                    aside = (*self.round.aside[:at], *self.round.hands[seat], *self.round.aside[at + 1 :])
                    hands = tuple(
                        (card,) if one == seat else hand for one, hand in enumerate(self.round.hands)
                    )
                    yield self.round._replace(hands=hands, aside=aside).after(move)

    def other_fatal(self, claim):
        return self.me not in self.after(Play(claim.kept)).still_in

    def other_falls(self, claim):
        def felling(held):
            pairs = ((drawn, {held.name, drawn.name}) for drawn in self.unseen.elements())
            return [
                drawn for drawn, pair in pairs if "minister" in pair and pair & {"prince", "king", "princess"}
            ]

        fits = self.counts(claim, felling(claim.card), [*self.unseen.elements()])
        return fits and self.stays(claim) and len(felling(claim.card)) > len(felling(claim.kept))

    def draws(self, claim):
        ends = (self.after(self.move, seat, card) for seat, cards in self.holds.items() for card in cards)
        return self.lost(claim) and (
            len(self.holds) > 1 or self.round.pile or any(not one.winners for one in ends)
        )

    def other_loses(self, claim):
        duel = Play(claim.kept, (claim.seat,))
        lost = self.outs(duel, claim.seat, self.me)
        return lost and self.happens(Compared, duel) and self.counts(claim, lost, self.holds[claim.seat])

    def other_wasted(self, claim):
        return claim.kept.chooses and self.others() == [Play(claim.kept)]

    def other_gives_away(self, claim):
        return all(claim.card in self.happens(Traded, move)[0].cards for move in self.others())

    def duel(self, claim):
        won = self.outs(self.move, claim.seat, claim.seat)
        fits = self.happens(Compared) and self.counts(claim, won, self.holds[claim.seat])
        return fits and len(won) > len(self.outs(self.move, claim.seat, self.me))

    def risky_duel(self, claim):
        lost = self.outs(self.move, claim.seat, self.me)
        return lost and self.happens(Compared) and self.counts(claim, lost, self.holds[claim.seat])

    def forces_out(self, claim):
        outs = self.outs(self.move, claim.seat, claim.seat)
        return outs == [claim.other] and self.counts(claim, outs, self.holds[claim.seat])

    def forces_high(self, claim):
        return self.happens(Discarded)[0].seat == claim.seat and self.is_lower_than_most(claim)

    def trades_up(self, claim):
        return {*self.happens(Traded)[0].witnesses} == {self.me, claim.seat} and self.is_lower_than_most(
            claim
        )

    def is_lower_than_most(self, claim, among=None):
        among = among or self.holds[claim.seat]
        return self.counts(claim, above := self.above(claim.kept, among), among) and 2 * len(above) > len(
            among
        )

    def redraws_low(self, claim):
        mine = self.happens(Discarded) == [Discarded(self.me, claim.kept)]
        return mine and self.is_lower_than_most(claim, [*self.unseen.elements()])

    def protects(self, claim):
        return self.round.pile and self.me in self.after(self.move).protected

    def sheds(self, claim):
        """That seat's own memory must allow the card, and it must be gone."""
        looked = any(
            {claim.seat, self.me} <= {*event.witnesses}
            or (isinstance(event, Saw) and event.seat == claim.seat)
            or (isinstance(event, Traded) and claim.seat in event.witnesses and claim.card in event.cards)
            for event in self.round.events
            if isinstance(event, Saw | Compared | Traded)
        )
        gone = claim.card is self.move.card or Discarded(self.me, claim.card) in self.happens(Discarded)
        return looked and gone and claim.card is self.view.hand[0]

    def looks(self, claim):
        seen = [one.card for one in self.happens(Saw)]
        seen += [card for one in self.happens(Traded) if self.me in one.witnesses for card in one.cards]
        return self.round.hands[claim.seat][0] in seen and len(set(self.holds[claim.seat])) > 1

    def looks_to_guess(self, claim):
        return self.looks(claim) and self.keeps_guess(claim)

    def known_look(self, claim):
        return self.happens(Saw) and len(set(self.holds[claim.seat])) == 1

    def tries(self, claim):
        idle = not any(self.outs(move, seat, seat) for move in self.others() for seat in self.holds)
        return idle and self.outs(self.move, claim.seat, claim.seat)

    def earns(self, claim):
        if self.move.guess is not None:
            return any(
                self.after(self.move, claim.seat, card).tokens[self.me] for card in self.holds[claim.seat]
            )
        return self.happens(Backed | Earned) or claim.card in self.after(self.move).table_view().claims(
            self.me
        )

    def bonus(self, claim):
        return (
            self.after(self.move).table_view().bonus(self.me) - self.view.table.bonus(self.me) == claim.number
        )

    def picks(self, claim):
        return len(self.after(self.move).hands[self.me]) == claim.number

    def marks(self, claim):
        return self.happens(Marked) == [Marked(self.me, claim.seat)]

    def bluffs(self, claim):
        return self.others() and claim.other in claim.card.forced_by and self.unseen[claim.other]

    def harmless(self, claim):
        return not self.move.targets and self.me in self.after(self.move).still_in

    def keeps_higher(self, claim):
        among = [
            card for card in self.values for _ in range(max(one.count(card) for one in self.holds.values()))
        ]
        mine, instead = self.below(claim.kept, among), self.below(claim.card, among)
        return (
            self.stays(claim) and self.counts(claim, mine, among) and len(mine) > len(instead) == claim.number
        )

    def keeps_high(self, claim):
        among = [*self.unseen.elements()]
        lower = self.below(claim.kept, among)
        return self.stays(claim) and self.counts(claim, lower, among) and 2 * len(lower) > len(among)

    def keeps_unguessable(self, claim):
        return self.stays(claim) and self.values[claim.kept] not in self.edition.guesses

    def keeps_shield(self, claim):
        return self.stays(claim) and self.me in self.later(claim.kept).protected

    def keeps_ambush(self, claim):
        return self.stays(claim) and claim.kept.ambushes is claim.other and self.unseen[claim.other]

    def keeps_guess(self, claim):
        return self.stays(claim) and claim.kept.chooses.guess

    def keeps_earner(self, claim):
        return self.stays(claim) and claim.kept in self.later(claim.kept).table_view().claims(self.me)

    def discard_fatal(self, claim):
        return self.me not in self.after(Redraw(True)).still_in

    def exposed(self, claim):
        guess = [event for event in self.round.events if isinstance(event, Played)][-1].play.guess
        return self.move.redraw and self.values[claim.card] == guess

    def known(self, claim):
        return self.named(claim.seat, claim.guess) == self.holds[claim.seat]

    def likeliest(self, claim):
        named = self.named(claim.seat, claim.guess)
        return self.counts(claim, named, self.holds[claim.seat]) and len(named) == self.most_named(claim.seat)

    def thin_guess(self, claim):
        named = self.named(claim.seat, claim.guess)
        fewer = 0 < len(named) < self.most_named(claim.seat) == claim.number
        return fewer and self.counts(claim, named, self.holds[claim.seat])

    def feared(self, claim):
        near = len(self.round.pile) < len(self.round.still_in)
        return near and self.named(claim.seat, claim.guess) and claim.guess > self.values[claim.kept]

    def forced_clue(self, claim):
        forcing = all(card in claim.other.forced_by for card in self.named(claim.seat, claim.guess))
        return forcing and self.played_last(claim)

    def kept_clue(self, claim):
        return claim.guess > self.values[claim.other] and self.played_last(claim)

    def played_last(self, claim):
        return self.round.discards[claim.seat][-1] is claim.other and self.named(claim.seat, claim.guess)

    def no_guess(self, claim):
        plays = [move for move in self.view.legal_moves if move.card is self.move.card]
        return not any(self.named(*move.targets, move.guess) for move in plays)

    def impossible(self, claim):
        return not self.named(claim.seat, claim.guess)

    def leader(self, claim):
        plays = [move for move in self.view.legal_moves if move.card is self.move.card]
        others = {seat for move in plays for seat in move.targets} - {self.me, claim.seat}
        hearts = [sum(pair) for pair in zip(self.view.score.tokens, self.round.tokens, strict=True)]
        return claim.seat in self.move.targets and hearts[claim.seat] > max(hearts[seat] for seat in others)

    def puts_out(self, claim):
        return all(self.me not in round_.still_in for round_ in self.redeals(self.move))
