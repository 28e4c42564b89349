"""The heaviest things that one party can do, for `load.py` to run beside its games."""

import asyncio
from contextlib import suppress
from random import Random

import aiohttp

from tests.support.device import Device, Refused, seated_table, start_turn
from tests.support.server import Server

JOINS_A_SECOND = 10
STROKES_A_SECOND = 30


class Onlooker(Device):
    """Reads only while it has something to do, so that hundreds leave the load's driver its CPU."""

    reading = True

    async def _listen(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        async for frame in socket:
            if self.reading:
                self._hear(frame.json())

    def look_away(self) -> None:
        self.reading = False
        self.heard.clear()


async def computer_table(
    session: aiohttp.ClientSession, server: Server, language: str = "en", pack: str = "names"
) -> Device:
    """Four computer players, and the host who watches them."""
    game = server.new_game(rules="times-up")
    host = await Device(session, server.url, game["code"], game["token"]).connect()
    for _ in range(4):
        await host.do("add_computer", strength="hard")
    await host.do("set_rules", changes={"deck": {"hand": "none", "language": language, "pack": pack}})
    await host.do("start")
    await host.reach("teams")
    await host.do("begin")
    return host


async def hurry(host: Device, seconds: float) -> None:
    """Has the computers think with no pause, until the time or the game is up."""
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while host.table["moment"] != "final":
                if host.turn and not host.turn["hurried"]:
                    with suppress(Refused):  # The turn has just ended.
                        await host.do("hurry", turn=host.turn["number"])
                await asyncio.sleep(0.05)


class Crowd:
    """A group whose host has no seat."""

    async def gather(self, session: aiohttp.ClientSession, server: Server, players: int) -> None:
        game, self.phones = server.new_game(rules="times-up"), {}
        self.host = await Onlooker(session, server.url, game["code"], game["token"]).connect()
        self.host.look_away()

        async def join(number: int) -> None:
            await asyncio.sleep(number / JOINS_A_SECOND)
            phone = await Onlooker(session, server.url, game["code"]).connect()
            await phone.do("join", name=f"Player {number + 1}")
            self.phones[phone.you["seats"][0]] = phone
            phone.look_away()

        await asyncio.gather(*map(join, range(players)))

    async def split(self) -> None:
        host, host.reading = self.host, True
        deck = {"sources": ["library"], "hand": "none", "cards": 20, "cards_per_player": 0}
        await host.do("set_rules", changes={"teams": {"tables": True}, "deck": deck})
        await host.do("start")
        await host.reach("teams")
        self.tables = [team["id"] for team in host.table["teams"]]
        await host.do("begin")

    async def play_a_turn(self, taps: int, tap_seconds: float) -> None:
        """At every table at once."""

        async def give(giver: Onlooker, turn: int) -> None:
            giver.reading = True
            await giver.do("start_turn", turn=turn)
            if giver.table["moment"] == "peek":
                await giver.do("start_clock", turn=turn)
            for _ in range(taps):
                await asyncio.sleep(tap_seconds)
                await giver.tap()
            await giver.tap("last_card", got=False)
            giver.look_away()

        async with asyncio.TaskGroup() as turns:
            for number in self.tables:
                table = (await self.host.do("visit", table=number))["table"]
                turns.create_task(give(self.phones[table["up"]["giver"]], table["next_turn"]))
                await asyncio.sleep(tap_seconds / len(self.tables))
            await self.host.do("visit", table="all")

    async def leave(self) -> None:
        await self.host.do("end_game")
        await asyncio.gather(*(device.close() for device in (self.host, *self.phones.values())))


async def easel(session: aiohttp.ClientSession, server: Server, players: int) -> list[Onlooker]:
    """A drawing turn that has begun. The artist comes first."""
    rules = {"seconds": 600, "rounds": [{"kind": "draw"}], "teams": {"split": "count", "count": 2}}
    devices = await seated_table(session, server, players, kinds=(Onlooker,), **rules)
    artist = await start_turn(devices)
    watchers = [device for device in devices if device is not artist]
    for watcher in watchers:
        watcher.look_away()
    return [artist, *watchers]


async def scribble(artist: Device, seconds: float) -> None:
    """Without lifting the pencil, except to clear a full page."""
    random, place = Random(0), {"turn": artist.turn["number"], "card": artist.turn["progress"]["card"]}
    for stroke in range(round(seconds * STROKES_A_SECOND)):
        points = [random.randrange(500) for _ in range(8)]
        if not (start := 8 * (stroke % 400)):
            points[:2] = -1, -1
        await artist.send({"type": "ink", **place, "start": start, "points": points})
        await asyncio.sleep(1 / STROKES_A_SECOND)
    if refused := [said for said in artist.heard if said["type"] == "refused"]:
        raise Refused(refused[0])
