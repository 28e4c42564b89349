"""What both stores promise."""

import asyncio
import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from celebrities.store import Conflict, StoreError, backup, group_commit
from celebrities.store.postgres import PostgresStore
from celebrities.store.sqlite import SqliteStore

DAY = 86400


class InFolder:
    def __init__(self, request):
        self.folder = request.getfixturevalue("tmp_path") / "data"

    async def open(self):
        return SqliteStore(self.folder)

    async def back_up(self, folder):
        return await asyncio.to_thread(backup.from_folder, self.folder, folder)

    def age(self, days):
        self._sql(f"UPDATE games SET opened = opened - {days * DAY}")
        self._sql(f"UPDATE entries SET written = written - {days * DAY}")

    def come_from_the_future(self):
        self._sql("PRAGMA user_version = 2")

    def _sql(self, statement):
        with closing(sqlite3.connect(self.folder / "games.sqlite3")) as db, db:
            db.execute(statement)


class InPostgres:
    def __init__(self, request):
        self.postgres, self.url = request.getfixturevalue("postgres"), request.getfixturevalue("database")

    async def open(self):
        return await PostgresStore.connect(self.url)

    async def back_up(self, folder):
        return await backup.from_database(self.url, folder)

    def age(self, days):
        self.postgres.sql(
            self.url,
            f"UPDATE celebrities.games SET opened = opened - interval '{days} days';"
            f"UPDATE celebrities.entries SET written = written - interval '{days} days'",
        )

    def come_from_the_future(self):
        self.postgres.sql(self.url, "UPDATE celebrities.format SET version = 2")


@pytest.fixture(params=[InFolder, InPostgres])
def place(request):
    return request.param(request)


@pytest.fixture
async def store(place):
    store = await place.open()
    yield store
    await store.close()


async def fill(store, game, *entries):
    for sequence, entry in enumerate(entries, 1):
        await store.append(game, sequence, entry)


async def test_entries_come_back_in_order_and_byte_for_byte_after_reopening(place):
    entries = [bytes(range(256)), b"", "Zoë'); --".encode(), b"x" * 2_000_000, *[b"%d" % n for n in range(9)]]
    store = await place.open()
    await fill(store, "A", *entries)
    await fill(store, "B", b"other")
    await store.close()
    store = await place.open()
    reads = await asyncio.gather(store.read("A"), store.read("A", 11), store.read("A", 13), store.read("C"))
    assert reads == [entries, entries[11:], [], []]
    await store.close()


async def test_only_the_next_place_can_be_written(store):
    await fill(store, "A", b"1", b"2")
    for game, sequence in [("A", 1), ("A", 2), ("A", 4), ("B", 2)]:
        with pytest.raises(Conflict):
            await store.append(game, sequence, b"no")
    assert (await store.read("A"), await store.read("B")) == ([b"1", b"2"], [])


@pytest.mark.parametrize("sequence", [1, 2])
async def test_one_of_many_racing_writes_wins_and_the_losers_harm_no_other_game(store, sequence):
    await fill(store, "A", *[b"first"][: sequence - 1])
    racing = [store.append("A", sequence, b"%d" % number) for number in range(10)]
    others = [store.append(f"G{number}", 1, b"fine") for number in range(200)]
    outcomes = await asyncio.gather(*racing, *others, return_exceptions=True)
    assert sorted(type(outcome).__name__ for outcome in outcomes) == ["Conflict"] * 9 + ["NoneType"] * 201
    assert await store.read("A", sequence - 1) == [b"%d" % outcomes.index(None)]


async def test_a_write_that_comes_after_a_deletion_leaves_nothing_behind(store):
    await fill(store, "A", b"1", b"2")
    await fill(store, "B", b"kept")
    await store.delete("A")
    with pytest.raises(Conflict):
        await store.append("A", 3, b"late")
    assert (await store.read("A"), await store.read("B")) == ([], [b"kept"])
    assert list(await store.newest(5, 60)) == ["B"]


async def test_a_caller_that_stops_waiting_does_not_disturb_the_rest(store):
    impatient = asyncio.ensure_future(store.append("A", 1, b"maybe"))
    patient = asyncio.ensure_future(store.append("B", 1, b"yes"))
    await asyncio.sleep(0)
    impatient.cancel()
    await asyncio.wait_for(patient, 10)
    assert await store.read("B") == [b"yes"]


async def test_games_expire_by_their_last_change_and_a_few_at_a_time(store, place):
    for game in ("OLD1", "OLD2", "REVIVED"):
        await fill(store, game, b"1")
    place.age(10)
    await store.append("REVIVED", 2, b"2")
    await fill(store, "NEW", b"1")
    assert await store.newest(5, DAY) == {"NEW": pytest.approx(time.time(), abs=60)}
    assert await store.expire(11 * DAY, 5) == []
    assert sorted([await store.expire(9 * DAY, 1) for _ in range(3)]) == [[], ["OLD1"], ["OLD2"]]
    assert [len(await store.read(game)) for game in ("OLD1", "OLD2", "REVIVED", "NEW")] == [0, 0, 2, 1]


async def test_closing_finishes_waiting_writes_and_refuses_later_ones(place):
    store = await place.open()
    waiting = asyncio.ensure_future(store.append("A", 1, b"1"))
    await asyncio.sleep(0)
    await store.close()
    await waiting
    with pytest.raises(StoreError):
        await store.append("A", 2, b"2")


async def test_tables_from_a_newer_program_are_refused(place):
    await (await place.open()).close()
    place.come_from_the_future()
    with pytest.raises(StoreError, match="newer version of Celebrities"):
        await place.open()


async def test_a_backup_made_during_writes_opens_as_a_data_folder(store, place, tmp_path):
    await fill(store, "A", b"1", b"\x00\xff")
    busy = asyncio.create_task(fill(store, "B", *[b"%d" % n for n in range(60)]))
    while not await store.read("B"):
        pass
    assert await place.back_up(tmp_path / "copy") == 2
    await busy
    assert [path.name for path in (tmp_path / "copy").iterdir()] == ["games.sqlite3"]
    copy = SqliteStore(tmp_path / "copy")
    assert await copy.read("A") == [b"1", b"\x00\xff"]
    partial = await copy.read("B")
    assert partial == [b"%d" % n for n in range(len(partial))] != []
    assert sorted(await copy.newest(5, 60)) == ["A", "B"]
    await copy.append("A", 3, b"plays on")
    await copy.close()


async def test_a_backup_never_replaces_other_games(store, place, tmp_path):
    await place.back_up(tmp_path / "copy")
    before = (tmp_path / "copy/games.sqlite3").read_bytes()
    await fill(store, "A", b"1")
    with pytest.raises(StoreError, match="already holds games"):
        await place.back_up(tmp_path / "copy")
    assert (tmp_path / "copy/games.sqlite3").read_bytes() == before


async def test_a_backup_of_nothing_is_refused(place, tmp_path):
    with pytest.raises(StoreError, match="no games"):
        await place.back_up(tmp_path / "copy")
    assert not (tmp_path / "copy").exists()


async def test_once_idle_the_main_file_alone_holds_every_game(tmp_path, monkeypatch):
    monkeypatch.setattr(group_commit, "_IDLE_SECONDS", 0.01)
    store = SqliteStore(tmp_path)
    await fill(store, "A", b"an entry")
    async with asyncio.timeout(10):
        while b"an entry" not in (tmp_path / "games.sqlite3").read_bytes():
            await asyncio.sleep(0.01)
    await store.close()


async def test_a_store_whose_folder_is_gone_fails_its_check(tmp_path):
    store = SqliteStore(tmp_path / "data")
    await store.check()
    shutil.rmtree(tmp_path / "data")
    with pytest.raises(StoreError, match="is gone"):
        await store.check()
    await store.close()
