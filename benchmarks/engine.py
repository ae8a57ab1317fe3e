"""Random four-player Classic rounds a second, shuffled, dealt and with every move checked.

A machine's speed varies by the minute, so the measure is the ratio to the latest release in the same run.
"""

import argparse
import io
import platform
import statistics
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from tests.browser.releases import RELEASES

ROOT = Path(__file__).parent.parent
ROUNDS, RUNS, TARGET_RATIO = 5_000, 9, 0.95

# Only the public interface, so that it runs on any release. The first pass fills the engine's caches.
TIMED = """
import sys, time
from random import Random
sys.path.insert(0, sys.argv[1])
from loveletter.engine import EDITIONS, Deal, Round

rounds, rng, edition = int(sys.argv[2]), Random(int(sys.argv[3])), EDITIONS["classic"]
for _ in range(2):
    began = time.process_time()
    for _ in range(rounds):
        round_ = Round.dealt(Deal.shuffled(edition, 4, rng))
        while round_.legal_moves:
            round_ = round_.after(rng.choice(round_.legal_moves))
print(rounds / (time.process_time() - began))
"""


def rounds_a_second(source: Path, seed: int) -> float:
    """By CPU time, in a process that can find no copy of the package but the one in `source`."""
    command = [sys.executable, "-I", "-S", "-c", TIMED, str(source), str(ROUNDS), str(seed)]
    return float(subprocess.check_output(command))


def unpack(commit: str, folder: Path) -> bool:
    """False where there is no git, or the clone lacks the commit."""
    try:
        archive = subprocess.check_output(["git", "archive", "--format=zip", commit, "loveletter"], cwd=ROOT)
    except (OSError, subprocess.CalledProcessError):
        return False
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    return True


def report(name: str, speeds: list[float]) -> None:
    print(
        f"{name}: {statistics.median(speeds):,.0f} rounds a second; median of {RUNS} runs"
        f" from {min(speeds):,.0f} to {max(speeds):,.0f}, Python {platform.python_version()}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", default=RELEASES[-1], metavar="COMMIT", help="default: %(default)s")
    commit = parser.parse_args().against
    with tempfile.TemporaryDirectory() as folder:
        if not unpack(commit, Path(folder)):
            report("Engine", [rounds_a_second(ROOT, seed) for seed in range(RUNS)])
            print(f"No comparison: git could not give {commit}.")
            return
        ours, theirs = [], []
        for seed in range(RUNS):
            ours.append(rounds_a_second(ROOT, seed))
            theirs.append(rounds_a_second(Path(folder), seed))
    report("Engine", ours)
    report(f"Engine at {commit}", theirs)
    ratios = [now / then for now, then in zip(ours, theirs, strict=True)]
    print(
        f"Ratio: {statistics.median(ratios):.2f} (target {TARGET_RATIO} or more),"
        f" from {min(ratios):.2f} to {max(ratios):.2f}"
    )


if __name__ == "__main__":
    main()
