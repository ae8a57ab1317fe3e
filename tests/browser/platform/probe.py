"""A small app that lays the device bare: a test sends it Python, and reads the result from the screen."""

import ast
import asyncio
import inspect

import flet as ft

from loveletter.platform.connect import connect

VERSION = "first"


async def main(page):
    device = await connect(page)
    signals, keys, opened = [], [], []
    page.bgcolor = "#0F1A2E"
    page.padding = 0
    status = ft.Text(f"version {VERSION}", color="white")
    names = ft.Column(spacing=0)
    hand = ft.Container(ft.Text("Secret hand"), bgcolor="#FF0000", width=360, height=120, visible=False)
    button = ft.Button("Seal", on_click=lambda: opened.append(True))
    # As in the game, a detector on top takes every pointer.
    finger = ft.GestureDetector(
        ft.Container(width=120, height=48, bgcolor="#00000000"),
        on_pan_down=lambda: None,
        exclude_from_semantics=True,
    )
    seal = ft.Stack([ft.Semantics(content=button, identifier="hold", container=True), finger])
    options = {"lift": True, "tap": None}

    def hear(signal):
        signals.append(signal)
        if signal == "hidden" and options["lift"]:
            hand.visible = False
            page.update()
            device.lift_curtain()

    scope = {**globals(), **locals()}

    async def evaluate(source):
        try:
            result = eval(compile(source, "test", "eval", flags=ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), scope)
            return repr(await result if inspect.iscoroutine(result) else result)
        except Exception as error:
            return repr(f"raised {type(error).__name__}")

    async def tapped():
        status.value = await evaluate(options["tap"])

    async def serve():
        import js
        from pyodide.ffi import create_proxy

        requests = asyncio.Queue()
        channel = js.BroadcastChannel.new(await js.eval("Promise.resolve(crypto.randomUUID())"))
        channel.onmessage = create_proxy(lambda event: requests.put_nowait(event.data))
        page.title = channel.name
        page.update()
        while True:
            result = await evaluate(await requests.get())
            page.update()
            channel.postMessage(result)

    device.listen(hear)
    page.on_keyboard_event = lambda event: keys.append(event.key)
    page.add(
        hand,
        status,
        ft.Row([ft.Button("Act", on_click=tapped), seal]),
        ft.TextField(label="Name", color="white"),
        ft.Image(src="art/rendered/portraits/guard-150.webp", height=60),
        names,
    )
    scope["server"] = asyncio.create_task(serve())
    device.ready()


ft.run(main)
