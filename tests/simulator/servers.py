"""Servers that run the real rooms, over a store that is slow, fails, and dies with them."""

import asyncio
from asyncio import sleep
from random import Random

from celebrities.room.rooms import Rooms
from celebrities.store import Conflict, StoreError
from tests.room.memory_peers import Connection
from tests.support.virtual_time import now_ms

WRITE_FAULTS = ("write fails", "write lands but fails", "killed before a write", "killed after a write")
LATE_WRITE = "write fails but lands later"


class FaultyStore(Connection):
    def __init__(self, database, server):
        super().__init__(database)
        self.next_write = None
        self.slowness = 0.002
        self._server = server

    async def append(self, game, sequence, entry):
        server = self._server
        fault, self.next_write = self.next_write, None
        if fault:
            server.witness.count(fault)
        if fault == LATE_WRITE:
            server.spawn(self._land_later(game, sequence, entry))
        await self._travel()
        if fault == "killed before a write":
            server.kill()
        if fault in ("write fails", LATE_WRITE):
            raise StoreError(fault)
        try:
            await super().append(game, sequence, entry)
        except Conflict:
            server.witness.count("race lost")
            raise
        server.witness.note(f"stored {sequence}", entry)
        if fault == "killed after a write":
            server.kill()
        await self._travel()
        if fault:
            raise StoreError(fault)

    async def read(self, game, after=0):
        entries = await super().read(game, after)
        await self._travel()  # So what comes back may already be out of date.
        return entries

    async def meet(self, games, devices, closed):
        standings = await super().meet(games, devices, closed)
        await self._travel()
        if any(standing.lapsed for standing in standings.values()):
            self._server.witness.count("lapsed lease taken")
        return standings

    def _travel(self):
        return sleep(self._server.random.random() * self.slowness)

    async def _land_later(self, game, sequence, entry):
        await sleep(self._server.random.uniform(0.1, 2))
        if len(self._db.log.games[game]) == sequence - 1:
            self._db.log.games[game].append(entry)
            self._server.witness.note(f"stored {sequence}", entry)


class Server:
    """One address, behind which a process is started again a while after it has ended."""

    def __init__(self, database, shared, witness, random):
        self.witness, self.random = witness, random
        self.up = False
        self.lines = {}
        self._database, self._shared = database, shared
        self._tasks = {}
        self.start()

    def start(self):
        if self.up:
            return
        self.up, self.store = True, FaultyStore(self._database, self)
        peers = self.store if self._shared else None
        self.rooms = Rooms(self.store, now_ms, Random(self.random.getrandbits(64)), peers, computer_pace=0.1)
        self.spawn(self.rooms.keep_house(asyncio.get_running_loop().time))
        if peers:
            self.spawn(self.rooms.cluster.run())

    def spawn(self, work):
        """Work that dies with the process."""
        task = asyncio.create_task(work)
        self._tasks[task] = None
        task.add_done_callback(self._tasks.pop)
        return task

    def kill(self):
        self.store.cut_off = True
        self._end(noticed=self.random.random() < 0.7)  # A power cut closes no socket.

    def stop(self):
        rooms = self.rooms
        self._end(noticed=True)
        if rooms.cluster:
            self.spawn(rooms.cluster.leave())

    def _end(self, noticed):
        if not self.up:
            return
        self.up = False
        self._database.connections.remove(self.store)
        for line in list(self.lines):
            line.cut(phone_notices=noticed)
        for task in list(self._tasks):
            task.cancel()
        self.rooms.close()
        asyncio.get_running_loop().call_later(self.random.choice((0.3, 1, 4)), self.start)
