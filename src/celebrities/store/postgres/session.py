"""One direct connection, which gives up quickly and is made again when next needed."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from typing import Any

import asyncpg

from celebrities.store import StoreError
from celebrities.store.postgres.url import DatabaseUrl

PATIENCE_SECONDS = 5
_FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)


class Session:
    def __init__(
        self, url: DatabaseUrl, prepare: Callable[[asyncpg.Connection], Awaitable[Any]] | None = None
    ) -> None:
        self._url = url
        self._prepare = prepare
        self._connection: asyncpg.Connection | None = None
        self._lock = asyncio.Lock()

    @asynccontextmanager
    async def use(self, seconds: float | None = PATIENCE_SECONDS) -> AsyncIterator[asyncpg.Connection]:
        """Raises StoreError."""
        async with self._lock:
            try:
                if self._connection is None or self._connection.is_closed():
                    async with asyncio.timeout(self._url.connect_seconds or PATIENCE_SECONDS):
                        self._connection = await self._connect()
                        await self._connection.execute("SET search_path = celebrities; SET jit = off")
                        if self._prepare:
                            await self._prepare(self._connection)
                async with asyncio.timeout(seconds):
                    yield self._connection
            except BaseException as error:
                # Asking a silent database to cancel would hang too.
                self.close()
                if isinstance(error, _FAILURES):
                    raise StoreError(str(error).partition("\n")[0] or "no answer in time") from error
                raise

    async def fetch(self, query: str, *arguments: Any) -> list[asyncpg.Record]:
        async with self.use() as connection:
            rows: list[asyncpg.Record] = await connection.fetch(query, *arguments)
            return rows

    async def _connect(self) -> asyncpg.Connection:
        try:
            return await asyncpg.connect(
                self._url.for_asyncpg, server_settings={"application_name": "celebrities"}
            )
        except (ValueError, OverflowError):
            # Its own message may quote the URL.
            raise StoreError("the URL has a port or an option that can't be used") from None

    def close(self) -> None:
        if self._connection:
            self._connection.terminate()
            self._connection = None
