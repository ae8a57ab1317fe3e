"""The recorded rounds of tests/data/rounds."""

import json
from pathlib import Path

FOLDER = Path(__file__).parents[1] / "data" / "rounds"
FILES = ["classic", "2019", "premium", "cases", "original"]


def recorded(name):
    return [json.loads(line) for line in (FOLDER / f"{name}.jsonl").read_text("utf-8").splitlines()]
