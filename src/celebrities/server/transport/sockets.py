"""A device's WebSocket."""

import asyncio
from contextlib import suppress

from aiohttp import WSMsgType, web

from celebrities.game import Refusal
from celebrities.game.core.context import fingerprint
from celebrities.messages import LANGUAGES, size_in
from celebrities.room import wire
from celebrities.room.room import Room
from celebrities.server.limits import MAX_MESSAGE_BYTES, Limits
from celebrities.server.site import SITE, room_of
from celebrities.server.transport.conversation import answer
from celebrities.server.transport.sender import SENDER, Connection, SocketLink
from celebrities.store import StoreError

routes = web.RouteTableDef()

_HELLO_SECONDS = 10
# Past the limit a message is refused by name. Far past it, the socket is closed rather than buffer it.
_MOST_BUFFERED_BYTES = 16 * MAX_MESSAGE_BYTES
_DATA = (WSMsgType.TEXT, WSMsgType.BINARY)


@routes.get("/api/games/{code}/socket")
async def socket(request: web.Request) -> Connection:
    site = request.app[SITE]
    try:
        await room_of(request)
    except Refusal as early:
        if early.code != "too_fast":  # That limit spares known devices, and the token is yet to come.
            raise
    heartbeat = site.settings.heartbeat
    # Safari has had repeated faults with compression.
    connection = Connection(
        compress=False,
        autoping=False,
        max_msg_size=_MOST_BUFFERED_BYTES,
        decode_text=False,
    )
    await connection.prepare(request)
    language = "en"
    try:
        async with asyncio.timeout(_HELLO_SECONDS):
            first = await _receive(connection, heartbeat)
        hello = None if first is None else wire.decode(first)
        if not isinstance(hello, wire.Hello):
            raise Refusal("no_token")
        device, language = fingerprint(hello.token), hello.language if hello.language in LANGUAGES else "en"
        room = await room_of(request, device)
        if request.transport and not request.transport.is_closing():
            link = SocketLink(request.app[SENDER], connection, request.transport, device, language)
            # In a task of its own, so that a message does not wake every handler between here and aiohttp.
            await asyncio.create_task(_converse(connection, room, link, site.limits, heartbeat))
    except (Refusal, StoreError) as error:
        refused = wire.refused(error if isinstance(error, Refusal) else Refusal("not_saved"), language)
        with suppress(ConnectionError):
            await connection.send_frame(refused, WSMsgType.TEXT)
    except TimeoutError:
        pass
    await connection.close()
    if ending := connection.exception():  # A broken socket keeps its error, whose frames keep the socket.
        ending.__traceback__ = ending.__context__ = ending.__cause__ = None
    return connection


async def _converse(
    connection: Connection, room: Room, link: SocketLink, limits: Limits, heartbeat: float
) -> None:
    if room.closed:  # It has only just closed. The device finds out why when it connects again.
        return
    room.attach(link)
    try:
        while (data := await _receive(connection, heartbeat)) is not None:
            if len(data) > MAX_MESSAGE_BYTES:
                refusal = Refusal("too_big", limit=size_in(link.language, MAX_MESSAGE_BYTES))
                link.send(wire.refused(refusal, link.language, wire.id_of(data)))
            else:
                await answer(room, link, data, limits)
    finally:
        room.detach(link)


async def _receive(connection: Connection, heartbeat: float) -> bytes | None:
    """The next message, or None once the socket has closed or has left a ping unanswered.

    aiohttp's own heartbeat leaves each closed socket in a reference cycle, which only a full garbage
    collection frees, and that stops every game.
    """
    pinged = False
    with suppress(ConnectionError):
        while True:
            try:
                message = await connection.receive(heartbeat / 2 if pinged else heartbeat)
            except TimeoutError:
                if pinged:
                    break
                pinged = True
                await connection.ping()
                continue
            pinged = False
            if message.type is WSMsgType.PING:
                await connection.pong(message.data)
            elif message.type is not WSMsgType.PONG:
                return message.data if message.type in _DATA else None
    return None
