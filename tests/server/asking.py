"""Short ways to ask a server something and read its answer."""

import pytest

from tests.support.device import Device, Refused


async def outcome(request):
    """The status, and the refusal's code if there is one."""
    async with request as response:
        refused = not response.ok and response.content_type == "application/json"
        return response.status, (await response.json())["code"] if refused else None


async def body_of(request):
    async with request as response:
        return await (response.json() if response.content_type == "application/json" else response.read())


async def refusal_of(command):
    with pytest.raises(Refused) as refused:
        await command
    return refused.value.message


async def hosted(session, server, kind=Device, url=None, **wanted):
    """The host's device in a new game."""
    game = server.new_game(**wanted)
    return await kind(session, url or server.url, game["code"], game["token"]).connect()


async def guest_of(host, name=None, kind=Device, session=None):
    guest = await kind(session or host.session, host.url, host.code).connect()
    if name:
        await guest.do("join", name=name)
    return guest


async def next_message(device, sending):
    start = len(device.heard)
    await sending
    return await device.until(
        lambda: next((message for message in device.heard[start:] if message["type"] != "view"), None)
    )


async def sequence_of(device):
    """How many changes the server has stored, by its own word."""
    return (await next_message(device, device.send({"type": "ping"})))["seq"]
