"""A device's WebSocket."""

import asyncio
from functools import lru_cache
from typing import Literal

from aiohttp import WSMsgType, web

from celebrities.game import Refusal
from celebrities.game.core.context import fingerprint
from celebrities.messages import LANGUAGES, size_in
from celebrities.room import wire
from celebrities.room.room import Room
from celebrities.server.limits import MAX_MESSAGE_BYTES, Limits
from celebrities.server.site import SITE, room_of
from celebrities.server.transport.conversation import answer
from celebrities.store import StoreError

routes = web.RouteTableDef()

_HELLO_SECONDS = 10
_MOST_UNREAD_BYTES = 512 * 1024
# Past the limit a message is refused by name. Far past it, the socket is closed rather than buffer it.
_MOST_BUFFERED_BYTES = 16 * MAX_MESSAGE_BYTES
_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)


@lru_cache(maxsize=2)
def _frame(message: bytes) -> bytes:
    """aiohttp's own send must be awaited, which would let one slow phone hold up its table."""
    size = len(message)
    if size < 126:
        return b"\x81" + size.to_bytes() + message
    return (b"\x81\x7e" + size.to_bytes(2) if size < 65536 else b"\x81\x7f" + size.to_bytes(8)) + message


class SocketLink:
    __slots__ = ("_transport", "device", "language")

    def __init__(self, transport: asyncio.Transport, device: str, language: str) -> None:
        self._transport = transport
        self.device = device
        self.language = language

    def send(self, message: bytes) -> None:
        transport = self._transport
        if transport.is_closing():
            return
        if transport.get_write_buffer_size() > _MOST_UNREAD_BYTES:
            transport.abort()  # It gets a whole view when it comes back.
        else:
            transport.write(_frame(message))

    def close(self) -> None:
        self._transport.abort()


class Connection(web.WebSocketResponse[Literal[False]]):
    async def write_eof(self) -> None:  # type: ignore[override]
        await super().write_eof()
        self._cancel_heartbeat()  # The device's own goodbye may have set it again.
        # aiohttp leaves a closed socket in reference cycles, which only a full garbage collection would free.
        vars(self).clear()


@routes.get("/api/games/{code}/socket")
async def socket(request: web.Request) -> Connection:
    site = request.app[SITE]
    try:
        await room_of(request)
    except Refusal as refusal:
        if refusal.code != "too_fast":  # Which does not bind a known device, and the token is yet to come.
            raise
    # Safari has had repeated faults with compression.
    connection = Connection(
        compress=False,
        heartbeat=site.settings.heartbeat or None,
        max_msg_size=_MOST_BUFFERED_BYTES,
        decode_text=False,
    )
    await connection.prepare(request)
    if request.transport is None:
        return connection
    link = SocketLink(request.transport, "", "en")
    try:
        first = await connection.receive(_HELLO_SECONDS)
        hello = wire.decode(first.data) if first.type in _DATA else None
        if not isinstance(hello, wire.Hello):
            raise Refusal("no_token")
        link.device = fingerprint(hello.token)
        link.language = hello.language if hello.language in LANGUAGES else "en"
        room = await room_of(request, link.device)
        # In a task of its own, so that a message does not wake every handler between here and aiohttp.
        await asyncio.create_task(_converse(connection, room, link, site.limits))
    except Refusal as refusal:
        link.send(wire.refused(refusal, link.language))
    except StoreError:
        link.send(wire.refused(Refusal("not_saved"), link.language))
    except TimeoutError:
        pass
    return connection


async def _converse(connection: Connection, room: Room, link: SocketLink, limits: Limits) -> None:
    if room.closed:  # Just now. The device finds out why when it connects again.
        return
    room.attach(link)
    try:
        while (message := await connection.receive()).type in _DATA:
            data = message.data
            if len(data) > MAX_MESSAGE_BYTES:
                refusal = Refusal("too_big", limit=size_in(link.language, MAX_MESSAGE_BYTES))
                link.send(wire.refused(refusal, link.language, wire.id_of(data)))
            else:
                await answer(room, link, data, limits)
    finally:
        room.detach(link)
