"""A database that cannot be opened."""

import pytest

ASK = """({ readTexts, writeTexts }) => {
    window.outcomes = Promise.allSettled([readTexts(["a"]), writeTexts({ a: "1" }, {})]);
}"""
REASONS = "outcomes.then((all) => all.map(({ reason }) => reason?.message))"


@pytest.mark.parametrize(
    ("opening", "reason"),
    [("throw new DOMException('no', 'SecurityError')", "no"), ("return {}", "the database does not open")],
    ids=["refused", "silent"],
)
def test_reading_and_writing_fail_and_do_not_hang(bare, opening, reason):
    bare.page.add_init_script(f"indexedDB.open = () => {{ {opening} }}")
    # The page's patience runs out at once.
    bare.page.add_init_script("{ const wait = setTimeout; setTimeout = (then) => wait(then); }")
    bare.script("storage.js").evaluate(ASK)
    assert bare.page.evaluate(REASONS) == [reason, reason]
