"""A real room on virtual time, with computer players and stand-ins for people. Benchmarks use it too."""

import asyncio
import itertools
from random import Random

import msgspec

from celebrities.bots.search.emoji import split_emoji
from celebrities.cards import look_up
from celebrities.game.core import commands as c
from celebrities.game.core.context import fingerprint
from celebrities.game.setup.solo import play_now
from celebrities.referee import check_clue
from celebrities.room.rooms import Rooms
from celebrities.rulesets import amend, preset
from tests.support.memory_store import MemoryStore
from tests.support.virtual_time import now_ms

SMALL = {"cards": 12, "cards_per_player": 0}
ONE_ROUND = [{"kind": "describe"}]

_ids = itertools.count()


class Phone:
    language = "en"

    def __init__(self, room, device):
        self.room, self.device = room, device
        self.changed = asyncio.Event()
        self.refusal = None
        room.attach(self)

    def send(self, message):
        message = msgspec.json.decode(message)
        if message["type"] == "view":
            self.view = message
        elif message["type"] == "refused" and message["id"]:
            self.refusal = message["code"]
        self.changed.set()

    def close(self):
        pass

    @property
    def may(self):
        return self.view["you"]["may"]

    async def attempt(self, command):
        """The refusal's code, or None."""
        self.refusal = None
        await self.room.submit(self, str(next(_ids)), command)
        return self.refusal

    async def do(self, *commands):
        for command in commands:
            refusal = await self.attempt(command)
            assert refusal is None, f"{command} was refused: {refusal}"

    async def until(self, condition, seconds=7200):
        async with asyncio.timeout(seconds):
            while not (found := condition()):
                self.changed.clear()
                await self.changed.wait()
        return found

    async def reach(self, *moments, seconds=7200):
        await self.until(lambda: self.room.table.moment in moments, seconds)


class Party:
    """The host's phone is connected, and has a seat only once it joins."""

    @classmethod
    async def open(cls, rules="times-up", seed=1, surroundings=None, **changes):
        party = cls()
        party.seed, party.store = seed, MemoryStore()
        party.rooms = Rooms(party.store, now_ms, Random(seed), **surroundings or {})
        party.room, token = await party.rooms.create(amend(preset(rules), changes))
        party.host = Phone(party.room, fingerprint(token))
        return party

    @classmethod
    async def of_computers(cls, strength="hard", count=4, rules="times-up", seed=1, **changes):
        """Ready for the first turn."""
        party = await cls.open(rules, seed, **changes)
        await party.host.do(*[c.AddComputer(strength)] * count, c.Start())
        await party.host.reach("teams")
        await party.host.do(c.Begin())
        return party

    @classmethod
    async def playing_now(cls, seed=1):
        party = await cls.open("celebrities", seed)
        for command in play_now("Ines"):
            await party.room.act(command)
        return party

    async def restart(self):
        """As after a crash, and with the same random numbers again."""
        self.rooms.close()
        self.rooms = Rooms(self.store, now_ms, Random(self.seed))
        self.room = await self.rooms.open(self.room.journal.code)

    def reconnect(self):
        self.host = Phone(self.room, self.host.device)

    async def watch(self, hurry=False):
        """To the last review, skipping the computers' turns if asked."""
        while True:
            await self.host.until(
                lambda: self.table.moment == "final" or (hurry and "hurry" in self.host.may)
            )
            if self.table.moment == "final":
                return
            await self.host.attempt(c.Hurry(self.turn.number))

    @property
    def table(self):
        return self.room.table

    @property
    def turn(self):
        return self.table.game.turn

    @property
    def turns(self):
        return [turn for turns in self.table.game.rounds for turn in turns]

    @property
    def in_hand(self):
        return self.table.game.cards[self.table.game.pile[0]].name


class OrdinaryPerson:
    """Plays the host's seat at an assumed pace. Guesses by luck, with a look at the real table."""

    SECONDS_TO_START = 8
    SECONDS_TO_GUESS = 7
    SECONDS_TO_GIVE = (("describe", 12), ("one-word", 7), ("mime", 14))
    CHANCE_BY_ROUND = (0.65, 0.8, 0.75)

    def __init__(self, party, seed):
        self.party, self.random = party, Random(seed)

    async def play(self):
        party, phone = self.party, self.party.host
        while party.table.moment != "final":
            await phone.until(lambda: self._next() or party.table.moment == "final")
            if move := self._next():
                await asyncio.sleep(move[0] * self.random.uniform(0.6, 1.4))
                await phone.attempt(move[1])

    def _next(self):
        party, may, turn = self.party, self.party.host.may, self.party.turn
        if "start_turn" in may:
            return self.SECONDS_TO_START, c.StartTurn(party.table.turn_count + 1)
        if "guess" in may:
            knows = self.random.random() < self.CHANCE_BY_ROUND[len(party.table.game.rounds) - 1]
            seat = party.host.view["you"]["seats"][0]
            return self.SECONDS_TO_GUESS, c.Guess(turn.number, len(turn.plays), seat, party.in_hand * knows)
        if "clue" in may and [line.verdict for line in turn.lines_about(len(turn.plays))][-1:] != ["clue"]:
            seconds = dict(self.SECONDS_TO_GIVE)[party.table.round.kind]
            return seconds, c.Clue(turn.number, len(turn.plays), self._clue())
        return None

    def _clue(self):
        """Loose scraps of the library's entry, which flatter the computer less than its own clues would."""
        table, card = self.party.table, look_up(self.party.in_hand)
        round = len(table.game.rounds)
        if table.round.kind == "mime":
            return "".join(self.random.sample(split_emoji(card.emoji), 2))
        legal = [
            text
            for text in (*card.one_word_clues, *card.associations[:20])
            if not check_clue(card.name, text, rules=table.rules, round=round)
        ]
        return ", ".join(self.random.sample(legal, 1 if table.round.kind == "one-word" else 2))
