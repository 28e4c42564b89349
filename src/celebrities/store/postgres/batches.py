"""Requests that arrive while the database is busy go to it together."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, TypeVar

from celebrities.store import Stopping, StoreError
from celebrities.store.interface import answer

Request = TypeVar("Request")
Answer = TypeVar("Answer")


class Batches(Generic[Request, Answer]):
    def __init__(self, run: Callable[[list[Request]], Awaitable[Sequence[Answer | Exception]]]) -> None:
        """`run` gives an answer or an exception for each request, in order."""
        self._run = run
        self._waiting: list[tuple[Request, asyncio.Future[Answer]]] = []
        self._worker: asyncio.Task[None] | None = None
        self._closed = False

    def ask(self, request: Request) -> asyncio.Future[Answer]:
        future: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        if self._closed:
            future.set_exception(Stopping())
        else:
            self._waiting.append((request, future))
            self._worker = self._worker or asyncio.create_task(self._work())
        return future

    async def close(self) -> None:
        """Waits for what has been asked."""
        self._closed = True
        if self._worker:
            await self._worker

    async def _work(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                outcomes = await self._run([request for request, _ in batch])
            except Exception as error:
                outcomes = [StoreError(str(error)) for _ in batch]
            for (_, future), outcome in zip(batch, outcomes, strict=True):
                answer(future, outcome)
        self._worker = None
