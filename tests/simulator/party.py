"""One simulated game: a stretch of play under faults and mischief, and then calm, in which it must end."""

import asyncio
import logging
import traceback
from collections import Counter
from contextlib import suppress
from random import Random
from typing import NamedTuple
from unittest.mock import patch

from celebrities.bots.simulated import NAMES
from celebrities.game.core import commands as c
from celebrities.room import computers
from celebrities.room.journal import Journal
from celebrities.rulesets import PRESETS, amend, preset
from tests.room.memory_peers import Database
from tests.simulator import episodes
from tests.simulator.network import Phone
from tests.simulator.players import short_game, taps_ahead, willing_move
from tests.simulator.promises import Broken
from tests.simulator.servers import Server
from tests.simulator.storm import Storm
from tests.simulator.witness import Witness
from tests.support.mischief import random_command
from tests.support.virtual_time import now_ms, run

# In calm, a game is stuck after this long with nothing stored, or this many moves with no end.
PATIENCE_SECONDS, MOST_MOVES = 120, 5000
_TICK_SECONDS = 0.5


class Outcome(NamedTuple):
    seed: int
    broken: Broken | None
    counts: Counter
    digest: int

    def __str__(self):
        return f"{self.broken or 'kept every promise'}\nReplay it: python -m tests.simulator {self.seed}"


def simulate(seed, trace=None):
    witness = Witness(trace)

    class WatchedSeat(computers.Seat):
        def send(self, message):
            witness.sending(self._room, self.device, message)
            super().send(message)

    logger = logging.getLogger("celebrities")
    with (
        patch("secrets.token_urlsafe", lambda size: f"the token of game {seed}"),
        patch.object(computers, "Seat", WatchedSeat),
        patch.multiple(logger, handlers=[witness], propagate=False),
    ):
        return run(_watch(seed, witness))


async def _watch(seed, witness):
    def crashed(loop, context):
        error = context.get("exception")
        witness.fail(Broken("crashed", "".join(traceback.format_exception(error)) if error else str(context)))

    asyncio.get_running_loop().set_exception_handler(crashed)
    try:
        await Party(seed, witness).play()
    except Broken as broken:
        witness.fail(broken)
    except Exception as error:
        crashed(None, {"exception": error})
    return Outcome(seed, witness.broken, witness.counts, witness.digest)


class Party:
    def __init__(self, seed, witness):
        self.witness = witness
        self.random = random = Random(seed)
        self.preset = PRESETS[seed % len(PRESETS)]
        self.shared = random.random() < 0.4
        self.computers = random.random() < 0.03
        self.full_size = not self.computers and random.random() < 0.002
        self.tables = not self.computers and not self.full_size and random.random() < 0.08
        self.database = Database()
        self.servers = [Server(self.database, self.shared, witness, random) for _ in range(1 + self.shared)]
        self.phones = {}
        self.gone = set()
        self.resting = 0
        self._stirred = asyncio.Event()
        self._loop = asyncio.get_running_loop()

    async def play(self):
        await self._open()
        storm = Storm(self)
        await self._weather(storm)
        storm.calm()
        self.witness.note("calm")
        await self._finish()
        await self._check_the_end()

    async def _open(self):
        random, witness = self.random, self.witness
        rules = preset(self.preset)
        if not self.full_size:
            rules = amend(rules, short_game(random) | {"typed": random.random() < 0.1})
        if random.random() < 0.12:
            rules = amend(rules, {"rounds": [{"kind": "draw"}, {"kind": "one-word"}]})
        rules = amend(rules, {"teams": {"tables": self.tables}})
        witness.count(self.preset)
        witness.count("two servers" if self.shared else "one server")
        room, _ = await self.servers[0].rooms.create(rules)
        self.code, games = room.journal.code, self.database.log.games
        witness.entries += games[self.code]
        games[self.code] = witness.entries
        players = 4 if random.random() < 0.85 else random.randint(5, 8)
        players += 5 * self.tables
        robots = random.randint(1, 3) if self.computers else 0
        for seat in range(players - robots):
            self.phone(f"phone-{seat + 1}" if seat else room.table.host).send(
                c.Join(NAMES[seat % len(NAMES)])
            )
        for _ in range(robots):
            self.phone(room.table.host).send(c.AddComputer())
        witness.counts.update(
            {"with computer players": self.computers, "full size": self.full_size, "tables": self.tables}
        )
        self._tick()

    def phone(self, device):
        """A device that is new to the party arrives."""
        if device not in self.phones:
            self.phones[device] = Phone(
                device, self.code, self.servers, self.witness, self.random, self._stirred
            )
        return self.phones[device]

    def _tick(self):
        self._loop.call_later(_TICK_SECONDS, self._tick)
        self._stirred.set()
        with suppress(Broken):  # The next move meets it too.
            table = self.witness.table
            givers = [
                small.players[turn.giver].device for small in table.in_play if (turn := small.game.live_turn)
            ]
            for phone in self.phones.values():
                phone.check(giving=phone.device in givers)
            episodes.giver_draws(self)

    def is_quiet(self):
        """Nothing that anybody has sent is still on its way."""
        return not any(phone.outbox for phone in self.phones.values())

    async def _weather(self, storm):
        random = self.random
        faults, mischief = random.choice((0.1, 0.2, 0.4)), random.choice((0, 0.2, 0.4))
        for _ in range(random.randint(15, 90) * (8 if self.full_size else 1)):
            table = self.witness.table
            if table.moment in ("final", "over") and random.random() < 0.5:
                return
            chance = faults if table.game.phase == "play" else faults / 2
            hit = storm.strike if random.random() < chance else None
            if random.random() < 0.1:
                await episodes.giver_plays_on_offline(self)
                await episodes.stranger_takes_over(self)
            elif random.random() < mischief:
                self._make_mischief(table, hit)
            elif table.moment != "over":
                await self._move(hit)
            if self.resting:
                await asyncio.sleep(self.resting)
                self.resting = 0

    def _make_mischief(self, table, hit):
        """Not waited for, so it races whatever comes next."""
        device, command = random_command(table, self.random)
        if device.startswith("computer-") or (isinstance(command, c.AddComputer) and not self.computers):
            return
        self.witness.counts["random commands"] += 1
        self._send(self.phone(device), [command], hit)

    def _send(self, phone, commands, hit):
        before = self.random.random() < 0.5
        if hit and before:
            hit(phone)
        for command in commands:
            phone.send(command)
        if hit and not before:
            hit(phone)

    async def _move(self, hit=None):
        """Nobody acts on a screen that is behind, so a view that never comes leaves the game stuck."""
        table, sequence = self.witness.table, len(self.witness.entries)
        move = willing_move(table, now_ms(), self.random, self.gone, self.full_size)
        if move.command is None:
            await asyncio.sleep(min(max(move.after_ms, 100), 2000) / 1000)
            return
        commands, phone = taps_ahead(table, move, now_ms(), self.random), self.phone(move.device)
        if phone.device in self.gone:  # The host, with nobody left to take over.
            self.gone.remove(phone.device)
            phone.connect()
        if move.after_ms:
            await asyncio.sleep(move.after_ms / 1000)
        if await self.until(lambda: phone.sequence >= sequence and not phone.outbox, 2):
            self._send(phone, commands, hit)
            await self.until(lambda: not phone.outbox, 2)

    async def until(self, condition, seconds):
        deadline = self._loop.time() + seconds
        while not self.witness.broken and not condition() and self._loop.time() < deadline:
            self._stirred.clear()
            await self._stirred.wait()
        if self.witness.broken:
            raise self.witness.broken
        return condition()

    async def _finish(self):
        entries, stored, stored_at = self.witness.entries, 0, 0
        for _ in range(MOST_MOVES):
            if len(entries) > stored:
                stored, stored_at = len(entries), self._loop.time()
            if self._loop.time() - stored_at > PATIENCE_SECONDS:
                break
            if self.witness.table.moment != "over":
                await self._move()
            elif await self.until(self._all_know_the_end, 1):
                return
        behind = [phone.device for phone in self._here() if phone.outbox or phone.sequence < stored]
        raise Broken("stuck", f"at {self.witness.table.moment}, entry {stored}, with {behind} behind")

    def _here(self):
        return [phone for phone in self.phones.values() if not phone.away]

    def _all_know_the_end(self):
        sequence = len(self.witness.entries)
        told = all(phone.sequence == sequence and not phone.outbox for phone in self._here())
        return told and self.witness.table.moment == "over"

    async def _check_the_end(self):
        witness = self.witness
        for server in self.servers:
            for room in server.rooms.live.values():
                witness.inspect(room)
        reopened = Journal(self.code, self.database.log)
        await reopened.catch_up()
        if reopened.table != witness.table:
            raise Broken("lost", "the finished game comes back different")
        log = b"".join(witness.entries)
        witness.counts.update(
            {"taps": log.count(b'"Tapped"'), "buzzers": log.count(b'"Buzzed"'), "entries": reopened.sequence}
        )
        games = [table.game for table in reopened.table.tables.values() or [reopened.table]]
        witness.counts["played to the last card"] += all(not game.pile and game.rounds for game in games)
