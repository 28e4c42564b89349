"""Computer players, connected to their room as any device is, so that they get only their seat's view."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from itertools import count
from random import Random
from typing import Any, Protocol

import msgspec

from celebrities import referee
from celebrities.bots import ranking
from celebrities.bots.player import ComputerPlayer
from celebrities.bots.searching import search
from celebrities.bots.skill import Intention
from celebrities.game.core.commands import Command
from celebrities.game.core.ids import PlayerId
from celebrities.game.core.state import Strength, Table
from celebrities.game.views.shapes import TableView, YouView
from celebrities.room import wire
from celebrities.room.audience import Audience, Link
from celebrities.room.journal import Journal
from celebrities.room.surroundings import Surroundings

logger = logging.getLogger(__name__)

_RETRY_SECONDS = 1


class ComputersRoom(Protocol):
    """What computer players need of their room."""

    journal: Journal
    audience: Audience

    @property
    def closed(self) -> bool: ...
    @property
    def leads(self) -> bool: ...
    def show(self, link: Link) -> None: ...
    def detach(self, link: Link) -> None: ...
    async def submit(self, link: Link, command_id: str, command: Command) -> None: ...
    def run_soon(self, work: Coroutine[Any, Any, None]) -> None: ...


def _needs_referee(table: Table) -> bool:
    return table.rules.typed or any(team.typed for team in table.game.teams) or table.has_computers


class _View(msgspec.Struct, tag="view"):
    seq: int
    you: YouView
    table: TableView | None = None


_decode = msgspec.json.Decoder(_View | wire.Update | wire.Ink | wire.Refused | wire.Pong).decode


class Computers:
    def __init__(self, surroundings: Surroundings) -> None:
        self.links: dict[PlayerId, Seat] = {}
        self._surroundings = surroundings
        self._warmed: set[tuple[object, ...]] = set()

    def take_seats(self, room: ComputersRoom) -> None:
        """Match `links` to the table's computer seats."""
        if not (self.links or _needs_referee(room.journal.table)):
            return
        deck = room.journal.table.rules.deck
        self._warm_up(room, referee.warm_up, deck.language)
        computers = {player.id: player.computer for player in room.journal.table.present if player.computer}
        if computers:  # A server that does not lead loads it too, to be ready to take over.
            self._warm_up(room, search, ranking.warm_up, deck.language, ranking.packs_in_play(deck))
        wanted = computers if room.leads else {}
        for player, seat in list(self.links.items()):
            if wanted.get(player) != seat.strength:
                self.links.pop(player).close()
                room.detach(seat)
        for player, strength in wanted.items():
            if player not in self.links:
                seat = self.links[player] = Seat(room, player, strength, self._surroundings)
                room.audience.links.append(seat)
                room.show(seat)

    def _warm_up(self, room: ComputersRoom, load: Callable[..., object], *what: object) -> None:
        async def warm_up() -> None:
            await self._surroundings.slow_work(lambda: load(*what))

        if (load, *what) not in self._warmed and not room.closed:
            self._warmed.add((load, *what))
            room.run_soon(warm_up())


class Seat:
    """A link with a computer player at its far end."""

    language = "en"

    def __init__(
        self, room: ComputersRoom, player: PlayerId, strength: Strength, surroundings: Surroundings
    ) -> None:
        # With a random source of its own, a seeded game does not depend on when each player thinks.
        random = Random(surroundings.random.getrandbits(64))
        self._slow_work, self._pace = surroundings.slow_work, surroundings.computer_pace
        self.device, self.strength = room.journal.table.players[player].device, strength
        self._room, self._player = room, ComputerPlayer(player, strength, random)
        self._inbox: list[bytes] = []
        self._woken = asyncio.Event()
        self._sequence, self._count = 0, count()
        self._move: Intention | None = None
        self._move_id = ""
        self._sent = self._unsaved = self._closed = False
        self._due = 0.0
        room.run_soon(self._play())

    def send(self, message: bytes) -> None:
        self._inbox.append(message)
        self._woken.set()

    def close(self) -> None:
        # Cancelling the task could stop a command after it is stored and before it is applied.
        self._closed = True
        self._woken.set()

    async def _play(self) -> None:
        loop = asyncio.get_running_loop()
        while not self._closed:
            self._woken.clear()
            try:
                if self._inbox:
                    await self._think()
                elif self._move is None or self._sent:
                    await self._woken.wait()
                elif self._due > loop.time():
                    await self._wait_until_due()
                else:
                    self._sent = True
                    await self._room.submit(self, self._move_id, self._move.command)
            except Exception:
                logger.exception("A computer player failed in game %s", self._room.journal.code)
                self._move = None

    async def _wait_until_due(self) -> None:
        try:
            async with asyncio.timeout_at(self._due):
                await self._woken.wait()
        except TimeoutError:
            self._due = 0

    async def _think(self) -> None:
        messages, self._inbox = self._inbox, []
        began = asyncio.get_running_loop().time()
        answered = self._sent
        rethink, unsaved = await self._slow_work(lambda: self._read(messages))
        if answered:
            was_unsaved, self._unsaved, self._sent = self._unsaved, unsaved, False
            rethink |= was_unsaved
            if unsaved:  # The room takes no other command from this device until it has had this one again.
                self._due = began + _RETRY_SECONDS
                return
            self._move = None
        if rethink and not self._unsaved:
            self._move = await self._slow_work(self._player.move)
            # Once a command is stored the sequence has moved on, so no later run can come to the same id.
            self._move_id = f"{self._sequence}-{next(self._count)}"
            self._due = began + (self._move.seconds * self._pace if self._move else 0)

    def _read(self, messages: list[bytes]) -> tuple[bool, bool]:
        """Whether a new move is called for, and whether the last one has to be sent again."""
        rethink = unsaved = False
        for message in map(_decode, messages):
            if isinstance(message, _View) and message.table:
                self._sequence = message.seq
                rethink |= self._player.see(message.table, message.you)
            elif isinstance(message, wire.Refused) and message.id == self._move_id:
                unsaved = message.retry
                # A command that was merely overtaken by events is not held against the next one.
                if not unsaved and not rethink:
                    self._player.refused()
                rethink = True
        return rethink, unsaved
