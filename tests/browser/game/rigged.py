"""The entry of a game with faults planted in it. The first seat's name says which one is live."""

import zlib

import flet as ft

from loveletter.app.actions import Touched
from loveletter.app.match.flat import tray
from loveletter.app.match.view import TurnScreen
from loveletter.app.session import Session
from loveletter.platform.start import run
from loveletter.table.table import Table
from loveletter.ui.context import component
from loveletter.ui.screens import match
from loveletter.ui.widgets.touch import press

sessions, sprung = [], set()


def live(*faults):
    scene = sessions[0].model.table.scene if sessions else None
    return scene is not None and scene.public.seats[0].name in faults


def trap(fault):
    """Once in a start, so that there is a way on."""
    if live(fault) and fault not in sprung:
        sprung.add(fault)
        raise RuntimeError("planted")


def hidden_cards():
    app = sessions[0].model
    hands = app.evening.reader.saved(app.table.export()).match.round.hands
    return " ".join(card.name for hand in hands for card in hand)


def misfits(ui):
    def button(name, least=48, **place):
        return ft.Container(press(ui, name, ft.Container(), Touched(), least=least), **place)

    crushed = button("Crushed", 20, left=100, top=100)
    return [button("Astray", right=-30, top=100), button("Intruder", left=20, top=10), crushed]


@component
def screen_with_faults(ui, screen, honestly=match.InPlay):
    if isinstance(screen, TurnScreen):
        trap("Drawing")
    dot = ft.Container(width=1, height=1)
    if live("Pixel"):
        dot.bgcolor = f"#{zlib.crc32(hidden_cards().encode()) & 0xFFFFFF:06x}"
    elif live("Label"):
        dot = ft.Semantics(content=dot, label=hidden_cards(), container=True)
    planted = misfits(ui) if live("Misfit") else [ft.Container(dot, left=0, top=0)]
    return ft.Stack([honestly(ui, screen), *planted], fit=ft.StackFit.EXPAND)


async def start(session, honestly=Session.start):
    sessions.append(session)
    await honestly(session)


async def play(table, scene, move, honestly=Table.play):
    trap("Action")
    await honestly(table, scene, move)


def tray_that_fits_the_hand(letter, held, settings, honestly=tray.shape):
    shape = honestly(letter, held, settings)
    return shape._replace(lines=sum(card.fatal for card in letter.hand)) if live("Outline") else shape


Session.start, Table.play = start, play
match.InPlay, tray.shape = screen_with_faults, tray_that_fits_the_hand
run()
