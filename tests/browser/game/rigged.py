"""The entry of a game with faults planted in it. The first seat's name says which one is live."""

import zlib

import flet as ft

from loveletter.platform.start import run
from loveletter.table.scenes import Turn
from loveletter.table.table import Table
from loveletter.ui import root
from loveletter.ui.context import component

sprung = set()


def trap(scene, name):
    """Once in a start, so that there is a way on."""
    if isinstance(scene, Turn) and scene.public.seats[0].name == name and name not in sprung:
        sprung.add(name)
        raise RuntimeError("planted")


def leaking(draw):
    @component
    def screen(ui, scene):
        trap(scene, "Drawing")
        fault, session = scene.public.seats[0].name, ui.session
        if fault not in ("Label", "Pixel"):
            return draw(ui, scene)
        hands = session.reader.saved(session.table.export()).match.round.hands
        secret = " ".join(card.name for hand in hands for card in hand)
        leak = ft.Container(width=1, height=1)
        if fault == "Pixel":
            leak.bgcolor = f"#{zlib.crc32(secret.encode()) & 0xFFFFFF:06x}"
        else:
            leak = ft.Semantics(content=leak, label=secret, container=True)
        return ft.Stack([draw(ui, scene), leak])

    return screen


async def play(table, turn, move, honestly=Table.play):
    trap(turn, "Action")
    await honestly(table, turn, move)


Table.play = play
root._SCREENS.update({kind: leaking(draw) for kind, draw in root._SCREENS.items()})
run()
