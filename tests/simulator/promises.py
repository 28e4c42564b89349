"""The promises, judged from the stored bytes and the sent bytes alone, for simulated and real servers."""

from contextlib import suppress
from functools import cache
from random import Random

import msgspec

from celebrities.game import Context, Refusal, apply, decide
from celebrities.game.core.apply import new_table
from celebrities.game.core.events import HostOffered, Opened
from celebrities.room import stored_format
from tests.support.mischief import audit
from tests.support.secrecy import every_card, leaks, may_know

KINDS = ("lost", "doubled", "leaked", "stuck", "taken", "crashed")


class Broken(Exception):
    def __init__(self, kind, what):
        super().__init__(kind, what)
        self.kind, self.what = kind, what

    def __str__(self):
        return f"{self.kind}: {self.what}"


class _Team(msgspec.Struct):
    scores: list[int]


class _Table(msgspec.Struct):
    teams: list[_Team]


class _Progress(msgspec.Struct):
    totals: list[int]


class Message(msgspec.Struct):
    """The little of a message that delivery and scoring depend on."""

    type: str
    seq: int = 0
    done: str | None = None
    id: str | None = None
    code: str = ""
    retry: bool = False
    table: _Table | None = None
    progress: _Progress | None = None

    @property
    def totals(self):
        if self.table:
            return [sum(team.scores) for team in self.table.teams]
        return self.progress and self.progress.totals


read_message = msgspec.json.Decoder(Message).decode


class Replay:
    """A table that follows a list of stored entries, with no help from any room. Methods raise Broken."""

    def __init__(self, entries, *, audited=False):
        self.entries, self._audited = entries, audited
        self.sequence = 0
        self.table = None
        self.commands = set()
        self._key_maker = None

    def follow(self, sequence):
        if sequence > len(self.entries):
            raise Broken("lost", f"a server has reached entry {sequence} of a log of {len(self.entries)}")
        while self.sequence < sequence:
            self._apply(self.entries[self.sequence])
        return self

    def _apply(self, stored):
        self.sequence += 1
        entry = stored_format.decode(stored)
        if (entry.device, entry.command) in self.commands:
            raise Broken("doubled", f"command {entry.command} is stored again at entry {self.sequence}")
        if entry.command:
            self.commands.add((entry.device, entry.command))
        owner = self.table and self.table.owner
        try:
            for event in entry.events:
                if isinstance(event, Opened):
                    self.table = new_table(event)
                else:
                    apply(self.table, event)
        except Exception as error:
            raise Broken("lost", f"entry {self.sequence} cannot be replayed: {error!r}") from error
        self._check_owner(entry, owner)
        if self._audited:
            try:
                audit(self.table)
            except AssertionError as error:
                raise Broken("doubled", f"cards and scores disagree at entry {self.sequence}") from error

    def _check_owner(self, entry, before):
        """The right to delete moves only by the owner's own command, or by a key that the owner made."""
        if before not in (None, self.table.owner, entry.device) and self._key_maker not in (before, ""):
            raise Broken("taken", f"{self.table.owner} became the owner at entry {self.sequence}")
        if any(isinstance(event, HostOffered) for event in entry.events):
            self._key_maker = entry.device
        elif not self.table.host_key:
            self._key_maker = None

    def check_table(self, live):
        if live != self.table:
            self._check_totals(live.game.totals, self.table)
            raise Broken("lost", f"the live table differs from its replay at entry {self.sequence}")

    def check_message(self, device, data, message):
        self._check_secrets(device, data, message)
        if message.totals is not None:
            self._check_totals(message.totals, self.table.seen_by(device))
        if message.code == "server_error":
            raise Broken("crashed", f"command {message.id} met a server error")
        if message.code and not message.retry and (device, message.id) in self.commands:
            raise Broken("lost", f"command {message.id} is stored, but was refused as {message.code}")

    def check_answer(self, device, command_id, command):
        """A command answered as done is in the log, unless there was nothing for it to do."""
        if (device, command_id) in self.commands:
            return
        for host_gone in (True, False):  # The log does not say which it was.
            context = Context(device, 0, Random(0), host_gone=host_gone)
            with suppress(Refusal):
                if command and not decide(self.table, command, context):
                    return
        raise Broken("lost", f"command {command_id} was answered, but is not in the log")

    def _check_totals(self, totals, table):
        true = table.game.totals
        if totals != true:
            kind = "doubled" if sum(totals) > sum(true) else "lost"
            raise Broken(kind, f"scores are {totals} where the log has {true} at entry {self.sequence}")

    def _check_secrets(self, device, data, message):
        """The full judgement is slow, so it is kept for messages whose bytes give it something to judge."""
        if message.code == "already_written":  # It repeats what the writer has just sent.
            return
        hidden = set(every_card(self.table)).difference(may_know(self.table, device))
        signs = [b"\\u", b'"author"', *(text for card in hidden for text in _as_sent(card))]
        if any(map(data.__contains__, signs)) and (names := leaks(self.table, device, data)):
            raise Broken("leaked", f"{device} was sent {', '.join(names)} at entry {self.sequence}")


@cache
def _as_sent(card):
    return [msgspec.json.encode(text)[1:-1] for text in (card.name, card.bio, *card.hints) if text]
