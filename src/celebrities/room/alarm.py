"""The one timer that a room needs."""

import asyncio
from collections.abc import Callable


class Alarm:
    __slots__ = ("_due", "_timer")

    def __init__(self) -> None:
        self._due = 0
        self._timer: asyncio.TimerHandle | None = None

    def ring_by(self, due: int, now: int, ring: Callable[[], None]) -> None:
        """An alarm that rings early finds nothing due and sets the next, which is cheaper than moving it."""
        if self._timer and self._due <= due:
            return
        self.cancel()
        self._due = due
        self._timer = asyncio.get_running_loop().call_later(max(1, due - now) / 1000, self._go_off, ring)

    def cancel(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def _go_off(self, ring: Callable[[], None]) -> None:
        self._timer = None
        ring()
