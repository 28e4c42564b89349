"""The faults. Each game draws a few kinds, so that rare pairs meet more often than if all had all."""

import asyncio

from tests.simulator.servers import LATE_WRITE, WRITE_FAULTS

_SECONDS = (0.3, 1, 2.5, 4, 8)
_LONG_BREAK_SECONDS = 130


class Storm:
    def __init__(self, party):
        self._party, self._random = party, party.random
        self._endings = {}
        kinds = [
            *(self.stall, self.cut, self.silent_cut, self.lost_answers, self.duplicate, self.reload),
            *(self.phone_away, self.write_fault, self.write_fault, self.slow_store, self.store_down),
            *(self.kill, self.stop),
            *((self.server_cut_off, self.lost_hints) if party.shared else (self.laptop_sleeps,)),
            *((self.long_break,) if self._random.random() < 0.02 else ()),
        ]
        self._kinds = self._random.sample(kinds, self._random.randint(2, len(kinds)))

    def strike(self, phone):
        """`phone` is sending something, which makes it the one worth hitting."""
        random, party = self._random, self._party
        if random.random() < 0.3:
            phone = random.choice(list(party.phones.values()))
        fault, server = random.choice(self._kinds), random.choice(party.servers)
        if phone.line and server.up:
            party.witness.count(fault.__name__.replace("_", " "))
            fault(phone, server)

    def calm(self):
        for end in list(self._endings):
            self._end(end)
        for server in self._party.servers:
            server.start()
            server.store.next_write = None

    def _for_a_while(self, end, seconds=None):
        self._endings[end] = None
        asyncio.get_running_loop().call_later(seconds or self._random.choice(_SECONDS), self._end, end)

    def _end(self, end):
        if end in self._endings:
            del self._endings[end]
            end()

    def _switch(self, thing, name, value):
        usual = getattr(thing, name)
        if usual != value:
            setattr(thing, name, value)
            self._for_a_while(lambda: setattr(thing, name, usual))

    # The network

    def stall(self, phone, server):
        """One that outlasts the phone's patience delivers on the old line while a new one is open."""
        until = asyncio.get_running_loop().time() + self._random.choice(_SECONDS)
        way = self._random.choice((phone.line.up, phone.line.down))
        way.stalled_until = max(way.stalled_until, until)

    def cut(self, phone, server):
        phone.line.close()

    def silent_cut(self, phone, server):
        phone.line.cut(phone_notices=False)

    def lost_answers(self, phone, server):
        phone.line.down.broken = True

    def duplicate(self, phone, server):
        if phone.last_sent:
            phone.post(phone.last_sent, late=self._random.choice((0, 0, *_SECONDS)))

    def reload(self, phone, server):
        phone.connect()

    # People

    def phone_away(self, phone, server):
        phone.go_away()
        if self._random.random() < 0.25:
            self._party.witness.count("gone for good")
            self._party.gone.add(phone.device)
        else:
            self._for_a_while(phone.connect)

    def long_break(self, phone, server):
        """Long enough for the game to leave memory."""
        for other in self._party.phones.values():
            if not other.away:
                other.go_away()
                self._for_a_while(other.connect, _LONG_BREAK_SECONDS)
        self._party.resting = _LONG_BREAK_SECONDS

    # The store

    def write_fault(self, phone, server):
        server.store.next_write = self._random.choice(WRITE_FAULTS + (LATE_WRITE,) * self._party.shared)

    def slow_store(self, phone, server):
        self._switch(server.store, "slowness", 0.7)

    def store_down(self, phone, server):
        self._switch(self._party.database.log, "down", True)

    def server_cut_off(self, phone, server):
        store = server.store
        store.cut_off = True
        self._for_a_while(lambda: setattr(store, "cut_off", not (server.up and server.store is store)))

    def lost_hints(self, phone, server):
        self._switch(self._party.database, "loses_hints", True)

    # Servers

    def kill(self, phone, server):
        asyncio.get_running_loop().call_later(self._random.random() * 2 * phone.delay, server.kill)

    def stop(self, phone, server):
        asyncio.get_running_loop().call_later(self._random.random() * 2 * phone.delay, server.stop)

    def laptop_sleeps(self, phone, server):
        server.rooms.pause_all()
