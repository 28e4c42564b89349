"""Rate limits. A whole party shares one address, so addresses are limited only where no device is known."""

import time

from celebrities.game import Refusal

MAX_MESSAGE_BYTES = 16 * 1024
MAX_POSTED_BYTES = 2 * 1024 * 1024
MAX_DECK_BYTES = 5 * 1024 * 1024
_MOST_SENDERS = 50_000
_REMEMBERED_MISSES = 1000


class Rate:
    """A token bucket for each sender, kept as the time at which it will be full again."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._cost = 1 / per_second
        self._room = burst / per_second
        self._full_at: dict[str, float] = {}

    def spend(self, sender: str) -> None:
        """Raises Refusal when the sender has nothing left."""
        now = time.monotonic()
        full_at = max(now, self._full_at.pop(sender, 0))
        spent = full_at - now <= self._room
        self._full_at[sender] = full_at + self._cost * spent
        if len(self._full_at) > _MOST_SENDERS:
            del self._full_at[next(iter(self._full_at))]
        if not spent:
            raise Refusal("too_fast")

    def refund(self, sender: str) -> None:
        if sender in self._full_at:
            self._full_at[sender] -= self._cost


class Limits:
    def __init__(self, scale: float) -> None:
        self.messages = Rate(20 * scale, 200 * scale)
        """By device."""
        self.strangers = Rate(20 * scale, 600 * scale)
        """By game, for commands from devices not let in, which can invent as many tokens as they like."""
        self.new_games = Rate(0.1 * scale, 120 * scale)
        self.wrong_codes = Rate(0.5 * scale, 300 * scale)
        self.files = Rate(0.5 * scale, 120 * scale)
        """These three by address."""
        self._missed: dict[str, None] = {}

    def first_miss(self, code: str) -> bool:
        """A stale link asks for one code over and over, which is no search."""
        first = code not in self._missed
        self._missed[code] = None
        if len(self._missed) > _REMEMBERED_MISSES:
            del self._missed[next(iter(self._missed))]
        return first
