"""Every game that this server has in memory. The rest wait in the store until somebody asks."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from random import Random, SystemRandom

from celebrities.game import Refusal
from celebrities.game.context import fingerprint
from celebrities.game.events import Opened
from celebrities.room.journal import Journal
from celebrities.room.room import Room
from celebrities.rulesets import RuleSet
from celebrities.store import Conflict, Store

logger = logging.getLogger(__name__)

# No vowels, so no words. 20 letters in 8 places are too many to scan.
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 8
IDLE_MS = 120_000
_LONGEST_TICK_SECONDS = 4


def tidy_code(typed: str) -> str:
    """Raises Refusal for what cannot be a code."""
    code = "".join(typed.replace("-", " ").split()).upper()
    if len(code) != CODE_LENGTH or not set(code) <= set(CODE_LETTERS):
        raise Refusal("no_such_game")
    return code


def steady_clock(start: float) -> Callable[[], int]:
    """Milliseconds from `start` seconds on, unmoved by changes to the system's time."""
    offset = start - time.monotonic()
    return lambda: int((time.monotonic() + offset) * 1000)


class Rooms:
    def __init__(self, store: Store, now: Callable[[], int], random: Random | None = None) -> None:
        self.store = store
        self.live: dict[str, Room] = {}
        self._now = now
        self._random = random or SystemRandom()
        self._opening: dict[str, asyncio.Task[Room]] = {}

    async def create(self, rules: RuleSet) -> tuple[Room, str]:
        """A new game and its host's token. Raises StoreError."""
        token = secrets.token_urlsafe(24)
        while True:
            journal = Journal("".join(self._random.choices(CODE_LETTERS, k=CODE_LENGTH)), self.store)
            try:
                await journal.append([Opened(rules, fingerprint(token))])
            except Conflict:
                continue
            room = self.live[journal.code] = Room(journal, self._now, self._random)
            return room, token

    async def open(self, code: str) -> Room:
        """Raises Refusal or StoreError."""
        if room := self.live.get(code):
            room.last_used = self._now()
            return room
        if code not in self._opening:
            self._opening[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._opening[code])

    async def _load(self, code: str) -> Room:
        try:
            journal = Journal(code, self.store)
            if not await journal.catch_up():
                raise Refusal("no_such_game")
            room = Room(journal, self._now, self._random)
            await room.settle(after_outage=True)
            self.live[code] = room
            return room
        finally:
            del self._opening[code]

    async def delete(self, code: str) -> None:
        if room := self.live.pop(code, None):
            room.close()
        await self.store.delete(code)

    async def keep_house(self) -> None:
        """Runs until cancelled."""
        while True:
            before = time.time()
            await asyncio.sleep(1)
            # Timers stop while a laptop sleeps, but the wall clock does not.
            if time.time() - before > _LONGEST_TICK_SECONDS:
                logger.warning("This computer was asleep, so running turns are paused")
                self.pause_all()
            self.put_away_idle()

    def pause_all(self) -> None:
        for room in self.live.values():
            room.run_soon(room.settle(after_outage=True))

    def put_away_idle(self) -> None:
        long_ago = self._now() - IDLE_MS
        for code in [code for code, room in self.live.items() if room.last_used < long_ago and room.idle]:
            self.live.pop(code).close()

    def close(self) -> None:
        while self.live:
            self.live.popitem()[1].close()
