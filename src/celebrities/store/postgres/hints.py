"""Telling other servers that a game has changed, through LISTEN and NOTIFY.

NOTIFY takes a database-wide lock at commit, so hints go in batches, apart from the writes that they announce.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import asyncpg

from celebrities.store import StoreError
from celebrities.store.postgres.session import Session
from celebrities.store.postgres.url import DatabaseUrl

_CHANNEL, _RELAY_CHANNEL = "celebrities", "celebrities_relay"
_NOTIFY = "SELECT pg_notify($1, unnest($2::text[]))"
# A payload must be under 8,000 bytes.
_PER_PAYLOAD = 300


class Hints:
    def __init__(self, url: DatabaseUrl) -> None:
        self.hear: Callable[[str, int], None] | None = None
        self.receive: Callable[[str, str], None] | None = None
        self._to_pass_on: list[str] = []
        self._session = Session(url, self._listen)
        self._unsent: set[str] = set()
        self._sender: asyncio.Task[None] | None = None

    def send(self, game: str, sequence: int = 0) -> None:
        self._unsent.add(f"{game}:{sequence}")
        self.keep_listening()

    def pass_on(self, game: str, message: str) -> None:
        # Numbered, since PostgreSQL delivers only one of two equal payloads that are sent together.
        self._to_pass_on.append(f"{game} {len(self._to_pass_on)} {message}")
        self.keep_listening()

    def keep_listening(self) -> None:
        """Even with nothing to send, this finds out that the connection is dead and makes another."""
        self._sender = self._sender or asyncio.create_task(self._send())

    async def close(self) -> None:
        if self._sender:
            await self._sender
        self._session.close()

    async def _send(self) -> None:
        while True:
            hints, self._unsent = list(self._unsent), set()
            payloads = [" ".join(hints[at : at + _PER_PAYLOAD]) for at in range(0, len(hints), _PER_PAYLOAD)]
            passed, self._to_pass_on = self._to_pass_on, []
            with suppress(StoreError):  # Servers also poll, so a lost hint only delays them.
                if payloads or not passed:
                    await self._session.fetch(_NOTIFY, _CHANNEL, payloads)
                if passed:
                    await self._session.fetch(_NOTIFY, _RELAY_CHANNEL, passed)
            if not self._unsent and not self._to_pass_on:
                self._sender = None
                return

    async def _listen(self, connection: asyncpg.Connection) -> None:
        await connection.execute("SET synchronous_commit = off")
        await connection.add_listener(_CHANNEL, self._heard)
        await connection.add_listener(_RELAY_CHANNEL, self._received)

    def _heard(self, connection: asyncpg.Connection, sender: int, channel: str, payload: str) -> None:
        if self.hear and not connection.is_closed() and sender != connection.get_server_pid():
            for hint in payload.split():
                game, _, sequence = hint.partition(":")
                if sequence.isdecimal():
                    self.hear(game, int(sequence))

    def _received(self, connection: asyncpg.Connection, sender: int, channel: str, payload: str) -> None:
        if self.receive and not connection.is_closed() and sender != connection.get_server_pid():
            game, _, message = payload.split(" ", 2)
            self.receive(game, message)
