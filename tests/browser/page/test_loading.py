"""The loading screen's words."""

from loveletter.text.words import words_for
from tests.text.devices import DEVICES

# What would be said after each of the samples, which are pairs of seconds and bytes.
SAID = """({ estimator, sayTimeLeft }, samples) => {
    const left = estimator(1000);
    return samples.map(([seconds, bytes]) => sayTimeLeft(loadingScreen.words, left(1000 * seconds, bytes)));
}"""


def test_it_chooses_a_language_as_the_app_does(bare):
    page = bare.page
    page.add_init_script(
        "Object.defineProperty(navigator, 'languages', { value: location.search.slice(1).split(',') })"
    )
    for wanted, spoken in DEVICES:
        bare.load(f"?{','.join(wanted)}")
        assert page.locator("html").get_attribute("lang") == spoken, wanted
        assert page.locator("#loading .title").inner_text() == words_for(spoken)("loading.title")


def test_the_time_left_follows_the_latest_speed_in_round_numbers(bare):
    samples = [(0, 0), (1, 5), (4, 20), (20, 340), (40, 740), (60, 950), (80, 950), (90, 990)]
    assert bare.script("time-left.js").evaluate(SAID, samples) == [
        *["Sealing the letters…"] * 2,  # too soon to tell
        "About 3 minutes left",
        "About 40 seconds left",
        "About 15 seconds left",
        "About 5 seconds left",
        *["Sealing the letters…"] * 2,  # stalled, and nearly done
    ]
