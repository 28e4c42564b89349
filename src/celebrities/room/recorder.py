"""The way from a decision to the screens: store it, apply it, show it. Callers hold the room's lock."""

import logging
from collections.abc import Callable

from celebrities.game import Refusal
from celebrities.game.core.events import Event
from celebrities.room import wire
from celebrities.room.audience import Audience
from celebrities.room.journal import Journal
from celebrities.room.recovery import Recovery
from celebrities.room.stored_format import Entry
from celebrities.store import Conflict, StoreError

logger = logging.getLogger(__name__)


class Recorder:
    """Its methods raise StoreError, or Refusal for a game that is gone, which leaves the recovery CLOSED."""

    def __init__(self, journal: Journal, audience: Audience, now: Callable[[], int]) -> None:
        self.journal, self.audience = journal, audience
        self.recovery = Recovery()
        self.failed_at: int | None = None
        """When the store last failed, until a write succeeds."""
        self.changed_at = now()
        self._now = now

    async def write(self, events: list[Event], device: str = "", command_id: str = "") -> bool:
        """Store and show, or else catch up with whoever got there first and return False."""
        try:
            entry = await self.journal.append(events, device, command_id)
        except Conflict:
            if await self.catch_up():
                return False
            self.recovery.close()
            raise Refusal("no_such_game") from None
        except Refusal:
            self.recovery.close()
            raise
        except BaseException:
            self.recovery.fall_behind()  # A write that failed or was cancelled may be stored after all.
            raise
        self.failed_at = None
        self._show([entry])
        return True

    async def catch_up(self) -> bool:
        """Whether the store had anything new."""
        try:
            entries = await self.journal.catch_up()
        except Refusal:
            self.recovery.close()
            raise
        if entries:
            self._show(entries)
        return bool(entries)

    async def recover(self) -> None:
        await self.catch_up()
        while events := self.recovery.pause(self.journal.table):
            await self.write(events)
        self.recovery.finish()

    def fail(self, error: StoreError, *, alone: bool) -> None:
        """Unless this server is `alone`, others may be playing on, and only a lapsed lease is an outage."""
        if self.failed_at is None:
            logger.error("Game %s cannot be saved: %s", self.journal.code, error)
            for link in list(self.audience.links):
                link.send(wire.refused(Refusal("not_saved"), link.language))
        self.failed_at = self._now()
        if alone:
            self.recovery.interrupt()
        else:
            self.recovery.fall_behind()

    def _show(self, entries: list[Entry]) -> None:
        self.changed_at = now = self._now()
        if len(entries) > 1:
            self.audience.show_all(now)
        else:
            self.audience.show_change(entries[0], now)
