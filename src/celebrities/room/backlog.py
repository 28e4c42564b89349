"""Commands that could not be saved, which those sent after them on the same link must not overtake."""

from celebrities.room.audience import Link
from celebrities.room.journal import Journal

_MOST_REMEMBERED = 64


class Backlog:
    __slots__ = ("_journal", "_unsaved")

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._unsaved: dict[Link, list[str]] = {}

    def add(self, link: Link, command_id: str) -> None:
        unsaved = self._unsaved.setdefault(link, [])
        if len(unsaved) < _MOST_REMEMBERED:
            unsaved.append(command_id)

    def first(self, link: Link) -> str | None:
        """The oldest unsaved command. One that was stored after all is skipped, since it won't be resent."""
        unsaved = self._unsaved.get(link, ())
        return next((id for id in unsaved if not self._journal.has(link.device, id)), None)

    def lets_through(self, link: Link, command_id: str) -> bool:
        """False for a command that must wait, which then joins the backlog."""
        if link not in self._unsaved or self._journal.has(link.device, command_id):
            return True
        if self.first(link) in (None, command_id):
            self.forget(link)  # The rest are being sent again behind it.
            return True
        self.add(link, command_id)
        return False

    def forget(self, link: Link) -> None:
        self._unsaved.pop(link, None)
