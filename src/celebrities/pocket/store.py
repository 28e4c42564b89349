"""The store's interface, over the browser's database."""

import time
from collections.abc import Awaitable
from typing import TypeVar

import msgspec

from celebrities.pocket.browser import Browser
from celebrities.store import Conflict, StoreError

T = TypeVar("T")


class _Game(msgspec.Struct):
    code: str
    opened: float
    changed: float


async def _stored(work: Awaitable[T]) -> T:
    try:
        return await work
    except Exception as error:  # Every error of the browser's arrives as one type.
        raise StoreError(str(error)) from error


class BrowserStore:
    def __init__(self, browser: Browser) -> None:
        self._browser = browser

    async def append(self, game: str, sequence: int, entry: bytes) -> None:
        if not await _stored(self._browser.append(game, sequence, entry.decode())):
            raise Conflict

    async def read(self, game: str, after: int = 0) -> list[bytes]:
        entries = msgspec.json.decode(await _stored(self._browser.read(game, after)), type=list[str])
        return [entry.encode() for entry in entries]

    async def delete(self, game: str) -> None:
        await _stored(self._browser.erase(game))

    async def expire(self, seconds: float, most: int) -> list[str]:
        old = [game.code for game in await self._games() if game.changed < time.time() - seconds][:most]
        for code in old:
            await self.delete(code)
        return old

    async def newest(self, count: int, within_seconds: int) -> dict[str, int]:
        games = sorted(await self._games(), key=lambda game: -game.opened)[:count]
        return {game.code: int(game.opened) for game in games if game.opened >= time.time() - within_seconds}

    async def check(self) -> None:
        await self._games()

    async def close(self) -> None:
        """The database closes with the worker."""

    async def _games(self) -> list[_Game]:
        return msgspec.json.decode(await _stored(self._browser.games()), type=list[_Game])
