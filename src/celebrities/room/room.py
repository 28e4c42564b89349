"""One live game. Commands take turns at its lock: decide, store, apply, and only then tell anybody."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from random import Random
from typing import Any

from celebrities.game import Context, Refusal, Table, decide, next_step
from celebrities.game import commands as c
from celebrities.game.steps import interrupted, next_due
from celebrities.messages import ExplainedError
from celebrities.room import wire
from celebrities.room.audience import Audience, Link
from celebrities.room.computers import Computers
from celebrities.room.journal import Journal
from celebrities.store import Conflict, StoreError

logger = logging.getLogger(__name__)

MAX_LINKS = 600
RETRY_MS = 1000
# People arrive in bursts, and one view can announce them all.
_PRESENCE_DELAY_MS = 50
_REMEMBERED_ANSWERS = 64


class Room:
    def __init__(self, journal: Journal, now: Callable[[], int], random: Random) -> None:
        self.journal = journal
        self.audience = Audience(journal)
        self.now = now
        self.last_used = now()
        self._random = random
        self._lock = asyncio.Lock()
        self._computers = Computers(self, random)
        self._unstored: dict[tuple[str, str], Refusal | None] = {}
        """Answers that changed nothing, and so are not in the log."""
        self._held_up: dict[str, tuple[Link, str]] = {}
        """By device, the command that could not be saved. Later ones must not overtake it."""
        self._outage = False
        self._giver_pinged = 0
        self._views_due: int | None = None
        self._alarm: tuple[int, asyncio.TimerHandle] | None = None
        self._tasks: set[asyncio.Task[None]] = set()
        self.closed = False

    @property
    def table(self) -> Table:
        return self.journal.table

    @property
    def idle(self) -> bool:
        """Nobody is here and no clock is running, so the log alone can bring the room back."""
        people = len(self.audience.links) > len(self._computers.links)
        return not people and not self._lock.locked() and self.table.moment != "running"

    def attach(self, link: Link) -> None:
        """Raises Refusal. People already let in are never crowded out by strangers."""
        links, devices = self.audience.links, self.table.devices
        known = link.device in devices
        if sum((other.device in devices) == known for other in links) >= MAX_LINKS:
            raise Refusal("too_many_connections")
        links.append(link)
        self.count_heads()
        self.show(link)

    def detach(self, link: Link) -> None:
        if link in self.audience.links:
            self.audience.links.remove(link)
            if self._held_up.get(link.device, (None,))[0] is link:
                del self._held_up[link.device]
            self.count_heads()

    def show(self, link: Link, done: str | None = None) -> None:
        self.audience.show([link], self.now(), done)

    def count_heads(self) -> None:
        self.last_used = self.now()
        if self.audience.count_heads() and self._views_due is None:
            self._views_due = self.last_used + _PRESENCE_DELAY_MS
        self._set_alarm()

    async def ping(self, link: Link) -> None:
        link.send(wire.encode(wire.Pong(self.journal.sequence)))
        turn = self.table.game.live_turn
        waited_for = turn and turn.stage == "buzzed" and self.table.players[turn.giver].device == link.device
        if waited_for and link.device not in self._held_up:
            self._giver_pinged = self.now()
            await self.settle()

    async def submit(self, link: Link, command_id: str, command: c.Command) -> None:
        """The link always gets an answer: a view whose `done` is this id, or a refusal."""
        async with self._lock:
            try:
                if self._held_up and self._held_up.get(link.device, (link, command_id))[1] != command_id:
                    raise Refusal("not_saved")
                if self._outage:
                    await self._recover()
                self._held_up.pop(link.device, None)
                await self._carry_out(link, command_id, command)
            except ExplainedError as refusal:
                link.send(wire.refused(refusal, link.language, command_id))
            except StoreError as error:
                self._held_up[link.device] = (link, command_id)
                self._begin_outage(error)
                link.send(wire.refused(Refusal("not_saved"), link.language, command_id))
            else:
                await self._take_steps()
            self._set_alarm()

    async def _carry_out(self, link: Link, command_id: str, command: c.Command) -> None:
        journal, audience, device = self.journal, self.audience, link.device
        while not journal.has(device, command_id):
            if (device, command_id) in self._unstored:
                if refusal := self._unstored[device, command_id]:
                    raise refusal
                break
            context = Context(device, self.now(), self._random, audience.online, audience.host_gone)
            try:
                events = decide(self.table, command, context)
            except Refusal as refusal:
                self._remember(device, command_id, refusal.with_traceback(None))
                raise
            if not events:
                self._remember(device, command_id, None)
                break
            try:
                await journal.append(events, device, command_id)
            except Conflict:
                await self._catch_up()
                continue
            turn = self.table.game.live_turn
            if turn and not turn.typed and isinstance(command, c.Tap | c.Undo):
                audience.show_tap(device, command_id, self.now())
            else:
                self._show_all()
            if link in audience.links:
                return
        self.show(link, command_id)

    async def act(self, command: c.Command) -> None:
        """Act with the host's rights, for whoever runs the server. Raises Refusal or StoreError."""
        async with self._lock:
            await self.journal.append(
                decide(self.table, command, Context(self.table.host, self.now(), self._random))
            )
            self._show_all()
            await self._take_steps()
            self._set_alarm()

    async def settle(self, *, after_outage: bool = False) -> None:
        """Do whatever is due. After a restart or a sleep, a running turn comes back paused."""
        self._outage |= after_outage
        async with self._lock:
            await self._take_steps()
            was_gone = self.audience.host_gone
            self.audience.watch_host(self.now())
            if self._views_due is not None or was_gone != self.audience.host_gone:
                self._show_all()
            self._set_alarm()

    async def _take_steps(self) -> None:
        try:
            if self._outage:
                await self._recover()
            while events := next_step(self.table, self.now(), self._random, self._giver_pinged):
                try:
                    await self.journal.append(events)
                    self._show_all()
                except Conflict:
                    await self._catch_up()
        except StoreError as error:
            self._begin_outage(error)

    async def _recover(self) -> None:
        await self._catch_up()  # A write whose answer was lost may be there after all.
        while events := interrupted(self.table):
            try:
                await self.journal.append(events)
                self._show_all()
            except Conflict:
                await self._catch_up()
        self._outage = False

    def _begin_outage(self, error: StoreError) -> None:
        if not self._outage:
            logger.error("Game %s cannot be saved: %s", self.journal.code, error)
            for link in self.audience.links:
                link.send(wire.refused(Refusal("not_saved"), link.language))
        self._outage = True

    async def _catch_up(self) -> None:
        if await self.journal.catch_up():
            self._show_all()

    def _show_all(self) -> None:
        self._views_due, self.last_used = None, self.now()
        self._computers.take_seats()
        self.audience.watch_host(self.last_used)
        self.audience.show(self.audience.links, self.last_used)

    def _remember(self, device: str, command_id: str, refusal: Refusal | None) -> None:
        self._unstored[device, command_id] = refusal
        if len(self._unstored) > _REMEMBERED_ANSWERS:
            del self._unstored[next(iter(self._unstored))]

    def _set_alarm(self) -> None:
        now = self.now()
        step = now + RETRY_MS if self._outage else next_due(self.table, now)
        times = (step, self._views_due, self.audience.watch_host(now))
        due = min((time for time in times if time is not None), default=None)
        # An alarm that rings early finds nothing due and sets the next, which is cheaper than moving it.
        if due is None or self.closed or (self._alarm and self._alarm[0] <= due):
            return
        if self._alarm:
            self._alarm[1].cancel()
        self._alarm = due, asyncio.get_running_loop().call_later(max(1, due - now) / 1000, self._ring)

    def _ring(self) -> None:
        self._alarm = None
        self.run_soon(self.settle())

    def run_soon(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def close(self) -> None:
        self.closed = True
        if self._alarm:
            self._alarm[1].cancel()
        for task in self._tasks:
            task.cancel()
        for link in list(self.audience.links):
            link.close()
