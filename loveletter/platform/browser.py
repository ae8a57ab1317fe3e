"""The device when Python runs in a browser's worker: every request is a message to the page."""

import asyncio
import contextvars
import itertools
import json
from collections.abc import Callable, Sequence
from typing import Any, Protocol, Self

from loveletter.app.device import DeviceInfo, Signal
from loveletter.table.storage.texts import Conflict, Entries, Storage, StorageError


class Bridge(Protocol):
    """JSON texts to and from the page, in order with Flet's own packets. A file travels beside its text."""

    def send(self, text: str, file: bytes | None) -> None: ...

    def listen(self, listener: Callable[..., None]) -> None: ...


class JsBuffer(Protocol):
    def to_bytes(self) -> bytes: ...


class PageError(Exception):
    """The page could not do what was asked."""


class BrowserDevice:
    def __init__(self, bridge: Bridge) -> None:
        self.info = DeviceInfo()
        self._bridge = bridge
        self._loop = asyncio.get_running_loop()
        self._listeners: list[tuple[Callable[[Signal], None], contextvars.Context]] = []
        self._answers: dict[int, asyncio.Future[Any]] = {}
        self._ids = itertools.count(1)
        self._drop = 0

    @classmethod
    async def connect(cls, bridge: Bridge) -> Self:
        device = cls(bridge)
        bridge.listen(_lasting(device._hear))
        # The info comes only as signals: an answer would be read late, and overwrite a newer one.
        await device._ask("review_info")
        return device

    @property
    def storage(self) -> Storage:
        return self

    async def read(self, key: str) -> str | None:
        return (await self.read_many([key]))[0]

    async def read_many(self, keys: Sequence[str]) -> list[str | None]:
        return list(await self._ask_storage("read", list(keys)))

    async def read_under(self, prefix: str, most: int | None = None) -> dict[str, str]:
        return dict(await self._ask_storage("read_under", prefix, most))

    async def has(self, key: str) -> bool:
        return bool(await self._ask_storage("has", key))

    async def write(self, changes: Entries, expect: Entries | None = None) -> None:
        if not await self._ask_storage("write", dict(changes), dict(expect or {})):
            raise Conflict

    def listen(self, listener: Callable[[Signal], None]) -> None:
        # Flet finds the page through a context variable, which a call from JavaScript lacks.
        context = contextvars.copy_context()
        self._listeners.append((listener, context))
        if self._drop:  # hidden before anyone listened
            self._loop.call_soon(listener, "hidden", context=context)

    def ready(self) -> None:
        self._tell("ready")

    def lift_curtain(self) -> None:
        self._tell("lift_curtain", self._drop)

    def catch_back(self, catching: bool) -> None:
        self._tell("catch_back", catching)

    async def held(self, x: float, y: float, seconds: float, released: asyncio.Event) -> bool:
        return bool(await self._ask("held", x, y, 1000 * seconds))

    async def is_fingertip(self, x: float, y: float) -> bool:
        return bool(await self._ask("is_fingertip", x, y))

    async def lifted(self, x: float, y: float, released: asyncio.Event) -> bool:
        return bool(await self._ask("lifted", x, y))

    def scale_text(self, factor: float) -> None:
        self._tell("scale_text", factor)

    def keep_awake(self, awake: bool) -> None:
        self._tell("keep_awake", awake)

    def set_language(self, tag: str) -> None:
        self._tell("set_language", tag.replace("_", "-"))

    def announce(self, sentence: str) -> None:
        self._tell("announce", sentence)

    def speak(self, sentence: str, voice: str) -> None:
        self._tell("speak", sentence, voice)

    def play(self, sound: str) -> None:
        self._tell("play", sound)

    def vibrate(self, pattern: Sequence[int]) -> None:
        self._tell("vibrate", list(pattern))

    async def persist(self) -> bool:
        return bool(await self._ask("persist"))

    def install(self) -> None:
        self._tell("install")

    async def save_file(self, name: str, text: str) -> None:
        await self._ask("save_file", name, file=text.encode(errors="backslashreplace"))

    async def open_file(self, limit: int) -> bytes | None:
        file: bytes | None = await self._ask("open_file", limit)
        return file

    async def share_picture(self, name: str, png: bytes) -> None:
        await self._ask("share_picture", name, file=png)

    async def share_link(self, title: str, address: str) -> bool:
        return bool(await self._ask("share_link", title, address))

    def _tell(self, name: str, *values: object, number: int = 0, file: bytes | None = None) -> None:
        self._bridge.send(json.dumps({"id": number, "name": name, "values": values}), file)

    async def _ask(self, name: str, *values: object, file: bytes | None = None) -> Any:
        number = next(self._ids)
        answer = self._answers[number] = self._loop.create_future()
        self._tell(name, *values, number=number, file=file)
        try:
            return await answer
        finally:
            del self._answers[number]

    async def _ask_storage(self, name: str, *values: object) -> Any:
        try:
            return await self._ask(name, *values)
        except PageError as error:
            raise StorageError(str(error)) from None

    def _hear(self, text: str, file: JsBuffer | None = None) -> None:
        message = json.loads(text)
        if "signal" in message:
            if "info" in message:
                self.info = _info(message["info"])
            self._loop.call_soon(self._signal, message["signal"], message.get("drop"))
        elif (answer := self._answers.get(message["id"])) and not answer.done():
            if "error" in message:
                answer.set_exception(PageError(message["error"]))
            else:
                answer.set_result(message["result"] if file is None else file.to_bytes())

    def _signal(self, signal: Signal, drop: int | None) -> None:
        # Noted only as the listeners hear of it, so that no earlier lift can answer for this drop.
        self._drop = drop or self._drop
        for listener, context in self._listeners:
            context.run(listener, signal)


def _info(fields: dict[str, Any]) -> DeviceInfo:
    lists: dict[str, Any] = {name: tuple(value) for name, value in fields.items() if isinstance(value, list)}
    return DeviceInfo(**fields | lists)


def _lasting(function: Callable[..., None]) -> Callable[..., None]:
    """Pyodide frees a function when the call that took it returns, unless it is wrapped."""
    from pyodide.ffi import create_proxy

    proxy: Callable[..., None] = create_proxy(function)
    return proxy
