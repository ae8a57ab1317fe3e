"""Each rival's share of Classic rounds against Normal bots: `python -m benchmarks.rivals PLAYERS ROUNDS`.

All meet the same deals, with scores drawn at random so that the habits which depend on one show.
"""

import sys
from random import Random

from loveletter.bots import choose
from loveletter.bots.rivals import RIVALS, Rival, rival_move
from loveletter.cli.arena import interval
from loveletter.engine import Deal, Round
from loveletter.engine.editions import CLASSIC
from loveletter.engine.views import Score


def share_won(rival: Rival, players: int, number: int) -> float:
    rng, goal = Random(f"rivals/{number}"), CLASSIC.goals[players]
    round_ = Round.dealt(Deal.shuffled(CLASSIC, players, rng, number % players))
    score = Score(goal, tuple(rng.randrange(goal) for _ in range(players)))
    while round_.turn is not None and 0 in round_.still_in:
        view = round_.seat_view(round_.turn)._replace(score=score)
        dice = Random(f"{number}/{view.table.pile}")
        round_ = round_.after(choose("normal", view, dice) if view.seat else rival_move(rival, view, dice))
    return 1 / len(round_.winners) if 0 in round_.winners else 0.0


def main(players: int, rounds: int) -> None:
    for rival in RIVALS:
        wins = sum(share_won(rival, players, number) for number in range(rounds))
        low, high = interval(wins, rounds)
        print(f"{rival.id:<8}{wins / rounds:.1%} ({low:.1%} to {high:.1%})", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
