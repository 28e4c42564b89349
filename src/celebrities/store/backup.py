"""Copying every game into a folder that `--data` can open, while servers go on running."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from celebrities.store import StoreError, sqlite


def from_folder(data: Path, folder: Path) -> int:
    """Returns the number of games. Raises StoreError with one line for the host to read."""
    with closing(sqlite.connect_to_read(data)) as live, _new_copy(folder) as copy:
        live.backup(copy)  # In one step, so that a busy server cannot make it start again.
        return _count(copy)


async def from_database(url: str, folder: Path) -> int:
    """The same, from PostgreSQL."""
    from celebrities.store.postgres import PostgresStore

    store = await PostgresStore.connect(url, create=False)
    try:
        with _new_copy(folder) as copy, copy:
            async for row in store.everything():
                copy.execute("INSERT INTO entries VALUES (?, ?, ?, ?)", row)
            copy.execute("INSERT INTO games SELECT game, written FROM entries WHERE sequence = 1")
            return _count(copy)
    finally:
        await store.close()


@contextmanager
def _new_copy(folder: Path) -> Iterator[sqlite3.Connection]:
    """The file gets its name only once it is whole, and never takes the place of other games."""
    target = folder / sqlite.FILE_NAME
    try:
        if any(folder.glob(f"{sqlite.FILE_NAME}*")):
            raise StoreError(f"{folder} already holds games. Choose another folder.")
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder) as scratch:
            unfinished = Path(scratch) / sqlite.FILE_NAME
            with closing(sqlite.connect(unfinished)) as copy:
                yield copy
                copy.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # Closing would do this, but hide a failure.
            unfinished.chmod(0o600)
            unfinished.rename(target)
    except (OSError, sqlite3.Error) as error:
        raise StoreError(
            f"Can't back up to {folder}: {getattr(error, 'strerror', None) or error}."
        ) from error


def _count(copy: sqlite3.Connection) -> int:
    return int(copy.execute("SELECT count(*) FROM games").fetchone()[0])
