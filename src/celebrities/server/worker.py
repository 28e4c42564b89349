"""A second process for slow work, so that no game waits for it."""

import asyncio
import os
import signal
import threading
from collections.abc import AsyncIterator, Callable
from concurrent.futures import BrokenExecutor, Executor
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from aiohttp import web

from celebrities.game import Refusal

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

_MOST_WAITING = 8


class Worker:
    """Started when first needed, since most parties never need it.

    It ends when its lifeline closes, which the system sees to however the server dies.
    """

    def __init__(self, most_seconds: float = 120) -> None:
        self.most_seconds = most_seconds
        self._running: tuple[Executor, Connection] | None = None
        self._turn = asyncio.Lock()
        self._waiting = 0

    async def run(self, work: Callable[..., bytes], *arguments: Any) -> bytes:
        """Raises what the work does, or Refusal. A job that hangs or crashes spoils no other."""
        if self._waiting >= _MOST_WAITING:
            raise Refusal("too_fast")
        self._waiting += 1
        try:
            async with self._turn, asyncio.timeout(self.most_seconds):
                return await asyncio.wrap_future(self._pool().submit(work, *arguments))
        except (BrokenExecutor, TimeoutError) as error:
            self.close()
            raise Refusal("server_error") from error
        finally:
            self._waiting -= 1

    def _pool(self) -> Executor:
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import get_context

        if self._running is None:
            context = get_context("spawn")
            theirs, ours = context.Pipe(duplex=False)
            self._running = ProcessPoolExecutor(1, context, _stand_back, (theirs,)), ours
        return self._running[0]

    def close(self) -> None:
        if self._running:
            (pool, lifeline), self._running = self._running, None
            lifeline.close()
            pool.shutdown(wait=False)


WORKER = web.AppKey("worker", Worker)


async def worker_context(app: web.Application) -> AsyncIterator[None]:
    app[WORKER] = Worker()
    yield
    app[WORKER].close()


def _stand_back(lifeline: "Connection") -> None:
    # Ctrl-C reaches the whole group, and is the server's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with, args=[lifeline], daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(19)


def _end_with(lifeline: "Connection") -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(0)
