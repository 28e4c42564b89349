"""The benchmark's kills of a real server, and proof that they would notice a lost write."""

import sys
from random import Random

from benchmarks.outages import kills

# From the first turn on, it answers at once and writes a little later.
HASTY_SERVER = """
import asyncio
from celebrities.cli import main
from celebrities.store.sqlite import SqliteStore

append, playing, waiting = SqliteStore.append, set(), []

async def hasty(store, game, sequence, entry):
    if game not in playing and b"TurnStarted" not in entry:
        return await append(store, game, sequence, entry)
    playing.add(game)
    waiting.append((store, game, sequence, entry))
    asyncio.get_running_loop().call_later(0.5, lambda: append(*waiting.pop(0)))

SqliteStore.append = hasty
main()
"""


async def test_kills_with_taps_in_flight_break_no_promise(tmp_path):
    found = await kills(1, tmp_path, Random(1))
    assert (found.broken, found.counts["kills"]) == ([], 1)
    assert found.counts["games"] >= 4


async def test_a_server_that_answers_before_it_writes_is_caught(tmp_path):
    found = await kills(1, tmp_path, Random(1), command=(sys.executable, "-c", HASTY_SERVER))
    assert "lost" in [broken.kind for broken in found.broken]
