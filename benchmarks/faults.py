"""Counts broken promises over simulated games, kills of a real server, and failovers on a real PostgreSQL.

Run from the project's root: python benchmarks/faults.py [--quick] [--jobs N] [--seed S]
The last line is JSON, and the exit status is 1 if any promise was broken. See docs/reliability.md.
"""

import argparse
import asyncio
import json
import math
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parent.parent))
from benchmarks import outages
from tests.simulator.party import simulate
from tests.simulator.promises import KINDS

FULL = {"games": 10_000, "kills": 100, "failovers": 20}
QUICK = {"games": 1000, "kills": 10, "failovers": 4}


def simulated(seeds, jobs):
    found = outages.Findings()
    with ProcessPoolExecutor(jobs) as pool:
        for outcome in pool.map(simulate, seeds, chunksize=25):
            found.counts += outcome.counts + Counter(games=1)
            if outcome.broken:
                print(outcome, flush=True)
                found.broken.append(outcome.broken)
    return found


def real(outage, count, random):
    if not count:
        return outages.Findings()
    with TemporaryDirectory() as folder:
        found = asyncio.run(outage(count, Path(folder), random))
    for broken in found.broken:
        print(broken)
    return found


def reported(title, run, *arguments):
    began = time.monotonic()
    found = run(*arguments)
    counts = ", ".join(f"{what} {count:,}" for what, count in sorted(found.counts.items()))
    print(f"{title}, in {time.monotonic() - began:.0f} s: {counts}", flush=True)
    return found


def p99(samples):
    """By nearest rank, so with 100 samples or fewer it is one of the two slowest."""
    return round(sorted(samples)[math.ceil(0.99 * len(samples)) - 1]) if samples else None


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("--jobs", type=int, default=1, help="processes for the simulated games")
    parser.add_argument("--seed", type=int, default=0, help="that of the first simulated game")
    for name in FULL:
        parser.add_argument(f"--{name}", type=int, help=f"in place of {FULL[name]}, or {QUICK[name]}")
    options = parser.parse_args()
    usual = QUICK if options.quick else FULL
    size = {name: usual[name] if (given := getattr(options, name)) is None else given for name in usual}

    seeds, random = range(options.seed, options.seed + size["games"]), Random(options.seed)
    games = reported("Simulated", simulated, seeds, options.jobs)
    kills = reported("SQLite", real, outages.kills, size["kills"], random)
    failovers = reported("PostgreSQL", real, outages.failovers, size["failovers"], random)
    for what, samples in (("a tap", failovers.tap_ms), ("a computer player", failovers.computer_ms)):
        if samples:
            print(f"From a kill to {what}: median {median(samples):.0f} ms, slowest {max(samples):.0f} ms")
    broken = Counter(one.kind for found in (games, kills, failovers) for one in found.broken)
    figures = {
        "simulated_games": games.counts["games"],
        "kills": kills.counts["kills"],
        "failovers": failovers.counts["failovers"],
        **{kind: broken[kind] for kind in KINDS},
        "failover_p99_ms": p99(failovers.tap_ms),
    }
    print(json.dumps(figures))
    return bool(broken)


if __name__ == "__main__":
    sys.exit(main())
