"""Leases, presence and the time.

A game's lease names a server, and lasts while that server's one row is renewed, so a beat costs the same for
any number of games. Nothing here waits for the disk: if it is lost, leases lapse and presence is told again.
"""

import secrets
import time
from collections.abc import Callable, Collection, Mapping

import asyncpg

from celebrities.store import LEASE_SECONDS, Roll, Standing
from celebrities.store.postgres.hints import Hints
from celebrities.store.postgres.session import Session
from celebrities.store.postgres.url import DatabaseUrl

_UNTIL = f"now() + interval '{LEASE_SECONDS} seconds'"
_ALIVE = "until > now() AND NOT leaving"
_RENEW = f"UPDATE servers SET until = {_UNTIL} WHERE server = $1 AND {_ALIVE} RETURNING true"
_ENROL = f"""
WITH swept AS (DELETE FROM servers WHERE until < now() - interval '1 minute')
INSERT INTO servers VALUES ($1, {_UNTIL})
"""
_LEAVE = f"UPDATE servers SET leaving = true, until = {_UNTIL} WHERE server = $1 AND {_ALIVE}"
_ROLL = (
    f"SELECT extract(epoch FROM clock_timestamp())::float8, ARRAY (SELECT server FROM servers WHERE {_ALIVE})"
)
_REPORT = """
INSERT INTO presence SELECT game, $1, string_to_array(devices, ' ')
FROM unnest($2::text[], $3::text[]) AS report (game, devices)
ON CONFLICT (game, server) DO UPDATE SET devices = excluded.devices
"""
_RELEASE = """
WITH absent AS (DELETE FROM presence WHERE server = $1 AND game = ANY($2))
UPDATE games SET leader = NULL WHERE leader = $1 AND game = ANY($2)
"""
# The outer query sees the tables as they were before the claim.
_STANDINGS = f"""
WITH free AS (
    SELECT game, leader FROM games WHERE game = ANY($2)
    AND (leader IS NULL OR leader NOT IN (SELECT server FROM servers WHERE {_ALIVE}))
    FOR NO KEY UPDATE SKIP LOCKED
), claimed AS (
    UPDATE games SET leader = $1 FROM free WHERE games.game = free.game
    RETURNING games.game,
        free.leader IS NOT NULL
        AND free.leader NOT IN (SELECT server FROM servers WHERE until > now()) AS lapsed
)
SELECT game,
    (SELECT max(sequence) FROM entries WHERE game = games.game),
    claimed.game IS NOT NULL OR leader IS NOT DISTINCT FROM $1,
    lapsed IS TRUE,
    ARRAY (
        SELECT unnest(devices) FROM presence JOIN servers USING (server)
        WHERE game = games.game AND server <> $1 AND {_ALIVE}
    )
FROM games LEFT JOIN claimed USING (game) WHERE game = ANY($2)
"""
_GONE = Standing(0, False, False, frozenset())


class PostgresPeers:
    def __init__(self, url: DatabaseUrl, hints: Hints) -> None:
        self._session = Session(url, _do_not_wait_for_disk)
        self._hints = hints
        self._me = ""
        self._offset = 0.0

    def now(self) -> int:
        """The database's time in milliseconds, which every server agrees on whatever its own clock says."""
        return int((time.monotonic() + self._offset) * 1000)

    async def set_clock(self) -> frozenset[str]:
        """Also says which servers are alive, which comes with the same answer."""
        async with self._session.use() as connection:
            sent = time.monotonic()
            seconds, alive = await connection.fetchrow(_ROLL)
        # The database read its clock between sending and now, which bounds the offset on both sides.
        self._offset = min(max(self._offset, seconds - time.monotonic()), seconds - sent)
        return frozenset(alive)

    def listen(self, hear: Callable[[str, int], None], receive: Callable[[str, str], None]) -> None:
        self._hints.hear, self._hints.receive = hear, receive
        self._hints.keep_listening()

    def pass_on(self, game: str, message: str) -> None:
        self._hints.pass_on(game, message)

    async def beat(self) -> Roll:
        if not await self._session.fetch(_RENEW, self._me):
            me = secrets.token_hex(8)
            await self._session.fetch(_ENROL, me)
            self._me = me
        self._hints.keep_listening()
        return Roll(self._me, await self.set_clock())

    async def meet(
        self, games: Collection[str], devices: Mapping[str, frozenset[str]], closed: Collection[str]
    ) -> dict[str, Standing]:
        async with self._session.use() as connection:
            if devices:
                await connection.execute(
                    _REPORT, self._me, list(devices), list(map(" ".join, devices.values()))
                )
            if closed:
                await connection.execute(_RELEASE, self._me, closed)
            for game in (*devices, *closed):
                self._hints.send(game)
            rows = await connection.fetch(_STANDINGS, self._me, games) if games else []
        return dict.fromkeys(games, _GONE) | {
            game: Standing(sequence or 0, leads, lapsed, frozenset(elsewhere))
            for game, sequence, leads, lapsed, elsewhere in rows
        }

    async def leave(self) -> None:
        await self._session.fetch(_LEAVE, self._me)

    def close(self) -> None:
        self._session.close()


async def _do_not_wait_for_disk(connection: asyncpg.Connection) -> None:
    await connection.execute("SET synchronous_commit = off")
