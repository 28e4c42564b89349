"""Many games of 8 on a server pinned to one core, with heartbeats on and the browser's own pings.

Run from the project's root: python benchmarks/load.py [--only PART ...]
Needs Linux, Node, two cores, and an open-file limit above 8 for each game.
Each game is Time's Up! with 30-second turns. A tap is timed until the last of its 8 screens has it.
"late" is the p99 of the driver's own delay in sending, and "others" the CPU used by unrelated processes:
distrust a row in which either is high. The CPU for a tap includes its share of pings and turn changes.
"""

import asyncio
import json
import os
import resource
import time
from argparse import Namespace
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import linear_regression

import psutil
from decks import deck_files
from measuring import client, cpu_seconds, data_folder, heading, options_for, row, server_on
from neighbours import Crowd, computer_table, easel, hurry, scribble

from celebrities.messages import LANGUAGES
from celebrities.room.rooms import IDLE_MS
from tests.support.postgres import Postgres
from tests.support.server import Server, free_port

SERVER_CORE, *_, DRIVER_CORE = sorted(os.sched_getaffinity(0))
TAP_SECONDS = 2
NATIONWIDE_GAMES = 100_000
MIB = 2**20
COLUMNS = (
    "seconds", "taps", "p50 ms", "p99 ms", "worst ms", "µs a tap", "server %",
    "late ms", "driver %", "others %",
)  # fmt: skip


class Load:
    """A server, and the driver that is playing on it."""

    def __init__(self, server: Server, driver: asyncio.subprocess.Process, empty_bytes: int) -> None:
        self.server, self.driver, self.empty_bytes = server, driver, empty_bytes
        self.database: psutil.Process | None = None

    @property
    def memory(self) -> int:
        return psutil.Process(self.server.process.pid).memory_info().rss

    async def hear(self, seconds: float) -> bytes:
        if line := await asyncio.wait_for(self.driver.stdout.readline(), seconds):
            return line
        raise SystemExit(f"The driver stopped. The server's log ends:\n{self.server.output[-1000:]}")

    async def figures(self) -> dict[str, float]:
        """Since the last call."""
        self.driver.stdin.write(b"\n")
        return json.loads(await self.hear(30))

    def _clocks(self) -> dict[str, float]:
        machine, server = psutil.cpu_times(), psutil.Process(self.server.process.pid)
        backends = [self.database, *self.database.children()] if self.database else []
        return {
            "seconds": time.monotonic(),
            "server": cpu_seconds(server.pid),
            "driver": cpu_seconds(self.driver.pid, os.getpid()),
            "worker": cpu_seconds(*(child.pid for child in server.children())),
            "database": cpu_seconds(*(backend.pid for backend in backends)),
            "machine": machine.user + machine.nice + machine.system + machine.steal,
        }

    async def during(self, label: str, work: Awaitable[object]) -> Namespace:
        await self.figures()
        before = self._clocks()
        await work
        await asyncio.sleep(0.25)  # Taps that the work held up arrive just after it.
        used = {name: reading - before[name] for name, reading in self._clocks().items()}
        seen = Namespace(**await self.figures(), **used)
        others = max(0.0, seen.machine - seen.server - seen.driver - seen.worker - seen.database)
        server, driver, others = (100 * cpu / seen.seconds for cpu in (seen.server, seen.driver, others))
        each = 1e6 * seen.server / seen.taps if seen.taps else "-"
        row(
            label,
            seen.seconds,
            seen.taps,
            seen.p50,
            seen.p99,
            seen.worst,
            each,
            server,
            seen.late,
            driver,
            others,
        )
        if seen.stuck:
            print(f"  {seen.stuck:,} taps were still unanswered after a second")
        return seen


@asynccontextmanager
async def playing(
    options: Namespace, games: int, *settings: str, tap_seconds: float = TAP_SECONDS, leave: bool = False
) -> AsyncIterator[Load]:
    """With `leave`, a table that finishes its game makes way for a new one. Otherwise it plays again."""
    with data_folder() as data, server_on(data, *settings, core=SERVER_CORE) as server:
        wanted = {"port": server.port, "games": games, "tapMs": 1000 * tap_seconds, "leave": leave}
        empty_bytes = psutil.Process(server.process.pid).memory_info().rss
        driver = await asyncio.create_subprocess_exec(
            "node",
            Path(__file__).with_name("load-driver.mjs"),
            json.dumps(wanted | {"pingRegardless": options.ping_regardless}),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
        )
        try:
            load = Load(server, driver, empty_bytes)
            await load.hear(30 + games / 5)
            await asyncio.sleep(options.warm_up)
            yield load
        finally:
            driver.stdin.close()
            await driver.wait()


async def steady(options: Namespace) -> None:
    async with playing(options, options.games) as load:
        heading(f"{options.games:,} games on SQLite", *COLUMNS)
        seen = await load.during("a tap every 2 s in each", asyncio.sleep(options.seconds))
        print(
            f"{seen.pings / seen.seconds:,.0f} pings a second. {load.memory / MIB:,.0f} MiB, which is "
            f"{(load.memory - load.empty_bytes) / options.games / 1024:,.0f} KiB a game more than empty."
        )


async def neighbours(options: Namespace) -> None:
    decks, hosts = deck_files(options.deck_cards), []
    async with playing(options, options.games) as load, client() as session:

        async def post(path: str, **body: object) -> None:
            async with session.post(load.server.url + path, raise_for_status=True, **body) as response:
                await response.read()

        async def first_guess(language: str) -> None:
            hosts.append(host := await computer_table(session, load.server, language))
            await host.until(lambda: host.turn and len(host.turn["lines"]) > 1, 120)

        heading(f"{options.games:,} games, while elsewhere", *COLUMNS)
        await load.during("nothing happens", asyncio.sleep(options.seconds / 4))
        for kind in ("csv", "xlsx"):
            upload = post(f"/api/decks/read?filename=deck.{kind}", data=decks[kind])
            await load.during(f"{options.deck_cards:,} cards are uploaded as {kind}", upload)
        await load.during("a box is printed", post("/api/print", json={"sheet": "cards", "box": 1}))
        for language in LANGUAGES:
            await load.during(f"{language} is first used, to a computer's guess", first_guess(language))
        while len(hosts) < options.computer_games:
            hosts.append(await computer_table(session, load.server))
        await load.during(f"{len(hosts)} tables of computers play", asyncio.sleep(options.seconds / 2))
        await load.during("and one of them is hurried", hurry(hosts[0], options.seconds / 2))
        for host in hosts:
            await host.close()


async def crowds(options: Namespace) -> None:
    async with playing(options, options.games) as load, client() as session:
        heading(f"{options.games:,} games, while elsewhere", *COLUMNS)
        crowd = Crowd()
        await load.during("200 people join a group", crowd.gather(session, load.server, 200))
        await load.during("they are split into tables", crowd.split())
        await load.during(f"its {len(crowd.tables)} tables play a turn", crowd.play_a_turn(10, TAP_SECONDS))
        await load.during("its game ends, and they leave", crowd.leave())
        devices = await easel(session, load.server, 64)
        await load.during("64 play a drawing turn", scribble(devices[0], options.seconds / 4))
        await asyncio.gather(*(device.close() for device in devices))


async def soak(options: Namespace) -> None:
    metrics, samples, ended = free_port(), [], 0
    started = playing(
        options, options.soak_games, "--metrics-port", str(metrics), tap_seconds=0.2, leave=True
    )
    async with started as load, client() as session:
        heading(
            f"{options.soak_games} quick games at a time", "ended", "in memory", "MiB", "p99 ms", "late ms"
        )
        await load.figures()
        for step in range(1, 13):
            await asyncio.sleep(options.soak_seconds / 12)
            seen, seconds = await load.figures(), step * options.soak_seconds / 12
            async with session.get(f"http://127.0.0.1:{metrics}/metrics") as response:
                held = (await response.text()).split("\ncelebrities_games_in_memory ")[1].split()[0]
            ended, memory = ended + seen["ended"], load.memory
            row(f"after {seconds:.0f} s", ended, int(float(held)), memory / MIB, seen["p99"], seen["late"])
            if seconds >= 1.5 * IDLE_MS / 1000:
                samples.append((ended, memory))
    if len(samples) < 3:
        print("Too short to show a trend, since a game stays in memory for 2 minutes after it is left.")
    else:
        slope = linear_regression(*zip(*samples, strict=True)).slope
        print(
            f"From the third minute on, memory changed by {slope / 1024:+.1f} KiB for each game that ended."
        )


async def postgres(options: Namespace) -> None:
    games = options.postgres_games
    with Postgres() as database:
        url = database.new_database()

        def written() -> list[float]:
            sizes = "SELECT pg_current_wal_lsn() - '0/0', pg_database_size(current_database())"
            return [float(size) for size in database.sql(url, sizes).split("|")]

        backend = database.sql(url, "SELECT pid FROM pg_stat_activity WHERE backend_type = 'checkpointer'")
        async with playing(options, games, "--database", url) as load:
            load.database, before = psutil.Process(int(backend)).parent(), written()
            heading(f"{games:,} games on PostgreSQL", *COLUMNS)
            seen = await load.during("a tap every 2 s in each", asyncio.sleep(options.seconds))
            log, tables = (now - then for now, then in zip(written(), before, strict=True))
            memory = (load.memory - load.empty_bytes) / games
    rate = NATIONWIDE_GAMES / TAP_SECONDS
    heading(f"In proportion, {NATIONWIDE_GAMES:,} games ({rate:,.0f} taps/s)", "measured", "", "needed")
    for place, cpu in (("servers", seen.server), ("database", seen.database)):
        row(f"CPU at the {place}", 1e6 * cpu / seen.taps, "µs a tap", rate * cpu / seen.taps, "full cores")
    row("memory at the servers", memory / 1024, "KiB a game", NATIONWIDE_GAMES * memory / 1024 / MIB, "GiB")
    for place, size in (("write-ahead log", log), ("tables", tables)):
        row(f"growth of the {place}", size / seen.taps, "B a tap", rate * size / seen.taps / MIB, "MiB/s")


PARTS: dict[str, Callable[[Namespace], Awaitable[None]]] = {
    part.__name__: part for part in (steady, neighbours, crowds, soak, postgres)
}


def main() -> None:
    parser = options_for(__doc__, PARTS)
    parser.add_argument("--games", type=int, default=2000, help="games at once")
    parser.add_argument("--seconds", type=float, default=60, help="how long to measure")
    parser.add_argument("--warm-up", type=float, default=10, help="seconds of play before measuring")
    parser.add_argument("--deck-cards", type=int, default=50_000, help="cards in the uploaded deck")
    parser.add_argument("--computer-games", type=int, default=10, help="tables of 4 computer players")
    parser.add_argument("--soak-games", type=int, default=100, help="games at once, each of about 25 s")
    parser.add_argument("--soak-seconds", type=float, default=480, help="how long to soak")
    parser.add_argument("--postgres-games", type=int, default=1000, help="games at once on PostgreSQL")
    parser.add_argument(
        "--ping-regardless", action="store_true", help="ping every 10 s, and not only after 10 s of silence"
    )
    options = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    os.sched_setaffinity(0, {DRIVER_CORE})  # The driver and the database inherit it.
    for name in options.only:
        asyncio.run(PARTS[name](options))


if __name__ == "__main__":
    main()
