"""Sending on WebSockets for rooms, which never wait for a device."""

import asyncio
from collections import deque
from typing import Literal

from aiohttp import WSMsgType, web

Connection = web.WebSocketResponse[Literal[False]]

_MOST_UNREAD_BYTES = 512 * 1024
_NEVER_FULL = 2**30


class Sender:
    """One task sends for every socket, which costs less than waking a task for each."""

    def __init__(self) -> None:
        self._waiting: deque[tuple[SocketLink, bytes | None]] = deque()
        self._task: asyncio.Task[None] | None = None

    def queue(self, link: "SocketLink", message: bytes | None) -> None:
        """None closes the socket, after the messages before it."""
        self._waiting.append((link, message))
        if self._task is None:
            self._task = asyncio.create_task(self._send_all())

    async def _send_all(self) -> None:
        try:
            while self._waiting:
                link, message = self._waiting.popleft()
                if link.transport.is_closing():
                    continue
                if message is None or link.transport.get_write_buffer_size() > _MOST_UNREAD_BYTES:
                    link.transport.abort()  # The device gets a whole view when it comes back.
                    continue
                try:
                    await link.connection.send_frame(message, WSMsgType.TEXT)
                except ConnectionError:
                    continue  # The socket's own handler learns of it too.
        finally:
            self._task = None


class SocketLink:
    __slots__ = ("_sender", "connection", "device", "language", "transport")

    def __init__(
        self, sender: Sender, connection: Connection, transport: asyncio.Transport, device: str, language: str
    ) -> None:
        self._sender, self.connection, self.transport = sender, connection, transport
        self.device, self.language = device, language
        # aiohttp waits while a transport says that it is full. A slow phone is cut off long before that.
        transport.set_write_buffer_limits(high=_NEVER_FULL)

    def send(self, message: bytes) -> None:
        self._sender.queue(self, message)

    def close(self) -> None:
        self._sender.queue(self, None)


SENDER = web.AppKey("sender", Sender)
