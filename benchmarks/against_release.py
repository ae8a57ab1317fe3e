"""Hard against the latest release's Hard: `python -m benchmarks.against_release PLAYERS DEALS [SEED]`.

The release is taken from the repository's history and asked through its own `suggest`. Each Classic deal is
played once with today's Hard in each seat, which cancels much of the luck of the cards.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from loveletter.bots import choose
from loveletter.engine import Deal, Move, Round, to_record
from loveletter.engine.editions import CLASSIC
from loveletter.formats.record import read_move
from tests.browser.releases import RELEASES

ROOT = Path(__file__).parent.parent
BATCH = 250
"""Deals between two reports."""


def unpack(folder: str) -> None:
    archive = subprocess.check_output(["git", "archive", RELEASES[-1], "loveletter", "assets"], cwd=ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)


def suggestions(folder: str, rounds: list[Round]) -> dict[Round, Move]:
    """Run in its own folder, `-m` finds the release before anything that is installed."""
    command = [sys.executable, "-m", "loveletter", "suggest", "-", "--bot", "hard"]
    records = "\n".join(json.dumps(to_record(round_)) for round_ in rounds)
    lines = subprocess.check_output(command, input=records, cwd=folder, encoding="utf-8").splitlines()
    return {round_: read_move(json.loads(line), CLASSIC) for round_, line in zip(rounds, lines, strict=True)}


def shares_won(folder: str, deals: list[Deal], rng: Random) -> list[float]:
    """For each deal, the mean over its seats."""
    games = {(deal, seat): Round.dealt(deal) for deal in deals for seat in range(deal.players)}
    answers: dict[Round, Move] = {}
    while True:
        waiting: dict[Round, None] = {}
        for (deal, seat), round_ in games.items():
            while not round_.over and seat in round_.still_in:
                if round_.turn == seat:
                    round_ = round_.after(choose("hard", round_.seat_view(seat), rng))
                elif round_ in answers:
                    round_ = round_.after(answers[round_])
                else:
                    waiting[round_] = None
                    break
            games[deal, seat] = round_
        if not waiting:
            return [fmean(_share(games[deal, seat], seat) for seat in range(deal.players)) for deal in deals]
        answers |= suggestions(folder, list(waiting))


def _share(round_: Round, seat: int) -> float:
    return 1 / len(round_.winners) if seat in round_.winners else 0.0


def main(players: int, deals: int, seed: int = 0) -> None:
    shuffler, rng = Random(f"against the release/{seed}"), Random(seed)
    shares: list[float] = []
    target = f" (target {1 / players:.0%} or more)"
    with tempfile.TemporaryDirectory() as folder:
        unpack(folder)
        while (left := deals - len(shares)) > 0:
            batch = [Deal.shuffled(CLASSIC, players, shuffler) for _ in range(min(BATCH, left))]
            shares += shares_won(folder, batch, rng)
            margin = 1.96 * stdev(shares) / len(shares) ** 0.5
            print(
                f"{fmean(shares):.1%} ±{100 * margin:.1f} of {players * len(shares):,} rounds{target}",
                flush=True,
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
