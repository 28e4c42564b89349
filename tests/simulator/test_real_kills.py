"""The benchmark's kills of a real server, and proof that they would notice a lost write."""

import sys
from random import Random

from benchmarks.outages import kills

# From each game's first turn on, it answers and puts off writing. Once started again, it is honest.
HASTY_SERVER = """
import sys
from pathlib import Path
from celebrities.cli import main
from celebrities.store.sqlite import SqliteStore

append, playing = SqliteStore.append, set()

async def hasty(store, game, sequence, entry):
    if game not in playing and b"TurnStarted" not in entry:
        return await append(store, game, sequence, entry)
    playing.add(game)

if not Path(sys.argv[sys.argv.index("--data") + 1]).exists():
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
