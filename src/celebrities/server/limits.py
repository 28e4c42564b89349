"""Rate limits. A whole party shares one address, so addresses are limited only where no device is known."""

import time
from operator import itemgetter

from celebrities.game import Refusal

MAX_MESSAGE_BYTES = 16 * 1024
MAX_POSTED_BYTES = 2 * 1024 * 1024
_FEW_SENDERS, _MOST_SENDERS = 1000, 25_000
_REMEMBERED_MISSES = 1000


class Rate:
    """A token bucket for each sender, kept as the time at which it will be full again."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._cost = 1 / per_second
        self._room = burst / per_second
        self._full_at: dict[str, float] = {}
        self._sweep_at = _FEW_SENDERS

    def spend(self, sender: str) -> None:
        """Raises Refusal when the sender has nothing left."""
        now = time.monotonic()
        full_at = max(now, self._full_at.get(sender, 0))
        if full_at - now > self._room:
            raise Refusal("too_fast")
        self._full_at[sender] = full_at + self._cost
        if len(self._full_at) > self._sweep_at:
            self._sweep(now)

    def _sweep(self, now: float) -> None:
        """Forget the full buckets. If too many others are left, keep the emptiest."""
        spent = [(sender, full_at) for sender, full_at in self._full_at.items() if full_at > now]
        self._full_at = dict(sorted(spent, key=itemgetter(1))[-_MOST_SENDERS:])
        self._sweep_at = max(_FEW_SENDERS, 2 * len(self._full_at))

    def refund(self, sender: str) -> None:
        if sender in self._full_at:
            self._full_at[sender] -= self._cost


class Limits:
    def __init__(self, scale: float) -> None:
        self.messages = Rate(20 * scale, 200 * scale)
        self.strokes = Rate(40 * scale, 100 * scale)
        """These two by device."""
        self.strangers = Rate(20 * scale, 600 * scale)
        """By game, for commands from devices not let in, which can invent as many tokens as they like."""
        self.new_games = Rate(0.1 * scale, 120 * scale)
        self.wrong_codes = Rate(0.5 * scale, 300 * scale)
        self.files = Rate(0.5 * scale, 120 * scale)
        """These three by address."""
        self._missed: dict[str, None] = {}

    def first_miss(self, code: str) -> bool:
        """Only the first miss is charged, since a stale link asks for one code over and over."""
        first = code not in self._missed
        self._missed[code] = None
        if len(self._missed) > _REMEMBERED_MISSES:
            del self._missed[next(iter(self._missed))]
        return first
