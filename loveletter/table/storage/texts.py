"""What the table needs from a device's storage."""

from collections.abc import Mapping, Sequence
from typing import Protocol

Entries = Mapping[str, str | None]
"""Texts by key. None stands for a key that is absent."""


class StorageError(Exception):
    """The storage is full, refused or broken."""


class Conflict(Exception):
    """Another tab wrote first."""


class Storage(Protocol):
    async def read(self, key: str) -> str | None:
        """The text under `key`. Raises StorageError."""

    async def read_many(self, keys: Sequence[str]) -> list[str | None]:
        """As `read`, in one request."""

    async def read_under(self, prefix: str, most: int | None = None) -> dict[str, str]:
        """The texts whose keys begin with `prefix`, from the last key back, and at most so many."""

    async def has(self, key: str) -> bool:
        """Whether there is a text under `key`, without the cost of reading it."""

    async def write(self, changes: Entries, expect: Entries | None = None) -> None:
        """All the changes or none. Raises Conflict unless `expect` is what is stored, or StorageError."""


def last_under(entries: Mapping[str, str], prefix: str, most: int | None) -> dict[str, str]:
    keys = sorted((key for key in entries if key.startswith(prefix)), reverse=True)
    return {key: entries[key] for key in keys[:most]}


class MemoryStorage:
    """Storage that lasts as long as the object: for the lesson, which must leave the real save alone."""

    def __init__(self) -> None:
        self.entries: dict[str, str] = {}

    async def read(self, key: str) -> str | None:
        return self.entries.get(key)

    async def read_many(self, keys: Sequence[str]) -> list[str | None]:
        return [await self.read(key) for key in keys]

    async def read_under(self, prefix: str, most: int | None = None) -> dict[str, str]:
        return last_under(self.entries, prefix, most)

    async def has(self, key: str) -> bool:
        return key in self.entries

    async def write(self, changes: Entries, expect: Entries | None = None) -> None:
        if any(self.entries.get(key) != text for key, text in (expect or {}).items()):
            raise Conflict
        for key, text in changes.items():
            if text is None:
                self.entries.pop(key, None)
            else:
                self.entries[key] = text
