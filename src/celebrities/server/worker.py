"""Further processes for slow work, so that no game waits for it."""

import asyncio
import os
import signal
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import BrokenExecutor, Executor
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

from aiohttp import web

from celebrities.game import Refusal

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

T = TypeVar("T")

_MOST_WAITING = 8


class _Process:
    """Started when first needed, since most parties never need it.

    It ends when its lifeline closes, which the system sees to however the server dies.
    """

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._running: tuple[Executor, Connection] | None = None

    def pool(self) -> Executor:
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        if self._running is None:
            context = get_context("spawn")
            theirs, ours = context.Pipe(duplex=False)
            self._running = ProcessPoolExecutor(1, context, _stand_back, (theirs, self._niceness)), ours
        return self._running[0]

    def end(self, *, wait: bool = False) -> None:
        """Wait when the program is ending, or Python's own clean-up races with the pool's."""
        if self._running:
            (pool, lifeline), self._running = self._running, None
            lifeline.close()
            pool.shutdown(wait=wait)


class Worker:
    """Reads and makes files."""

    def __init__(self, most_seconds: float = 120) -> None:
        self.most_seconds = most_seconds
        self._process = _Process(niceness=19)
        self._turn = asyncio.Lock()
        self._waiting = 0

    async def run(self, work: Callable[..., bytes], *arguments: Any) -> bytes:
        """Raises what the work does, or Refusal. A job that hangs or crashes spoils no other."""
        if self._waiting >= _MOST_WAITING:
            raise Refusal("too_fast")
        self._waiting += 1
        try:
            async with self._turn, asyncio.timeout(self.most_seconds):
                return await asyncio.wrap_future(self._process.pool().submit(work, *arguments))
        except (BrokenExecutor, TimeoutError) as error:
            self._process.end()
            raise Refusal("server_error") from error
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._process.end(wait=True)


class SearchWorker:
    """Holds the name search, for the thread on which computer players think."""

    def __init__(self, most_seconds: float = 120) -> None:
        self.most_seconds = most_seconds
        # Players are waiting, and at the lowest priority a busy machine would keep them for minutes.
        self._process = _Process(niceness=5)
        self._lock = threading.Lock()
        self._closed = False

    def run(self, work: Callable[[], T]) -> T:
        """Blocks, and raises what the work does. If the process dies or hangs, a new one tries once more."""
        with suppress(BrokenExecutor, TimeoutError):
            return self._attempt(work)
        return self._attempt(work)

    def _attempt(self, work: Callable[[], T]) -> T:
        try:
            with self._lock:
                if self._closed:
                    raise BrokenExecutor("The server is stopping")
                answer = self._process.pool().submit(work)
            return answer.result(self.most_seconds)
        except (BrokenExecutor, TimeoutError):
            with self._lock:
                self._process.end()
            raise

    def close(self) -> None:
        with self._lock:
            self._closed = True
            self._process.end(wait=True)


WORKER = web.AppKey("worker", Worker)


async def worker_context(app: web.Application) -> AsyncIterator[None]:
    app[WORKER] = Worker()
    yield
    app[WORKER].close()


def _stand_back(lifeline: "Connection", niceness: int) -> None:
    # Ctrl-C reaches the whole group, and is the server's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with, args=[lifeline], daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(niceness)


def _end_with(lifeline: "Connection") -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(0)
