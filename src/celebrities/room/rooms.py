"""Every game that this server has in memory. The rest wait in the store until somebody asks."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from functools import partial
from itertools import count
from random import Random, SystemRandom

from celebrities.game import Refusal
from celebrities.game.core.context import fingerprint
from celebrities.game.core.events import Opened
from celebrities.room.cluster.lease import Lease
from celebrities.room.cluster.meetings import Cluster
from celebrities.room.journal import Journal
from celebrities.room.room import Room
from celebrities.room.surroundings import SlowWork, Surroundings, on_the_event_loop
from celebrities.rulesets import RuleSet
from celebrities.store import Conflict, Peers, Stopping, Store, StoreError

logger = logging.getLogger(__name__)

# Without vowels a code spells no word, and 20 letters in 8 places are too many to try.
CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
CODE_LENGTH = 8
IDLE_MS = 120_000
_LONGEST_TICK_SECONDS = 4
_TICKS_BETWEEN_TIDYING = 10
_EXPIRY_SECONDS, _EXPIRED_AT_ONCE = 3600, 20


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
    def __init__(
        self,
        store: Store,
        now: Callable[[], int],
        random: Random | None = None,
        peers: Peers | None = None,
        *,
        slow_work: SlowWork = on_the_event_loop,
        computer_pace: float = 1,
    ) -> None:
        """With `peers`, the caller must keep `cluster.run()` going."""
        self.store = store
        self.live: dict[str, Room] = {}
        self.cluster = Cluster(peers, self.live) if peers else None
        self._now = now
        self._random = random or SystemRandom()
        self._surroundings = Surroundings(now, self._random, slow_work, computer_pace)
        self._opening: dict[str, asyncio.Task[Room]] = {}
        self._closed = False

    async def create(self, rules: RuleSet) -> tuple[Room, str]:
        """A new game and its host's token. Raises StoreError."""
        token = secrets.token_urlsafe(24)
        while True:
            journal = Journal("".join(self._random.choices(CODE_LETTERS, k=CODE_LENGTH)), self.store)
            try:
                await journal.append([Opened(rules, fingerprint(token))])
            except Conflict:
                continue
            logger.info("Game %s opened", journal.code)
            return self._add_room(journal), token

    async def open(self, code: str) -> Room:
        """The game as it stands, whichever server last added to it. Raises Refusal or StoreError."""
        while True:
            room = self.live.get(code)
            if room is None or room.closed or code in self._opening:
                if code not in self._opening:
                    self._opening[code] = asyncio.create_task(self._load(code))
                    # Whoever asked may have gone, and a failure that nobody reads is logged as a bug.
                    self._opening[code].add_done_callback(lambda task: task.cancelled() or task.exception())
                room = await asyncio.shield(self._opening[code])
            room.visited_at = self._now()
            if self.cluster:
                await self.cluster.refresh(room)
            if not room.closed:
                return room

    async def _load(self, code: str) -> Room:
        try:
            journal = Journal(code, self.store)
            if not await journal.catch_up():
                raise Refusal("no_such_game")
            room = self._add_room(journal)
            if not self.cluster:
                room.interrupt()
                await room.settle()
            return room
        finally:
            del self._opening[code]

    def _add_room(self, journal: Journal) -> Room:
        self._check_open()
        cluster, code = self.cluster, journal.code
        lease = Lease(partial(cluster.note, code), partial(cluster.pass_on, code)) if cluster else Lease()
        room = self.live[journal.code] = Room(journal, self._surroundings, lease)
        lease.tell_peers()
        return room

    async def delete(self, code: str) -> None:
        """Raises StoreError, and then the game plays on."""
        await self.store.delete(code)
        await self._forget(code)
        logger.info("Game %s deleted", code)

    async def _forget(self, code: str) -> None:
        if code in self._opening:  # It may have read the log just before the deletion.
            await asyncio.wait([self._opening[code]])
        if room := self.live.pop(code, None):
            room.close()

    async def check(self) -> None:
        """Raises StoreError unless games can be played here."""
        self._check_open()
        if self.cluster and self.cluster.trouble:
            raise StoreError(self.cluster.trouble)
        await self.store.check()

    def _check_open(self) -> None:
        if self._closed:
            raise Stopping()

    async def keep_house(self, wall_clock: Callable[[], float] = time.time) -> None:
        """Runs until cancelled."""
        for tick in count(1):
            before = wall_clock()
            await asyncio.sleep(1)
            # Timers stop while a laptop sleeps, and the wall clock does not. A cluster sees a lapsed lease.
            if wall_clock() - before > _LONGEST_TICK_SECONDS and not self.cluster:
                logger.warning("This computer was asleep, so running turns are paused")
                self.pause_all()
            if tick % _TICKS_BETWEEN_TIDYING == 0:
                self.put_away_idle()

    def pause_all(self) -> None:
        for room in self.live.values():
            room.interrupt()

    def put_away_idle(self) -> None:
        long_ago = self._now() - IDLE_MS
        for code in [code for code, room in self.live.items() if room.closed or room.idle_since(long_ago)]:
            self.live.pop(code).close()

    async def keep_only(self, seconds: float) -> None:
        """Delete the games that nothing has happened in for that long. Runs until cancelled."""
        while True:
            try:
                # A few at a time, so that taps are saved in between.
                while expired := await self.store.expire(seconds, _EXPIRED_AT_ONCE):
                    for code in expired:
                        await self._forget(code)
                        logger.info("Game %s deleted, being older than --keep-days", code)
            except StoreError as error:
                logger.error("Old games cannot be deleted: %s", error)
            await asyncio.sleep(_EXPIRY_SECONDS)

    def close(self) -> None:
        self._closed = True
        while self.live:
            self.live.popitem()[1].close()
