"""Starting and stopping the server."""

import asyncio
import errno
import logging
import math
import signal
import sys
import threading
import time
import webbrowser
from contextlib import AsyncExitStack, closing, suppress
from functools import partial

from aiohttp import web

from celebrities.room.rooms import Rooms, steady_clock
from celebrities.server.app import make_app
from celebrities.server.hosting.addresses import Addresses
from celebrities.server.hosting.garbage import collect_garbage
from celebrities.server.hosting.terminal import keep_host_informed
from celebrities.server.hosting.tunnel import TunnelError, quick_tunnel
from celebrities.server.limits import Limits
from celebrities.server.settings import Settings
from celebrities.server.site import Site
from celebrities.server.workers.thinking import Searches, Thinking
from celebrities.store import Store, StoreError
from celebrities.store.sqlite import SqliteStore

logger = logging.getLogger(__name__)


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
    # While a thread loads or thinks, a tap waits this long for the interpreter after each system call.
    sys.setswitchinterval(0.0005)
    stop = asyncio.Event()
    if sys.platform != "win32":
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with AsyncExitStack() as stack:
        rooms = await _open_rooms(settings, stack)
        site = Site(settings, rooms, Addresses(settings), Limits(settings.rate_scale))
        chores = [asyncio.create_task(rooms.keep_house()), asyncio.create_task(collect_garbage(rooms))]
        if rooms.cluster:
            chores.append(asyncio.create_task(rooms.cluster.run()))
        try:
            settings.port = await listen(stack, make_app(site), settings.host, settings.port, "--port")
            if settings.share:
                settings.public_url = await stack.enter_async_context(
                    quick_tunnel(site.addresses.for_this_computer())
                )
            if settings.keep_days:
                chores.append(asyncio.create_task(rooms.keep_only(settings.keep_days * 86400)))
            chores += [asyncio.create_task(keep_host_informed(site)), asyncio.create_task(_until(stop))]
            if settings.browser:
                threading.Thread(
                    target=webbrowser.open, args=[site.addresses.for_this_computer()], daemon=True
                ).start()
            # A chore ends only through a bug, and a server that has lost one is better restarted.
            ended, _ = await asyncio.wait(chores, return_when=asyncio.FIRST_COMPLETED)
            ended.pop().result()
        finally:
            for chore in chores:
                chore.cancel()
            await asyncio.wait(chores)
            rooms.close()
            if rooms.cluster:
                await rooms.cluster.leave()


async def _until(stop: asyncio.Event) -> None:
    await stop.wait()
    logger.info("Stopping")


async def _open_rooms(settings: Settings, stack: AsyncExitStack) -> Rooms:
    store: Store
    thinking = stack.enter_context(closing(Thinking(Searches())))
    if settings.database is None:
        store, peers, now = SqliteStore(settings.data), None, steady_clock(time.time())
        logger.info("Keeping games in %s", settings.data)
    else:
        from celebrities.store.postgres import PostgresStore

        store = shared = await PostgresStore.connect(settings.database)
        peers, now = shared.peers, shared.peers.now
    stack.push_async_callback(store.close)
    rooms_on = partial(Rooms, now=now, peers=peers, slow_work=thinking, computer_pace=settings.computer_pace)
    if settings.metrics_port is None:
        return rooms_on(store)

    from celebrities.server.hosting.metrics import MeteredStore, metrics_app

    metered = MeteredStore(store)
    rooms = rooms_on(metered)
    app = metrics_app(metered.registry, rooms)
    await listen(stack, app, settings.metrics_host, settings.metrics_port, "--metrics-port")
    return rooms


async def listen(stack: AsyncExitStack, app: web.Application, host: str, port: int, option: str) -> int:
    """Returns the port, which the system chooses in place of 0."""
    # aiohttp would round heartbeats up to whole seconds, and a second's worth at once holds up every game.
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1, timeout_ceil_threshold=math.inf)
    await runner.setup()
    stack.push_async_callback(runner.cleanup)
    try:
        await web.TCPSite(runner, host, port, backlog=1024).start()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(
                f"Port {port} is busy. Stop what is using it, or choose one with {option}."
            ) from error
        raise CannotStart(f"Can't listen on {host} port {port}: {error.strerror}") from error
    return int(runner.addresses[0][1])
