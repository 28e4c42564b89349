"""Figures for Prometheus, on a port of their own. Nothing here is loaded or run unless it is asked for."""

from collections.abc import Callable
from time import perf_counter

from aiohttp import web
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, generate_latest
from prometheus_client.exposition import CONTENT_TYPE_LATEST

from celebrities.room.room import Room
from celebrities.room.rooms import Rooms
from celebrities.store import Conflict, Store, StoreError

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
_SUMS: dict[str, tuple[str, Callable[[Room], int]]] = {
    "games_in_memory": ("Games that this server has in memory", lambda room: 1),
    "games_led": ("Games whose buzzer this server runs", lambda room: room.leads),
    "turns_running": ("Games in memory whose clock is running", lambda room: room.table.moment == "running"),
    "connections": ("Sockets, long polls and computer players", lambda room: len(room.audience.links)),
}


class MeteredStore:
    """A store that times its writes, which is all that metrics add to a tap."""

    def __init__(self, store: Store) -> None:
        self.registry = registry = CollectorRegistry()
        self._store = store
        self._writes = Histogram(
            "celebrities_write_seconds", "Time taken to save a change", buckets=_BUCKETS, registry=registry
        )
        self._opened = Counter("celebrities_games_opened", "New games", registry=registry)
        self._conflicts = Counter("celebrities_write_conflicts", "Races lost and retried", registry=registry)
        self._failures = Counter("celebrities_write_failures", "Writes that failed", registry=registry)
        self.read, self.delete, self.expire = store.read, store.delete, store.expire
        self.newest, self.check, self.close = store.newest, store.check, store.close

    async def append(self, game: str, sequence: int, entry: bytes) -> None:
        started = perf_counter()
        try:
            await self._store.append(game, sequence, entry)
        except Conflict:
            self._conflicts.inc()
            raise
        except StoreError:
            self._failures.inc()
            raise
        self._writes.observe(perf_counter() - started)
        if sequence == 1:
            self._opened.inc()


def metrics_app(registry: CollectorRegistry, rooms: Rooms) -> web.Application:
    ProcessCollector(registry=registry)
    up = Gauge("celebrities_store_up", "1 while games can be saved", registry=registry)
    sums = [
        (Gauge(f"celebrities_{name}", meaning, registry=registry), measure)
        for name, (meaning, measure) in _SUMS.items()
    ]

    async def report(request: web.Request) -> web.Response:
        try:
            await rooms.check()
            up.set(1)
        except StoreError:
            up.set(0)
        for gauge, measure in sums:
            gauge.set(sum(map(measure, rooms.live.values())))
        return web.Response(body=generate_latest(registry), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.router.add_get("/metrics", report)
    return app
