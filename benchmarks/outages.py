"""`kill -9` of real servers in the middle of play: one on SQLite, and one of two on PostgreSQL."""

import asyncio
import time
from collections import Counter
from contextlib import AsyncExitStack
from dataclasses import dataclass, field

import aiohttp

from benchmarks.busy_tables import RETRY_SECONDS, BusyTable
from celebrities.rulesets import PRESETS
from celebrities.store.sqlite import SqliteStore
from tests.simulator.promises import Broken
from tests.support.postgres import Postgres
from tests.support.server import Server

# These players tap far faster than a person is allowed to.
_OPTIONS = ("--rate-scale", "100", "--computer-pace", "0.05")


@dataclass
class Findings:
    counts: Counter = field(default_factory=Counter)
    broken: list[Broken] = field(default_factory=list)
    tap_ms: list[float] = field(default_factory=list)
    """From a kill until a table's first tap is answered by the other server."""
    computer_ms: list[float] = field(default_factory=list)
    """From a kill until a computer player speaks again."""


async def kills(count, folder, random, **launch):
    found = Findings()
    async with AsyncExitStack() as stack:
        session = await stack.enter_async_context(aiohttp.ClientSession())
        server = stack.enter_context(Server(folder / "games", *_OPTIONS, **launch))
        # No thought and quick retries, so that the server is always in the middle of something.
        tables = [await BusyTable.of_people(session, server, rules, random, 0, 0.2) for rules in PRESETS]

        async def kill():
            await _kill_in_a_tap(server, tables, random)
            found.counts["kills"] += 1
            await asyncio.to_thread(server.start)
            await _all_tap(tables, server)

        await _play_through(kill, count, tables, found)
        server.kill()
        store = SqliteStore(server.data)
        stack.push_async_callback(store.close)
        await _judge(tables, store, [server], found)
    return found


async def failovers(count, folder, random):
    """Each time, the victim has every player and every lease, and the other has no game in memory."""
    from celebrities.store.postgres import PostgresStore

    found = Findings()
    async with AsyncExitStack() as stack:
        session = await stack.enter_async_context(aiohttp.ClientSession())
        url = stack.enter_context(Postgres()).new_database()
        pair = [stack.enter_context(Server(folder / "unused", "--database", url, *_OPTIONS)) for _ in "ab"]
        settings = (random, 0.1, RETRY_SECONDS)
        people = [await BusyTable.of_people(session, pair[0], rules, *settings) for rules in PRESETS]
        robots = await BusyTable.of_computers(session, pair[0], *settings)
        tables = [*people, robots]

        async def fail_over():
            victim, other = pair
            await _computer_speaks(robots, victim)
            killed_at = await _kill_in_a_tap(victim, people, random)
            for table in tables:
                table.url = other.url
            await _computer_speaks(robots, other)
            found.computer_ms.append((time.monotonic() - killed_at) * 1000)
            await _all_tap(people, other)
            found.tap_ms += [(table.first_tap_at[other.url] - killed_at) * 1000 for table in people]
            found.counts["failovers"] += 1
            await asyncio.to_thread(victim.start)
            pair.reverse()

        await _play_through(fail_over, count, tables, found)
        store = await PostgresStore.connect(url)
        stack.push_async_callback(store.close)
        await _judge(tables, store, pair, found)
    return found


async def _kill_in_a_tap(server, tables, random):
    await asyncio.sleep(random.uniform(0.02, 0.3))
    await tables[0].wait_for(lambda: any(table.tap_in_flight for table in tables), "a tap to be sent")
    killed_at = time.monotonic()
    server.kill()
    await asyncio.sleep(0.01)  # Answers that it had already sent are not the next server's.
    for table in tables:
        table.first_tap_at.clear()
    return killed_at


async def _all_tap(tables, server):
    for table in tables:
        await table.wait_for(lambda table=table: server.url in table.first_tap_at, "a tap to be answered")


async def _computer_speaks(table, server):
    """Counted from the server's first view, which has all that was stored before."""
    host = table.host

    def said():
        return host.view and host.turn and host.turn["lines"] and (host.turn["number"], host.turn["lines"])

    await table.wait_for(lambda: host.url == server.url and host.view, "its host to connect")
    before = said()
    await table.wait_for(lambda: said() and said() != before, "a computer player")


async def _play_through(outage, count, tables, found):
    try:
        for _ in range(count):
            await outage()
        for table in tables:
            table.playing_on = False
        for table in tables:
            await table.finish()
    except Broken as broken:
        found.broken.append(broken)
    finally:
        for table in tables:
            await table.close()


async def _judge(tables, store, servers, found):
    for table in tables:
        try:
            table.check(await store.read(table.code))
        except Broken as broken:
            found.broken.append(broken)
        found.counts += table.counts
    for server in servers:
        if "Traceback" in server.output:
            found.broken.append(Broken("crashed", server.output.partition("Traceback")[2][:2000]))
