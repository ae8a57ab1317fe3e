"""The device under the app: a browser page, or Flet's own client."""

import sys

import flet as ft

from loveletter.ui.device.protocol import Device, Facts, Signal

__all__ = ["Device", "Facts", "Signal", "connect"]


async def connect(page: ft.Page) -> Device:
    if sys.platform == "emscripten":
        import js

        from loveletter.ui.device.browser import BrowserDevice

        # While a theme fades in, text has Flutter's default font, and Chinese would fetch the font for names.
        page.theme_animation_style = ft.AnimationStyle.no_animation()
        return await BrowserDevice.connect(js.loveLetterBridge)
    from loveletter.ui.device.native import NativeDevice

    return await NativeDevice.connect(page)
