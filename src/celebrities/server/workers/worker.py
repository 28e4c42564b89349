"""The slow work that is done in other processes, so that no game waits for it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import BrokenExecutor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from aiohttp import web

from celebrities.game import Refusal
from celebrities.server.workers.process import Process

T = TypeVar("T")

_MOST_WAITING = 8


class Worker:
    """Reads and makes files."""

    def __init__(self, most_seconds: float = 120) -> None:
        self.most_seconds = most_seconds
        self._process = Process(niceness=19)
        self._turn = asyncio.Lock()
        self._waiting = 0

    async def run(self, work: Callable[..., bytes], *arguments: Any) -> bytes:
        """Raises what the work does, or Refusal. A job that hangs or crashes spoils no other."""
        if self._waiting >= _MOST_WAITING:
            raise Refusal("too_fast")
        self._waiting += 1
        try:
            async with self._turn:
                # From a thread, since starting a process beside thousands of sockets takes a while.
                return await asyncio.to_thread(
                    self._process.run, partial(work, *arguments), self.most_seconds
                )
        except (BrokenExecutor, TimeoutError) as error:
            raise Refusal("server_error") from error
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._process.close()


class SearchWorker:
    """Holds the name search, for the thread on which computer players think."""

    def __init__(self, most_seconds: float = 120) -> None:
        self.most_seconds = most_seconds
        # Players are waiting, and at the lowest priority a busy machine would keep them for minutes.
        self._process = Process(niceness=5)

    def run(self, work: Callable[[], T]) -> T:
        """Blocks, and raises what the work does. If the process dies or hangs, a new one tries once more."""
        with suppress(BrokenExecutor, TimeoutError):
            return self._process.run(work, self.most_seconds)
        return self._process.run(work, self.most_seconds)

    def close(self) -> None:
        self._process.close()


WORKER = web.AppKey("worker", Worker)


async def worker_context(app: web.Application) -> AsyncIterator[None]:
    app[WORKER] = Worker()
    yield
    app[WORKER].close()
