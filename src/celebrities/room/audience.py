"""The devices connected to one game, and telling each what it may know."""

from typing import Protocol

from msgspec import Raw

from celebrities.game import Refusal, Table
from celebrities.game.core.events import AtTable, Event, Tapped, Undone
from celebrities.game.core.ids import TeamId
from celebrities.game.core.permissions import ANYONE, roles_by_device
from celebrities.game.views import viewing
from celebrities.room import wire
from celebrities.room.journal import Journal
from celebrities.room.relay import Relay, Stroke
from celebrities.room.stored_format import Entry

HOST_GONE_MS = 15_000
MAX_LINKS = 600
# People arrive in bursts, and one view can announce them all.
_PRESENCE_DELAY_MS = 50


class Link(Protocol):
    """One connection. A device may have several, as when an old socket has not yet closed."""

    device: str
    language: str

    def send(self, message: bytes) -> None:
        """Never waits and never raises."""

    def close(self) -> None: ...


class Audience:
    def __init__(self, journal: Journal) -> None:
        self.links: list[Link] = []
        self.here: frozenset[str] = frozenset()
        self.elsewhere: frozenset[str] = frozenset()
        """Devices connected through other servers."""
        self.online: frozenset[str] = frozenset()
        self.host_gone = False
        self.views_due: int | None = None
        """When to show a change that is not in the log."""
        self.relay = Relay()
        self._host_missed_at: int | None = None
        self._journal = journal

    def admit(self, link: Link) -> None:
        """Raises Refusal. Strangers cannot crowd out those let in, who can always have one link each."""
        devices = self._journal.table.devices
        known = link.device in devices
        crowded = sum((other.device in devices) == known for other in self.links) >= MAX_LINKS
        if crowded and (not known or link.device in self.here):
            raise Refusal("too_many_connections")
        self.links.append(link)

    def count_heads(self, now: int) -> None:
        """Bring `online` up to date. Views fall due if the table would see a difference."""
        table, before = self._journal.table, self.online
        self.here = frozenset(link.device for link in self.links)
        self.online = self.here | self.elsewhere if self.elsewhere else self.here
        first_guest = len(table.devices) == 1
        if self.views_due is None and any(
            first_guest or device in table.devices or table.seats_of(device)
            for device in before ^ self.online
        ):
            self.views_due = now + _PRESENCE_DELAY_MS

    def watch_host(self, now: int) -> int | None:
        """Bring `host_gone` up to date, and say when time alone will change it."""
        if self._journal.table.host in self.online:
            self._host_missed_at, self.host_gone = None, False
            return None
        if self._host_missed_at is None:
            self._host_missed_at = now
        gone_at = self._host_missed_at + HOST_GONE_MS
        if now >= gone_at and not self.host_gone:
            self.views_due = now
        self.host_gone = now >= gone_at
        return None if self.host_gone else gone_at

    def show_all(self, now: int) -> None:
        self.watch_host(now)
        self.views_due = None
        self.show(self.links, now)

    def show(self, links: list[Link], now: int, done: str | None = None) -> None:
        """Send whole views. What devices have in common is encoded once."""
        journal, table = self._journal, self._journal.table
        roles = roles_by_device(table, self.host_gone)
        shared: dict[TeamId | None, Raw] = {}
        door = None
        for link in links:
            device = link.device
            you = viewing.you_view(table, device, roles.get(device, ANYONE), self.online, self.host_gone)
            view = wire.View(
                journal.sequence, Raw(wire.encode(you)), done=done or journal.last_command(device)
            )
            if device in table.devices or you.seats:
                seen = table.seen_by(device)
                if seen.number not in shared:
                    shared[seen.number] = Raw(wire.encode(viewing.table_view(seen, now, self.online, table)))
                view.table, view.ink = shared[seen.number], self.relay.drawing(seen)
            else:
                view.door = door = door or Raw(wire.encode(viewing.door_view(table, self.online)))
            link.send(wire.encode(view))

    def show_change(self, entry: Entry, now: int) -> None:
        """Tell only those whom it concerns, and tell them no more than they need."""
        group, event = self._journal.table, entry.events[-1]
        if not (isinstance(event, AtTable) and len(entry.events) == 1):
            if not self._show_tap(group, event, entry, now):
                self.show_all(now)
            return
        table = group.tables[event.table]
        tapped = self._show_tap(table, event.events[-1], entry, now)
        # Tables that have finished follow the others' standings too, but not tap by tap.
        finished = [other for other in group.in_play if other is table or other.moment == "over"]
        self.show(self._links_at(group, *([] if tapped else finished)), now)

    def _show_tap(self, table: Table, event: Event, entry: Entry, now: int) -> bool:
        """The short form, for a giver's spoken tap that leaves the turn running. False for anything else."""
        turn, giver, sequence = table.game.live_turn, entry.device, self._journal.sequence
        tap = isinstance(event, Undone) or (isinstance(event, Tapped) and event.result != "retired")
        if not (tap and turn and not turn.typed and table.players[turn.giver].device == giver):
            return False
        progress = viewing.progress(table, turn, now, latest=1)
        public = wire.encode(wire.Update(sequence, progress))
        private = wire.encode(wire.Update(sequence, progress, viewing.giving(table, turn), entry.command))
        for link in self._links_at(table):
            link.send(private if link.device == giver else public)
        return True

    def pass_on(self, stroke: Stroke, artist: str = "") -> bool:
        """False if the start of the drawing is missing here."""
        if not self.relay.add(stroke):
            return False
        group, message = self._journal.table, wire.encode(stroke.ink)
        for link in self._links_at(*(table for table in group.in_play if table.number == stroke.table)):
            if link.device != artist:
                link.send(message)
        return True

    def _links_at(self, *tables: Table) -> list[Link]:
        """Those that have been let in and are looking at one of these tables."""
        group = self._journal.table
        links = [link for link in self.links if link.device in group.devices or group.seats_of(link.device)]
        if group.game.phase != "tables":
            return links if tables else []
        numbers, where = {table.number for table in tables}, group.whereabouts(group.present)
        return [link for link in links if where.get(link.device) in numbers]
