"""What a room may expect of any store."""

import asyncio
from collections.abc import Awaitable
from typing import Protocol, TypeVar

T = TypeVar("T")


class StoreError(Exception):
    """The store cannot be used just now. A write that raises this may still have happened."""


class Stopping(StoreError):
    def __init__(self) -> None:
        super().__init__("the server is stopping")


class Conflict(Exception):
    """That is not the next place in the log: it is taken, or the game was deleted. Nothing was written."""


class Store(Protocol):
    def append(self, game: str, sequence: int, entry: bytes) -> Awaitable[None]:
        """Done only once the entry would survive a power cut. Sequences count from 1."""

    async def read(self, game: str, after: int = 0) -> list[bytes]:
        """The entries past `after`, in order; none for an unknown game."""

    async def delete(self, game: str) -> None: ...

    async def expire(self, seconds: float, most: int) -> list[str]:
        """Delete up to `most` games that nothing was added to for that long, and say which."""

    async def newest(self, count: int, within_seconds: int) -> dict[str, int]:
        """The games opened most recently, newest first, each with its Unix time."""

    async def check(self) -> None:
        """Raises StoreError while the store is down. Costs nothing while it is up."""

    async def close(self) -> None: ...


def answer(future: asyncio.Future[T], outcome: T | Exception) -> None:
    """For stores: pass on one request's outcome, unless its caller has stopped waiting."""
    if future.cancelled():
        return
    if isinstance(outcome, Exception):
        future.set_exception(outcome)
    else:
        future.set_result(outcome)
