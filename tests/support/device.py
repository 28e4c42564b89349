"""A device that speaks the wire protocol to a real server, as another client would."""

import asyncio
import itertools
import secrets
from contextlib import suppress

import aiohttp


class Refused(Exception):
    def __init__(self, message):
        super().__init__(message["text"])
        self.code = message["code"]
        self.message = message


class Device:
    def __init__(self, session: aiohttp.ClientSession, url, code, token=None):
        self.session, self.url, self.code = session, url, code
        self.token = token or secrets.token_urlsafe(24)
        self.view = None
        self.heard = []
        self._ids = (f"{secrets.token_hex(3)}-{number}" for number in itertools.count())
        self._changed = asyncio.Event()

    async def connect(self, url=None):
        self.url, self.view = url or self.url, None
        self.socket = await self.session.ws_connect(f"{self.url}/api/games/{self.code}/socket")
        await self.socket.send_json({"type": "hello", "token": self.token})
        self._listening = asyncio.create_task(self._listen(self.socket))
        await self.until(lambda: self.view)
        return self

    async def _listen(self, socket):
        async for frame in socket:
            if frame.type == aiohttp.WSMsgType.TEXT:
                self._hear(frame.json())

    def _hear(self, message):
        self.heard.append(message)
        if message["type"] == "view":
            self.view = message
        elif message["type"] == "update":
            self.view = self.view | {"seq": message["seq"]}
            self.view["table"] = self.table | {"turn": self.turn | {"progress": message["progress"]}}
            if "giving" in message:
                self.view["you"] = self.you | {"giving": message["giving"]}
        self._changed.set()

    async def until(self, condition, seconds=20):
        async with asyncio.timeout(seconds):
            while not (found := condition()):
                self._changed.clear()
                await self._changed.wait()
        return found

    async def send(self, message):
        await self.socket.send_json(message)

    async def do(self, kind, id=None, **fields):
        """Waits for the answer, and raises Refused for a refusal."""
        id, start = id or next(self._ids), len(self.heard)
        await self.send({"type": "do", "id": id, "command": {"type": kind, **fields}})
        answer = await self.until(
            lambda: next(
                (said for said in self.heard[start:] if id in (said.get("done"), said.get("id"))), None
            )
        )
        if answer["type"] == "refused":
            raise Refused(answer)
        return answer

    async def tap(self, kind="got", **fields):
        return await self.do(kind, turn=self.turn["number"], card=self.turn["progress"]["card"], **fields)

    def request(self, method, path="", **options):
        """An HTTP request about this game, with this device's token."""
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.session.request(
            method, f"{self.url}/api/games/{self.code}{path}", headers=headers, **options
        )

    async def reach(self, moment):
        await self.until(lambda: self.view and self.view.get("table", {}).get("moment") == moment)

    @property
    def table(self):
        return self.view["table"]

    @property
    def turn(self):
        return self.table["turn"]

    @property
    def you(self):
        return self.view["you"]

    async def close(self):
        await self.socket.close()
        await self._listening


class PollingDevice(Device):
    """The same over POST and long polling."""

    async def connect(self, url=None):
        self.url, self.view = url or self.url, None
        version = await self._poll("")
        self._listening = asyncio.create_task(self._keep_polling(version))
        return self

    async def _poll(self, after):
        async with self.request("GET", "/view", params={"after": after, "updates": ""}) as response:
            message = await response.json()
            if not response.ok:
                raise Refused(message)
            self._hear(message)
            return response.headers["Game-Version"]

    async def _keep_polling(self, version):
        while True:
            version = await self._poll(version)

    async def send(self, message):
        async with self.request("POST", "/messages", json=message) as response:
            self._hear(await response.json())

    def _hear(self, message):
        # A poll and a POST can be answered out of order.
        newest = self.view
        super()._hear(message)
        if newest and newest["seq"] > self.view["seq"]:
            self.view = newest

    async def close(self):
        self._listening.cancel()
        with suppress(asyncio.CancelledError):
            await self._listening


async def seated_table(session, server, players=4, rules="times-up", urls=None, kinds=(Device,), **changes):
    """Devices ready for a game's first turn, the host first. They take `urls` and `kinds` in turn."""
    game, urls = server.new_game(rules=rules), itertools.cycle(urls or [server.url])
    devices = [
        await kinds[seat % len(kinds)](
            session, next(urls), game["code"], None if seat else game["token"]
        ).connect()
        for seat in range(players)
    ]
    for seat, device in enumerate(devices):
        await device.do("join", name=f"Player {seat + 1}")
    host = devices[0]
    deck = {"sources": ["library"], "hand": "none"} | changes.pop("deck", {})
    await host.do("set_rules", changes=changes | {"deck": deck})
    await host.do("start")
    await host.reach("teams")
    await host.do("begin")
    for device in devices:
        await device.reach("between")
    return devices


async def catch_up(devices):
    newest = max(device.view["seq"] for device in devices)
    for device in devices:
        await device.until(lambda device=device: device.view["seq"] >= newest)


async def start_turn(devices):
    """Starts the next turn and its clock, and returns the giver's device."""
    await catch_up(devices)
    giver = next(device for device in devices if "start_turn" in device.you["may"])
    await giver.do("start_turn", turn=giver.table["next_turn"])
    if giver.table["moment"] == "peek":
        await giver.do("start_clock", turn=giver.turn["number"])
    return giver


async def play_to_the_end(devices, cards_a_turn=2):
    """Plays spoken turns to the final score, and returns the cards that each team was seen to win, by id."""
    host = devices[0]
    won = {team["id"]: 0 for team in host.table["teams"]}
    while host.table["moment"] == "between":
        giver = await start_turn(devices)
        for _ in range(cards_a_turn):
            if giver.table["moment"] == "running":
                won[giver.turn["team"]] += 1
                await giver.tap("got")
        if giver.table["moment"] == "running":
            await giver.tap("last_card", got=False)
        await catch_up(devices)
    await host.do("finish", turn=host.table["review"]["turn"])
    await catch_up(devices)
    return won
