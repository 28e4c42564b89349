"""How costs grow with the store, the game and the table, and the cost of each route and of `simulate`.

Run from the project's root: python benchmarks/growth.py [--only PART ...]
Times are medians, on loopback and with a warm file cache. "CPU" is the server's own. "ms" for a tap is until
the last screen has it, which includes this one process reading every screen's JSON. Decks and PDFs are made
by a second process, whose CPU is not counted.
"""

import asyncio
import itertools
import re
import subprocess
import time
import timeit
from argparse import Namespace
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

import aiohttp
from decks import deck_files
from measuring import COMMAND, Costs, client, data_folder, heading, options_for, row, server_on

from celebrities.bots import simulated
from celebrities.room.rooms import CODE_LENGTH, CODE_LETTERS
from celebrities.rulesets import preset
from celebrities.store.sqlite import SqliteStore
from tests.support.device import Device, PollingDevice, catch_up, play_to_the_end, seated_table, start_turn
from tests.support.server import Server

CARDS_A_TURN = 10


async def table_of(
    session: aiohttp.ClientSession, server: Server, cards: int, players: int = 8, kind: type[Device] = Device
) -> list[Device]:
    rules = {"seconds": 3600, "deck": {"cards": cards}, "teams": {"split": "count", "count": 2}}
    return await seated_table(session, server, players, kinds=(kind,), **rules)


async def leave(devices: list[Device]) -> None:
    await asyncio.gather(*(device.close() for device in devices))


async def finished_game(
    session: aiohttp.ClientSession, server: Server, cards: int, players: int = 8
) -> Device:
    """Its host, who has left."""
    devices = await table_of(session, server, cards, players)
    await play_to_the_end(devices, CARDS_A_TURN)
    await leave(devices)
    return devices[0]


async def store_copies(data: Path, code: str, count: int) -> None:
    store = SqliteStore(data)
    entries = list(enumerate(await store.read(code), 1))
    codes = map("".join, itertools.islice(itertools.product(CODE_LETTERS, repeat=CODE_LENGTH), count))
    while batch := list(itertools.islice(codes, 500)):
        await asyncio.gather(*(store.append(copy, *entry) for copy in batch for entry in entries))
    await store.close()


async def time_to_a_page(session: aiohttp.ClientSession, server: Server) -> float:
    start = time.perf_counter()
    starting = asyncio.create_task(asyncio.to_thread(server.start))
    while not (starting.done() and starting.exception()):
        with suppress(aiohttp.ClientConnectionError):
            async with session.get(server.url, raise_for_status=True) as response:
                await response.read()
                break
        await asyncio.sleep(0.004)
    seconds = time.perf_counter() - start
    await starting
    return 1e3 * seconds


async def start(options: Namespace, session: aiohttp.ClientSession) -> None:
    with data_folder() as full:
        with server_on(full) as server:
            short = await finished_game(session, server, cards=2, players=4)
        await store_copies(full, short.code, options.stored - 1)
        size = sum(path.stat().st_size for path in full.iterdir()) / 2**20
        pages, games = defaultdict(list), defaultdict(Costs)
        for _ in range(options.runs):
            with data_folder() as empty:
                for label, data in (
                    ("empty", empty),
                    (f"{options.stored:,} short games, {size:,.0f} MiB", full),
                ):
                    server = server_on(data)
                    pages[label].append(await time_to_a_page(session, server))
                    try:
                        for which in ("first", "second"):
                            with games[label, which].of(server):
                                devices = await table_of(session, server, cards=40)
                                await (await start_turn(devices)).tap()
                            await devices[0].do("end_game")
                            await leave(devices)
                    finally:
                        server.stop()
    heading("In ms; a game is from lobby to first tap", "to a page", "1st game", "2nd game", "extra CPU")
    for label, times in pages.items():
        first, second = games[label, "first"], games[label, "second"]
        row(label, median(times), first.ms, second.ms, (first.cpu_us - second.cpu_us) / 1e3)


async def reopen(options: Namespace, session: aiohttp.ClientSession) -> None:
    costs = defaultdict(Costs)
    with data_folder() as data:
        # A server with a public address does not open its latest games as it starts.
        server = server_on(data, "--public-url", "http://party.test")
        with server:
            hosts = {cards: await finished_game(session, server, cards) for cards in (2, 40, options.cards)}
        for _ in range(options.runs):
            with server:
                for (cards, host), where in itertools.product(hosts.items(), ("stored", "in memory")):
                    with costs[cards, where].of(server):
                        async with host.request("GET", "/view", raise_for_status=True) as response:
                            await response.read()
    heading("A finished game's view, in ms", "entries", "reopened", "in memory")
    for cards, host in hosts.items():
        label = f"{cards} cards" + ", the first after a restart" * (cards == 2)
        row(label, host.view["seq"], costs[cards, "stored"].ms, costs[cards, "in memory"].ms)


async def timed_turn(server: Server, devices: list[Device], taps: Costs, views: Costs) -> None:
    """Starting and ending a turn each send every screen a whole view."""
    with views.of(server):
        giver = await start_turn(devices)
        await catch_up(devices)
    if count := min(CARDS_A_TURN, giver.turn["progress"]["cards_left"]) - 1:
        with taps.of(server, count):
            for _ in range(count):
                await giver.tap()
                await catch_up(devices)
    with views.of(server):
        await giver.tap("last_card", got=True)
        await catch_up(devices)
    for device in devices:
        device.heard.clear()


async def taps(options: Namespace, session: aiohttp.ClientSession) -> None:
    heading("At a table of 8, CPU in µs", "tap CPU", "tap ms", "view CPU", "view ms")
    with data_folder() as data, server_on(data) as server:
        await finished_game(session, server, cards=40)
        for (way, kind), cards in itertools.product(
            {"socket": Device, "long polling": PollingDevice}.items(), (40, options.cards)
        ):
            rounds = defaultdict(lambda: (Costs(), Costs()))
            for _ in range(options.runs if cards == 40 else 1):
                devices = await table_of(session, server, cards, kind=kind)
                while devices[0].table["moment"] == "between":
                    await timed_turn(server, devices, *rounds[devices[0].table["round"] + 1])
                await leave(devices)
            for number in (1, 3):
                tap, view = rounds[number]
                row(f"{way}, {cards} cards, round {number}", tap.cpu_us, tap.ms, view.cpu_us, view.ms)


async def add_watchers(session: aiohttp.ClientSession, host: Device, count: int) -> list[Device]:
    # They connect only once all are in, which spares each of them a view for every other's arrival.
    knocking = [PollingDevice(session, host.url, host.code) for _ in range(count)]
    for watcher in knocking:
        await watcher.do("watch")
        await host.do("admit", knock=watcher.you["asked"]["id"])
    return [await Device(session, host.url, host.code, watcher.token).connect() for watcher in knocking]


async def tables(options: Namespace, session: aiohttp.ClientSession) -> None:
    heading("Over sockets, CPU in µs", "screens", "a tap", "a screen", "a view", "a screen")
    with data_folder() as data, server_on(data) as server:
        await finished_game(session, server, cards=40)
        for players, watchers in ((8, 0), (options.players, 0), (options.players, options.watchers)):
            devices, tap, view = await table_of(session, server, 40, players), Costs(), Costs()
            devices += await add_watchers(session, devices[0], watchers)
            while devices[0].table["moment"] == "between":
                await timed_turn(server, devices, tap, view)
            await leave(devices)
            screens, label = len(devices), f"{players} players, {watchers} watchers"
            row(label, screens, tap.cpu_us, tap.cpu_us / screens, view.cpu_us, view.cpu_us / screens)


async def routes(options: Namespace, session: aiohttp.ClientSession) -> None:
    heading("Routes; bodies as sent", "first ms", "then ms", "CPU µs", "bytes")
    with data_folder() as data, server_on(data) as server:
        host = await finished_game(session, server, cards=40)
        game, deck = f"/api/games/{host.code}", {"cards": [{"name": f"Name {n}"} for n in range(40)]}

        async def call(method: str, path: str, token: str = host.token, **body: object) -> bytes:
            headers = {"Authorization": f"Bearer {token}", "Accept-Encoding": "gzip"}
            async with session.request(
                method,
                server.url + path,
                headers=headers,
                raise_for_status=True,
                auto_decompress=False,
                **body,
            ) as response:
                return await response.read()

        async def report(label: str, ask: Callable[[], Awaitable[bytes]], calls: int = options.calls) -> None:
            first, later = Costs(), Costs()
            for costs in (first, *[later] * calls):
                with costs.of(server):
                    body = await ask()
            row(label, first.ms, later.ms, later.cpu_us, len(body))

        async def route(method: str, path: str, note: str = "", **body: object) -> None:
            label = re.sub(r"^/s/\w+", "/s/…", path).replace(game, "…").replace(host.code, "CODE")
            calls = options.runs if path.startswith(("/api/print", "/api/decks")) else options.calls
            await report(f"{method} {label} {note}", partial(call, method, path, **body), calls)

        async def hello() -> bytes:
            async with session.ws_connect(f"{server.url}{game}/socket") as socket:
                await socket.send_json({"type": "hello", "token": host.token})
                return (await socket.receive_str()).encode()

        for path in ("/healthz", "/", "/booklet", f"/g/{host.code}"):
            await route("GET", path)
        async with session.get(server.url) as response:
            script, base = re.search(r'src="((/s/\w+)/[^"]+)"', await response.text()).groups()
        for path in (
            script,
            f"{base}/words/en/play+rules.json",
            *(
                f"{game}/{end}"
                for end in ("view", "past/1/ending", "past/1/record.json", "past/1/scores.csv")
            ),
            *(f"/api/library{end}" for end in ("", "?q=mar&complete", "?q=painter&bios", "/ideas")),
        ):
            await route("GET", path)
        await report("GET …/socket, to its first view", hello)
        await route("POST", f"{game}/messages", "ping", json={"type": "ping"})
        await route("POST", f"{game}/invite", json={})
        await route("POST", "/api/games", json={"name": "Ines"})
        spare = [server.new_game() for _ in range(options.calls + 1)]
        doomed = [(f"/api/games/{new['code']}", new["token"]) for new in spare]
        await report("DELETE …", lambda: call("DELETE", *doomed.pop()))
        await route("POST", "/api/decks/read?filename=a.csv", "40 cards", data=deck_files(40)["csv"])
        await route("POST", "/api/decks/export", "40 cards", json=deck)
        await route("POST", "/api/print", "40 cards", json=deck)
        await route("POST", "/api/print", "a box", json={"box": 1})
        await route("POST", "/api/games", "play_now", json={"play_now": True})


async def simulate(options: Namespace, _: aiohttp.ClientSession) -> None:
    def ms(call: Callable[[], object], runs: int) -> float:
        return 1e3 * median(timeit.repeat(call, "gc.enable()", number=1, repeat=runs))

    heading("simulate, in ms", "Python", "command", f"{options.simulated} games")
    for rules, players in (("times-up", 4), ("celebrities", 8), ("draft", 8), ("fishbowl", options.players)):
        argv = [COMMAND, "simulate", "--rules", rules, "--players", str(players), "--json", "--games"]
        one, many = (
            partial(subprocess.run, [*argv, str(games)], check=True, capture_output=True)
            for games in (1, options.simulated)
        )
        in_python = partial(simulated.simulate, preset(rules), players, Random(0))
        in_python()
        row(f"{rules}, {players} players", ms(in_python, options.runs), ms(one, options.runs), ms(many, 1))


PARTS = {part.__name__: part for part in (start, reopen, taps, tables, routes, simulate)}


async def main() -> None:
    parser = options_for(__doc__, PARTS)
    parser.add_argument("--runs", type=int, default=5, help="repeats of anything slow")
    parser.add_argument("--calls", type=int, default=50, help="requests to each quick route")
    parser.add_argument("--stored", type=int, default=100_000, help="games in the full store")
    parser.add_argument("--cards", type=int, default=400, help="cards in the long game")
    parser.add_argument("--players", type=int, default=64, help="players at the big table")
    parser.add_argument("--watchers", type=int, default=200, help="watchers at the big table")
    parser.add_argument("--simulated", type=int, default=100, help="games in one `simulate` command")
    options = parser.parse_args()
    for name in options.only:
        async with client() as session:
            await PARTS[name](options, session)


if __name__ == "__main__":
    asyncio.run(main())
