"""One live game, whose job is order: commands and timed steps take turns at its lock."""

import asyncio
from collections.abc import Coroutine
from typing import Any

from celebrities.game import Context, Refusal, Table, decide
from celebrities.game.core import commands as c
from celebrities.messages import ExplainedError
from celebrities.room import relay, wire
from celebrities.room.alarm import Alarm
from celebrities.room.audience import Audience, Link
from celebrities.room.backlog import Backlog
from celebrities.room.cluster.lease import Lease
from celebrities.room.computers import Computers
from celebrities.room.journal import Journal
from celebrities.room.recorder import Recorder
from celebrities.room.recovery import State
from celebrities.room.surroundings import Surroundings
from celebrities.room.timekeeper import Timekeeper
from celebrities.store import StoreError


class Room:
    def __init__(self, journal: Journal, surroundings: Surroundings, lease: Lease) -> None:
        self.journal, self.lease = journal, lease
        self.audience = Audience(journal)
        self.now, self._random = surroundings.now, surroundings.random
        self.visited_at = self.now()
        self._recorder = Recorder(journal, self.audience, self.now)
        self._recovery = self._recorder.recovery
        self._timekeeper = Timekeeper(self._recorder, lease, surroundings)
        self._computers = Computers(surroundings)
        self._backlog = Backlog(journal)
        self._lock = asyncio.Lock()
        self._alarm = Alarm()
        self._tasks: set[asyncio.Task[None]] = set()
        # A stored game may have computer players, whose first view must wait until the room can be found.
        asyncio.get_running_loop().call_soon(self._computers.take_seats, self)

    @property
    def table(self) -> Table:
        return self.journal.table

    @property
    def closed(self) -> bool:
        return self._recovery.state is State.CLOSED

    @property
    def leads(self) -> bool:
        """This server runs the buzzer and the computer players."""
        return self.lease.held and not self.closed

    @property
    def changed_at(self) -> int:
        return self._recorder.changed_at

    def idle_since(self, then: int) -> bool:
        """Nobody is here and no clock is running, so the log alone can bring the room back."""
        people = len(self.audience.links) > len(self._computers.links)
        busy = people or self._lock.locked() or any(table.moment == "running" for table in self.table.in_play)
        return not busy and max(self.visited_at, self.changed_at) < then

    # Devices

    def attach(self, link: Link, *, show: bool = True) -> None:
        """Raises Refusal."""
        self.audience.admit(link)
        self.count_heads()
        if show:
            self.show(link)

    def detach(self, link: Link) -> None:
        if link in self.audience.links:
            self.audience.links.remove(link)
            self._backlog.forget(link)
            self.count_heads()

    def show(self, link: Link, done: str | None = None) -> None:
        self.audience.show([link], self.now(), done)

    def count_heads(self) -> None:
        self.visited_at, before = self.now(), self.audience.here
        self.audience.count_heads(self.visited_at)
        if self.audience.here != before:
            self.lease.tell_peers()
        self._set_alarm()

    async def ping(self, link: Link) -> None:
        link.send(wire.encode(wire.Pong(self.journal.sequence)))
        if not self._backlog.first(link) and self._timekeeper.hear_ping(link.device):
            await self.settle()

    def draw(self, device: str, ink: wire.Ink) -> None:
        """Raises Refusal. It takes no lock and waits for no store, so it holds up no tap."""
        stroke = relay.checked(self.table.seen_by(device), device, ink)
        if not self.audience.pass_on(stroke, device):
            raise Refusal("stale")
        self.lease.pass_on(stroke)

    # Commands

    async def submit(self, link: Link, command_id: str, command: c.Command) -> None:
        """The link always gets an answer: a view whose `done` is this id, or a refusal."""
        async with self._lock:
            try:
                if self.closed or not self._backlog.lets_through(link, command_id):
                    raise Refusal("not_saved")
                if self._recovery.due:
                    await self._recorder.recover()
                await self._carry_out(link, command_id, command)
            except ExplainedError as refusal:
                if self.closed:  # Closing first keeps the command in the device's outbox, for another server.
                    self.close()
                link.send(wire.refused(refusal, link.language, command_id))
            except StoreError as error:
                if link in self.audience.links:  # A POST carries one command, so nothing is behind it.
                    self._backlog.add(link, command_id)
                self._recorder.fail(error, alone=not self.lease.shared)
                link.send(wire.refused(Refusal("not_saved"), link.language, command_id))
            else:
                await self._take_steps()
            finally:
                self._look_ahead()

    async def _carry_out(self, link: Link, command_id: str, command: c.Command) -> None:
        journal, audience, device = self.journal, self.audience, link.device
        while not journal.has(device, command_id):
            context = Context(device, self.now(), self._random, audience.online, audience.host_gone)
            try:
                events = decide(self.table, command, context)
            except Refusal as refusal:
                if not await self._missed_something():
                    journal.remember(device, command_id, refusal)
                    raise
                continue
            if not events:
                if not await self._missed_something():
                    journal.remember(device, command_id, None)
            elif await self._recorder.write(events, device, command_id) and link in audience.links:
                return
        if refused := journal.refusal_of(device, command_id):
            raise refused
        self.show(link, command_id)

    async def _missed_something(self) -> bool:
        """A device may have seen, through another server, what makes its command right."""
        return self.lease.shared and await self._recorder.catch_up()

    async def act(self, command: c.Command) -> None:
        """Act with the host's rights, for whoever runs the server. Raises Refusal or StoreError."""
        async with self._lock:
            try:
                if self._recovery.due:
                    await self._recorder.recover()
                while events := decide(
                    self.table, command, Context(self.table.host, self.now(), self._random, by_server=True)
                ):
                    if await self._recorder.write(events):
                        break
                await self._take_steps()
            finally:
                self._look_ahead()

    # What happens without a command

    async def settle(self, *, heard: int = 0) -> None:
        """Do whatever is due, first reading the log if it has been `heard` to be longer."""
        async with self._lock:
            if self.closed:
                return
            if heard > self.journal.sequence:
                self._recovery.fall_behind()
            await self._take_steps()
            self.audience.watch_host(self.now())
            if self.audience.views_due is not None and not self.closed:
                self.audience.show_all(self.now())
            self._look_ahead()

    def interrupt(self) -> None:
        """After a restart or a sleep. From this call on, a running turn is paused before it can buzz."""
        self._recovery.interrupt()
        self._settle_soon()

    def lead(self, leads: bool, *, lapsed: bool = False, promptly: bool = False) -> None:
        """Take or give up the lease. `promptly` says that this server was standing by when it `lapsed`."""
        if self.closed or (leads == self.leads and not lapsed):
            return
        self.lease.held = leads
        if lapsed:
            self._recovery.interrupt(stayed=self.audience.online if promptly else frozenset())
        else:
            self._recovery.hand_over()
        self._computers.take_seats(self)
        self._settle_soon()

    async def _take_steps(self) -> None:
        try:
            await self._timekeeper.take_steps()
        except StoreError as error:
            self._recorder.fail(error, alone=not self.lease.shared)
        except Refusal:
            if not self.closed:
                raise

    def _look_ahead(self) -> None:
        """Ends each turn at the lock."""
        if self.closed:
            self.close()
        else:
            self._computers.take_seats(self)
            self._set_alarm()

    def _set_alarm(self) -> None:
        now = self.now()
        for due in (self._timekeeper.next_due(now), self.audience.watch_host(now), self.audience.views_due):
            if due is not None and not self.closed:
                self._alarm.ring_by(due, now, self._settle_soon)

    def _settle_soon(self) -> None:
        self.run_soon(self.settle())

    def run_soon(self, work: Coroutine[Any, Any, None]) -> None:
        """The work is cancelled if the room closes."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def close(self) -> None:
        """May be called again. A device that comes back gets a new room, or is told why there is none."""
        self._recovery.close()
        self._alarm.cancel()
        for task in self._tasks:
            task.cancel()
        for link in list(self.audience.links):
            link.close()
        self._computers.take_seats(self)  # A closed room leads nothing, so this sends them away.
        self.lease.tell_peers()
