"""A player's rules of thumb: what a move is worth, as a rough chance of winning just after it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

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
from .rules import Action, Rules, Weights, dot, duels, times
from .thumb import TUNED, Thumb


@lru_cache(maxsize=16)
def _merits(rules: Rules, thumb: Thumb) -> list[float]:
    """What each card in hand adds to a player's chances in mid-round. The deck's average is 0."""
    merits = []
    for card in rules.kinds:
        effect = rules.on_miss[card][card][card] if rules.most_targets[card] else rules.on_nobody[card]
        merits.append(
            thumb.high * rules.ranks[card]
            + thumb.guessing * rules.guesses[card]
            + thumb.fatal * rules.fatal[card]
            + thumb.protecting * bool(effect & PROTECTS)
            + thumb.comparing * bool(effect & COMPARES)
            + thumb.trading * bool(effect & TRADES and not rules.swaps[card])
            + thumb.discarding * bool(effect & THEY_REDRAW)
        )
    return _centred(merits, rules)


@lru_cache(maxsize=16)
def _menaces(rules: Rules, thumb: Thumb) -> list[float]:
    """What each card in an opponent's hand takes away."""
    return _centred(
        [
            thumb.their_high * rules.ranks[card] + thumb.their_fatal * rules.fatal[card]
            for card in rules.kinds
        ],
        rules,
    )


def _centred(worths: Weights, rules: Rules) -> list[float]:
    mean = dot(worths, rules.shares)
    return [worth - mean for worth in worths]


class Judge:
    """One player's picture of the table. `watchers` has a bit for each seat that knows the card kept."""

    def __init__(
        self,
        rules: Rules,
        odds: Mapping[int, Weights],
        draw: Weights,
        pile: int,
        leads: Mapping[int, float] | None = None,
        thumb: Thumb = TUNED,
    ) -> None:
        """`odds` are the opponents' cards, `draw` is the next card, and `leads` count in a showdown."""
        self.rules, self.odds, self.draw, self.pile = rules, odds, draw, pile
        self._thumb = thumb
        self._players = len(odds) + 1
        # Winning a round also keeps a token from the others, which a card's token does not.
        self._token = len(odds) / self._players
        self._late = thumb.showdown**pile
        self._gift = thumb.caution * min(pile, 4) / 4
        self._merits = _merits(rules, thumb)
        self._duels = {seat: duels(rules, leads[seat] if leads else 0) for seat in odds}
        self._beats = {seat: [dot(row, odds[seat]) for row in self._duels[seat]] for seat in odds}
        self._menace = _menaces(rules, thumb)
        self._their_merits = {seat: dot(self._menace, odds[seat]) for seat in odds}
        self._all_merits = sum(self._their_merits.values())
        self._drawn_kills = [dot(row, draw) for row in rules.kills]
        self._known = [row.index(1) for row in odds.values() if 1 in row]
        self._beats_but: dict[int, Weights] = {}

    def worth(self, action: Action, kept: int, watchers: int) -> float:
        card, targets, guess = action
        rules = self.rules
        if not targets:
            return self.alone(card, kept, rules.on_nobody[card], watchers)
        if targets[0] not in self.odds:
            return self.alone(card, kept, rules.on_oneself[card][kept], watchers)
        if len(targets) > 1:
            return self._on_several(card, kept, targets, watchers)
        if guess >= 0:
            return self.guesses(card, kept, targets[0], watchers)[guess]
        return self.against(card, kept, targets[0], watchers)

    def holding(self, card: int, watchers: int = 0) -> float:
        chance = self._chance(card, self._beats_all_but(-1)[card], self._all_merits, self._players)
        return chance * self._safety(card, watchers)

    def redrawing(self) -> float:
        return sum(p * self.holding(card) for card, p in enumerate(self.draw) if p)

    def alone(self, card: int, kept: int, effect: int, watchers: int) -> float:
        """The worth of an effect that touches no opponent."""
        if effect & I_GO_OUT:
            return -1.0 - self.rules.fatal[card]  # below even a lost position, so that no bot gives up
        if effect & I_REDRAW:
            worth = self.redrawing()
        elif effect & I_KEEP_ONE and self.pile:
            worth = self._best_of_three(kept)
        elif effect & PROTECTS and self.pile:
            worth = self.holding(kept)
            worth += min(worth * self._thumb.protection, (1 - worth) / 2)  # never as good as a sure win
        else:
            worth = self.holding(kept, watchers)
        rules = self.rules
        tokens = bool(effect & EARNS) + 0.6 * rules.insures[card] + bool(effect & EARNS_IF_ALONE) * worth / 2
        return worth * (1 + self._late * rules.bonus[card] / 2) + tokens * self._token

    def against(self, card: int, kept: int, target: int, watchers: int) -> float:
        """The worth of a card played on one opponent, with the best guess if it takes one."""
        if self.rules.guesses[card]:
            return max(self.guesses(card, kept, target, watchers).values())
        return dot(self.odds[target], self.outcomes(self.rules.on_miss[card][kept], kept, target, watchers))

    def guesses(self, card: int, kept: int, target: int, watchers: int) -> dict[int, float]:
        rules, odds = self.rules, self.odds[target]
        missed = self.outcomes(rules.on_miss[card][kept], kept, target, watchers)
        hit = self.outcomes(rules.on_hit[card][kept], kept, target, watchers)
        worths = dict.fromkeys(rules.edition.guesses, dot(odds, missed))
        for theirs, value in rules.nameable:
            # The small extra makes a likely guess better than a hopeless one even when neither matters.
            worths[value] += odds[theirs] * (hit[theirs] - missed[theirs] + 0.01)
        return worths

    def outcomes(self, effects: Sequence[int], kept: int, target: int, watchers: int) -> list[float]:
        """For each card that `target` may hold, the worth of the effect that it would meet."""
        players, merits, odds = self._players, self._menace, self.odds[target]
        beats, duel = self._beats_all_but(target), self._duels[target]
        rest = self._all_merits - self._their_merits[target]
        watching, safety = watchers >> target & 1, self._safety(kept, watchers & ~(1 << target))
        one_fewer = self._chance(kept, beats[kept], rest, players - 1) * safety if players > 2 else 1.0
        worths = [0.0] * len(effects)
        for theirs, effect in enumerate(effects):
            if not odds[theirs] or effect & I_GO_OUT:
                continue
            if effect & THEY_GO_OUT:
                worth = one_fewer
            elif effect & THEY_REDRAW:
                worth = self._chance(
                    kept, beats[kept] * dot(duel[kept], self.draw), rest - self._thumb.fresh_card, players
                )
                worth *= self._safety(kept, watchers)
            else:
                mine, other = (theirs, kept) if effect & TRADES else (kept, theirs)
                worth = self._chance(mine, beats[mine] * duel[mine][other], rest + merits[other], players)
                if effect & I_SEE and self.pile >= players and odds[other] < 1:
                    worth += self._thumb.knowledge * self._threat(mine, other) * max(0.0, one_fewer - worth)
                if self.pile and (watching or effect & THEY_SEE):
                    worth *= 1 - self._thumb.exposure * self._threat(other, mine)
                if not effect & TRADES:
                    worth *= safety
                if effect & MARKS and self.pile:
                    worth *= 1 + self._thumb.protection / (players - 1)
                if effect & BETS:
                    worth += self._token * (0.5 + self.rules.ranks[other]) / players
            worths[theirs] = worth + self._token if effect & EARNS else worth
        return worths

    def _on_several(self, card: int, kept: int, targets: tuple[int, ...], watchers: int) -> float:
        idle = self.holding(kept, watchers)
        if self.rules.swaps[card]:  # all that it gives me is a look at the card that the other one had
            looks = self.outcomes([I_SEE] * len(self.draw), kept, targets[1], watchers)
            return dot(self.odds[targets[1]], looks)
        return idle + sum(self.against(card, kept, target, watchers) - idle for target in targets)

    def _chance(self, card: int, showdown: float, their_merits: float, players: int) -> float:
        fight = (1 + self._merits[card] - their_merits / (players - 1)) / players
        if self._known and self.pile >= players:
            fight *= 1 + self._thumb.knowledge * max(self._threat(card, theirs) for theirs in self._known) / (
                players - 1
            )
        gift = self._gift / (players - 1)
        return gift + (1 - gift) * (self._late * showdown + (1 - self._late) * fight)

    def _threat(self, held: int, victim: int) -> float:
        """The chance that a player with `held`, after drawing, can put out a known `victim` card."""
        return 1 - (1 - self.rules.kills[victim][held]) * (1 - self._drawn_kills[victim])

    def _safety(self, card: int, watchers: int) -> float:
        safety = 1.0
        if watchers and self.pile:
            for seat, odds in self.odds.items():
                if watchers >> seat & 1:
                    spared = (1 - dot(self.rules.kills[card], odds)) * (1 - self._drawn_kills[card])
                    safety *= 1 - self._thumb.exposure * (1 - spared)
        return safety

    def _beats_all_but(self, target: int) -> Weights:
        if target not in self._beats_but:
            product = [1.0] * len(self.draw)
            for seat, beats in self._beats.items():
                if seat != target:
                    product = times(product, beats)
            self._beats_but[target] = product
        return self._beats_but[target]

    def _best_of_three(self, kept: int) -> float:
        floor, worth, below = self.holding(kept), 0.0, 0.0
        drawn = min(2, self.pile)
        for holding, p in sorted((self.holding(card), p) for card, p in enumerate(self.draw) if p):
            worth += max(floor, holding) * ((below + p) ** drawn - below**drawn)
            below += p
        return worth
