"""What a person at a real table sees, and the check that a view holds exactly that.

The sights are worked out from where the cards lie and from the rulebook. They use no event and no view,
so they cannot share a mistake with the code that they check. A seat of None is an onlooker.
"""

from itertools import pairwise

from loveletter.engine import Keep, Play, Round
from tests.engine.arrange import BARON, BARONESS, CARDINAL, DOWAGER_QUEEN, KING, PRIEST

LOOKING, COMPARING, TRADING = (PRIEST, BARONESS), (BARON, DOWAGER_QUEEN), (KING, CARDINAL)


def shown_to(seat, before, after):
    """The cards of others that the last move showed to `seat`, as (whose, card)."""
    move, mover = after.moves[-1], before.turn
    if type(move) is not Play or not move.targets:
        return []
    if move.card in LOOKING and seat == mover:
        return [(target, before.hands[target][0]) for target in move.targets]
    if move.card is CARDINAL and seat == mover != move.look:
        return [(move.look, after.hands[move.look][0])]
    if move.card in COMPARING:
        (target,), kept = move.targets, list(before.hands[mover])
        kept.remove(move.card)
        return {mover: [(target, before.hands[target][0])], target: [(mover, kept[0])]}.get(seat, [])
    return []


def seen_by_eye(seat, rounds):
    """One sight for the deal, and one for each move."""
    yield rounds[0].deal.shown, _lying_there(seat, rounds[0])
    for before, now in pairwise(rounds):
        move = now.moves[-1]
        heard = len(move.bottom) if type(move) is Keep and seat != before.turn else move
        yield heard, shown_to(seat, before, now), _lying_there(seat, now)


def _lying_there(seat, round_):
    hands = [hand if round_.over or holder == seat else len(hand) for holder, hand in enumerate(round_.hands)]
    # The Minister's victim has seen which card came first, although the hand is gone at once.
    own = None if seat is None else round_.before_the_fall().hands[seat]
    return hands, own, round_.discards, len(round_.pile), round_.turn, round_.tokens


def redealt(rounds, rng):
    """The same moves, for as long as they are legal, after some cards of the deck have changed places."""
    deal, moves = rounds[0].deal, rounds[-1].moves
    deck = list(deal.deck)
    places = rng.sample(range(len(deck)), rng.choice([2, 2, 3, 5]))
    for first, second in pairwise(places):
        deck[first], deck[second] = deck[second], deck[first]
    twins = [Round.dealt(deal._replace(deck=tuple(deck)))]
    for move in moves:
        legal = twins[-1].legal_moves
        if type(move) is Keep and twins[-1].pending and (move not in legal or rng.random() < 0.3):
            move = rng.choice(legal)  # a hidden choice, which may differ too
        if move not in legal:
            break
        twins.append(twins[-1].after(move))
    return twins


def check_secrecy(seat, rounds, twins):
    """The views are the same for as long as the sights are, and no longer.

    Returns the last pair of rounds that `seat` cannot tell apart, if there is one.
    """
    alike = None
    sights = zip(seen_by_eye(seat, rounds), seen_by_eye(seat, twins), rounds, twins, strict=False)
    for sight, twin_sight, round_, twin in sights:
        if sight != twin_sight:
            assert _view(seat, round_) != _view(seat, twin), f"seat {seat} misses something"
            break
        alike = round_, twin
    if alike:
        assert _view(seat, alike[0]) == _view(seat, alike[1]), f"a secret leaks to seat {seat}"
    return alike


def _view(seat, round_):
    return round_.table_view() if seat is None else round_.seat_view(seat)
