"""What the worker in `web/pocket/worker.js` does for Python."""

from collections.abc import Awaitable
from typing import Protocol


class Browser(Protocol):
    """Only text and numbers cross over. Whatever fails raises."""

    def tell(self, message: str) -> None:
        """Passes one of the room's messages to the page."""

    def install(self, language: str) -> Awaitable[None]:
        """Puts a language's folder in place, downloading it if it is not kept."""

    def append(self, game: str, sequence: int, entry: str) -> Awaitable[bool]:
        """False if that is not the next place in the log."""

    def read(self, game: str, after: int) -> Awaitable[str]:
        """A JSON list of entries."""

    def erase(self, game: str) -> Awaitable[None]: ...

    def games(self) -> Awaitable[str]:
        """A JSON list of each game's `code`, and the Unix times at which it was `opened` and `changed`."""
