"""This server's dealings with the others that share its store.

Any server may add to any game, and the log's unique key settles a race. What is arranged here is only who
runs a game's buzzer and computer players, who is connected where, and when to read what others have written.
Servers send each other hints, which may be lost, and so they also poll.
"""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress

import msgspec

from celebrities.room import wire
from celebrities.room.relay import Stroke
from celebrities.room.room import Room
from celebrities.store import LEASE_SECONDS, Peers, Roll, Standing, StoreError

logger = logging.getLogger(__name__)

BEAT_SECONDS = 0.4
POLL_SECONDS = 2.0


class Cluster:
    def __init__(self, peers: Peers, rooms: Mapping[str, Room]) -> None:
        self.trouble: str | None = None
        """Why the last attempt to reach the store failed, until one succeeds."""
        self._peers = peers
        self._rooms = rooms
        self._loop = asyncio.get_running_loop()
        self._roll = Roll("", frozenset())
        self._was_away = True
        """No meeting has been held since this server enrolled, so a lease may have lapsed long ago."""
        self._reported: dict[str, frozenset[str]] = {}
        self._wanted: set[str] = set()
        self._wake = asyncio.Event()
        self._next_meeting: asyncio.Future[dict[str, Standing] | None] = self._loop.create_future()
        self._beat_due = self._poll_due = 0.0
        self._lapse: asyncio.TimerHandle | None = None
        peers.listen(self._hear, self._receive)

    def note(self, code: str) -> None:
        """A room has opened or closed, or its devices have changed."""
        self._wanted.add(code)
        self._wake.set()

    def pass_on(self, code: str, stroke: Stroke) -> None:
        if self._rooms[code].audience.elsewhere:
            for piece in stroke.pieces():
                self._peers.pass_on(code, wire.encode(piece).decode())

    def _receive(self, code: str, message: str) -> None:
        if room := self._rooms.get(code):
            room.audience.pass_on(msgspec.json.decode(message, type=Stroke))

    def _send_drawings(self, room: Room) -> None:
        """Somebody has come to another server, which may have missed how these began."""
        for table in room.table.in_play:
            turn, ink = table.game.live_turn, room.audience.relay.drawing(table)
            if turn and ink and table.players[turn.giver].device in room.audience.here:
                self.pass_on(room.journal.code, Stroke(table.number, ink))

    async def refresh(self, room: Room) -> None:
        """Bring a room up to all that any server had answered before this call. Raises StoreError."""
        code = room.journal.code
        self.note(code)
        standings = await asyncio.shield(self._next_meeting)
        if standings is None:
            raise StoreError(self.trouble)
        if code in standings and standings[code].sequence > room.journal.sequence:
            await room.settle(heard=standings[code].sequence)
            if standings[code].sequence > room.journal.sequence and not room.closed:
                raise StoreError("the game could not be read")

    async def run(self) -> None:
        """Runs until cancelled."""
        try:
            while True:
                await self._attend()
                if self.trouble:
                    await asyncio.sleep(BEAT_SECONDS)
                with suppress(TimeoutError):
                    async with asyncio.timeout(self._beat_due - self._loop.time()):
                        await self._wake.wait()
        finally:
            self.trouble = "the server is stopping"
            self._next_meeting.set_result(None)
            if self._lapse:
                self._lapse.cancel()

    async def leave(self) -> None:
        """Call once `run` has ended. Other servers then take over at once, and pause no turn."""
        with suppress(StoreError):
            await self._peers.leave()

    async def _attend(self) -> None:
        meeting, self._next_meeting = self._next_meeting, self._loop.create_future()
        self._wake.clear()
        standings = None
        try:
            if self._loop.time() >= self._beat_due or self.trouble:
                await self._beat()
            standings = await self._meet()
            self._was_away = False
            if self.trouble:
                logger.info("The database is back")
            self.trouble = None
        except StoreError as error:
            if not self.trouble:
                logger.error("The database is out of reach: %s", error)
            self.trouble = str(error)
        finally:
            meeting.set_result(standings)

    async def _beat(self) -> None:
        sent = self._loop.time()
        self._beat_due = sent + BEAT_SECONDS
        roll = await self._peers.beat()
        if self._lapse:
            self._lapse.cancel()
        # The time counts from the sending, so that this server gives up its games before another takes them.
        self._lapse = self._loop.call_later(sent + LEASE_SECONDS - self._loop.time(), self._stand_down)
        if roll.me != self._roll.me:
            self._was_away = True
            self._reported.clear()
            self._stand_down()
        if roll.alive != self._roll.alive:
            logger.info("Servers sharing the database: %d", len(roll.alive))
        if roll != self._roll or self.trouble or sent >= self._poll_due:
            self._poll_due = sent + POLL_SECONDS
            self._wanted.update(self._rooms)
        self._roll = roll

    async def _meet(self) -> dict[str, Standing]:
        # Sorted, so that a simulation replays the same from its seed.
        wanted, self._wanted = sorted(self._wanted), set()
        if not wanted:
            return {}
        rooms = {code: room for code in wanted if (room := self._rooms.get(code)) and not room.closed}
        known = {code: room.journal.sequence for code, room in rooms.items()}
        devices = {
            code: room.audience.here
            for code, room in rooms.items()
            if room.audience.here != self._reported.get(code)
        }
        closed = [code for code in wanted if code not in rooms]
        for code in (*devices, *closed):
            self._reported.pop(code, None)  # If the answer is lost, the report may or may not have arrived.
        try:
            standings = await self._peers.meet(list(rooms), devices, closed)
        except StoreError:
            self._wanted.update(wanted)
            raise
        self._reported |= devices
        for code, standing in standings.items():
            room = rooms[code]
            if standing.sequence < known[code]:
                room.close()  # The game was deleted, or the database was put back to an earlier day.
                continue
            if standing.elsewhere != room.audience.elsewhere:
                room.audience.elsewhere = standing.elsewhere
                room.count_heads()
                self._send_drawings(room)
            room.lead(standing.leads, lapsed=standing.lapsed, promptly=not self._was_away)
            _read_up_to(room, standing.sequence)
        return standings

    def _stand_down(self) -> None:
        self._poll_due = 0
        for room in self._rooms.values():
            room.lead(False)

    def _hear(self, code: str, sequence: int) -> None:
        # Closing a room is itself hinted, so answering for a closed one would echo for ever.
        if (room := self._rooms.get(code)) and not room.closed:
            if sequence:
                _read_up_to(room, sequence)
            else:
                self.note(code)


def _read_up_to(room: Room, sequence: int) -> None:
    if sequence > room.journal.sequence:
        room.run_soon(room.settle(heard=sequence))
