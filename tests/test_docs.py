import doctest
import json
import re
from pathlib import Path

import pytest

from loveletter.cli import main
from loveletter.engine import CARDS, EDITIONS
from loveletter.text.words import words_for

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_library_examples_run():
    failed, attempted = doctest.testfile(
        str(ROOT / "docs/interface.md"), module_relative=False, encoding="utf-8"
    )
    assert attempted > 10
    assert failed == 0


def test_the_example_record_replays_as_shown(tmp_path, capsys):
    record, result = re.findall(r"```json\n(.*?)```", (ROOT / "docs/interface.md").read_text("utf-8"), re.S)
    (tmp_path / "round.jsonl").write_text(record, "utf-8")
    assert main(["replay", str(tmp_path / "round.jsonl"), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == json.loads(result)


@pytest.mark.parametrize("card", [card for card in CARDS.values() if not card.falls_at], ids=repr)
def test_the_table_of_cards_is_the_editions(card):
    editions = (EDITIONS[name] for name in ("classic", "2019", "premium"))
    cells = [f" {e.values[card]}×{e.deck.count(card)} " if card in e.values else " " for e in editions]
    row = f"| {words_for('en').card(card)} {words_for('zh-TW').card(card)} |{'|'.join(cells)}|"
    assert row in (ROOT / "docs/rules.md").read_text("utf-8")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r'(?:\]\(|src=")([^)"#]+)', page.read_text("utf-8"))
    assert [t for t in targets if "://" not in t and not (page.parent / t).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_manual_stays_short_enough_to_read():
    assert sum(len(page.read_text("utf-8").split()) for page in PAGES) <= 11_000
