"""What only a shared store does."""

import asyncio
import time

import pytest

from celebrities.store import Conflict, Standing, StoreError
from celebrities.store.postgres import PostgresStore, session
from celebrities.store.postgres.url import read_url
from tests.support.postgres import PASSWORD
from tests.support.server import free_port

NOBODY = frozenset()


@pytest.fixture
async def pair(database):
    """Two servers' stores, started at the same moment on an empty database, with one game between them."""
    stores = await asyncio.gather(PostgresStore.connect(database), PostgresStore.connect(database))
    await stores[0].append("A", 1, b"1")
    for store in stores:
        await store.peers.beat()
    yield stores
    for store in stores:
        await store.close()


async def standing(store, *devices):
    return (await store.peers.meet(["A"], {"A": frozenset(devices)}, []))["A"]


async def test_two_servers_racing_over_many_games_each_win_or_conflict(pair):
    games = [f"G{number}" for number in range(50)]

    async def won(store, game, sequence):
        try:
            await store.append(game, sequence, b"%d" % pair.index(store))
        except Conflict:
            return False
        return True

    for sequence in range(1, 6):
        ours = asyncio.gather(*(won(pair[0], game, sequence) for game in games))
        theirs = asyncio.gather(*(won(pair[1], game, sequence) for game in reversed(games)))
        for game, first, second in zip(games, await ours, reversed(await theirs), strict=True):
            assert first != second
            assert await pair[0].read(game, sequence - 1) == [b"0" if first else b"1"]


async def test_one_server_holds_a_lease_and_each_sees_the_others_devices(pair):
    first, second = pair
    assert await standing(first, "ines", "milo") == Standing(1, True, False, NOBODY)
    assert await standing(second, "zoe") == Standing(1, False, False, {"ines", "milo"})
    assert await standing(first) == Standing(1, True, False, {"zoe"})
    assert await standing(second) == Standing(1, False, False, NOBODY)


@pytest.mark.parametrize("how", ["closed", "left", "fell silent"])
async def test_a_lease_passes_on_and_has_lapsed_only_if_its_holder_fell_silent(pair, postgres, database, how):
    first, second = pair
    await standing(first, "ines")
    me = (await first.peers.beat()).me
    if how == "closed":
        await first.peers.meet([], {}, ["A"])
    elif how == "left":
        await first.peers.leave()
    else:
        postgres.sql(database, f"UPDATE celebrities.servers SET until = now() WHERE server = '{me}'")
        assert (await first.peers.beat()).me != me
    assert await standing(second) == Standing(1, True, how == "fell silent", NOBODY)
    assert await standing(second) == Standing(1, True, False, NOBODY)


async def test_hints_reach_the_other_server_however_many_there_are(pair):
    first, second = pair
    heard, own = asyncio.Queue(), []
    first.peers.listen(lambda *hint: own.append(hint), own.append)
    second.peers.listen(lambda *hint: heard.put_nowait(hint), heard.put_nowait)
    while heard.empty():
        await standing(first)
    games = {f"GAME{number:04}" for number in range(1000)}
    await asyncio.gather(*(first.append(game, 1, b"1") for game in games))
    await first.delete("GAME0001")
    expected = {(game, 1) for game in games} | {("GAME0001", 0)}
    async with asyncio.timeout(20):
        while expected:
            expected.discard(await heard.get())
    assert own == []
    assert (await second.peers.meet(["GAME0001"], {}, []))["GAME0001"].sequence == 0


async def test_time_comes_from_the_database_whatever_this_machine_thinks(database, postgres, monkeypatch):
    def database_ms():
        return float(postgres.sql(database, "SELECT extract(epoch FROM now()) * 1000"))

    monkeypatch.setattr(time, "time", lambda: 0.0)
    before = database_ms()
    store = await PostgresStore.connect(database)
    assert before <= store.peers.now() <= database_ms()
    await store.close()


async def test_a_database_that_stops_answering_is_given_up_on(pair, database):
    blocker, victim = session.Session(read_url(database)), session.Session(read_url(database))
    async with blocker.use() as connection, connection.transaction():
        await connection.execute("LOCK games")
        with pytest.raises(StoreError, match="no answer in time"):
            async with victim.use(0.2) as stuck:
                await stuck.fetch("SELECT game FROM games")
    assert [tuple(row) for row in await victim.fetch("SELECT game FROM games")] == [("A",)]
    blocker.close()
    victim.close()


@pytest.mark.parametrize(
    ("url", "words"),
    [
        ("postgresql://party:{secret}@127.0.0.1:{unused}/games", "Can't use the database 127.0.0.1:"),
        ("postgresql://party:{secret}x@127.0.0.1:{port}/postgres", "password authentication failed"),
        ("postgresql://party:{secret}@127.0.0.1:{port}/absent", '"absent" does not exist'),
        ("postgresql://127.0.0.1:{port}/absent?user=party&password={secret}", '"absent" does not exist'),
        ("postgresql://party:{secret}@127.0.0.1:{port}/postgres?{secret}", "can't be used"),
        ("postgresql://party:{secret}/x@127.0.0.1:{port}/postgres", "percent-encoded"),
        ("postgresql://party:x@{secret}@127.0.0.1:{port}/postgres", "percent-encoded"),
        ("mysql://party:{secret}@127.0.0.1:{port}/postgres", "takes a URL such as postgresql://"),
    ],
)
async def test_a_database_that_cannot_be_used_gets_one_line_without_the_password(postgres, url, words):
    with pytest.raises(StoreError) as refusal:
        await PostgresStore.connect(url.format(secret=PASSWORD, port=postgres.port, unused=free_port()))
    assert words in str(refusal.value)
    assert PASSWORD not in str(refusal.value)
    assert "\n" not in str(refusal.value)


async def test_options_meant_for_libpq_are_not_sent_as_server_settings(database, caplog):
    options = "connect_timeout=10&channel_binding=require&keepalives=1&sslmode=disable&statement_timeout=7s"
    connected = session.Session(read_url(f"{database}?{options}"))
    assert (await connected.fetch("SHOW statement_timeout"))[0][0] == "7s"
    connected.close()
    assert "channel_binding is not supported" in caplog.text
