"""The same conversation over plain requests, for networks where a WebSocket never opens."""

import asyncio
import zlib
from contextlib import suppress

from aiohttp import web

from celebrities.room.room import Room
from celebrities.server.bodies import bytes_of, json
from celebrities.server.site import SITE, device_of, language_of, room_of
from celebrities.server.transport.conversation import answer

routes = web.RouteTableDef()

POLL_SECONDS = 20
"""Well short of the minute after which proxies close a quiet connection."""
# Between two polls a device is still here.
_LINGER_SECONDS = 4


class RequestLink:
    def __init__(self, request: web.Request) -> None:
        self.device = device_of(request)
        self.language = language_of(request)
        self.latest = b""
        self.count = 0
        self.heard = asyncio.Event()
        self.lingering = False

    def send(self, message: bytes) -> None:
        self.latest = message
        self.count += 1
        self.heard.set()

    def close(self) -> None:
        self.heard.set()


def _version(room: Room, changes_ago: int = 0) -> str:
    """The same on every server that shows the same thing."""
    audience = room.audience
    presence = zlib.crc32("".join(sorted(audience.online)).encode())
    return f"{room.journal.sequence - changes_ago}.{presence}.{audience.host_gone:d}.{audience.relay.count}"


@routes.get("/api/games/{code}/view")
async def view(request: web.Request) -> web.Response:
    link, room = RequestLink(request), await room_of(request)
    request.app[SITE].limits.messages.spend(link.device)
    room.attach(link, show=False)
    # Every tap ends a poll, so a busy table would otherwise pile up links, each sent every view.
    for earlier in [other for other in room.audience.links if other.device == link.device]:
        if isinstance(earlier, RequestLink) and earlier.lingering:
            room.detach(earlier)
    after = request.query.get("after")
    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(POLL_SECONDS):
                while after == _version(room) and not room.closed:
                    link.count = 0
                    link.heard.clear()
                    await link.heard.wait()
    finally:
        link.lingering = True
        asyncio.get_running_loop().call_later(_LINGER_SECONDS, room.detach, link)
    # What a socket would have been sent is enough, if it is all that the device has missed.
    if not ("updates" in request.query and link.count == 1 and after == _version(room, changes_ago=1)):
        room.show(link)
    response = json(link.latest)
    response.headers["Game-Version"] = _version(room)
    return response


@routes.post("/api/games/{code}/messages")
async def message(request: web.Request) -> web.Response:
    link, data = RequestLink(request), await bytes_of(request)
    await answer(await room_of(request), link, data, request.app[SITE].limits)
    return json(link.latest)
