"""A table and its log, kept equal: nothing is applied that was not stored first."""

import logging

from celebrities.game import Refusal, Table, apply
from celebrities.game.apply import new_table
from celebrities.game.events import Event, Opened
from celebrities.room import log
from celebrities.store import Store

logger = logging.getLogger(__name__)


class Journal:
    table: Table

    def __init__(self, code: str, store: Store) -> None:
        self.code = code
        self.sequence = 0
        self._store = store
        self._commands: dict[str, dict[str, None]] = {}

    def has(self, device: str, command_id: str) -> bool:
        return command_id in self._commands.get(device, ())

    def last_command(self, device: str) -> str | None:
        return next(reversed(self._commands.get(device, {})), None)

    async def append(self, events: list[Event], device: str = "", command_id: str = "") -> None:
        """Raises the store's Conflict or StoreError, with the table unchanged."""
        entry = log.Entry(log.FORMAT, device, command_id, events)
        await self._store.append(self.code, self.sequence + 1, log.encode(entry))
        self._apply(entry)

    async def catch_up(self) -> bool:
        """Apply what is stored and not yet seen, and say if there was any. Refuses a log it cannot read."""
        entries = await self._store.read(self.code, self.sequence)
        try:
            for stored in entries:
                self._apply(log.decode(stored))
        except Refusal:
            raise
        except Exception as error:
            logger.exception("Game %s is damaged at entry %d", self.code, self.sequence + 1)
            raise Refusal("corrupt_game") from error
        return bool(entries)

    def _apply(self, entry: log.Entry) -> None:
        for event in entry.events:
            if isinstance(event, Opened):
                self.table = new_table(event)
            else:
                apply(self.table, event)
        if entry.command:
            self._commands.setdefault(entry.device, {})[entry.command] = None
        self.sequence += 1
