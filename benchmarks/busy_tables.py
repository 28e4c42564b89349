"""Tables that play one game after another on real servers, through outages, and keep all that they hear."""

import asyncio
import itertools
import time
from collections import Counter

import aiohttp
import msgspec

from celebrities.game.core.context import fingerprint
from tests.simulator.promises import Broken, Replay, read_message
from tests.support.device import Device, Refused, seated_table

RETRY_SECONDS = 0.6
"""As in the browser client, which reconnects after a random part of it."""
PATIENCE_SECONDS = 30
_TAPS = ("got", "pass", "miss", "undo", "last_card")


class Player(Device):
    """Plays from its view alone, with one command at a time, repeated until it is answered."""

    def __init__(self, busy, device):
        super().__init__(device.session, device.url, device.code, device.token)
        self.letter = None
        self.socket = None
        self._busy = busy

    async def play(self):
        numbers = map(str, itertools.count())
        while True:
            try:
                await self.connect(self._busy.url)
                if self.letter and self.view.get("done") == self.letter[0]:
                    self._busy.counts["stored but unanswered"] += 1
                while True:
                    if not self.letter:
                        await self.until(self._choose, None)
                        await asyncio.sleep(self._busy.random.random() * self._busy.thought_seconds)
                        if move := self._choose():
                            self.letter = (next(numbers), *move)
                    else:
                        await self._deliver(*self.letter)
            except (aiohttp.ClientError, OSError):
                await asyncio.sleep(self._busy.random.random() * self._busy.retry_seconds)

    async def _deliver(self, id, kind, fields):
        try:
            await self.do(kind, id=id, **fields)
        except Refused as refusal:
            if refusal.message["retry"]:
                await asyncio.sleep(RETRY_SECONDS)
                return
        else:
            if kind in _TAPS:
                self._busy.tapped(self.url)
        self.letter = None

    async def _listen(self, socket):
        await super()._listen(socket)
        self._changed.set()

    async def until(self, condition, seconds=PATIENCE_SECONDS):
        def met():
            if self._listening.done():
                raise ConnectionResetError
            return condition()

        return await super().until(met, seconds)

    def _choose(self):
        if "door" in self.view:
            raise Broken("lost", f"game {self.code} no longer knows one of its players")
        table, may, random = self.table, self.you["may"], self._busy.random
        turn = self.turn
        if "giving" in self.you and table["moment"] in ("running", "buzzed"):
            progress = turn["progress"]
            place = {"turn": turn["number"], "card": progress["card"]}
            kind = random.choice([tap for tap in _TAPS if tap in self.you["giving"]["may"]] + ["got"] * 8)
            if kind == "last_card" or table["moment"] == "buzzed":
                return "last_card", place | {"got": random.random() < 0.5}
            if kind == "undo":
                return kind, place | {"card": progress["card"] - 1}
            return kind, place | {"at": turn["limit_ms"] - progress["left_ms"]}
        if "start_turn" in may:
            return "start_turn", {"turn": table["next_turn"]}
        if "host" not in self.you["roles"]:
            return None
        if "start_clock" in may:
            return "start_clock", {"turn": turn["number"]}
        if "finish" in may:
            return "finish", {"turn": table["next_turn"] - 1}
        onward = ("start", "begin", "play_again") if self._busy.playing_on else ("start", "begin")
        return next(((kind, {}) for kind in onward if kind in may), None)


class BusyTable:
    def __init__(self, devices, random, thought_seconds, retry_seconds):
        self.url, self.code = devices[0].url, devices[0].code
        self.random, self.thought_seconds, self.retry_seconds = random, thought_seconds, retry_seconds
        self.playing_on = True
        self.counts = Counter()
        self.first_tap_at = {}
        """By server."""
        self.players = [Player(self, device) for device in devices]
        self.host = self.players[0]
        self._tasks = [asyncio.create_task(player.play()) for player in self.players]

    @classmethod
    async def of_people(cls, session, server, rules, *settings):
        devices = await seated_table(session, server, rules=rules, deck={"cards": 20, "cards_per_player": 0})
        for device in devices:
            await device.close()
        return cls(devices, *settings)

    @classmethod
    async def of_computers(cls, session, server, *settings):
        """Its host only watches, starts each game and ends any pause."""
        game = server.new_game(rules="times-up")
        host = await Device(session, server.url, game["code"], game["token"]).connect()
        for _ in range(4):
            await host.do("add_computer", strength="hard")
        await host.do("set_rules", changes={"deck": {"cards": 12, "hand": "none"}})
        await host.close()
        return cls([host], *settings)

    def tapped(self, url):
        self.counts["taps"] += 1
        self.first_tap_at.setdefault(url, time.monotonic())

    @property
    def tap_in_flight(self):
        return any(player.letter and player.letter[1] in _TAPS for player in self.players)

    async def wait_for(self, condition, what, seconds=PATIENCE_SECONDS):
        """Raises Broken."""
        deadline = time.monotonic() + seconds
        while not condition():
            for task in self._tasks:
                if task.done():
                    task.result()
            if time.monotonic() > deadline:
                raise Broken("stuck", f"game {self.code} waited {seconds} s for {what}")
            await asyncio.sleep(0.005)

    async def finish(self):
        def all_see_the_end():
            return all(not one.letter and one.view and one.table["moment"] == "over" for one in self.players)

        self.playing_on = False
        await self.wait_for(all_see_the_end, "its end", 4 * PATIENCE_SECONDS)

    async def close(self):
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)
        for player in self.players:
            if player.socket:
                await player.close()

    def check(self, entries):
        """Judges all that was heard against the log, as it stood at each message. Raises Broken."""
        # This comes first, since after a loss what was heard looks wrong in other ways too.
        for player in self.players:
            heard = [said["seq"] for said in player.heard if "seq" in said]
            if heard != sorted(heard):
                raise Broken("lost", f"game {self.code} went back to an earlier entry")
        for player in self.players:
            replay = Replay(entries, audited=player is self.host)
            device = fingerprint(player.token)
            for said in player.heard:
                data = msgspec.json.encode(said)
                message = read_message(data)
                replay.follow(message.seq).check_message(device, data, message)
                if message.done:
                    replay.check_answer(device, message.done, None)
            replay.follow(len(entries))
        self.counts["games"] += len(replay.table.past)
