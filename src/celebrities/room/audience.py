"""The devices connected to one game, and telling each what it may know."""

from typing import Protocol

from msgspec import Raw

from celebrities.game import viewing
from celebrities.game.permissions import ANYONE, roles_by_device
from celebrities.room import wire
from celebrities.room.journal import Journal

HOST_GONE_MS = 15_000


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
        self.elsewhere: frozenset[str] = frozenset()
        """Devices connected through other servers."""
        self.online: frozenset[str] = frozenset()
        self.host_gone = False
        self._host_missed_at: int | None = None
        self._journal = journal

    def count_heads(self) -> bool:
        """Bring `online` up to date, and say whether the table would see a difference."""
        table, before = self._journal.table, self.online
        self.online = self.elsewhere.union(link.device for link in self.links)
        changed = before ^ self.online
        first_guest = len(table.devices) == 1
        return any(first_guest or device == table.host or table.seats_of(device) for device in changed)

    def watch_host(self, now: int) -> int | None:
        """Bring `host_gone` up to date, and say when time alone will change it."""
        if self._journal.table.host in self.online:
            self._host_missed_at, self.host_gone = None, False
            return None
        if self._host_missed_at is None:
            self._host_missed_at = now
        gone_at = self._host_missed_at + HOST_GONE_MS
        self.host_gone = now >= gone_at
        return None if self.host_gone else gone_at

    def show(self, links: list[Link], now: int, done: str | None = None) -> None:
        """Send whole views. What devices have in common is encoded once."""
        journal, table = self._journal, self._journal.table
        roles = roles_by_device(table, self.host_gone)
        shared = door = None
        for link in links:
            you = Raw(wire.encode(viewing.you_view(table, link.device, roles.get(link.device, ANYONE))))
            view = wire.View(journal.sequence, you, done=done or journal.last_command(link.device))
            if link.device in table.devices or link.device in roles:
                view.table = shared = shared or Raw(wire.encode(viewing.table_view(table, now, self.online)))
            else:
                view.door = door = door or Raw(wire.encode(viewing.door_view(table, self.online)))
            link.send(wire.encode(view))

    def show_tap(self, giver: str, command_id: str, now: int) -> None:
        """The short form, for a spoken tap that leaves the turn running."""
        table, sequence = self._journal.table, self._journal.sequence
        turn = table.game.turn
        assert turn
        progress = viewing.progress(table, turn, now, latest=1)
        public = wire.encode(wire.Update(sequence, progress))
        private = wire.encode(wire.Update(sequence, progress, viewing.giving(table, turn), command_id))
        devices = table.devices
        for link in self.links:
            if link.device == giver:
                link.send(private)
            elif link.device in devices:
                link.send(public)
