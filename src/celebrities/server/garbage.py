"""When to collect garbage.

A full collection stops every game while it visits every socket, for half a second on a full server, and
Python would start one whenever enough objects had come and gone. Closed games and sockets are freed without
one, so it waits until memory has outgrown the people who are connected.
"""

import asyncio
import gc
import sys
from itertools import count

from celebrities.room.rooms import Rooms

_GROWTH = 1.5
_BLOCKS_A_LINK = 150
"""About what a socket and its share of a game take."""
# Python counts only the net growth in objects, so left alone it lets the young pile up into one long pause.
_YOUNG_SECONDS = 0.25
_YOUNG_FOR_EACH_CHECK = 40
_NEVER = 2**30


async def collect_garbage(rooms: Rooms) -> None:
    """Runs until cancelled."""
    gc.freeze()
    gc.set_threshold(2000, 1, _NEVER)
    rest = sys.getallocatedblocks()
    for tick in count(1):
        await asyncio.sleep(_YOUNG_SECONDS)
        gc.collect(1)
        if tick % _YOUNG_FOR_EACH_CHECK == 0:
            links = _BLOCKS_A_LINK * sum(len(room.audience.links) for room in rooms.live.values())
            if sys.getallocatedblocks() > (rest + links) * _GROWTH:
                gc.collect()
                rest = sys.getallocatedblocks() - links
