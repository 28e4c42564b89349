"""The thread that does all the work on a SQLite file. Jobs that wait together share one sync."""

import asyncio
import sqlite3
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from msgspec import Struct

from celebrities.store.interface import Conflict, Stopping, StoreError, answer

T = TypeVar("T")

# A sync costs more than the rest of a tap, so a busy server syncs no more often than this.
_SECONDS_BETWEEN_SYNCS = 0.005
_IDLE_SECONDS = 3


class _Job(Struct):
    future: asyncio.Future[Any]
    work: Callable[..., Any]
    arguments: tuple[Any, ...]
    game: str


class GroupCommit:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.failing = False
        """Set by any failure, and for the caller to clear."""
        self._db = db
        self._closed = False
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[_Job | None] = SimpleQueue()
        self._thread = threading.Thread(target=self._work, name="store", daemon=True)
        self._thread.start()

    def ask(self, work: Callable[..., T], *arguments: Any, game: str = "") -> asyncio.Future[T]:
        """Done once the work is synced. Raises Conflict if the work does, and otherwise StoreError."""
        future = self._loop.create_future()
        if self._closed:
            future.set_exception(Stopping())
        else:
            self._jobs.put(_Job(future, work, arguments, game))
        return future

    async def close(self) -> None:
        """Waits for what has been asked."""
        self._closed = self.failing = True
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join)

    def _work(self) -> None:
        game = ""
        while job := self._next_job():
            batch, began = [job], time.monotonic()
            while not self._jobs.empty() and (job := self._jobs.get()):
                batch.append(job)
            self._loop.call_soon_threadsafe(_answer, batch, self._commit(batch))
            if job is None:
                return
            # One party alone has nobody to share a sync with, so it is not kept waiting.
            lone_party, game = len(batch) == 1 and job.game == game, job.game
            if not lone_party:
                time.sleep(max(0, began + _SECONDS_BETWEEN_SYNCS - time.monotonic()))

    def _next_job(self) -> _Job | None:
        with suppress(Empty):
            return self._jobs.get(timeout=_IDLE_SECONDS)
        # This moves the latest changes out of the `-wal` file, so that a copy of the main file has them too.
        with suppress(sqlite3.Error):
            self._db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
        return self._jobs.get()

    def _commit(self, batch: list[_Job]) -> list[Any]:
        """Each job's result or exception."""
        outcomes: list[Any] = []
        try:
            with self._db:
                self._db.execute("BEGIN")  # The module's own BEGIN and COMMIT are parsed afresh each time.
                for job in batch:
                    try:
                        outcomes.append(job.work(*job.arguments))
                    except Conflict as conflict:
                        outcomes.append(conflict)
                self._db.execute("COMMIT")
        except Exception as error:  # Whatever it is, this thread must live to answer the next job.
            if len(batch) == 1:
                self.failing = True
                return [StoreError(str(error))]
            # One job's damaged page must not fail the games that happened to share its batch.
            return [self._commit([job])[0] for job in batch]
        return outcomes


def _answer(batch: list[_Job], outcomes: list[Any]) -> None:
    for job, outcome in zip(batch, outcomes, strict=True):
        answer(job.future, outcome)
