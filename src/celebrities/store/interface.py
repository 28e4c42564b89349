"""What a room may expect of any store."""

from collections.abc import Awaitable
from typing import Protocol


class StoreError(Exception):
    """The store cannot be used just now. A write that raises this may still have happened."""


class Conflict(Exception):
    """That place in the log is taken, and nothing was written."""


class Store(Protocol):
    def append(self, game: str, sequence: int, entry: bytes) -> Awaitable[None]:
        """Done only once the entry would survive a power cut. Sequences count from 1."""

    async def read(self, game: str, after: int = 0) -> list[bytes]:
        """The entries past `after`, in order; none for an unknown game."""

    async def delete(self, game: str) -> None: ...

    async def newest(self, count: int, within_seconds: int) -> list[str]:
        """The games opened most recently."""

    async def close(self) -> None: ...
