"""The tables, which the first server to connect makes."""

import asyncpg

from celebrities.store import StoreError

SCHEMA_VERSION = 1
_SCHEMA = f"""
CREATE SCHEMA IF NOT EXISTS celebrities;
CREATE TABLE format AS SELECT {SCHEMA_VERSION} AS version;
CREATE TABLE games (
    game text COLLATE "C" PRIMARY KEY,
    opened timestamptz NOT NULL DEFAULT now(),
    leader text
);
CREATE INDEX ON games (opened);
CREATE TABLE entries (
    game text COLLATE "C" REFERENCES games ON DELETE CASCADE,
    sequence integer,
    written timestamptz NOT NULL DEFAULT now(),
    entry bytea NOT NULL,
    PRIMARY KEY (game, sequence)
);
CREATE TABLE servers (
    server text PRIMARY KEY,
    until timestamptz NOT NULL,
    leaving boolean NOT NULL DEFAULT false
);
CREATE TABLE presence (
    game text COLLATE "C",
    server text REFERENCES servers ON DELETE CASCADE,
    devices text[] NOT NULL,
    PRIMARY KEY (game, server)
);
"""


async def ensure(connection: asyncpg.Connection, *, create: bool) -> None:
    """Raises StoreError for tables from a newer program, or for none when told not to `create` them."""
    async with connection.transaction():
        # Servers that start together take turns.
        await connection.execute("SELECT pg_advisory_xact_lock(hashtext('celebrities'))")
        if not await connection.fetchval(
            "SELECT true FROM pg_tables WHERE schemaname = 'celebrities' AND tablename = 'format'"
        ):
            if not create:
                raise StoreError("it holds no games")
            await connection.execute(_SCHEMA)
        if await connection.fetchval("SELECT version FROM format") > SCHEMA_VERSION:
            raise StoreError("it was written by a newer version of Celebrities. Upgrade to open it")
