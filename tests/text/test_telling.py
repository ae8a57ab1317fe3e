"""Whatever can happen in a round can be told, and the public side tells no secret."""

from random import Random

import pytest

from loveletter.bots.outlook import Outlook
from loveletter.bots.reasons import reason_for
from loveletter.engine import EDITIONS, Card, Keep, Redraw, Round
from loveletter.engine.events import Played, by_move
from loveletter.engine.notes import notes
from loveletter.text.advice import because, offer
from loveletter.text.log import Narrator
from loveletter.text.notes import note_sentences
from loveletter.text.phrase import Name
from loveletter.text.words import LANGUAGES, words_for
from tests.engine.arrange import (
    ASSASSIN,
    BARON,
    BARONESS,
    BISHOP,
    CARDINAL,
    CHANCELLOR,
    CLASSIC,
    COUNT,
    DOWAGER_QUEEN,
    GUARD,
    HANDMAID,
    KING,
    PRIEST,
    PRINCE,
    PRINCESS,
    after,
    arranged,
    play,
    random_round,
)
from tests.staging import NAMES

each_edition = pytest.mark.parametrize("edition", EDITIONS.values(), ids=EDITIONS)
each_language = pytest.mark.parametrize("language", LANGUAGES)


def narrator(edition, language="en", names=NAMES):
    words = words_for(language)
    return Narrator(words.of(edition), words.names(names), edition)


def many_rounds(edition, count):
    rng = Random(0)
    return (random_round(edition, rng.choice(list(edition.goals)), rng) for _ in range(count))


def sentences(rounds, told, rng):
    for round_ in rng.sample(rounds[:-1], min(3, len(rounds) - 1)):
        view = round_.seat_view(round_.turn)
        moves = rng.sample(view.legal_moves, min(6, len(view.legal_moves)))
        yield from (offer(move, view.seat, told) for move in moves)
        reasons = (reason_for(Outlook(view), move) for move in moves[:2])
        yield from (because(reason, told) for reason in reasons if reason)
        for seat in (view.seat, rng.randrange(round_.deal.players)):
            yield from note_sentences(notes(round_.seat_view(seat)), told)
    end = rounds[-1]
    for seat in range(end.deal.players):
        entries = told.log(end.seat_view(seat).events, [(0, seat)], seat)
        assert len(entries) == len(end.steps) + 1
        yield from (entry.public for entry in entries)
        yield from (entry.secret for entry in entries if entry.secret)
    yield told.why(end.table_view())
    yield from (told.headline(end.winners, of) for of in ("round", "match"))


@each_edition
@each_language
def test_every_event_move_note_and_ending_has_a_whole_sentence(edition, language):
    told, rng = narrator(edition, language), Random(0)
    for rounds in many_rounds(edition, 30):
        for sentence in sentences(rounds, told, rng):
            assert sentence and not any(left in sentence for left in ("{", "}", "None", "  "))
            assert sentence == "".join(text for text, _ in sentence.parts)


@each_edition
@each_language
def test_public_sentences_name_only_cards_that_the_table_saw_even_when_told_every_secret(edition, language):
    told = narrator(edition, language)
    for rounds in many_rounds(edition, 25):
        end = rounds[-1]
        entries = told.log(end.events)
        assert entries == told.log(end.table_view().events)
        for made, (entry, move) in enumerate(zip(entries, end.steps, strict=True), 1):
            now = Round.stepped(end.deal, end.steps[:made])
            seen = {card for row in now.discards for card in row}
            seen |= set(edition.valued(getattr(move, "guess", None)))
            assert {mark for _, mark in entry.public.parts if isinstance(mark, Card)} <= seen
            assert not entry.secret


@each_edition
@each_language
def test_the_button_and_the_log_name_whoever_a_card_chooses(edition, language):
    told = narrator(edition, language)
    for end in (rounds[-1] for rounds in many_rounds(edition, 25)):
        for (first, *_), entry in zip(by_move(end.events), told.log(end.events), strict=True):
            if isinstance(first, Played):
                chosen = {told.names[seat] for seat in first.play.targets if seat != first.seat}
                for sentence in (offer(first.play, first.seat, told), entry.public):
                    assert chosen <= {meaning for _, meaning in sentence.parts}, sentence


@each_language
def test_braces_and_markup_in_a_name_stay_text(language):
    names = ("{card}", "<b>%s</b> {0}}")
    round_ = after(arranged([[PRIEST, GUARD], [KING]]), play(PRIEST, 1))
    (entry,) = narrator(CLASSIC, language, names).log(round_.events)
    assert tuple(text for text, mark in entry.public.parts if isinstance(mark, Name)) == names


PRIVATE_SIDES = {
    "Priest": (
        arranged([[PRIEST, GUARD], [KING], [BARON]]),
        [play(PRIEST, 1)],
        {0: "You saw Theo’s King.", 1: "Mei saw your King."},
    ),
    "Baron": (
        arranged([[BARON, KING], [PRIEST], [GUARD]]),
        [play(BARON, 1)],
        {0: "Your King met Theo’s Priest.", 1: "Your Priest met Mei’s King."},
    ),
    "King": (
        arranged([[KING, GUARD], [PRINCESS], [BARON]]),
        [play(KING, 1)],
        {
            0: "You gave Theo the Guard and got the Princess.",
            1: "You gave Mei the Princess and got the Guard.",
        },
    ),
    "Prince": (
        arranged([[PRINCE, GUARD], [PRIEST], [BARON]], draws=[KING]),
        [play(PRINCE, 1)],
        {1: "You drew the King."},
    ),
    "Guard": (arranged([[GUARD, PRIEST], [KING], [BARON]]), [play(GUARD, 1, guess=BARON)], {}),
    "Chancellor": (
        arranged([[CHANCELLOR, GUARD], [PRIEST]], draws=[KING, BARON]),
        [play(CHANCELLOR), Keep(KING, (GUARD, BARON))],
        {0: "You kept the King; under the pile went the Guard, then the Baron."},
    ),
    "Cardinal": (
        arranged([[CARDINAL, GUARD], [KING], [BARON]]),
        [play(CARDINAL, 1, 2, look=2)],
        {
            0: "You saw Ada’s King.",
            1: "You gave Ada the King and got the Baron.",
            2: "You gave Theo the Baron and got the King. Mei saw your King.",
        },
    ),
    "Baroness": (
        arranged([[BARONESS, GUARD], [KING], [BARON]]),
        [play(BARONESS, 1, 2)],
        {0: "You saw Theo’s King. You saw Ada’s Baron.", 1: "Mei saw your King.", 2: "Mei saw your Baron."},
    ),
    "Dowager Queen": (
        arranged([[DOWAGER_QUEEN, GUARD], [KING]]),
        [play(DOWAGER_QUEEN, 1)],
        {0: "Your Guard met Theo’s King.", 1: "Your King met Mei’s Guard."},
    ),
    "Assassin": (
        arranged([[GUARD, PRIEST], [ASSASSIN]], draws=[KING]),
        [play(GUARD, 1, guess=2)],
        {1: "You drew the King."},
    ),
    "Bishop": (
        arranged([[BISHOP, GUARD], [PRIEST]], draws=[KING]),
        [play(BISHOP, 1, guess=2), Redraw(True)],
        {1: "You drew the King."},
    ),
}


@pytest.mark.parametrize("case", PRIVATE_SIDES)
def test_the_private_side_of_a_move_is_told_to_those_it_touched_and_nobody_else(case):
    round_, moves, expected = PRIVATE_SIDES[case]
    round_, told = after(round_, *moves), narrator(round_.deal.edition)
    last = {seat: by_move(round_.seat_view(seat).events)[-1] for seat in range(round_.deal.players)}
    assert {seat: secret for seat in last if (secret := told.secrets(last[seat], seat))} == expected


OUT = [[], [], []]


@pytest.mark.parametrize(
    ("round_", "why"),
    [
        (arranged([[HANDMAID, KING], [PRIEST]], pile=[]), "The King is the highest card"),
        (arranged([[HANDMAID, PRIEST], [PRIEST]], pile=[]), "Discards decide: Mei 4, Theo 0"),
        (
            arranged([[HANDMAID, PRIEST], [PRIEST]], pile=[], discards=[[], [HANDMAID]]),
            "tie at 2. Their discards tie too: Mei 4, Theo 4",
        ),
        (
            arranged([[HANDMAID, PRINCE], [PRINCE], *OUT], pile=[], discards=[[COUNT]]),
            "Count adds 1 to the Prince. That makes 6",
        ),
        (arranged([[HANDMAID, BISHOP], [PRINCESS], *OUT], pile=[]), "Bishop cannot win against the Princess"),
    ],
    ids=["highest card", "discards", "tie", "Count", "Bishop"],
)
def test_a_showdown_says_why_the_winner_won(round_, why):
    table = round_.after(play(HANDMAID)).table_view()
    assert why in narrator(table.edition).why(table)
    assert all(narrator(table.edition, language).why(table) for language in LANGUAGES)
