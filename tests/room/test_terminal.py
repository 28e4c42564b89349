"""What the terminal says when the laptop moves to another network."""

import asyncio
import re

import pytest

from celebrities.game.core import commands as c
from celebrities.room.rooms import Rooms
from celebrities.server.hosting.addresses import Addresses
from celebrities.server.hosting.terminal import keep_host_informed
from celebrities.server.limits import Limits
from celebrities.server.settings import Settings
from celebrities.server.site import Site
from tests.room.phones import Phone, seated
from tests.support.memory_store import MemoryStore
from tests.support.virtual_time import now_ms, on_virtual_time


@on_virtual_time
async def test_a_new_address_brings_a_link_that_makes_one_phone_the_host(tmp_path, capsys):
    settings, interfaces = Settings(data=tmp_path), [("wlan0", "192.168.1.5")]
    site = Site(settings, Rooms(MemoryStore(), now_ms), Addresses(settings, lambda: interfaces), Limits(1))
    chore = asyncio.create_task(keep_host_informed(site))
    await asyncio.sleep(1)
    room = (await seated(site.rooms))[0].room
    await asyncio.sleep(60)
    assert "#" not in capsys.readouterr().out

    interfaces[0] = ("wlan0", "10.0.0.7")
    await asyncio.sleep(60)
    (key,) = re.findall(rf"http://10.0.0.7:4040/g/{room.journal.code}#(\S+)", capsys.readouterr().out)
    phone = Phone(room, "same phone, new origin")
    assert await phone.do(c.BecomeHost(key)) is None
    assert (phone.view["you"]["seats"], room.table.host) == ([1], phone.device)
    assert await Phone(room, "second").do(c.BecomeHost(key)) == "key_used"
    chore.cancel()


@pytest.mark.parametrize(
    "public",
    [{"public_url": "https://party.example"}, {"database": "postgresql:///"}, {"trusted_proxies": ("::1",)}],
)
@on_virtual_time
async def test_a_public_server_prints_no_links_to_games(tmp_path, capsys, public):
    settings = Settings(data=tmp_path, **public)
    site = Site(settings, Rooms(MemoryStore(), now_ms), Addresses(settings, list), Limits(1))
    host, *_ = await seated(site.rooms)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(keep_host_informed(site), 60)
    printed = capsys.readouterr().out
    assert "ready at" in printed
    assert host.room.journal.code not in printed
