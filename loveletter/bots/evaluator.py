"""The heuristic evaluation: a move's score is a rough chance of winning just after it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from ..engine.cards.of_2019 import CHANCELLOR_DRAWS
from .effects import (
    BETS,
    COMPARES,
    EARNS,
    EARNS_IF_ALONE,
    I_GO_OUT,
    I_KEEP_ONE,
    I_REDRAW,
    I_SEE,
    MARKS,
    PROTECTS,
    THEY_GO_OUT,
    THEY_REDRAW,
    THEY_SEE,
    TRADES,
)
from .rules import Action, PerCard, RuleTables, dot, showdown_shares, times
from .weights import TUNED, Weights

GIVING_UP = -1.0
"""The score of putting oneself out: below even a lost position, so that no bot chooses it."""
_CHANCE_OF_GOING_OUT = 0.6
"""A card that earns a token when its player goes out is valued with this chance."""
_HIT_TIE_BREAK = 0.01
"""Makes a likely guess better than a hopeless one even when neither matters."""
_GANGING_UP = 1.0
_LEAST_AT_STAKE = 0.25
"""In a last round, a leader may do as well by any of the others' winning as by their own."""
_LONG_PILE = 4
"""With this many cards to come, the others have every chance to put themselves out."""


@lru_cache(maxsize=16)
def _own_card_values(rules: RuleTables, weights: Weights) -> list[float]:
    """What each card in hand adds to a player's chances in mid-round. The deck's average is 0."""
    values = []
    for card in rules.kinds:
        effect = rules.on_miss[card][card][card] if rules.most_targets[card] else rules.on_nobody[card]
        values.append(
            weights.high * rules.ranks[card]
            + weights.guessing * rules.takes_guess[card]
            + weights.fatal * rules.fatal[card]
            + weights.protecting * bool(effect & PROTECTS)
            + weights.comparing * bool(effect & COMPARES)
            + weights.trading * bool(effect & TRADES and not rules.swaps[card])
            + weights.discarding * bool(effect & THEY_REDRAW)
        )
    return _centred(values, rules)


@lru_cache(maxsize=16)
def _their_card_values(rules: RuleTables, weights: Weights) -> list[float]:
    """What each card in an opponent's hand takes away."""
    return _centred(
        [
            weights.their_high * rules.ranks[card] + weights.their_fatal * rules.fatal[card]
            for card in rules.kinds
        ],
        rules,
    )


def _centred(scores: PerCard, rules: RuleTables) -> list[float]:
    mean = dot(scores, rules.deck_shares)
    return [score - mean for score in scores]


def _reliefs(stakes: Mapping[int, float]) -> dict[int, float]:
    """What I gain from each opponent's going out, if I do not win. It is above 0 for a leader."""
    mean, others = sum(stakes.values()) / len(stakes), max(1, len(stakes) - 1)
    at_stake = max(1 - mean, _LEAST_AT_STAKE)
    return {seat: _GANGING_UP * (mean - stake) / others / at_stake for seat, stake in stakes.items()}


class Evaluator:
    """One player's picture of the table. `watchers` has a bit for each seat that knows the card kept."""

    def __init__(
        self,
        rules: RuleTables,
        odds: Mapping[int, PerCard],
        draw: PerCard,
        pile: int,
        leads: Mapping[int, float] | None = None,
        weights: Weights = TUNED,
        stakes: Sequence[float] = (),
    ) -> None:
        """`odds` are the opponents' cards, `draw` is the next card, and `leads` count in a showdown.

        `stakes` are what each seat's winning is worth, where the score makes them differ.
        """
        self.rules, self.odds, self.draw, self.pile = rules, odds, draw, pile
        self._weights = weights
        self._players = len(odds) + 1
        self._reliefs = _reliefs({seat: stakes[seat] if stakes else 0.0 for seat in odds})
        # Winning a round also keeps a token from the others, which a card's token does not.
        self._token = len(odds) / self._players
        self._showdown_chance = weights.showdown**pile
        self._walkover_chance = weights.caution * min(pile, _LONG_PILE) / _LONG_PILE
        self._own_values = _own_card_values(rules, weights)
        self._showdowns = {seat: showdown_shares(rules, leads[seat] if leads else 0) for seat in odds}
        self._beats = {seat: [dot(row, odds[seat]) for row in self._showdowns[seat]] for seat in odds}
        self._their_values = _their_card_values(rules, weights)
        self._their_value = {seat: dot(self._their_values, odds[seat]) for seat in odds}
        self._their_total = sum(self._their_value.values())
        self._drawn_knockouts = [dot(row, draw) for row in rules.knockouts]
        has_a_turn = rules.edition.falls and pile >= self._players
        self._survivals = [1 - dot(row, draw) if has_a_turn else 1.0 for row in rules.falls]
        self._known = [row.index(1) for row in odds.values() if 1 in row]
        self._beats_but: dict[int | None, PerCard] = {}

    def score(self, action: Action, kept: int, watchers: int) -> float:
        card, targets, guess = action
        rules = self.rules
        if not targets:
            return self.alone(card, kept, rules.on_nobody[card], watchers)
        if targets[0] not in self.odds:
            return self.alone(card, kept, rules.on_oneself[card][kept], watchers)
        if len(targets) > 1:
            return self._on_several(card, kept, targets, watchers)
        if guess is not None:
            return self.guesses(card, kept, targets[0], watchers)[guess]
        return self.against(card, kept, targets[0], watchers)

    def holding(self, card: int, watchers: int = 0) -> float:
        chance = self._chance(card, self._beats_all_but(None)[card], self._their_total, self._players)
        return chance * self._safety(card, watchers)

    def redrawing(self) -> float:
        return sum(p * self.holding(card) for card, p in enumerate(self.draw) if p)

    def alone(self, card: int, kept: int, effect: int, watchers: int) -> float:
        """The score of an effect that touches no opponent."""
        if effect & I_GO_OUT:
            return GIVING_UP - self.rules.fatal[card]  # and a fatal card is the worst way to do it
        if effect & I_REDRAW:
            score = self.redrawing()
        elif effect & I_KEEP_ONE and self.pile:
            score = self._best_after_drawing(kept)
        elif effect & PROTECTS and self.pile:
            score = self.holding(kept)
            score += min(score * self._weights.protection, (1 - score) / 2)  # never as good as a sure win
        else:
            score = self.holding(kept, watchers)
        rules = self.rules
        tokens = 1.0 if effect & EARNS else 0.0
        if rules.token_when_out[card]:
            tokens += _CHANCE_OF_GOING_OUT
        if effect & EARNS_IF_ALONE:
            tokens += score / 2
        return score * (1 + self._showdown_chance * rules.bonus[card] / 2) + tokens * self._token

    def against(self, card: int, kept: int, target: int, watchers: int) -> float:
        """The score of a card played on one opponent, with the best guess if it takes one."""
        if self.rules.takes_guess[card]:
            return max(self.guesses(card, kept, target, watchers).values())
        return dot(self.odds[target], self.outcomes(self.rules.on_miss[card][kept], kept, target, watchers))

    def guesses(self, card: int, kept: int, target: int, watchers: int) -> dict[int, float]:
        rules, odds = self.rules, self.odds[target]
        missed = self.outcomes(rules.on_miss[card][kept], kept, target, watchers)
        hit = self.outcomes(rules.on_hit[card][kept], kept, target, watchers)
        scores = dict.fromkeys(rules.edition.guesses, dot(odds, missed))
        for theirs, value in rules.guessable:
            scores[value] += odds[theirs] * (hit[theirs] - missed[theirs] + _HIT_TIE_BREAK)
        return scores

    def outcomes(self, effects: Sequence[int], kept: int, target: int, watchers: int) -> list[float]:
        """For each card that `target` may hold, the score of the effect that it would meet."""
        players, their_values, odds = self._players, self._their_values, self.odds[target]
        beats, showdown = self._beats_all_but(target), self._showdowns[target]
        rest = self._their_total - self._their_value[target]
        watching, safety = watchers >> target & 1, self._safety(kept, watchers & ~(1 << target))
        one_fewer = self._chance(kept, beats[kept], rest, players - 1) * safety if players > 2 else 1.0
        one_fewer += (1 - one_fewer) * self._reliefs[target]
        scores = [0.0] * len(effects)
        for theirs, effect in enumerate(effects):
            if not odds[theirs] or effect & I_GO_OUT:
                continue
            if effect & THEY_GO_OUT:
                score = one_fewer
            elif effect & THEY_REDRAW:
                score = self._chance(
                    kept,
                    beats[kept] * dot(showdown[kept], self.draw),
                    rest - self._weights.fresh_card,
                    players,
                )
                score *= self._safety(kept, watchers)
            else:
                mine, other = (theirs, kept) if effect & TRADES else (kept, theirs)
                score = self._chance(
                    mine, beats[mine] * showdown[mine][other], rest + their_values[other], players
                )
                if effect & I_SEE and self.pile >= players and odds[other] < 1:
                    score += self._weights.knowledge * self._threat(mine, other) * max(0.0, one_fewer - score)
                if self.pile and (watching or effect & THEY_SEE):
                    score *= 1 - self._weights.exposure * self._threat(other, mine)
                if not effect & TRADES:
                    score *= safety
                if effect & MARKS and self.pile:
                    score *= 1 + self._weights.protection / (players - 1)
                if effect & BETS:
                    score += self._token * (0.5 + self.rules.ranks[other]) / players
            scores[theirs] = score + self._token if effect & EARNS else score
        return scores

    def _on_several(self, card: int, kept: int, targets: tuple[int, ...], watchers: int) -> float:
        idle = self.holding(kept, watchers)
        if self.rules.swaps[card]:  # all that it gives me is a look at the card that the other one had
            looks = self.outcomes([I_SEE] * len(self.draw), kept, targets[1], watchers)
            return dot(self.odds[targets[1]], looks)
        return idle + sum(self.against(card, kept, target, watchers) - idle for target in targets)

    def _chance(self, card: int, showdown: float, their_total: float, players: int) -> float:
        """The chance that `card` wins: by outlasting the others, in a showdown, or by putting them out."""
        fight = (1 + self._own_values[card] - their_total / (players - 1)) / players
        if self._known and self.pile >= players:
            threat = max(self._threat(card, theirs) for theirs in self._known)
            fight *= 1 + self._weights.knowledge * threat / (players - 1)
        walkover, late = self._walkover_chance / (players - 1), self._showdown_chance
        return (walkover + (1 - walkover) * (late * showdown + (1 - late) * fight)) * self._survivals[card]

    def _threat(self, held: int, victim: int) -> float:
        """The chance that a player with `held`, after drawing, can put out a known `victim` card."""
        return 1 - (1 - self.rules.knockouts[victim][held]) * (1 - self._drawn_knockouts[victim])

    def _safety(self, card: int, watchers: int) -> float:
        safety = 1.0
        if watchers and self.pile:
            for seat, odds in self.odds.items():
                if watchers >> seat & 1:
                    spared = (1 - dot(self.rules.knockouts[card], odds)) * (1 - self._drawn_knockouts[card])
                    safety *= 1 - self._weights.exposure * (1 - spared)
        return safety

    def _beats_all_but(self, target: int | None) -> PerCard:
        """For each card, its chance in a showdown with every opponent but `target`."""
        if target not in self._beats_but:
            product = [1.0] * len(self.draw)
            for seat, beats in self._beats.items():
                if seat != target:
                    product = times(product, beats)
            self._beats_but[target] = product
        return self._beats_but[target]

    def _best_after_drawing(self, kept: int) -> float:
        """The expected score of the best among `kept` and the cards about to be drawn."""
        floor, score, below = self.holding(kept), 0.0, 0.0
        drawn = min(CHANCELLOR_DRAWS, self.pile)
        for holding, p in sorted((self.holding(card), p) for card, p in enumerate(self.draw) if p):
            score += max(floor, holding) * ((below + p) ** drawn - below**drawn)
            below += p
        return score
