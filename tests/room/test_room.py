"""One server's rooms, on virtual time."""

import asyncio
import gc
import weakref
from asyncio import sleep
from random import Random

import pytest

from celebrities.game import Refusal
from celebrities.game.core import commands as c
from celebrities.room.audience import MAX_LINKS
from celebrities.room.rooms import Rooms
from celebrities.store import StoreError
from tests.room.phones import Phone, seated, start_turn
from tests.support.memory_store import MemoryStore
from tests.support.virtual_time import now_ms, on_virtual_time

DAY = 86400


@pytest.fixture
def rooms():
    return Rooms(MemoryStore(), now_ms, Random(1))


@on_virtual_time
async def test_a_sleeping_laptop_wakes_with_the_turn_paused(rooms):
    slept = 0
    chore = asyncio.create_task(rooms.keep_house(lambda: now_ms() / 1000 + slept))
    giver = await start_turn(await seated(rooms))
    await sleep(8)
    await giver.do(c.Got(1, 0))
    await sleep(2)
    assert giver.moment == "running"
    slept = 600
    await sleep(60)
    assert (giver.moment, giver.progress["left_ms"]) == ("paused", 22_000)
    chore.cancel()


@on_virtual_time
async def test_a_buzzer_that_fell_due_during_the_sleep_does_not_sound(rooms):
    """Where the steady clock runs on through a sleep, every timer is due at once on waking."""
    slept = 0
    rooms = Rooms(rooms.store, lambda: now_ms() + slept)
    giver = await start_turn(await seated(rooms))
    slept = 600_000
    rooms.pause_all()
    await giver.room.settle()
    assert (giver.moment, giver.progress["left_ms"]) == ("paused", 30_000)


@on_virtual_time
async def test_nobody_sees_a_reopened_game_before_its_turn_is_paused(rooms):
    giver = await start_turn(await seated(rooms))
    rooms.close()
    restarted = Rooms(rooms.store, now_ms)

    async def moment_after(steps):
        for _ in range(steps):
            await sleep(0)
        return (await restarted.open(giver.room.journal.code)).table.moment

    assert await asyncio.gather(*map(moment_after, range(10))) == ["paused"] * 10


@on_virtual_time
async def test_an_old_socket_closing_leaves_the_new_one_in_place(rooms):
    host, old, *_ = await seated(rooms)
    new = Phone(host.room, old.device)
    host.room.detach(old)
    await sleep(1)
    await host.do(c.Rename(1, "Ines"))
    assert host.online == [True] * 4
    assert new.view["table"]["players"][0]["name"] == "Ines"
    host.room.detach(new)
    await sleep(1)
    assert host.online == [True, False, True, True]


@on_virtual_time
async def test_the_last_turns_deadline_does_nothing_to_the_next(rooms):
    phones = await seated(rooms)
    giver = await start_turn(phones)
    await sleep(10)
    await giver.do(c.LastCard(1, 0, got=False))
    await start_turn(phones, 2)
    await sleep(29.99)
    assert giver.moment == "running"
    await sleep(0.02)
    assert giver.moment == "buzzed"


@pytest.mark.parametrize("busy", [False, True])
@on_virtual_time
async def test_a_player_can_take_over_once_the_host_has_been_gone_a_while(rooms, busy):
    late = 0
    host, heir, other, _ = await seated(Rooms(rooms.store, lambda: now_ms() + late))
    host.room.detach(host)
    await sleep(14)
    assert await heir.do(c.TakeOver()) == "only_heir"
    if busy:  # A command notices the time before the alarm has had its turn.
        late = 1500
        await other.do(c.Start())
    await sleep(2)
    assert "take_over" in heir.view["you"]["may"]
    assert await heir.do(c.TakeOver()) is None
    assert "host" in heir.view["you"]["roles"]
    assert await other.do(c.TakeOver()) == "only_heir"


@on_virtual_time
async def test_a_refusal_is_repeated_even_when_the_command_would_now_be_allowed(rooms):
    phones = await seated(rooms)
    assert await phones[0].do(c.Pause(1), "early") == "not_now"
    await start_turn(phones)
    assert await phones[0].do(c.Pause(1), "early") == "not_now"
    assert await phones[0].do(c.Pause(1)) is None


@on_virtual_time
async def test_a_tap_whose_answer_the_store_lost_counts_once(rooms):
    giver = await start_turn(await seated(rooms))
    rooms.store.loses_answers = True
    assert await giver.do(c.Got(1, 0, at=5), "tap") == "not_saved"
    rooms.store.loses_answers = False
    assert await giver.do(c.Got(1, 0, at=5), "tap") is None
    assert (giver.moment, giver.progress["won"]) == ("paused", 1)


@on_virtual_time
async def test_a_phone_that_learns_from_a_view_that_its_failed_tap_landed_can_play_on(rooms):
    giver = await start_turn(await seated(rooms))
    rooms.store.loses_answers = True
    assert await giver.do(c.Got(1, 0, at=5), "first") == "not_saved"
    rooms.store.loses_answers = False
    await sleep(2)
    assert giver.view["done"] == "first"
    assert await giver.do(c.Got(1, 1, at=6), "second") is None


@on_virtual_time
async def test_taps_behind_one_that_failed_but_landed_keep_their_order(rooms):
    giver = await start_turn(await seated(rooms))
    rooms.store.loses_answers = True
    assert [await giver.do(c.Got(1, card, at=5), f"tap-{card}") for card in (0, 1)] == ["not_saved"] * 2
    rooms.store.loses_answers = False
    await sleep(2)
    assert await giver.do(c.Got(1, 2, at=5), "tap-2") == "not_saved"
    assert [await giver.do(c.Got(1, card, at=5), f"tap-{card}") for card in (1, 2)] == [None, None]
    assert giver.progress["won"] == 3


@on_virtual_time
async def test_an_outage_is_announced_once_however_often_a_tap_is_retried(rooms, caplog):
    phones = await seated(rooms)
    giver = await start_turn(phones)
    rooms.store.down = True
    for _ in range(60):
        assert await giver.do(c.Got(1, 0, at=5), "tap") == "not_saved"
        await sleep(1)
    watcher = next(phone for phone in phones if phone is not giver)
    assert [said["code"] for said in watcher.heard if said.get("retry")] == ["not_saved"]
    assert caplog.text.count("cannot be saved") == 1


@on_virtual_time
async def test_an_unsaved_post_that_is_never_repeated_does_not_block_its_device(rooms):
    host, *_ = await seated(rooms)
    rooms.store.down = True
    assert await Phone(host.room, host.device, attach=False).do(c.Rename(1, "Lost")) == "not_saved"
    rooms.store.down = False
    assert await host.do(c.Rename(1, "Ines")) is None


@pytest.mark.parametrize("attached", [True, False])
@on_virtual_time
async def test_a_ping_does_not_close_the_last_call_over_an_unsaved_tap(rooms, attached):
    giver = await start_turn(await seated(rooms))
    giver = Phone(giver.room, giver.device, attach=attached)
    await sleep(40)
    rooms.store.down = True
    assert await giver.do(c.Got(1, 0, at=29_000), "tap") == "not_saved"
    rooms.store.down = False
    await sleep(10 if attached else 1)
    await giver.room.ping(giver)
    assert await giver.do(c.Got(1, 0, at=29_000), "tap") is None
    await giver.room.ping(giver)
    assert giver.room.table.moment == "between"


@on_virtual_time
async def test_a_write_that_outlives_its_cancelled_sender_is_shown(rooms):
    host, other, *_ = await seated(rooms)
    append = rooms.store.append

    async def slow_to_answer(*write):
        await append(*write)
        await sleep(1)

    rooms.store.append = slow_to_answer
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(host.do(c.Rename(1, "Ines")), 0.5)
    await sleep(2)
    assert other.view["table"]["players"][0]["name"] == "Ines"


@pytest.mark.parametrize("head_start", range(4))
@on_virtual_time
async def test_commands_and_visitors_racing_a_deletion_bring_nothing_back(rooms, head_start):
    phones = await seated(rooms)
    code = phones[0].room.journal.code
    renames = asyncio.gather(*(phone.do(c.Rename(seat, "Sam")) for seat, phone in enumerate(phones, 1)))
    other = Rooms(rooms.store, now_ms)
    visit = asyncio.gather(other.open(code), return_exceptions=True)
    for _ in range(head_start):
        await sleep(0)
    await asyncio.gather(rooms.delete(code), other.delete(code), renames, visit)
    assert (rooms.store.games, rooms.live, other.live) == ({}, {}, {})
    assert all(phone.closed for phone in phones)
    with pytest.raises(Refusal, match="no game with that code"):
        await rooms.open(code)


@on_virtual_time
async def test_a_deletion_that_fails_leaves_the_game_playing(rooms):
    host, *_ = await seated(rooms)
    rooms.store.down = True
    with pytest.raises(StoreError):
        await rooms.delete(host.room.journal.code)
    rooms.store.down = False
    assert not host.closed
    assert await host.do(c.Rename(1, "Ines")) is None


@on_virtual_time
async def test_an_idle_game_leaves_memory_and_comes_back_whole(rooms):
    chore = asyncio.create_task(rooms.keep_house(lambda: now_ms() / 1000))
    phones = await seated(rooms)
    await phones[0].do(c.Rename(1, "Ines"), "rename")
    await sleep(600)
    code, device, table = phones[0].room.journal.code, phones[0].device, phones[0].room.table
    room = weakref.ref(rooms.live[code])
    while phones:
        room().detach(phones.pop())
    await sleep(150)
    gc.collect()
    assert (rooms.live, room()) == ({}, None)
    back = Phone(await rooms.open(code), device)
    assert await back.do(c.Rename(1, "Twice"), "rename") is None
    assert back.room.table == table
    chore.cancel()


@on_virtual_time
async def test_retention_goes_by_the_last_change_and_outlasts_an_outage(rooms):
    chore = asyncio.create_task(rooms.keep_only(2 * DAY))
    (stale, *_), (active, *_) = await seated(rooms), await seated(rooms)
    await sleep(DAY)
    await active.do(c.Rename(1, "Ines"))
    rooms.store.down = True
    await sleep(1.2 * DAY)
    rooms.store.down = False
    await sleep(0.1 * DAY)
    assert (stale.closed, active.closed) == (True, False)
    assert list(rooms.store.games) == list(rooms.live) == [active.room.journal.code]
    chore.cancel()


@on_virtual_time
async def test_neither_strangers_nor_one_greedy_player_can_crowd_a_player_out(rooms):
    host, greedy, away, _ = await seated(rooms)
    host.room.detach(away)
    for device in ("stranger", greedy.device):
        with pytest.raises(Refusal, match="Too many screens"):
            for _ in range(MAX_LINKS + 1):
                Phone(host.room, device)
    assert Phone(host.room, away.device).moment == "between"
