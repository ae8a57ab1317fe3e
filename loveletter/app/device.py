"""What the app asks of the device that it runs on, whether a browser or Flet's own client."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, Protocol
from urllib.parse import urlsplit

from loveletter.table.storage.texts import Storage

Signal = Literal["hidden", "back", "stored", "info"]
"""
hidden: the app left the screen; it stays behind a curtain until `lift_curtain`.
back: the system's Back, while `catch_back` is on.
stored: the storage may have changed: another tab wrote to it, or it was emptied.
info: `Device.info` changed.
"""


class DeviceInfo(NamedTuple):
    languages: tuple[str, ...] = ()
    """The user's languages as BCP 47 tags, best first."""
    reduced_motion: bool = False
    text_scale: float = 1.0
    """How much Flutter enlarges text at the user's wish: the system's size times the app's setting."""
    safe_area: tuple[float, float, float, float] = (0, 0, 0, 0)
    """Left, top, right and bottom insets that the app must keep clear."""
    offline: Literal["unavailable", "downloading", "ready"] = "ready"
    install: Literal["none", "prompt", "apple"] = "none"
    """How to install the app: not at all or already, by `Device.install`, or from Apple's Share menu."""
    update_waiting: bool = False
    resumed: bool = False
    """The page started again by itself in mid-match, so the app opens on the match's cover."""
    scales_text: bool = True
    """Whether `Device.scale_text` has any effect."""
    vibrates: bool = True
    angle: int | None = None
    """How far the device has been turned anticlockwise from its natural way up, if it says."""
    voices: tuple[str, ...] = ()
    """The language tags of the voices that speak on the device itself, with no network."""
    address: str = ""
    """Where a friend can get the app. Empty if no address of any use to them is known."""
    plays_sound: bool = True
    focuses_fields: bool = True
    """Whether a field that takes the focus by itself gets a keyboard."""

    @property
    def invitation(self) -> str:
        """The address, marked so that LINE hands it to the phone's own browser."""
        parts = urlsplit(self.address)
        return parts._replace(query="&".join(filter(None, (parts.query, "openExternalBrowser=1")))).geturl()


class Device(Protocol):
    @property
    def storage(self) -> Storage: ...

    @property
    def info(self) -> DeviceInfo: ...

    def listen(self, listener: Callable[[Signal], None]) -> None: ...

    def ready(self) -> None:
        """The first screen has been sent: the loading screen can go once it is drawn."""

    def lift_curtain(self) -> None:
        """A public screen has been sent: show the app again once that is drawn, and never before."""

    def catch_back(self, catching: bool) -> None:
        """While on, Back is signalled and leaves nothing; while off, it leaves the app."""

    async def held(self, x: float, y: float, seconds: float, released: asyncio.Event) -> bool:
        """Whether the press that began at Flutter's global position (`x`, `y`) lasts `seconds`.

        The caller sets `released` when it hears that the press has ended, for a device with no better clock.
        """

    async def is_fingertip(self, x: float, y: float) -> bool:
        """Whether the press that began there is one finger alone, as far as the device can tell."""

    async def lifted(self, x: float, y: float, released: asyncio.Event) -> bool:
        """Waits for that press to end. False if it was cancelled, or was not one finger alone."""

    def scale_text(self, factor: float) -> None:
        """Enlarge text by `factor` beyond the system's size, to a total of 1 to 2."""

    def keep_awake(self, awake: bool) -> None: ...

    def set_language(self, tag: str) -> None:
        """For screen readers, and for the next start's loading screen."""

    def announce(self, sentence: str) -> None:
        """Tell a screen reader a public fact."""

    def speak(self, sentence: str, voice: str) -> None:
        """Say a public fact aloud, in place of whatever is being said. `voice` is one of `info.voices`."""

    def play(self, sound: str) -> None:
        """Play `assets/sounds/<sound>.wav`."""

    def vibrate(self, pattern: Sequence[int]) -> None:
        """Milliseconds on and off in turn."""

    async def persist(self) -> bool:
        """Ask that the storage never be emptied to make room for others. Gives the answer."""

    def install(self) -> None: ...

    async def save_file(self, name: str, text: str) -> None: ...

    async def open_file(self, limit: int) -> bytes | None:
        """At most `limit` + 1 bytes of a file that the user picks, or None if they pick none."""

    async def share_picture(self, name: str, png: bytes) -> None:
        """Offer it to the system's share sheet, or save it as `name` where there is none."""

    async def share_link(self, title: str, address: str) -> bool:
        """Offer it to the system's share sheet, or copy it where there is none. True if it was copied.

        The address may come at the end of a line of text, or be left out of it.
        """
