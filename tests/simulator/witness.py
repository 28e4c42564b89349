"""Watches one simulated game, and keeps the first broken promise."""

import asyncio
import logging
import zlib
from collections import Counter

from tests.simulator.promises import Broken, Replay, read_message


class Witness(logging.Handler):
    """Never raises into the code that it watches, which might swallow the exception."""

    def __init__(self, trace=None):
        super().__init__()
        self.entries = []
        """The game's log, which is the store's own list."""
        self.sent = {}
        """Every command that a phone has made, by id."""
        self.broken = None
        self.counts = Counter()
        self.digest = 0
        """Of every byte sent and every fault, with its time."""
        self._trace = trace
        self._truth = Replay(self.entries, audited=True)
        self._replays = {}
        self._answered = set()

    @property
    def table(self):
        """The game as stored. Raises Broken."""
        return self._truth.follow(len(self.entries)).table

    def note(self, what, data=b""):
        line = f"{asyncio.get_running_loop().time():9.3f} {what}"
        self.digest = zlib.crc32(data, zlib.crc32(line.encode(), self.digest))
        if self._trace and not self.broken:
            self._trace(f"{line} {data.decode()[:200]}")

    def count(self, what):
        self.counts[what] += 1
        self.note(what)

    def fail(self, broken):
        self.broken = self.broken or broken

    def emit(self, record):
        """Rooms log the exceptions that they survive."""
        if record.exc_info:
            self.fail(Broken("crashed", logging.Formatter().format(record)))

    def sending(self, room, device, data):
        """Judges a message as it leaves a room, whether or not it will arrive."""
        message = read_message(data)
        self.note(f"to {device}", data)
        self.counts["messages"] += 1
        try:
            replay = self._replay_of(room)
            replay.check_message(device, data, message)
            if message.done and (device, message.done) not in self._answered:
                replay.check_answer(device, message.done, self.sent.get(message.done))
                self._answered.add((device, message.done))
                self.counts["answered"] += 1
        except Broken as broken:
            self.fail(broken)
        return message

    def inspect(self, room):
        try:
            self._replay_of(room)
        except Broken as broken:
            self.fail(broken)

    def _replay_of(self, room):
        """Each room has its own, begun from the first entry, since one server can be behind another."""
        if room not in self._replays:
            self._replays[room] = Replay(self.entries)
        replay = self._replays[room].follow(room.journal.sequence)
        replay.check_table(room.table)
        return replay
