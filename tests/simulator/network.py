"""Phones that send as `web/session/link.js` does, and the lines between them and a server."""

import asyncio
from collections import deque

from celebrities.game import Refusal
from celebrities.room import wire
from celebrities.server.limits import Limits
from celebrities.server.transport.conversation import answer
from celebrities.store import StoreError

ANSWER_WAIT, POLL_WAIT, RETRY, HEARTBEAT = 3, 28, 0.6, 15
_PING = wire.encode(wire.Ping())
# Rates are counted in real time, which a seed could not replay.
_NO_LIMITS = Limits(1e9)


class _OneWay:
    """Delivers in order, after a delay."""

    def __init__(self, deliver, delay):
        self.stalled_until = 0
        self.broken = False
        self._deliver, self._delay = deliver, delay
        self._waiting = deque()
        self._loop = asyncio.get_running_loop()

    def put(self, message):
        if not self.broken:
            self._waiting.append(message)
            self._loop.call_at(max(self._loop.time() + self._delay, self.stalled_until), self._arrive)

    def _arrive(self):
        self._deliver(self._waiting.popleft())


class Line:
    """A socket, served as `server/transport/sockets.py` serves it. To the room it is a link."""

    language = "en"

    def __init__(self, phone, server):
        self.device = phone.device
        self._phone, self._server, self._room = phone, server, None
        self._inbox = asyncio.Queue()
        self.up = _OneWay(self._inbox.put_nowait, phone.delay)
        self.down = _OneWay(lambda message: phone.receive(self, message), phone.delay)
        if server.up:
            server.lines[self] = None
            server.spawn(self._serve()).add_done_callback(lambda _: server.lines.pop(self))
        else:
            self.close()

    async def _serve(self):
        try:
            self._room = await self._server.rooms.open(self._phone.code)
            await self._converse(self._room)
        except StoreError:
            pass
        except Refusal as refusal:
            raise AssertionError(f"the game cannot be opened: {refusal.code}") from refusal
        finally:
            self.close()

    async def _converse(self, room):
        room.attach(self)
        try:
            while data := await self._inbox.get():
                await self._answer(room, data)
        finally:
            room.detach(self)

    async def _answer(self, room, data):
        await answer(room, self, data, _NO_LIMITS)
        self._server.witness.inspect(room)

    def send(self, data):
        self.down.put(self._server.witness.sending(self._room, self.device, data))

    def close(self):
        self.cut(phone_notices=True)
        self._inbox.put_nowait(None)

    def cut(self, *, phone_notices):
        """What is already on its way still arrives. The server holds on until its heartbeat fails."""
        if phone_notices:
            self.down.put(None)
        self.up.broken = self.down.broken = True

    def hang_up(self):
        if self.up.broken:
            asyncio.get_running_loop().call_later(HEARTBEAT, self.close)
        self.up.put(None)
        self.up.broken = True


class Post(Line):
    """One request, which any server may get, and whose link never joins the audience."""

    def __init__(self, phone, server, data, late=0):
        self.sender = phone.line
        super().__init__(phone, server)
        self._data, self._late = data, late

    async def _serve(self):
        await asyncio.sleep(self._late + self._phone.delay)
        await super()._serve()

    async def _converse(self, room):
        await self._answer(room, self._data)

    def close(self):
        self.cut(phone_notices=False)


class Phone:
    """A saved outbox, sent one command at a time, and again until it is answered."""

    def __init__(self, device, code, servers, witness, random, stirred):
        self.device, self.code = device, code
        self.delay = random.choice((0.002, 0.02, 0.1))
        self.posts = random.random() < 0.15
        """Its network allows no socket, so each message is a request, and its line stands for a long poll."""
        self.outbox = deque()
        self.line = self.last_sent = None
        self.sequence = 0
        self.away = self.ready = False
        self._servers, self._witness, self._random, self._stirred = servers, witness, random, stirred
        self._loop = asyncio.get_running_loop()
        self._sent_id = self._asked_at = None
        self._heard_at = self._polled_at = 0
        self.connect()

    def connect(self):
        self.hang_up()
        self.away, self._asked_at = False, self._loop.time()
        self.line = Line(self, self._random.choice(self._servers))

    def hang_up(self):
        if self.line:
            self.line.hang_up()
        self.line = self._sent_id = self._asked_at = None
        self.ready = False

    def go_away(self):
        self.hang_up()
        self.away = True

    def send(self, command):
        command_id = str(len(self._witness.sent))
        self._witness.sent[command_id] = command
        self.outbox.append((command_id, wire.encode(wire.Do(command_id, command))))
        self._flush()

    def post(self, data, late=0):
        Post(self, self._random.choice(self._servers), data, late)

    def check(self, giving):
        now = self._loop.time()
        if self.posts and self.ready and now - self._polled_at > POLL_WAIT:
            self._lost()
        elif self._asked_at is not None:
            if now - self._asked_at > ANSWER_WAIT:
                self._lost()
        elif self.ready and not self.outbox and now - self._heard_at > (1 if giving else 10):
            self._ask(_PING)

    def receive(self, line, message):
        if self.line is None or getattr(line, "sender", line) is not self.line:
            return
        if message is None:
            if line is self.line:
                self._lost()
            return
        self._heard_at = self._loop.time()
        if line is self.line:
            self._polled_at = self._heard_at
        # What happens at another table is not sent, so there a pong is all that tells how far the log is.
        at_tables = self._witness.table.game.phase == "tables"
        if message.type in ("view", "update") or (at_tables and message.type == "pong"):
            self.sequence = max(self.sequence, message.seq)
        if not self.ready and message.type == "view":
            self.ready, self._asked_at = True, None
        if not self.outbox:
            self._asked_at = None
        elif self.outbox[0][0] in (message.done, message.id):
            self._asked_at = None
            if message.retry:
                self._loop.call_later(RETRY, self._send_again)
            else:
                self.outbox.popleft()
                self._witness.counts["refused"] += message.type == "refused"
        self._flush()
        self._stirred.set()

    def _send_again(self):
        self._sent_id = None
        self._flush()

    def _flush(self):
        if self.outbox and self.ready and self._sent_id != self.outbox[0][0]:
            self._sent_id, self.last_sent = self.outbox[0]
            self._ask(self.last_sent)

    def _ask(self, data):
        self._asked_at = self._loop.time()
        self._witness.note(f"from {self.device}", data)
        if self.posts:
            self.post(data)
        else:
            self.line.up.put(data)

    def _lost(self):
        self.hang_up()
        self._loop.call_later(RETRY * self._random.random(), lambda: self.line or self.away or self.connect())
