"""Phones linked straight to a room, for tests on virtual time."""

import json
from itertools import count, cycle

from celebrities.game.core import commands as c
from celebrities.game.core.context import fingerprint
from celebrities.rulesets import amend, preset

_ids = map(str, count())


class Phone:
    language = "en"

    def __init__(self, room, device, attach=True):
        self.room, self.device = room, device
        self.heard = []
        self.closed = False
        if attach:
            room.attach(self)

    def send(self, message):
        self.heard.append(json.loads(message))

    def close(self):
        self.closed = True

    async def do(self, command, id=None):
        """The refusal's code, or None."""
        id, start = id or next(_ids), len(self.heard)
        await self.room.submit(self, id, command)
        answer = next(said for said in self.heard[start:] if id in (said.get("done"), said.get("id")))
        return answer.get("code")

    @property
    def view(self):
        return next(said for said in reversed(self.heard) if said["type"] == "view")

    @property
    def moment(self):
        return self.view["table"]["moment"]

    @property
    def online(self):
        return [bool(player.get("online")) for player in self.view["table"]["players"]]

    @property
    def progress(self):
        latest = next(said for said in reversed(self.heard) if said["type"] in ("view", "update"))
        return latest.get("progress") or latest["table"]["turn"]["progress"]


async def seated(*servers):
    """Four phones, the host first, spread over these `Rooms` and ready for the first turn."""
    room, token = await servers[0].create(amend(preset("times-up"), {"deck": {"hand": "none"}}))
    phones = []
    for device, rooms in zip([fingerprint(token), "milo", "zoe", "ada"], cycle(servers), strict=False):
        phones.append(Phone(await rooms.open(room.journal.code), device))
        assert await phones[-1].do(c.Join(f"Player {len(phones)}")) is None
    assert await phones[0].do(c.Start()) is None
    assert await phones[0].do(c.Begin()) is None
    return phones


async def start_turn(phones, number=1):
    """Returns the giver."""
    (giver,) = [phone for phone in phones if await phone.do(c.StartTurn(number)) is None]
    return giver
