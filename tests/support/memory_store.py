"""The store's interface, kept in a dictionary, with a switch that makes it fail."""

import asyncio

from celebrities.store import Conflict, StoreError


class MemoryStore:
    def __init__(self):
        self.games = {}
        self.down = False
        self.loses_answers = False
        """A write happens, and then raises as if it had not."""
        self._opened, self._changed = {}, {}

    async def append(self, game, sequence, entry):
        await self.check()
        if sequence != len(self.games.get(game, ())) + 1:
            raise Conflict
        self.games.setdefault(game, []).append(entry)
        self._changed[game] = _now()
        self._opened.setdefault(game, _now())
        if self.loses_answers:
            raise StoreError("the answer was lost")

    async def read(self, game, after=0):
        await self.check()
        return self.games.get(game, [])[after:]

    async def delete(self, game):
        await self.check()
        for kept in (self.games, self._opened, self._changed):
            kept.pop(game, None)

    async def expire(self, seconds, most):
        old = [game for game, changed in self._changed.items() if changed < _now() - seconds][:most]
        for game in old:
            await self.delete(game)
        return old

    async def newest(self, count, within_seconds):
        await self.check()
        recent = [(game, int(at)) for game, at in self._opened.items() if at >= _now() - within_seconds]
        return dict(recent[::-1][:count])

    async def check(self):
        await asyncio.sleep(0)  # A real store lets other tasks run.
        if self.down:
            raise StoreError("the store is down")

    async def close(self):
        pass


def _now():
    return asyncio.get_running_loop().time()
