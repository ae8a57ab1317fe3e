"""Points of a match that several tests begin from, and the way to and from the app's save."""

from itertools import count
from random import Random

from loveletter.engine import CARDS, EDITIONS, Deal, LoveLetterError, Match
from loveletter.table.people.players import Players
from loveletter.table.saved_match import SavedMatch
from loveletter.table.seat import Seat
from loveletter.table.storage import document
from loveletter.table.storage.match_file import read_file
from loveletter.table.storage.saves import FRIENDS
from loveletter.text.card_names import card_names
from loveletter.text.words import default_names
from tests.soak import SOAK
from tests.staging import NAMES, can_play, just_played, staged

READER = document.Reader(card_names, default_names)
_STAGED = count()


def stage(player, saved):
    """As a match that the app has not met, so that nothing of an earlier test carries over."""
    saved = saved._replace(id=f"staged-{next(_STAGED)}")
    player.take_up(document.write(saved))
    return saved


def stored_match(player, slot=FRIENDS):
    """The match in the device's storage."""
    text = player.stored(slot.match)
    return text and READER.saved(text)


def matches_in(data):
    """Of an exported file."""
    found = (read for _, read, _ in read_file(data, len(data), READER))
    return [read for read in found if not isinstance(read, Players)]


def moves(saved):
    return saved.match.round.moves


def turn_with(card, names=NAMES[:4], **setup):
    """A few moves into a round, with everyone in and nobody protected or marked, and `card` to play."""

    def wanted(saved):
        round_ = saved.match.round
        open_table = len(round_.still_in) == len(names) and not round_.protected and round_.mark is None
        return can_play(saved, card) and open_table and len(round_.moves) >= 2

    return staged(wanted, names, **setup)


def unread(card, names=NAMES[:4]):
    return staged(lambda s: s.unread is not None and just_played(s, card) and len(moves(s)) > 2, names)


def round_end():
    return staged(lambda s: s.match.round.over and not s.match.winners)


def skip_to_the_last_turns(player):
    """Swaps a new match for the same people's, with a result to read and at most one card left to draw.

    Under `make soak` the match is left to be played whole.
    """

    def nearly_over(saved):
        first, *later = saved.match.rounds
        return not (later or first.over) and saved.unread is not None and len(first.pile) <= 1

    begun = stored_match(player)
    if not SOAK:
        match = begun.match
        late = staged(nearly_over, NAMES[: len(begun.seats)], match.edition.name, goal=match.goal)
        stage(player, late._replace(seats=begun.seats))


def history_file(numbers):
    """An export of short finished matches, one for each number."""
    won = staged(lambda saved: saved.concluded, NAMES[:2], goal=1)
    text = document.write(won._replace(id="NUMBER", unfiled=False))
    return "".join(text.replace("NUMBER", f"{number:016x}") + "\n" for number in numbers).encode()


def before_the_last_move(saved):
    round_ = saved.match.round
    earlier = round_.dealt(round_.deal)
    for move in round_.moves[:-1]:
        earlier = earlier.after(move)
    return saved._replace(match=saved.match._replace(rounds=(*saved.match.rounds[:-1], earlier)))


def dealt(*cards, players=4, edition="classic", names=NAMES, goal=None):
    """A round's first turn. `cards` are each seat's in turn, and then the pile's from the top."""
    edition, given = EDITIONS[edition], [CARDS[name] for name in cards]
    rest = list(edition.deck)
    for card in given:
        rest.remove(card)
    aside = sum(edition.aside(players, False))
    match = Match.begin(Deal(edition, players, (*rest[:aside], *given, *rest[aside:])), goal)
    return SavedMatch(match, tuple(map(Seat, names[:players])), "dealt", "2026-02-14")


def twin(saved, seat=None, wanted=lambda round_: True):
    """The same match to `seat`, or to the table, but with other cards in the hands hidden from it."""
    match, real, rng = saved.match, saved.match.round, Random(0)

    def view(round_):
        return round_.table_view() if seat is None else round_.seat_view(seat)

    def changed(round_):
        return sum(set(one) != set(other) for one, other in zip(round_.hands, real.hands, strict=True))

    best = other = real
    for _ in range(3000):
        deck = list(other.deal.deck)
        first, second = rng.sample(range(len(deck)), 2)
        deck[first], deck[second] = deck[second], deck[first]
        tried = real.dealt(real.deal._replace(deck=tuple(deck)))
        try:
            for move in real.moves:
                tried = tried.after(move)
        except LoveLetterError:
            continue
        if view(tried) == view(real):
            other, best = tried, max(best, tried, key=changed) if wanted(tried) else best
    assert changed(best) >= 2, "too little is hidden at this point"
    return saved._replace(match=match._replace(rounds=(*match.rounds[:-1], best)))
