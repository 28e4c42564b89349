"""Starting and stopping the server."""

import asyncio
import logging
import sys
import threading
import time
import webbrowser
from collections.abc import Coroutine
from contextlib import AsyncExitStack, closing, suppress
from functools import partial
from typing import Any

from celebrities.room.rooms import Rooms, steady_clock
from celebrities.server.app import make_app
from celebrities.server.hosting.addresses import Addresses
from celebrities.server.hosting.awake import keep_awake_for_games
from celebrities.server.hosting.computer import Computer, link_from_running_server
from celebrities.server.hosting.garbage import collect_garbage
from celebrities.server.hosting.listening import CannotStart, allow_many_connections, listen
from celebrities.server.hosting.stopping import stop_when_asked
from celebrities.server.hosting.terminal import keep_host_informed
from celebrities.server.hosting.tunnel import Tunnel, TunnelError
from celebrities.server.limits import Limits
from celebrities.server.settings import Settings
from celebrities.server.site import Site
from celebrities.server.workers.thinking import Searches, Thinking
from celebrities.store import Store, StoreError
from celebrities.store.sqlite import InUse, SqliteStore

logger = logging.getLogger(__name__)

Chore = Coroutine[Any, Any, None]


def run(settings: Settings) -> None:
    """Serve until asked to stop. Raises CannotStart."""
    if sys.platform == "win32":
        start = asyncio.run
    else:
        from uvloop import run as start
    allow_many_connections()
    # While a thread loads or thinks, a tap waits this long for the interpreter after each system call.
    # A tap makes about nine, so at the usual 5 ms it would hold up every other game for as much as 45 ms.
    sys.setswitchinterval(0.0005)
    try:
        with suppress(KeyboardInterrupt):
            start(_serve(settings))
    except InUse as error:
        link = start(link_from_running_server(settings.data)) if settings.browser else None
        if link is None:
            raise CannotStart(str(error)) from error
        print(f"Celebrities is already running. Opening {link}")
        webbrowser.open(link)
    except (StoreError, TunnelError) as error:
        raise CannotStart(str(error)) from error


async def _serve(settings: Settings) -> None:
    stop, tunnel = asyncio.Event(), Tunnel(settings)
    async with AsyncExitStack() as stack:
        stack.enter_context(stop_when_asked(stop))
        rooms = await _open_rooms(settings, stack)
        computer = None if settings.database else Computer(tunnel, stop)
        site = Site(settings, rooms, Addresses(settings), Limits(settings.rate_scale), computer)
        settings.port = await listen(stack, make_app(site), settings.host, settings.port, "--port")
        stack.push_async_callback(tunnel.close)
        if computer:
            stack.enter_context(computer.noted_in(settings.data, site.addresses.for_this_computer()))
        try:
            await _until_one_ends([_until(stop), _welcome(site, tunnel), *_chores(settings, rooms)])
        finally:
            rooms.close()
            if rooms.cluster:
                await rooms.cluster.leave()


def _chores(settings: Settings, rooms: Rooms) -> list[Chore]:
    chores = [rooms.keep_house(), collect_garbage(rooms)]
    if rooms.cluster:
        chores.append(rooms.cluster.run())
    if settings.keep_days:
        chores.append(rooms.keep_only(settings.keep_days * 86400))
    if settings.is_hosts_own:
        chores.append(keep_awake_for_games(rooms))
    return chores


async def _until_one_ends(chores: list[Chore]) -> None:
    """Unless the server was asked to stop, that is a failure, and it is better restarted."""
    tasks = [asyncio.create_task(chore) for chore in chores]
    try:
        ended, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        ended.pop().result()
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


async def _until(stop: asyncio.Event) -> None:
    await stop.wait()
    logger.info("Stopping")


async def _welcome(site: Site, tunnel: Tunnel) -> None:
    """Runs until cancelled. Raises TunnelError."""
    here = site.addresses.for_this_computer()
    if site.settings.share:
        logger.info("Opening a tunnel")
        tunnel.open(here)
        await tunnel.connected()
    if site.settings.browser:
        link = site.computer.new_link(here) if site.computer else here
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
    await keep_host_informed(site)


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
