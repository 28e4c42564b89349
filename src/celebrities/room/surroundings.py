"""What rooms are handed, since they have no clock, thread or process of their own."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from random import Random
from typing import Protocol, TypeVar

T = TypeVar("T")


class SlowWork(Protocol):
    """Runs what would hold up other games: loading the referee, and a computer player's thinking."""

    def __call__(self, work: Callable[[], T], /) -> Awaitable[T]: ...


async def on_the_event_loop(work: Callable[[], T], /) -> T:
    """For where there are no threads. Whatever else is ready runs first."""
    await asyncio.sleep(0)
    return work()


@dataclass(frozen=True, slots=True)
class Surroundings:
    now: Callable[[], int]
    """In milliseconds."""
    random: Random
    slow_work: SlowWork
    computer_pace: float
    """Multiplies every wait of a computer player's. 1 is a person's pace."""
