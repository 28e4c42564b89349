"""The store itself. Writes that wait together are one statement and one commit, and so are reads."""

from collections.abc import AsyncIterator

import asyncpg

from celebrities.store import Conflict, StoreError
from celebrities.store.postgres import schema
from celebrities.store.postgres.batches import Batches
from celebrities.store.postgres.hints import Hints
from celebrities.store.postgres.peers import PostgresPeers
from celebrities.store.postgres.session import Session
from celebrities.store.postgres.url import DatabaseUrl, read_url

# Rows are taken in order, so that two servers cannot deadlock. The key lock makes a deletion wait or win.
_APPEND = """
WITH wanted AS (
    SELECT * FROM unnest($1::text[], $2::integer[], $3::bytea[]) AS wanted (game, sequence, entry)
), opened AS (
    INSERT INTO games (game) SELECT game FROM wanted WHERE sequence = 1 ORDER BY game
    ON CONFLICT DO NOTHING RETURNING game
), allowed AS (
    SELECT wanted.* FROM wanted JOIN opened USING (game) WHERE sequence = 1
    UNION ALL
    SELECT wanted.* FROM wanted,
    LATERAL (SELECT FROM games WHERE game = wanted.game FOR KEY SHARE) AS kept,
    LATERAL (SELECT FROM entries WHERE game = wanted.game AND sequence = wanted.sequence - 1 LIMIT 1) AS last
)
INSERT INTO entries (game, sequence, entry) SELECT * FROM allowed ORDER BY game, sequence
ON CONFLICT DO NOTHING RETURNING game, sequence
"""
_READ = """
SELECT ARRAY (SELECT entry FROM entries WHERE game = wanted.game AND sequence > after ORDER BY sequence)
FROM unnest($1::text[], $2::integer[]) WITH ORDINALITY AS wanted (game, after, place) ORDER BY place
"""
_EXPIRE = """
DELETE FROM games WHERE game IN (
    SELECT game FROM games WHERE opened < now() - make_interval(secs => $1)
    AND (SELECT written FROM entries WHERE game = games.game ORDER BY sequence DESC LIMIT 1)
        < now() - make_interval(secs => $1)
    LIMIT $2 FOR UPDATE SKIP LOCKED
) RETURNING game
"""
_NEWEST = """
SELECT game, extract(epoch FROM opened)::bigint FROM games WHERE opened > now() - make_interval(secs => $1)
ORDER BY opened DESC LIMIT $2
"""
_EVERYTHING = "SELECT game, sequence, extract(epoch FROM written)::bigint, entry FROM entries"


class PostgresStore:
    def __init__(self, url: DatabaseUrl) -> None:
        """Use `connect`."""
        self._writing, self._reading = Session(url, _insist_on_durability), Session(url)
        self._writes: Batches[tuple[str, int, bytes], None] = Batches(self._append)
        self._reads: Batches[tuple[str, int], list[bytes]] = Batches(self._read)
        self._hints = Hints(url)
        self._failing = False
        self.peers = PostgresPeers(url, self._hints)

    @classmethod
    async def connect(cls, url: str, *, create: bool = True) -> "PostgresStore":
        """Raises StoreError with one line for the host to read, which never holds the password."""
        where = read_url(url)
        store = cls(where)
        try:
            async with store._writing.use() as connection:
                await schema.ensure(connection, create=create)
            await store.peers.set_clock()
        except StoreError as error:
            await store.close()
            raise StoreError(
                f"Can't use the database {where.printable}: {str(error).rstrip('.')}."
            ) from error
        return store

    async def append(self, game: str, sequence: int, entry: bytes) -> None:
        await self._writes.ask((game, sequence, entry))

    async def read(self, game: str, after: int = 0) -> list[bytes]:
        return await self._reads.ask((game, after))

    async def delete(self, game: str) -> None:
        await self._writing.fetch("DELETE FROM games WHERE game = $1", game)
        self._hints.send(game)

    async def expire(self, seconds: float, most: int) -> list[str]:
        games = [game for (game,) in await self._writing.fetch(_EXPIRE, seconds, most)]
        for game in games:
            self._hints.send(game)
        return games

    async def newest(self, count: int, within_seconds: int) -> dict[str, int]:
        return dict(await self._reading.fetch(_NEWEST, within_seconds, count))

    async def check(self) -> None:
        if self._failing:
            await self._writing.fetch("UPDATE format SET version = version")
            self._failing = False

    async def everything(self) -> AsyncIterator[tuple[str, int, int, bytes]]:
        """Each entry's game, sequence, time in seconds and bytes, all as of one instant."""
        async with self._reading.use(None) as connection, connection.transaction(readonly=True):
            async for row in connection.cursor(_EVERYTHING, prefetch=2000):
                yield tuple(row)

    async def close(self) -> None:
        await self._writes.close()
        await self._reads.close()
        await self._hints.close()
        self.peers.close()
        self._writing.close()
        self._reading.close()

    async def _append(self, batch: list[tuple[str, int, bytes]]) -> list[Conflict | None]:
        first = {write[:2]: write for write in reversed(batch)}  # Of two for one place, the earlier wins.
        try:
            rows = await self._writing.fetch(_APPEND, *zip(*first.values(), strict=True))
        except StoreError:
            self._failing = True
            raise
        written = {(game, sequence) for game, sequence in rows}
        outcomes: list[Conflict | None] = []
        for game, sequence, _ in batch:
            if (game, sequence) in written:
                written.remove((game, sequence))
                self._hints.send(game, sequence)
                outcomes.append(None)
            else:
                outcomes.append(Conflict())
        return outcomes

    async def _read(self, batch: list[tuple[str, int]]) -> list[list[bytes]]:
        return [entries for (entries,) in await self._reading.fetch(_READ, *zip(*batch, strict=True))]


async def _insist_on_durability(connection: asyncpg.Connection) -> None:
    await connection.execute(
        "SELECT set_config('synchronous_commit', 'on', false) "
        "WHERE current_setting('synchronous_commit') = 'off'"
    )
