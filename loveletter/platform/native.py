"""The device under Flet's own client (`flet run`, `flet build apk`), made of Flet's services."""

import asyncio
import contextlib
import json
from collections.abc import Callable, Coroutine, Sequence
from typing import Any, Self

import flet as ft

from loveletter.app.device import DeviceInfo, Signal
from loveletter.table.storage.texts import Conflict, Entries, Storage, StorageError, last_under
from loveletter.ui.theme import BODY

_KEY = "loveletter"
_PATIENCE_SECONDS = 8
_GAUGE_LINES = 4
_REFUSALS = (RuntimeError, TimeoutError)
_AWAY = (ft.AppLifecycleState.INACTIVE, ft.AppLifecycleState.HIDE, ft.AppLifecycleState.PAUSE)


class PreferenceStorage:
    """Everything in one preference, because only a single value is written all at once."""

    def __init__(self, preferences: ft.SharedPreferences) -> None:
        self._preferences = preferences
        self._turn = asyncio.Lock()

    async def read(self, key: str) -> str | None:
        return (await self.read_many([key]))[0]

    async def read_many(self, keys: Sequence[str]) -> list[str | None]:
        async with self._turn:
            return list(map((await self._entries()).get, keys))

    async def read_under(self, prefix: str, most: int | None = None) -> dict[str, str]:
        async with self._turn:
            return last_under(await self._entries(), prefix, most)

    async def has(self, key: str) -> bool:
        return await self.read(key) is not None

    async def write(self, changes: Entries, expect: Entries | None = None) -> None:
        async with self._turn:
            entries = await self._entries()
            if any(entries.get(key) != text for key, text in (expect or {}).items()):
                raise Conflict
            kept = {key: text for key, text in {**entries, **changes}.items() if text is not None}
            if not await self._call(self._preferences.set(_KEY, json.dumps(kept))):
                raise StorageError("the device refused the write")

    async def _entries(self) -> dict[str, str]:
        stored = await self._call(self._preferences.get(_KEY))
        try:
            return dict(json.loads(stored or "{}"))
        except (ValueError, TypeError) as error:
            raise StorageError(f"the stored preferences are damaged: {error}") from None

    async def _call(self, request: Coroutine[Any, Any, Any]) -> Any:
        try:
            return await asyncio.wait_for(request, _PATIENCE_SECONDS)
        except _REFUSALS as error:
            raise StorageError(str(error) or "the device does not answer") from None


class NativeDevice:
    def __init__(self, page: ft.Page) -> None:
        self.info = DeviceInfo(scales_text=False, plays_sound=False)
        self.storage: Storage = PreferenceStorage(ft.SharedPreferences())
        self._wakelock: Any = ft.Wakelock()  # Any: Flet leaves the methods of these two untyped
        self._haptics: Any = ft.HapticFeedback()
        self._semantics = ft.SemanticsService()
        self._picker = ft.FilePicker()
        self._share = ft.Share()
        self._clipboard = ft.Clipboard()
        self._listeners: list[Callable[[Signal], None]] = []
        self._tasks: set[asyncio.Task[None]] = set()

    @classmethod
    async def connect(cls, page: ft.Page) -> Self:
        device = cls(page)
        page.on_app_lifecycle_state_change = device._on_lifecycle
        page.on_media_change = device._on_media
        page.overlay.append(device._text_gauge())
        page.update()
        device._on_media(page.media)
        with contextlib.suppress(*_REFUSALS):  # the defaults will do
            async with asyncio.timeout(_PATIENCE_SECONDS):
                info = await page.get_device_info()
                device.info = device.info._replace(languages=tuple(map(_tag, info.locales if info else [])))
                features = await device._semantics.get_accessibility_features()
                still = features.reduce_motion or features.disable_animations
                device.info = device.info._replace(reduced_motion=still)
        return device

    def listen(self, listener: Callable[[Signal], None]) -> None:
        self._listeners.append(listener)

    def ready(self) -> None:
        """The client's own splash goes by itself."""

    def lift_curtain(self) -> None:
        """There is no curtain here: the app covers itself when it hears "hidden"."""

    def catch_back(self, catching: bool) -> None:
        """Back reaches the app through its View."""

    async def held(self, x: float, y: float, seconds: float, released: asyncio.Event) -> bool:
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(released.wait(), seconds)
        return not released.is_set()

    async def is_fingertip(self, x: float, y: float) -> bool:
        """Flet's events tell neither a touch's size nor which finger made it."""
        return True

    async def lifted(self, x: float, y: float, released: asyncio.Event) -> bool:
        return await released.wait()

    def scale_text(self, factor: float) -> None:
        """Flet's client follows the system's size, and offers no other."""

    def keep_awake(self, awake: bool) -> None:
        self._start(self._wakelock.enable() if awake else self._wakelock.disable())

    def set_language(self, tag: str) -> None:
        """There is no loading screen of ours, and screen readers follow the system."""

    def announce(self, sentence: str) -> None:
        self._start(self._semantics.announce_message(sentence))

    def speak(self, sentence: str, voice: str) -> None:
        """Never asked for: Flet has no speech, so the device lists no voices."""

    def play(self, sound: str) -> None:
        """Silent: Flet plays audio only through an extension that the app does not carry."""

    def vibrate(self, pattern: Sequence[int]) -> None:
        async def pulse() -> None:
            for index, milliseconds in enumerate(pattern):
                if index % 2 == 0:
                    await self._haptics.medium_impact()
                await asyncio.sleep(milliseconds / 1000)

        self._start(pulse())

    async def persist(self) -> bool:
        """An installed app's storage is never evicted."""
        return True

    def install(self) -> None:
        """It is installed already."""

    async def save_file(self, name: str, text: str) -> None:
        await self._picker.save_file(file_name=name, src_bytes=text.encode())

    async def open_file(self, limit: int) -> bytes | None:
        picked = await self._picker.pick_files(with_data=True)
        return (picked[0].bytes or b"")[: limit + 1] if picked else None

    async def share_picture(self, name: str, png: bytes) -> None:
        try:
            await self._share.share_files([ft.ShareFile.from_bytes(png, mime_type="image/png", name=name)])
        except RuntimeError:  # Linux has no sheet
            await self._picker.save_file(file_name=name, src_bytes=png)

    async def share_link(self, title: str, address: str) -> bool:
        try:
            await self._share.share_text(address, title=title, subject=title, mail_to_fallback_enabled=False)
        except RuntimeError:
            await self._clipboard.set(address)
            return True
        return False

    def _start(self, nicety: Coroutine[Any, Any, None]) -> None:
        async def attempt() -> None:
            with contextlib.suppress(*_REFUSALS):  # not every platform has every service
                await nicety

        task = asyncio.create_task(attempt())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _signal(self, signal: Signal) -> None:
        for listener in self._listeners:
            listener(signal)

    def _on_lifecycle(self, event: ft.AppLifecycleStateChangeEvent) -> None:
        if event.state in _AWAY:
            self._signal("hidden")

    def _text_gauge(self) -> ft.Control:
        """Flet does not say how much the system enlarges text, so some hidden lines are measured."""

        def measured(event: ft.LayoutSizeChangeEvent[ft.LayoutControl]) -> None:
            self.info = self.info._replace(text_scale=max(1, round(event.height / (_GAUGE_LINES * BODY), 2)))
            self._signal("info")

        lines = ft.Text("\n".join("." * _GAUGE_LINES), size=BODY, style=ft.TextStyle(height=1), opacity=0)
        unread = ft.Semantics(content=lines, exclude_semantics=True)
        # A control that is placed by its edges is never told its size, so the gauge lies inside one.
        gauge = ft.Container(unread, on_size_change=measured)
        return ft.Container(gauge, left=0, top=0, ignore_interactions=True)

    def _on_media(self, media: ft.PageMediaData) -> None:
        edges = media.view_padding
        safe_area = (edges.left, edges.top, edges.right, edges.bottom)
        if safe_area != self.info.safe_area:
            self.info = self.info._replace(safe_area=safe_area)
            self._signal("info")


def _tag(locale: ft.Locale) -> str:
    return "-".join(filter(None, (locale.language_code, locale.script_code, locale.country_code)))
