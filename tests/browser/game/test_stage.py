"""The stage keeps its answer until it is due. Python's clock is held, so each beat stays up."""

from loveletter.engine import CARDS
from tests.browser.game.errands import open_settings
from tests.browser.game.impressions import leaks
from tests.browser.game.points import before_the_last_move, dealt, stage, twin
from tests.browser.reader import NAMED
from tests.staging import asking, just_played, staged


def to_the_question(player):
    player.rest()
    player.stop_the_clocks(longer_than=0.4)
    player.confirm()
    player.rest()


def next_beat(player):
    player.let_pass(3)
    player.rest()


def test_a_hit_and_a_miss_are_the_same_until_the_answer(player):
    def guess_the_king(player):
        player.open_letter()
        player.pick("card.spoken", card=CARDS["guard"])
        player.pick(NAMED, name="Theo")
        player.pick(NAMED, name=player.say.card(CARDS["king"]))
        player.confirm()
        player.ready("stage.reply")
        yield "question"
        player.answer()
        player.ready("stage.again")
        yield "answer"

    player.page.emulate_media(reduced_motion="no-preference")
    hit, miss = (dealt("guard", held, "priest", "baron", players=3) for held in ("king", "prince"))
    assert leaks(player, hit, miss, guess_the_king) == [("answer", "pixels"), ("answer", "tree")]


def test_a_rounds_end_gives_nothing_away_before_the_verdict(player):
    def ends_quietly(saved):
        round_ = saved.match.round
        if not round_.over or len(round_.still_in) != 3 or saved.match.winners:
            return False
        mover = before_the_last_move(saved).addressee
        others = [hand for seat, hand in enumerate(round_.hands) if seat != mover]
        return just_played(saved, "handmaid") and (CARDS["princess"],) in others

    def end_the_round(player):
        player.open_letter()
        player.choose_move(CARDS["handmaid"])
        to_the_question(player)
        while not player.sees("stage.showdown"):
            next_beat(player)
        yield "backs"
        told.append([])
        while not player.sees("won.round"):
            told[-1].append(player.tree())
            next_beat(player)
        player.start_the_clocks()
        player.ready("deal")

    told = []
    one = before_the_last_move(ended := staged(ends_quietly))
    last = ended.match.round.moves[-1]
    other = twin(one, one.addressee, lambda round_: round_.after(last).winners != ended.match.round.winners)
    player.page.emulate_media(reduced_motion="no-preference")
    assert not leaks(player, one, other, end_the_round)
    assert len(told[0]) >= 3  # the backs, and then the cards as they turn
    assert {*told[0]} == {*told[1]}


_COUNT_TRAFFIC = """() => {
    const [send, shown] = [Worker.prototype.postMessage, window.stirrings.count];
    window.traffic = { packets: 0, frames: () => stirrings.count - shown };
    Worker.prototype.postMessage = function (...message) {
        Worker.prototype.postMessage = send;
        this.addEventListener("message", ({ data }) => (traffic.packets += ArrayBuffer.isView(data)));
        send.apply(this, message);
    };
}"""


def test_python_sends_a_move_in_a_few_messages_and_an_idle_cover_draws_nothing(player):
    def traffic():
        return player.page.evaluate("[traffic.packets, traffic.frames()]")

    player.page.emulate_media(reduced_motion="no-preference")
    stage(player, dealt("guard", "prince", "priest", "baron", players=3))
    player.open_letter()
    player.pick("card.spoken", card=CARDS["guard"])
    player.pick(NAMED, name="Theo")
    player.pick(NAMED, name=player.say.card(CARDS["king"]))
    player.rest()
    player.page.evaluate(_COUNT_TRAFFIC)
    player.confirm()
    player.answer()
    player.reach("cover")
    player.rest()
    packets, frames = traffic()
    assert 3 <= packets <= 20 and frames
    player.page.wait_for_timeout(3000)
    assert traffic() == [packets, frames]


_VOICES = """(local) => {
    const voice = (name, localService) => ({ name, lang: "en-GB", localService });
    window.speech = [];
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [voice("far", false), ...(local ? [voice("near", true)] : [])];
    speechSynthesis.speak = ({ text, voice }) => speech.push([text, voice.name]);
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
}"""


def test_only_a_local_voice_is_offered_and_it_says_the_answer_when_it_is_given(player):
    player.page.evaluate(_VOICES, False)
    open_settings(player)
    player.rest()
    assert not player.find("settings.voice")
    player.page.evaluate(_VOICES, True)
    player.press("settings.voice")
    player.close_sheets()
    stage(player, asking(dealt("guard", "king", "priest", "baron", players=3), "guard", 1, 6))
    player.ready("stage.reply")
    assert player.page.evaluate("speech") == [[player.say("settings.voice.sample"), "near"]]
    player.answer()
    player.reach("cover")
    assert player.page.evaluate("speech")[1:] == [["Right! Theo is out", "near"]]
