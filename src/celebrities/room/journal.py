"""A table and its log, kept equal: nothing is applied that was not stored first."""

import logging
from copy import copy

from celebrities.game import Refusal, Table, apply
from celebrities.game.core.apply import new_table
from celebrities.game.core.events import Event, Opened
from celebrities.room import stored_format
from celebrities.store import Store

logger = logging.getLogger(__name__)

_REMEMBERED_ANSWERS = 64


class Journal:
    table: Table

    def __init__(self, code: str, store: Store) -> None:
        self.code = code
        self.sequence = 0
        self._store = store
        self._commands: dict[str, dict[str, None]] = {}
        self._unstored: dict[tuple[str, str], Refusal | None] = {}
        """The latest answers that changed nothing, and so are not in the log."""

    def has(self, device: str, command_id: str) -> bool:
        """Whether the command has been answered."""
        return command_id in self._commands.get(device, ()) or (device, command_id) in self._unstored

    def remember(self, device: str, command_id: str, refusal: Refusal | None) -> None:
        # A copy has no traceback, which would keep the whole command in memory.
        self._unstored[device, command_id] = copy(refusal)
        if len(self._unstored) > _REMEMBERED_ANSWERS:
            del self._unstored[next(iter(self._unstored))]

    def refusal_of(self, device: str, command_id: str) -> Refusal | None:
        refused = self._unstored.get((device, command_id))
        if refused is None or command_id in self._commands.get(device, ()):
            return None
        return copy(refused)

    def last_command(self, device: str) -> str | None:
        return next(reversed(self._commands.get(device, {})), None)

    async def append(
        self, events: list[Event], device: str = "", command_id: str = ""
    ) -> stored_format.Entry:
        """Conflict and StoreError leave the table unchanged. Refusal leaves it unusable."""
        entry = stored_format.Entry(stored_format.FORMAT, device, command_id, events)
        await self._store.append(self.code, self.sequence + 1, stored_format.encode(entry))
        return self._apply(entry)

    async def catch_up(self) -> list[stored_format.Entry]:
        """Apply what is stored and not yet seen, and return it. Refuses a log that it cannot read."""
        return [self._apply(stored) for stored in await self._store.read(self.code, self.sequence)]

    def _apply(self, entry: stored_format.Entry | bytes) -> stored_format.Entry:
        try:
            if isinstance(entry, bytes):
                entry = stored_format.decode(entry)
            for event in entry.events:
                if isinstance(event, Opened):
                    self.table = new_table(event)
                else:
                    apply(self.table, event)
        except Refusal:
            raise
        except Exception as error:
            logger.error("Game %s is damaged at entry %d: %r", self.code, self.sequence + 1, error)
            raise Refusal("corrupt_game") from error
        if entry.command:
            self._commands.setdefault(entry.device, {})[entry.command] = None
        self.sequence += 1
        return entry
