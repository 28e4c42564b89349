"""Where a server's computer players think: on threads, with the name search in other processes."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import BrokenExecutor, ThreadPoolExecutor
from contextlib import suppress
from queue import Empty, Full, Queue
from typing import TypeVar

from celebrities.bots.searching import searching_with
from celebrities.server.workers.process import Process

T = TypeVar("T")

_THREADS = 4


class Searches:
    """One process holds the search. If it is stuck, another stands in, so that only one player waits."""

    def __init__(self, most_seconds: float = 60, patience_seconds: float = 5) -> None:
        self.most_seconds, self._patience_seconds = most_seconds, patience_seconds
        self._processes = [Process() for _ in range(_THREADS)]
        self._ready: Queue[Process] = Queue(1)
        self._ready.put(self._processes[0])
        self._spares = self._processes[1:]

    def run(self, work: Callable[[], T]) -> T:
        """Blocks, and raises what the work does, or TimeoutError. If the process dies, it tries once more."""
        process = self._take()
        try:
            with suppress(BrokenExecutor):
                return process.run(work, self.most_seconds)
            return process.run(work, self.most_seconds)
        finally:
            try:
                self._ready.put_nowait(process)
            except Full:
                process.stop()  # Each holds a whole index in memory.
                self._spares.append(process)

    def _take(self) -> Process:
        while True:
            with suppress(Empty):
                return self._ready.get(timeout=self._patience_seconds)
            with suppress(IndexError):
                return self._spares.pop()

    def close(self) -> None:
        for process in self._processes:
            process.close()


class Thinking:
    """The `SlowWork` that a server hands its rooms.

    One thread computes at a time, since each would take its own share of the interpreter from the event
    loop. A thread that is waiting for a search lets the others go on.
    """

    def __init__(self, searches: Searches) -> None:
        self._searches = searches
        self._threads = ThreadPoolExecutor(_THREADS, "computer-players")
        self._computing = threading.Lock()

    def __call__(self, work: Callable[[], T], /) -> Awaitable[T]:
        return asyncio.get_running_loop().run_in_executor(self._threads, self._compute, work)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        self._searches.close()

    def _compute(self, work: Callable[[], T]) -> T:
        with self._computing, searching_with(self._search):
            return work()

    def _search(self, work: Callable[[], T]) -> T:
        self._computing.release()
        try:
            return self._searches.run(work)
        finally:
            self._computing.acquire()
