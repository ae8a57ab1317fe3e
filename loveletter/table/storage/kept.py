"""Texts that could not be read. They go under numbered keys, and nothing ever deletes or changes them."""

from collections.abc import Iterable

from .texts import Entries, Storage

MATCHES, INDEXES, PLAYERS = "kept", "kept.history", "kept.players"


async def texts(storage: Storage, shelf: str) -> list[str]:
    """Oldest first. Raises StorageError."""
    found: list[str] = []
    while (text := await storage.read(f"{shelf}.{len(found)}")) is not None:
        found.append(text)
    return found


async def adding(storage: Storage, shelf: str, new: Iterable[str]) -> Entries:
    """The changes that keep these too. Write them together with whatever replaces them."""
    if not (wanted := dict.fromkeys(new)):
        return {}
    old = await texts(storage, shelf)
    missing = (text for text in wanted if text not in old)
    return {f"{shelf}.{number}": text for number, text in enumerate(missing, len(old))}
