"""The touches and the waits of a quick match for four friends, on a clock that only the app's waits move."""

import asyncio
from collections import Counter
from random import Random

from loveletter.app import actions as do
from loveletter.app.match.view import MatchEndScreen, SecretScreen, ShowdownScreen, TableScreen, TurnScreen
from loveletter.bots import choose
from loveletter.engine import Play
from loveletter.table import lengths
from loveletter.table.choice import Choice
from loveletter.table.saved_match import SavedMatch
from loveletter.table.scenes import Asking, Cover, Look
from loveletter.table.seat import Seat
from loveletter.table.setup import Setup
from tests.app.rig import App

MATCHES = 30


def next_touches(screen: object, rng: Random) -> tuple[str, int, do.Action] | None:
    """What the table does next if it never hurries the stage, and how many touches that takes."""
    match screen:
        case TurnScreen(choice):
            move = choose("normal", choice.turn.view, rng)
            assert isinstance(move, Play)
            chosen = choice.with_side(choice.turn.hand.index(move.card))
            steps = len(move.targets) - len(chosen.targets) + (move.guess is not None)
            return "moves", 2 + steps, do.Confirm(choice.turn, move)
        case SecretScreen(scene) if not isinstance(scene, Look):
            return "results", 1, do.PutAway(scene)
        case TableScreen(waiting=Cover() as cover):
            return "letters", 1, do.OpenLetter(cover)
        case TableScreen(waiting=Asking() as question):
            return "answers", 1, do.Answer(question)
        case ShowdownScreen(end=end) if end:
            return "deals", 1, do.NextRound(end)
    return None


def next_gestures(app: App, rng: Random) -> tuple[int, list[do.Action]]:
    """A turn on a device that lies flat: the push, and then whatever is chosen in the open."""
    cover = app.waiting
    turn = app.table.letter_of(cover.addressee)
    move = choose("normal", turn.view, rng)
    assert isinstance(move, Play)
    chosen = Choice(turn).with_side(side := turn.hand.index(move.card))
    if len(chosen.plays) == 1:
        return 1, [do.PushCard(cover, side)]
    looks = move.card.name in ("priest", "king") or move.targets == (turn.view.seat,)
    steps = len(move.targets) - len(chosen.targets) + (move.guess is not None)
    return 2 + steps + looks, [do.MakeMove(cover, move)]


async def play(seed: int, flat: bool, touches: Counter[str], waits: dict[str, float]) -> None:
    rng, setup = Random(seed), Setup(tuple(map(Seat, ("Mei", "Theo", "Ada", "Jun"))))
    saved = SavedMatch.begin(setup._replace(goal=lengths.quick_goal(setup)), None, "", rng)
    app = await App.started(saved, {"flat": flat}, size=(1024, 768))  # type: ignore[no-untyped-call]
    while not isinstance(screen := app.screen, MatchEndScreen):
        began = app.clock.time
        if flat and isinstance(app.waiting, Cover):
            count, actions = next_gestures(app, rng)
            touches["moves"] += count
            await app.do(*actions)
        elif step := next_touches(screen, rng):
            kind, count, action = step
            if kind not in ("moves", "results"):  # there, choosing or reading takes longer than the guard
                await app.until(lambda action=action: app.state.readiness >= action.needs)
                waits["guard"] += app.clock.time - began
            touches[kind] += count
            await app.do(action)
        else:
            await app.until(lambda screen=screen: app.screen != screen)
            waits["stage"] += app.clock.time - began


def main() -> None:
    print(f"Means of {MATCHES} matches, with moves chosen by the Normal bot")
    for flat in (False, True):
        touches, waits = Counter[str](), {"stage": 0.0, "guard": 0.0}
        for seed in range(MATCHES):
            asyncio.run(play(seed, flat, touches, waits))
        parts = ", ".join(f"{kind} {count / MATCHES:.1f}" for kind, count in sorted(touches.items()))
        print(f"{'Lying flat' if flat else 'Passed'}: {touches.total() / MATCHES:.0f} touches ({parts})")
        print(f"  waits for the stage: {waits['stage'] / MATCHES:.1f} s")
        print(f"  waits for a button that has just appeared: {waits['guard'] / MATCHES:.1f} s")


if __name__ == "__main__":
    main()
