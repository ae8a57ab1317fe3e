"""The device under the app: a browser page, or Flet's own client."""

import sys

import flet as ft

from loveletter.app.device import Device


async def connect(page: ft.Page) -> Device:
    if sys.platform == "emscripten":
        import js

        from loveletter.platform.browser import BrowserDevice

        # While a theme fades in, text has Flutter's default font, and Chinese would fetch the font for names.
        page.theme_animation_style = ft.AnimationStyle.no_animation()
        return await BrowserDevice.connect(js.loveLetterBridge)
    from loveletter.platform.native import NativeDevice

    return await NativeDevice.connect(page)
