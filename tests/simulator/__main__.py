"""Replays one simulated game, printing all that happens: python -m tests.simulator SEED"""

import argparse

from tests.simulator.party import simulate

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("seed", type=int)
outcome = simulate(parser.parse_args().seed, trace=print)
print(outcome.broken or "Every promise was kept.")
raise SystemExit(bool(outcome.broken))
