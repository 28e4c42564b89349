"""Taking connections on a port."""

import asyncio
import errno
import logging
import socket
import sys
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from typing import Any

from aiohttp import web

logger = logging.getLogger(__name__)

_BACKLOG = 1024
# Longer than proxies keep one. aiohttp's own hour would hold six files for each phone that ever came.
_IDLE_CONNECTION_SECONDS = 75
_MACOS_MOST_FILES = 10240


class CannotStart(Exception):
    """One line for the host to read."""


def allow_many_connections() -> None:
    """Each is an open file, and macOS starts a program with room for 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in (_MACOS_MOST_FILES, hard):
            if wanted > soft:
                with suppress(ValueError, OSError):
                    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


async def listen(stack: AsyncExitStack, app: web.Application, host: str, port: int, option: str) -> int:
    """Returns the port, which the system chooses in place of 0. Raises CannotStart."""
    runner = web.AppRunner(
        app,
        access_log=None,
        shutdown_timeout=1,
        keepalive_timeout=_IDLE_CONNECTION_SECONDS,
    )
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    try:
        if sys.platform == "win32":
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            listener = stack.enter_context(
                socket.create_server((host, port), family=family, backlog=_BACKLOG)
            )
            assert runner.server
            stack.callback(asyncio.create_task(keep_accepting(listener, runner.server)).cancel)
            return int(listener.getsockname()[1])
        await web.TCPSite(runner, host, port, backlog=_BACKLOG).start()
        return int(runner.addresses[0][1])
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(
                f"Port {port} is busy. Stop what is using it, or choose one with {option}."
            ) from error
        raise CannotStart(f"Can't listen on {host} port {port}: {error.strerror}") from error


async def keep_accepting(listener: socket.socket, protocol: Callable[[], asyncio.BaseProtocol]) -> None:
    """Runs until cancelled. On Windows, asyncio's own server closes for good after one failed accept."""
    loop = asyncio.get_running_loop()
    loop.set_exception_handler(_unless_a_lost_connection)
    listener.setblocking(False)
    while True:
        try:
            connection, _ = await loop.sock_accept(listener)
            await loop.connect_accepted_socket(protocol, connection)
        except OSError as error:
            logger.debug("A connection was lost as it was made: %s", error)
            await asyncio.sleep(0.001)  # An error that lasts must not keep the games from running.


def _unless_a_lost_connection(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """On Windows asyncio logs a traceback of its own for each phone that vanishes."""
    error = context.get("exception")
    if not getattr(error, "winerror", None):
        loop.default_exception_handler(context)
    else:
        logger.debug("%s: %s", context["message"], error)
