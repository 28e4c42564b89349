"""One live game. Commands take turns at its lock: decide, store, apply, and only then tell anybody."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from random import Random
from typing import Any

from celebrities.game import Context, Refusal, Table, decide, next_step
from celebrities.game.core import commands as c
from celebrities.game.core.events import Event
from celebrities.game.play.steps import next_due
from celebrities.messages import ExplainedError
from celebrities.room import wire
from celebrities.room.alarm import Alarm
from celebrities.room.audience import Audience, Link
from celebrities.room.backlog import Backlog
from celebrities.room.computers import Computers
from celebrities.room.journal import Journal
from celebrities.room.outage import pause_for_outage
from celebrities.store import Conflict, StoreError

logger = logging.getLogger(__name__)

RETRY_MS = 1000
# A giver whose tap could not be saved needs this long to send it again.
_RESEND_MS = 3 * RETRY_MS


class Room:
    def __init__(
        self,
        journal: Journal,
        now: Callable[[], int],
        random: Random,
        tell_peers: Callable[[str], None] | None = None,
    ) -> None:
        """`tell_peers` is given where other servers share the store, and hears of comings and goings."""
        self.journal = journal
        self.audience = Audience(journal)
        self.now = now
        self.last_used = now()
        self.leads = tell_peers is None
        """This server runs the buzzer and the computer players."""
        self.closed = False
        self._random = random
        self._tell_peers = tell_peers
        self._lock = asyncio.Lock()
        self._computers = Computers(random)
        self._backlog = Backlog(journal)
        self._unsure = False
        """The store may hold entries that the journal lacks."""
        self._interrupted = False
        """Nobody was keeping time, so a running turn must be paused."""
        self._stayed: frozenset[str] = frozenset()
        """Unless its giver is one of these devices, for which the outage was too short to matter."""
        self._failed_at: int | None = None
        self._giver_pinged = 0
        self._moved_on = False
        """There has been more than taps since the alarm was set, so something else may be due."""
        self._alarm = Alarm()
        self._tasks: set[asyncio.Task[None]] = set()
        # A stored game may have computer players. Their first view waits for the room to be housed.
        asyncio.get_running_loop().call_soon(self._computers.take_seats, self)

    @property
    def table(self) -> Table:
        return self.journal.table

    @property
    def idle(self) -> bool:
        """Nobody is here and no clock is running, so the log alone can bring the room back."""
        people = len(self.audience.links) > len(self._computers.links)
        return not people and not self._lock.locked() and self.table.moment != "running"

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
        self.last_used, before = self.now(), self.audience.here
        self.audience.count_heads(self.last_used)
        if self._tell_peers and self.audience.here != before:
            self._tell_peers(self.journal.code)
        self._set_alarm()

    async def ping(self, link: Link) -> None:
        link.send(wire.encode(wire.Pong(self.journal.sequence)))
        turn = self.table.game.live_turn
        if turn and turn.stage == "buzzed" and self.table.players[turn.giver].device == link.device:
            now = self.now()
            resent = self._failed_at is None or now > self._failed_at + _RESEND_MS
            if resent and not self._backlog.first(link):
                self._giver_pinged = now
                await self.settle()

    # Commands

    async def submit(self, link: Link, command_id: str, command: c.Command) -> None:
        """The link always gets an answer: a view whose `done` is this id, or a refusal."""
        async with self._lock:
            try:
                if self.closed or not self._backlog.lets_through(link, command_id):
                    raise Refusal("not_saved")
                if self._unsure or self._interrupted:
                    await self._recover()
                await self._carry_out(link, command_id, command)
            except ExplainedError as refusal:
                link.send(wire.refused(refusal, link.language, command_id))
            except StoreError as error:
                if link in self.audience.links:  # A POST carries one command, so nothing is behind it.
                    self._backlog.add(link, command_id)
                self._fail(error)
                link.send(wire.refused(Refusal("not_saved"), link.language, command_id))
            else:
                if self._moved_on:
                    await self._take_steps()
            finally:
                if self._moved_on or self._unsure:
                    self._moved_on = False
                    self._set_alarm()

    async def _carry_out(self, link: Link, command_id: str, command: c.Command) -> None:
        journal, audience, device = self.journal, self.audience, link.device
        while not journal.has(device, command_id):
            context = Context(device, self.now(), self._random, audience.online, audience.host_gone)
            try:
                events = decide(self.table, command, context)
            except Refusal as refusal:
                # The device may have seen, through another server, what makes its command right.
                if self._tell_peers and await self._catch_up():
                    continue
                journal.remember(device, command_id, refusal)
                raise
            if not events:
                if self._tell_peers and await self._catch_up():
                    continue
                journal.remember(device, command_id, None)
            elif await self._write(events, device, command_id) and link in audience.links:
                return
        if refused := journal.refusal_of(device, command_id):
            raise refused
        self.show(link, command_id)

    async def act(self, command: c.Command) -> None:
        """Act with the host's rights, for whoever runs the server. Raises Refusal or StoreError."""
        async with self._lock:
            try:
                await self._recover()
                while events := decide(
                    self.table, command, Context(self.table.host, self.now(), self._random)
                ):
                    if await self._write(events):
                        break
                await self._take_steps()
            finally:
                self._set_alarm()

    # What happens without a command

    async def settle(self, *, heard: int = 0) -> None:
        """Do whatever is due, first reading the log if it has been `heard` to be longer."""
        async with self._lock:
            if self.closed:
                return
            self._unsure |= heard > self.journal.sequence
            await self._take_steps()
            self.audience.watch_host(self.now())
            if self.audience.views_due is not None:
                self._show_all()
            self._set_alarm()

    def interrupt(self) -> None:
        """After a restart or a sleep. From this call on, a running turn is paused before it can buzz."""
        self._interrupted = True
        self._settle_soon()

    def hear(self, sequence: int) -> None:
        if sequence > self.journal.sequence:
            self.run_soon(self.settle(heard=sequence))

    def see_elsewhere(self, devices: frozenset[str]) -> None:
        if devices != self.audience.elsewhere:
            self.audience.elsewhere = devices
            self.count_heads()

    def lead(self, leads: bool, *, lapsed: bool = False, promptly: bool = False) -> None:
        """`promptly` says that this server was standing by while the lease lapsed."""
        if self.closed or (leads == self.leads and not lapsed):
            return
        # Whoever takes the lease next learns of a lapse for itself.
        self.leads, self._interrupted = leads, lapsed
        self._stayed = self.audience.online if lapsed and promptly else frozenset()
        self._unsure |= lapsed
        self._computers.take_seats(self)
        self._settle_soon()

    def _settle_soon(self) -> None:
        self.run_soon(self.settle())

    async def _take_steps(self) -> None:
        try:
            if self._unsure or self._interrupted:
                await self._recover()
            while self._may_step and (
                events := next_step(self.table, self.now(), self._random, self._giver_pinged)
            ):
                await self._write(events)
        except StoreError as error:
            self._fail(error)
        except Refusal:
            if not self.closed:
                raise

    @property
    def _may_step(self) -> bool:
        """Only the buzzer is the leader's. The last call is closed by whichever server hears the giver."""
        return (self.leads and not self._interrupted) or self.table.moment != "running"

    # The store

    async def _write(self, events: list[Event], device: str = "", command_id: str = "") -> bool:
        """Store and show, or else catch up with whoever got there first and return False."""
        try:
            entry = await self.journal.append(events, device, command_id)
        except Conflict:
            if not await self._catch_up():
                self.close()
                raise Refusal("no_such_game") from None
            return False
        except Refusal:
            self.close()
            raise
        except BaseException:
            self._unsure = True  # Failed or cancelled, and may be stored after all.
            raise
        self._failed_at = None
        if not self.audience.show_tap(entry, self.now()):
            self._show_all()
        return True

    async def _catch_up(self) -> bool:
        try:
            entries = await self.journal.catch_up()
        except Refusal:
            self.close()  # Whoever comes back is told why the game cannot be opened.
            raise
        if entries and not (len(entries) == 1 and self.audience.show_tap(entries[0], self.now())):
            self._show_all()
        return bool(entries)

    async def _recover(self) -> None:
        if self._unsure:
            await self._catch_up()
            self._unsure = False
        while self._interrupted and (events := pause_for_outage(self.table, self._stayed)):
            await self._write(events)
        self._interrupted = False

    def _fail(self, error: StoreError) -> None:
        if self._failed_at is None:
            logger.error("Game %s cannot be saved: %s", self.journal.code, error)
            for link in list(self.audience.links):
                link.send(wire.refused(Refusal("not_saved"), link.language))
        self._failed_at, self._unsure = self.now(), True
        # Among several servers the others may be playing on, so there only a lapsed lease is an outage.
        self._interrupted |= self._tell_peers is None

    def _show_all(self) -> None:
        if self.closed:
            return
        self.last_used, self._moved_on = self.now(), True
        self._computers.take_seats(self)
        self.audience.show_all(self.last_used)

    def _set_alarm(self) -> None:
        now = self.now()
        if self._unsure or self._interrupted:
            step: int | None = now + RETRY_MS
        else:
            step = next_due(self.table, now) if self._may_step else None
        for due in (step, self.audience.watch_host(now), self.audience.views_due):
            if due is not None and not self.closed:
                self._alarm.ring_by(due, now, self._settle_soon)

    def run_soon(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def close(self) -> None:
        self.closed = True
        self._alarm.cancel()
        for task in self._tasks:
            task.cancel()
        for link in list(self.audience.links):
            link.close()
        self._computers.take_seats(self)  # Of which a closed room has none.
        if self._tell_peers:
            self._tell_peers(self.journal.code)
