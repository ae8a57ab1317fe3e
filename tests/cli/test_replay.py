import json
import subprocess
import sys
from random import Random

import pytest

from loveletter.cli import main
from loveletter.engine import CARDS, EDITIONS, to_record
from loveletter.formats.documents import MEGABYTE
from tests.engine.arrange import BARON, GUARD, KING, PRIEST, TABLES, arranged, play, random_round
from tests.engine.eyes import check_secrecy, redealt
from tests.engine.forms import FORMS, lines, respelled
from tests.engine.recorded import FILES, FOLDER, recorded

PEEK = to_record(arranged([[PRIEST, GUARD], [BARON], [KING]]).after(play(PRIEST, 2)))
WON = to_record(arranged([[GUARD, PRIEST], [KING]]).after(play(GUARD, 1, guess=KING)))


@pytest.fixture
def run(tmp_path, capsys):
    """Runs the command on a file of these records or bytes, for its status, its output and its errors."""

    def run(content, *options):
        path = tmp_path / "rounds.jsonl"
        path.write_bytes(content if isinstance(content, bytes) else lines(content).encode())
        return main(["replay", str(path), *options]), *capsys.readouterr()

    return run


def parsed(output):
    return [json.loads(line) for line in output.splitlines()]


@pytest.mark.parametrize("name", FILES)
def test_json_gives_the_recorded_results(name, run):
    records = recorded(name)
    status, output, errors = run((FOLDER / f"{name}.jsonl").read_bytes(), "--json")
    for record, line in zip(records, parsed(output), strict=True):
        if "refused" in record:
            assert line == {"error": line["error"], "move": record["refused"]}
            assert " " in line["error"] and not set(line["error"]) & set("{_}")
        else:
            assert line == {field: record[field] for field in ("steps", "winners", "tokens")}
    assert (status, errors) == (int(any("refused" in record for record in records)), "")


def test_a_round_with_no_moves_has_no_steps(run):
    assert parsed(run([PEEK | {"moves": []}], "--json")[1]) == [
        {"steps": [], "winners": [], "tokens": [0, 0, 0]}
    ]


def test_bad_rounds_get_a_line_each_the_others_still_run_and_the_status_is_one(run):
    illegal, malformed = PEEK | {"moves": [{"card": "king", "target": 1}]}, PEEK | {"players": 9}
    status, output, _ = run((lines([illegal, malformed]) + '{"deck": [\n' + lines([WON])).encode(), "--json")
    found = parsed(output)
    assert [list(line) for line in found] == [
        ["error", "move"],
        ["error"],
        ["error"],
        ["steps", "winners", "tokens"],
    ]
    assert "line 3" in found[2]["error"].lower()
    assert status == 1


@pytest.mark.parametrize("form", FORMS)
def test_a_file_is_read_as_people_save_it(form, run):
    assert run(FORMS[form]([PEEK, WON]), "--json") == (0, run([PEEK, WON], "--json")[1], "")


def test_cards_may_be_named_in_chinese(run):
    names = "衛兵 神父 男爵 侍女 王子 國王 伯爵夫人 公主 間諜 大臣"
    names += " 刺客 弄臣 紅衣主教 男爵夫人 諂媚者 伯爵 治安官 太后 主教"
    chinese = dict(zip(CARDS, names.split(), strict=False))
    records = [to_record(random_round(edition, players, Random(0))[-1]) for edition, players in TABLES]
    translated = respelled(records, lambda word: chinese.get(word, word))
    assert run(translated, "--json") == (0, run(records, "--json")[1], "")


@pytest.mark.parametrize(
    "content",
    [b"", b" \n", b"\x89PNG\r\n\0\0", b"[" * 100_000, b" " * (64 * MEGABYTE + 1)],
    ids=["empty", "blank", "a picture", "too deep", "too large"],
)
def test_a_file_with_no_round_to_read_is_one_error(content, run):
    status, output, _ = run(content, "--json")
    assert (status, [list(line) for line in parsed(output)]) == (1, [["error"]])


def test_a_missing_file_is_named(tmp_path, capsys):
    assert main(["replay", str(tmp_path / "nowhere.jsonl")]) == 1
    assert "nowhere.jsonl" in capsys.readouterr().err


def test_a_dash_reads_standard_input(run):
    command = [sys.executable, "-m", "loveletter", "replay", "--json", "-"]
    data = FORMS["UTF-16"]([WON, {}])
    done = subprocess.run(command, input=data, capture_output=True, cwd=FOLDER.parents[2], check=False)
    assert (done.returncode, done.stderr) == (1, b"")
    assert parsed(done.stdout.decode()) == parsed(run(data, "--json")[1])


def test_a_seat_gets_its_view_before_the_first_move_and_after_each(run):
    ((first, second),) = [line["views"] for line in parsed(run([PEEK], "--json", "--seat", "0")[1])]
    assert (first["hand"], second["hand"]) == (["priest", "guard"], ["guard"])
    assert {"card": "priest", "target": 2} in first["legal_moves"]
    assert "king" in json.dumps(second["events"])


def test_a_view_prints_every_field_of_its_events(run):
    (line,) = parsed(run([PEEK], "--json", "--seat", "0")[1])
    view = line["views"][-1]
    assert {"type": "Saw", "seat": 0, "target": 2, "card": "king"} in view["events"]
    assert {"type": "Saw", "seat": 0, "target": 2, "card": None} in view["table"]["events"]
    assert {"type": "Played", "seat": 0, "play": {"card": "priest", "target": 2}} in view["events"]


def test_the_table_gets_the_public_view(run):
    (table,) = parsed(run([PEEK], "--json", "--seat", "table")[1])
    (seat,) = parsed(run([PEEK], "--json", "--seat", "1")[1])
    assert table == {"views": [view["table"] for view in seat["views"]]}


@pytest.mark.parametrize("options", [["--json"], []], ids=["json", "sentences"])
@pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
def test_rounds_that_differ_only_in_what_a_seat_cannot_know_print_the_same_bytes(edition, options, run):
    rng = Random(0)
    for seat in (0, 1, None):
        pairs = []
        while len(pairs) < 5:
            rounds = random_round(edition, max(edition.goals), rng)
            pair = check_secrecy(seat, rounds, redealt(rounds, rng))
            if pair and len(pair[0].moves) > 2 and pair[0].hands != pair[1].hands:
                pairs.append(pair)
        one, other = (
            run(list(map(to_record, side)), *options, "--seat", "table" if seat is None else str(seat))
            for side in zip(*pairs, strict=True)
        )
        assert one == other and one[0] == 0


def test_a_seat_that_a_round_lacks_is_an_error_for_that_round_alone(run):
    status, output, _ = run([WON, PEEK], "--json", "--seat", "2")
    assert (status, [list(line) for line in parsed(output)]) == (1, [["error"], ["views"]])


@pytest.mark.parametrize("seat", ["-1", "first"])
def test_a_seat_is_a_number_or_the_table(seat, run):
    with pytest.raises(SystemExit) as stopped:
        run([PEEK], "--seat", seat)
    assert stopped.value.code == 2


def test_sentences_tell_the_public_story_and_a_seat_adds_its_secrets(run):
    status, public, errors = run([PEEK])
    assert (status, errors) == (0, "")
    assert "Priest" in public and "King" not in public
    assert "King" in run([PEEK], "--seat", "0")[1]
    assert "King" not in run([PEEK], "--seat", "1")[1]


@pytest.mark.parametrize("language", ["en", "zh-TW"])
def test_every_named_case_can_be_told_and_refusals_go_to_standard_error(language, run):
    records = recorded("cases")
    status, output, errors = run(records, "--language", language)
    refusals = sum("refused" in record for record in records)
    assert (status, len(errors.splitlines()), output.count("\n\n")) == (1, refusals, len(records) - refusals)
    assert "{" not in output + errors
