"""Starting and stopping the server."""

import asyncio
import errno
import signal
import sys
import threading
import time
import webbrowser
from contextlib import AsyncExitStack, suppress

from aiohttp import web

from celebrities.room.rooms import Rooms, steady_clock
from celebrities.server.addresses import Addresses
from celebrities.server.app import make_app
from celebrities.server.limits import Limits
from celebrities.server.settings import Settings
from celebrities.server.site import Site
from celebrities.server.terminal import keep_host_informed
from celebrities.server.tunnel import TunnelError, quick_tunnel
from celebrities.store import StoreError
from celebrities.store.sqlite import SqliteStore


class CannotStart(Exception):
    """One line for the host to read."""


def run(settings: Settings) -> None:
    """Serve until Ctrl-C or SIGTERM. Raises CannotStart."""
    if sys.platform == "win32":
        start = asyncio.run
    else:
        from uvloop import run as start
    try:
        with suppress(KeyboardInterrupt):
            start(_serve(settings))
    except (StoreError, TunnelError) as error:
        raise CannotStart(str(error)) from error


async def _serve(settings: Settings) -> None:
    stop = asyncio.Event()
    if sys.platform != "win32":
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with AsyncExitStack() as stack:
        store = SqliteStore(settings.data)
        stack.push_async_callback(store.close)
        site = Site(
            settings,
            Rooms(store, steady_clock(time.time())),
            Addresses(settings),
            Limits(settings.rate_scale),
        )
        runner = web.AppRunner(make_app(site), access_log=None, shutdown_timeout=1)
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        stack.callback(site.rooms.close)
        await _listen(runner, settings)
        if settings.share:
            settings.public_url = await stack.enter_async_context(
                quick_tunnel(site.addresses.for_this_computer())
            )
        for chore in (site.rooms.keep_house(), keep_host_informed(site)):
            stack.callback(asyncio.create_task(chore).cancel)
        if settings.browser:
            threading.Thread(
                target=webbrowser.open, args=[site.addresses.for_this_computer()], daemon=True
            ).start()
        await stop.wait()


async def _listen(runner: web.AppRunner, settings: Settings) -> None:
    try:
        await web.TCPSite(runner, settings.host, settings.port, backlog=1024).start()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(
                f"Port {settings.port} is busy. Stop what is using it, or choose one with --port."
            ) from error
        raise CannotStart(
            f"Can't listen on {settings.host} port {settings.port}: {error.strerror}"
        ) from error
    settings.port = runner.addresses[0][1]
