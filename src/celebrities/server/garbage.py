"""When to collect garbage.

A full collection stops every game while it visits every socket, for a second on a full server, and Python
would start one whenever enough timers had come and gone. Yet only a full one frees the games and sockets that
have closed. So it waits until memory has really grown.
"""

import asyncio
import gc
import sys

_GROWTH = 1.5
_CHECK_SECONDS = 3
_NEVER = 2**30


async def collect_when_grown() -> None:
    """Runs until cancelled."""
    gc.freeze()
    gc.set_threshold(20_000, 10, _NEVER)
    kept = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(_CHECK_SECONDS)
        if sys.getallocatedblocks() > kept * _GROWTH:
            gc.collect()
            kept = sys.getallocatedblocks()
