"""Servers sharing a `MemoryStore`, on the event loop's clock. Each can be cut off, and hints can be lost."""

import asyncio
from itertools import count

from celebrities.store import LEASE_SECONDS, Roll, Standing, StoreError
from tests.support.memory_store import MemoryStore


class Database:
    def __init__(self):
        self.log = MemoryStore()
        self.loses_hints = False
        self.connections = []
        self.until, self.left, self.leaders, self.presence = {}, set(), {}, {}
        self.names = map(str, count())

    def in_time(self, server):
        return self.until.get(server, -1) > asyncio.get_running_loop().time()

    def alive(self, server):
        return self.in_time(server) and server not in self.left


class Connection:
    """One server's `Store` and its `Peers`."""

    def __init__(self, database):
        self.cut_off = False
        self._db, self._me, self._hear = database, "", None
        database.connections.append(self)

    async def check(self):
        if self.cut_off:
            raise StoreError("this server is cut off")
        await self._db.log.check()

    async def append(self, game, sequence, entry):
        await self.check()
        await self._db.log.append(game, sequence, entry)
        self._hint(game, sequence)

    async def read(self, game, after=0):
        await self.check()
        return await self._db.log.read(game, after)

    async def delete(self, game):
        await self.check()
        await self._db.log.delete(game)
        self._hint(game)

    def listen(self, hear, receive):
        self._hear, self._receive = hear, receive

    def pass_on(self, game, message):
        for other in self._listeners():
            asyncio.get_running_loop().call_soon(other._receive, game, message)

    async def beat(self):
        await self.check()
        db = self._db
        if not db.alive(self._me):
            self._me = next(db.names)
        db.until[self._me] = asyncio.get_running_loop().time() + LEASE_SECONDS
        return Roll(self._me, frozenset(filter(db.alive, db.until)))

    async def meet(self, games, devices, closed):
        await self.check()
        for game in (*devices, *closed):
            self._db.presence.setdefault(game, {})[self._me] = devices.get(game, ())
            self._hint(game)
        for game in closed:
            if self._db.leaders.get(game) == self._me:
                del self._db.leaders[game]
        return {game: self._standing(game) for game in games}

    async def leave(self):
        await self.beat()
        self._db.left.add(self._me)

    def _standing(self, game):
        db = self._db
        holder = db.leaders.get(game)
        if not db.alive(holder):
            db.leaders[game] = self._me
        others = [
            devices
            for server, devices in db.presence.get(game, {}).items()
            if server != self._me and db.alive(server)
        ]
        lapsed = holder is not None and not db.in_time(holder)
        sequence = len(db.log.games.get(game, ()))
        return Standing(sequence, db.leaders[game] == self._me, lapsed, frozenset().union(*others))

    def _hint(self, game, sequence=0):
        for other in self._listeners():
            asyncio.get_running_loop().call_soon(other._hear, game, sequence)

    def _listeners(self):
        others = (other for other in self._db.connections if other is not self)
        return [other for other in others if other._hear and not other.cut_off and not self._db.loses_hints]
