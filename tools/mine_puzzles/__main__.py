"""`python -m tools.mine_puzzles` rewrites the list, and so changes every day's puzzles, past ones too."""

from collections import Counter
from collections.abc import Callable
from multiprocessing import Pool
from pathlib import Path
from random import Random

from tqdm import tqdm

from loveletter.puzzles import daily

from .mining import Find, mined

DAYS, ROUNDS = 366, 100_000


def varied(finds: list[Find], fits: Callable[[Find], bool]) -> list[Find]:
    """Takes a year's out of `finds`, from each kind in turn."""
    met, turns = Counter[str](), {}
    for find in sorted(filter(fits, finds), key=lambda find: -find.grade):
        turns[find] = met[find.kind]
        met[find.kind] += 1
    chosen = sorted(turns, key=turns.__getitem__)[:DAYS]
    assert len(chosen) == DAYS, "mine more rounds"
    taken = set(chosen)
    finds[:] = [find for find in finds if find not in taken]
    return Random(0).sample(chosen, DAYS)


def year(finds: list[Find]) -> list[str]:
    hard = varied(finds, lambda find: find.clues > 0 and find.grade >= 2)
    medium = varied(finds, lambda find: find.clues == find.grade == 1)
    easy = varied(finds, lambda find: find.grade <= 1)
    lines = []
    for last in hard:
        day = [last]
        for pool in (medium, easy):
            met = {feature for find in day for feature in find.features}
            day.insert(0, pool.pop(next((at for at, one in enumerate(pool) if not one.features & met), 0)))
        lines += [find.line for find in day]
    return lines


def main() -> None:
    with Pool() as pool:
        found = tqdm(pool.imap(mined, range(ROUNDS), 100), total=ROUNDS, disable=None)
        finds = [find for of_a_round in found for find in of_a_round]
    Path(daily.__file__).with_name(daily.FILE).write_text("\n".join(year(finds)) + "\n", "ascii")


if __name__ == "__main__":
    main()
