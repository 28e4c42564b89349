"""What has closed is freed at once, since a full garbage collection stops every game."""

import asyncio
import gc
import socket
from contextlib import AsyncExitStack, suppress

import pytest
from aiohttp import web

from celebrities.game import Refusal
from celebrities.room.room import Room
from celebrities.room.rooms import Rooms, steady_clock
from celebrities.rulesets import preset
from celebrities.server import limits
from celebrities.server.app import make_app
from celebrities.server.hosting.addresses import Addresses
from celebrities.server.hosting.listening import listen
from celebrities.server.settings import Settings
from celebrities.server.site import Site
from celebrities.server.transport.sender import SocketLink
from tests.support.device import Device
from tests.support.memory_store import MemoryStore
from tests.support.server import WINDOWS


@pytest.fixture
def count_left():
    """Of the games, links and sockets made in the test, with the collector off."""
    gc.collect()
    gc.freeze()
    gc.disable()
    yield lambda: sum(type(thing) in (Room, SocketLink, web.WebSocketResponse) for thing in gc.get_objects())
    gc.enable()
    gc.unfreeze()


@pytest.mark.skipif(WINDOWS, reason="On Windows an aborted connection waits for a collection")
@pytest.mark.parametrize("closer", ["phone", "signal", "game", "door"])
async def test_a_closed_game_and_its_links_need_no_collection(session, tmp_path, count_left, closer):
    settings, rooms = Settings(data=tmp_path), Rooms(MemoryStore(), steady_clock(0))
    app = make_app(Site(settings, rooms, Addresses(settings), limits.Limits(1)))
    async with AsyncExitStack() as stack:
        port = await listen(stack, app, "127.0.0.1", 0, "--port")
        token = (await rooms.create(preset("times-up")))[1]
        (code,) = rooms.live
        host = await Device(session, f"http://127.0.0.1:{port}", code, token).connect()
        await host.do("join", name="Ines")
        assert count_left() == 3
        if closer == "phone":
            await host.close()
        elif closer == "signal":
            host.socket.get_extra_info("socket").shutdown(socket.SHUT_RDWR)
        elif closer == "door":
            async with session.ws_connect(f"{host.url}/api/games/{code}/socket") as stranger:
                await stranger.send_json({"type": "ping"})
                assert [message.json()["code"] async for message in stranger] == ["no_token"]
        await rooms.delete(code)
        async with asyncio.timeout(5):
            while count_left():
                await asyncio.sleep(0.01)


def test_a_crowd_of_senders_is_forgotten_but_not_the_one_who_floods(monkeypatch):
    monkeypatch.setattr(limits, "_MOST_SENDERS", 2000)
    rate = limits.Rate(per_second=0.001, burst=3)
    with suppress(Refusal):
        for _ in range(5):
            rate.spend("flooder")
    for sender in range(20_000):
        rate.spend(str(sender))
    assert len(rate._full_at) <= 4000
    with pytest.raises(Refusal, match="too much at once"):
        rate.spend("flooder")
