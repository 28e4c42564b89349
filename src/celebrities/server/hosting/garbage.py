"""When to collect garbage.

A full collection stops every game while it visits every socket: a quarter of a second at only 400 games.
Python would start one whenever enough objects had come and gone. Closed games and sockets are freed
without one, so it waits until memory has outgrown the people who are connected.
"""

import asyncio
import gc
import sys

from celebrities.messages import LANGUAGES
from celebrities.room.rooms import Rooms

_GROWTH = 1.5
_BLOCKS_A_LINK = 150
"""About what a socket and its share of a game take."""
_BLOCKS_A_LANGUAGE = 250_000
"""Its cards and word tables, which are loaded when first used and are never garbage."""
_CHECK_SECONDS = 10
_NEVER = 2**30


async def collect_garbage(rooms: Rooms) -> None:
    """Runs until cancelled."""
    gc.freeze()
    gc.set_threshold(700, 1, _NEVER)  # Young objects are still collected, a few at a time.
    rest = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(_CHECK_SECONDS)
        links = _BLOCKS_A_LINK * sum(len(room.audience.links) for room in rooms.live.values())
        if sys.getallocatedblocks() > (rest + links) * _GROWTH + _BLOCKS_A_LANGUAGE * len(LANGUAGES):
            gc.collect()
            rest = sys.getallocatedblocks() - links
