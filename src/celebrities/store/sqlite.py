"""The log in a SQLite file."""

import asyncio
import os
import sqlite3
import time
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any

from celebrities.store.group_commit import GroupCommit
from celebrities.store.interface import Conflict, StoreError

FILE_NAME = "games.sqlite3"
SCHEMA_VERSION = 1
# `entries` has rowids, so the taps of every game go to the file's last page, where one write serves them all.
# Older files have none, and answer the same queries.
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE games (game TEXT PRIMARY KEY, opened INTEGER NOT NULL) WITHOUT ROWID;
CREATE INDEX games_by_age ON games (opened);
CREATE TABLE entries (
    game TEXT, sequence INTEGER, written INTEGER NOT NULL, entry BLOB NOT NULL, PRIMARY KEY (game, sequence)
);
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""
# Only straight after the entry before, so that a write which races a deletion leaves no orphan.
_APPEND = """
INSERT OR IGNORE INTO entries SELECT ?1, ?2, ?3, ?4
WHERE ?2 = 1 OR EXISTS (SELECT 1 FROM entries WHERE game = ?1 AND sequence = ?2 - 1)
"""
_UNTOUCHED = """
SELECT game FROM games WHERE opened < ?
AND (SELECT written FROM entries WHERE entries.game = games.game ORDER BY sequence DESC LIMIT 1) < ? LIMIT ?
"""


class InUse(StoreError):
    """Another server has the folder."""


class SqliteStore:
    def __init__(self, folder: Path, *, read_only: bool = False) -> None:
        """Raises StoreError with one line for the host to read. Only reading is possible beside a server."""
        self._path = folder / FILE_NAME
        try:
            with ExitStack() as opened:
                if read_only:
                    self._db = opened.enter_context(closing(connect_to_read(folder)))
                else:
                    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                    opened.enter_context(closing(_hold(folder)))
                    self._db = opened.enter_context(closing(connect(self._path)))
                self._file = self._path.stat()
                self._opened = opened.pop_all()
        except (OSError, sqlite3.Error) as error:
            reason = getattr(error, "strerror", None) or error
            raise StoreError(
                f"Can't keep games in {folder}: {reason}. Choose a folder with --data."
            ) from error
        self._commits = GroupCommit(self._db)

    def append(self, game: str, sequence: int, entry: bytes) -> asyncio.Future[None]:
        return self._commits.ask(self._insert, game, sequence, entry, game=game)

    async def read(self, game: str, after: int = 0) -> list[bytes]:
        query = "SELECT CAST(entry AS BLOB) FROM entries WHERE game = ? AND sequence > ? ORDER BY sequence"
        return await self._commits.ask(self._column, query, game, after)

    async def delete(self, game: str) -> None:
        await self._commits.ask(self._delete, game)

    async def expire(self, seconds: float, most: int) -> list[str]:
        return await self._commits.ask(self._expire, time.time() - seconds, most)

    async def newest(self, count: int, within_seconds: int) -> dict[str, int]:
        query = "SELECT game, opened FROM games WHERE opened > ? ORDER BY opened DESC LIMIT ?"
        return await self._commits.ask(
            lambda: dict(self._db.execute(query, (time.time() - within_seconds, count)))
        )

    async def check(self) -> None:
        if not self._is_in_place():  # SQLite would go on writing to a deleted file without an error.
            raise StoreError(f"{self._path} is gone")
        if self._commits.failing:
            await self._commits.ask(_try_writing, self._db)
            self._commits.failing = False

    async def close(self) -> None:
        await self._commits.close()
        self._opened.close()

    def _is_in_place(self) -> bool:
        with suppress(OSError):
            return os.path.samestat(self._file, self._path.stat())
        return False

    def _insert(self, game: str, sequence: int, entry: bytes) -> None:
        now = int(time.time())
        if not self._db.execute(_APPEND, (game, sequence, now, entry)).rowcount:
            raise Conflict
        if sequence == 1:
            self._db.execute("INSERT INTO games VALUES (?, ?)", (game, now))

    def _delete(self, game: str) -> None:
        self._db.execute("DELETE FROM entries WHERE game = ?", (game,))
        self._db.execute("DELETE FROM games WHERE game = ?", (game,))

    def _expire(self, before: float, most: int) -> list[str]:
        games = self._column(_UNTOUCHED, before, before, most)
        for game in games:
            self._delete(game)
        return games

    def _column(self, query: str, *arguments: Any) -> list[Any]:
        return [row[0] for row in self._db.execute(query, arguments)]


def _hold(folder: Path) -> sqlite3.Connection:
    """A lock that dies with the process on every platform, and leaves the data open to a backup."""
    lock = sqlite3.connect(folder / "server.lock", timeout=0, isolation_level=None)
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise InUse(f"Another server is using {folder}. Stop it, or choose a folder with --data.") from error
    return lock


def connect(path: Path) -> sqlite3.Connection:
    """Makes the tables if there are none. Raises sqlite3.Error, or StoreError for a newer schema."""
    db = sqlite3.connect(path, isolation_level="IMMEDIATE", check_same_thread=False)
    try:
        version = db.execute("PRAGMA user_version").fetchone()[0]
        if version > SCHEMA_VERSION:
            raise StoreError(f"{path} was written by a newer version of Celebrities. Upgrade to open it.")
        # A tap rewrites a whole page, so pages are small. With rare checkpoints, few taps wait for one.
        db.executescript("PRAGMA page_size = 1024; PRAGMA wal_autocheckpoint = 10000")
        # NORMAL can lose the last taps to a flat battery, and macOS syncs only with fullfsync.
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")
        if version == 0:
            db.executescript(_SCHEMA)
        else:
            _try_writing(db)  # SQLite opens a read-only file without an error.
    except BaseException:
        db.close()
        raise
    return db


def connect_to_read(folder: Path) -> sqlite3.Connection:
    """Raises sqlite3.Error, or StoreError if the folder has no games."""
    if not (folder / FILE_NAME).is_file():
        raise StoreError(f"There are no games in {folder}. Name the server's folder with --data.")
    db = sqlite3.connect(folder / FILE_NAME, check_same_thread=False)
    db.execute("PRAGMA query_only = ON")
    return db


def _try_writing(db: sqlite3.Connection) -> None:
    db.execute(f"PRAGMA user_version = {SCHEMA_VERSION}")
