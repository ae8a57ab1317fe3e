"""The entry of a game with faults planted in it. The first seat's name says which one is live."""

import zlib

import flet as ft

from loveletter.table.scenes import Turn
from loveletter.table.table import Table
from loveletter.ui import root
from loveletter.ui.app import run
from loveletter.ui.kit import component

sprung = set()


def trap(scene, name):
    """Once in a start, so that there is a way on."""
    if isinstance(scene, Turn) and scene.board.seats[0].name == name and name not in sprung:
        sprung.add(name)
        raise RuntimeError("planted")


def leaking(draw):
    @component
    def screen(kit, scene):
        trap(scene, "Drawing")
        fault, session = scene.board.seats[0].name, kit.session
        if fault not in ("Label", "Pixel"):
            return draw(kit, scene)
        hands = session.reader.saved(session.table.export()).match.round.hands
        secret = " ".join(card.name for hand in hands for card in hand)
        leak = ft.Container(width=1, height=1)
        if fault == "Pixel":
            leak.bgcolor = f"#{zlib.crc32(secret.encode()) & 0xFFFFFF:06x}"
        else:
            leak = ft.Semantics(content=leak, label=secret, container=True)
        return ft.Stack([draw(kit, scene), leak])

    return screen


async def play(table, turn, move, honestly=Table.play):
    trap(turn, "Action")
    await honestly(table, turn, move)


Table.play = play
root._SCREENS.update({kind: leaking(draw) for kind, draw in root._SCREENS.items()})
run()
