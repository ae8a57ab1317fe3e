import pytest

from loveletter.engine import IllegalMove, replay
from tests.engine.recorded import recorded


def assert_reproduced(record):
    if "refused" in record:
        with pytest.raises(IllegalMove) as refused:
            replay(record)
        assert refused.value.place == {"move": record["refused"]}
        return
    rounds = replay(record)
    steps = [
        {
            "turn": round_.turn,
            "hands": [sorted(card.name for card in hand) for hand in round_.hands],
            "pile": len(round_.pile),
            "legal": len(round_.legal_moves),
        }
        for round_ in rounds[1:]
    ]
    assert steps == record["steps"]
    assert list(rounds[-1].winners) == record["winners"]
    assert list(rounds[-1].tokens) == record["tokens"]


@pytest.mark.parametrize("case", [*recorded("cases"), *recorded("original")], ids=lambda case: case["name"])
def test_a_named_case_is_reproduced(case):
    assert_reproduced(case)


@pytest.mark.parametrize(("name", "count"), [("classic", 150), ("2019", 150), ("premium", 80)])
def test_every_recorded_round_is_reproduced(name, count):
    records = recorded(name)
    assert len(records) == count
    for record in records:
        assert_reproduced(record)
