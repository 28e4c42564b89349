"""Two servers' rooms on one store, on virtual time. The first server leads."""

import asyncio
from asyncio import sleep
from random import Random

import pytest

from celebrities.game import Refusal
from celebrities.game.core import commands as c
from celebrities.room.rooms import Rooms
from celebrities.rulesets import amend, preset
from celebrities.store import StoreError
from tests.room.memory_peers import Connection, Database
from tests.room.phones import Phone, seated, start_turn
from tests.support.virtual_time import now_ms, on_virtual_time


class Server(Rooms):
    def __init__(self, database):
        connection = Connection(database)
        super().__init__(connection, now_ms, Random(len(database.connections)), connection)
        self.running = asyncio.create_task(self.cluster.run())

    def kill(self):
        self.store.cut_off = True
        self.running.cancel()
        self.close()


@pytest.fixture
def database():
    return Database()


async def turn_under_way(database):
    """The two servers, the giver on the second, and a watcher on each."""
    servers = Server(database), Server(database)
    phones = await seated(*servers)
    device = (await start_turn(phones)).device
    await sleep(0.1)
    watchers = [Phone(phone.room, "milo" if device == "zoe" else "zoe") for phone in phones[:2]]
    assert [watcher.room.leads for watcher in watchers] == [True, False]
    return servers, Phone(phones[1].room, device), watchers


def hang_up(phone):
    for link in [link for link in phone.room.audience.links if link.device == phone.device]:
        phone.room.detach(link)


@on_virtual_time
async def test_a_tap_reaches_the_other_server_at_once_in_the_short_form_with_no_card(database):
    _, giver, watchers = await turn_under_way(database)
    await sleep(1)
    await giver.do(c.Got(1, 0))
    await sleep(0.001)
    assert watchers[0].heard[-1] == watchers[1].heard[-1]
    assert list(watchers[0].heard[-1]) == ["type", "seq", "progress"]


@on_virtual_time
async def test_without_hints_the_slow_poll_brings_taps_and_presence(database):
    _, giver, (watcher, _) = await turn_under_way(database)
    database.loses_hints = True
    await giver.do(c.Got(1, 0))
    Phone(giver.room, "newcomer")
    await sleep(2.5)
    assert watcher.progress["won"] == 1
    assert "newcomer" in watcher.room.audience.online


@on_virtual_time
async def test_a_server_that_is_behind_catches_up_before_it_refuses_or_shows(database):
    (first, _), giver, (watcher, _) = await turn_under_way(database)
    database.loses_hints = True
    await giver.do(c.Got(1, 0))
    assert await Phone(watcher.room, giver.device, attach=False).do(c.Got(1, 1)) is None
    assert await giver.do(c.Got(1, 2)) is None
    assert Phone(await first.open(giver.room.journal.code), watcher.device).progress["won"] == 3


@on_virtual_time
async def test_one_tap_sent_through_both_servers_at_once_counts_once(database):
    _, giver, watchers = await turn_under_way(database)
    twin = Phone(watchers[0].room, giver.device)
    assert await asyncio.gather(*(phone.do(c.Got(1, 0), "tap") for phone in (giver, twin))) == [None, None]
    assert [watcher.progress["won"] for watcher in watchers] == [1, 1]


@on_virtual_time
async def test_the_buzzer_sounds_once_and_the_server_that_hears_the_giver_closes_the_last_call(database):
    _, giver, watchers = await turn_under_way(database)
    await sleep(40)
    assert [watcher.moment for watcher in watchers] == ["buzzed"] * 2
    assert b"".join(database.log.games[giver.room.journal.code]).count(b"Buzzed") == 1
    await giver.room.ping(giver)
    await sleep(0.001)
    assert [watcher.moment for watcher in watchers] == ["between"] * 2


@pytest.mark.parametrize("seconds", [5, 5.15, 5.3, 29])
@on_virtual_time
async def test_within_three_seconds_of_a_death_another_server_pauses_for_an_absent_giver(database, seconds):
    (first, _), giver, (_, watcher) = await turn_under_way(database)
    await giver.do(c.Got(1, 0, at=50))
    hang_up(giver)
    await sleep(seconds)
    first.kill()
    await sleep(3)
    assert (giver.room.leads, watcher.moment, watcher.progress["left_ms"]) == (True, "paused", 29_950)
    assert giver.room.audience.elsewhere == set()


@pytest.mark.parametrize(("back_after", "moment"), [(0.5, "running"), (1.5, "running"), (3, "paused")])
@on_virtual_time
async def test_the_turn_runs_on_if_the_giver_is_back_before_the_lease_passes(database, back_after, moment):
    first, second = Server(database), Server(database)
    giver = await start_turn(await seated(first))
    await sleep(5)
    first.kill()
    await sleep(back_after)
    giver = Phone(await second.open(giver.room.journal.code), giver.device)
    await sleep(3)
    assert (giver.room.leads, giver.moment) == (True, moment)
    await sleep(22.1 - back_after)
    assert giver.moment == moment.replace("running", "buzzed")


@on_virtual_time
async def test_the_turn_runs_on_for_a_giver_on_a_third_server(database):
    (first, _), giver, (_, watcher) = await turn_under_way(database)
    hang_up(giver)
    await sleep(0.05)  # So that the second server's beat is the first to find the lease free.
    moved = Phone(await Server(database).open(giver.room.journal.code), giver.device)
    first.kill()
    await sleep(3)
    assert (watcher.room.leads, moved.room.leads, moved.moment) == (True, False, "running")


@pytest.mark.parametrize(
    ("cut", "seconds", "moment"), [(0, 1, "running"), (1, 9, "running"), (0, 9, "paused")]
)
@on_virtual_time
async def test_a_giver_cut_off_with_a_server_is_paused_only_if_its_lease_lapses(
    database, cut, seconds, moment
):
    servers, giver, watchers = await turn_under_way(database)
    hang_up(giver)
    servers[cut].store.cut_off = True
    tapper = Phone(watchers[cut].room, giver.device)
    assert await tapper.do(c.Got(1, 0, at=50), "tap") == "not_saved"
    for _ in range(seconds * 20):
        await sleep(0.05)
        assert sum(watcher.room.leads for watcher in watchers) <= 1
    with pytest.raises(StoreError):
        await servers[cut].check()
    with pytest.raises(StoreError):
        await servers[cut].open(giver.room.journal.code)
    servers[cut].store.cut_off = False
    await sleep(1)
    assert await tapper.do(c.Got(1, 0, at=50), "tap") is None
    await sleep(0.1)
    for watcher in watchers:
        assert (watcher.moment, watcher.progress["won"], watcher.online) == (moment, 1, [True] * 4)


@on_virtual_time
async def test_a_long_outage_of_the_store_pauses_the_turn_rather_than_ending_it(database):
    _, giver, watchers = await turn_under_way(database)
    database.log.down = True
    await sleep(100)
    database.log.down = False
    await sleep(2)
    assert [(watcher.moment, watcher.progress["left_ms"]) for watcher in watchers] == [("paused", 30_000)] * 2
    await giver.do(c.StartClock(1))
    await sleep(30.01)
    assert giver.moment == "buzzed"


@on_virtual_time
async def test_a_host_on_another_server_is_not_gone(database):
    host, other, *_ = await seated(Server(database), Server(database))
    await sleep(60)
    assert await other.do(c.TakeOver()) == "only_heir"
    host.room.detach(host)
    await sleep(16)
    assert await other.do(c.TakeOver()) is None


@on_virtual_time
async def test_a_lease_passes_on_when_an_idle_game_leaves_its_holders_memory(database):
    first, second = Server(database), Server(database)
    phones = await seated(first, second)
    for phone in phones[::2]:
        phone.room.detach(phone)
    await sleep(150)
    first.put_away_idle()
    await sleep(0.001)
    assert (first.live, phones[1].room.leads) == ({}, True)


@on_virtual_time
async def test_a_deletion_is_seen_by_a_server_that_missed_the_hint(database):
    (first, second), giver, _ = await turn_under_way(database)
    database.loses_hints = True
    await first.delete(giver.room.journal.code)
    with pytest.raises(Refusal, match="no game with that code"):
        await second.open(giver.room.journal.code)
    assert giver.closed


@on_virtual_time
async def test_a_game_that_a_newer_server_has_added_to_is_closed_and_refused(database):
    (_, second), giver, _ = await turn_under_way(database)
    database.log.games[giver.room.journal.code].append(b'[99,"","",[]]')
    await sleep(3)
    assert giver.closed
    with pytest.raises(Refusal, match="newer version"):
        await second.open(giver.room.journal.code)


@on_virtual_time
async def test_computer_players_sit_on_the_leader_alone_and_play_on_when_it_dies(database):
    first, second = Server(database), Server(database)
    led, _ = await first.create(amend(preset("times-up"), {"deck": {"hand": "none"}}))
    for command in (*[c.AddComputer()] * 4, c.Start(), c.Begin()):
        await led.act(command)
    followed = await second.open(led.journal.code)
    host = Phone(followed, led.table.host)
    async with asyncio.timeout(600):
        while followed.table.moment != "running":
            await sleep(1)
        assert (len(led.audience.links), len(followed.audience.links)) == (4, 1)
        first.kill()
        await sleep(3)
        assert host.moment == "running"
        while followed.table.turn_count < 2:
            await sleep(1)
    assert len(followed.audience.links) == 5
