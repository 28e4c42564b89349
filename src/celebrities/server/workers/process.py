"""A further process that does one job at a time, at a lower priority than the games.

The process loads this file before it lowers its priority, so nothing heavy is imported here.
"""

import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")

# People are waiting, and at the lowest priority a busy machine would keep them for minutes.
_NICENESS = 5


class Process:
    """Started when first needed, since most parties never need it.

    It ends when its lifeline closes, which the system sees to however the server dies.
    """

    def __init__(self) -> None:
        self._running: tuple[Executor, Connection] | None = None
        self._lock = threading.Lock()
        self._closed = False

    def run(self, work: Callable[[], T], most_seconds: float) -> T:
        """Blocks, and raises what the work does. After BrokenExecutor or TimeoutError it starts afresh."""
        try:
            with self._lock:
                answer = self._pool().submit(work)
            return answer.result(most_seconds)
        except (BrokenExecutor, TimeoutError):
            self.stop()
            raise

    def close(self) -> None:
        self._closed = True
        self.stop(wait=True)  # Without the wait, Python's own clean-up races with the pool's.

    def _pool(self) -> Executor:
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        if self._closed:
            raise BrokenExecutor("The server is stopping")
        if self._running is None:
            context = get_context("spawn")
            theirs, ours = context.Pipe(duplex=False)
            self._running = ProcessPoolExecutor(1, context, _start_worker, (theirs,)), ours
        return self._running[0]

    def stop(self, *, wait: bool = False) -> None:
        """The next job starts a new process."""
        with self._lock:
            if self._running:
                (pool, lifeline), self._running = self._running, None
                lifeline.close()
                pool.shutdown(wait=wait)


def _start_worker(lifeline: "Connection") -> None:
    # Ctrl-C reaches the whole group, and is the server's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with, args=[lifeline], daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(_NICENESS)


def _end_with(lifeline: "Connection") -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(0)
