"""Reading decks and making PDFs in another process, so that no game waits for it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import BrokenExecutor
from functools import partial
from typing import Any

from aiohttp import web

from celebrities.game import Refusal
from celebrities.server.workers.process import Process

_MOST_WAITING = 8


class FileWorker:
    def __init__(self, most_seconds: float = 120) -> None:
        self.most_seconds = most_seconds
        self._process = Process()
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


WORKER = web.AppKey("worker", FileWorker)


async def worker_context(app: web.Application) -> AsyncIterator[None]:
    app[WORKER] = FileWorker()
    yield
    app[WORKER].close()
