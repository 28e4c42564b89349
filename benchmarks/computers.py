"""Measures computer players in real rooms on virtual time: cards a turn, and the length of Play now.

Run from the project's root: python benchmarks/computers.py [--games N]
Turns that empty the deck are left out of the cards a turn, since they end early.
"""

import argparse
import asyncio
import sys
from collections import defaultdict
from pathlib import Path
from statistics import fmean, median, quantiles

from celebrities.bots.skill import SKILLS
from celebrities.cards import library
from celebrities.game.core.commands import AddComputer, Begin, Start
from celebrities.game.setup.length import SECONDS_A_CARD, TYPING_SLOWDOWN
from celebrities.rulesets import preset
from celebrities.server.workers.thinking import Searches, Thinking

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.bots.party import OrdinaryPerson, Party
from tests.support.virtual_time import run


async def cards_a_turn(strength: str, games: int, hurry: bool) -> list[float]:
    won = defaultdict(list)
    for seed in range(games):
        party = await Party.of_computers(strength, seed=seed)
        await party.watch(hurry)
        for round, turns in enumerate(party.table.game.rounds):
            won[round] += [turn.won for turn in turns[:-1]]
        party.rooms.close()
    return [fmean(counts) for counts in won.values()]


async def play_now(games: int) -> None:
    minutes, turns, answers = [], [], defaultdict(list)
    loop = asyncio.get_running_loop()
    for seed in range(games):
        party, began = await Party.playing_now(seed), loop.time()
        await OrdinaryPerson(party, seed).play()
        minutes.append((loop.time() - began) / 60)
        turns += party.turns
        for round, played in enumerate(party.table.game.rounds):
            for turn in (turn for turn in played if turn.giver == 1):
                for card in range(len(turn.plays)):
                    verdicts = [line.verdict for line in turn.lines_about(card) if line.verdict != "clue"]
                    answers[round] += [verdict == "right" for verdict in verdicts[:1]]
        party.rooms.close()
    low, *_, high = quantiles(minutes, n=10)
    given = sum(turn.won for turn in turns if turn.giver == 1) / sum(turn.won for turn in turns)
    print(f"Play now, {games} games: {fmean(minutes):.1f} minutes (8 in 10 from {low:.1f} to {high:.1f})")
    print(f"  {len(turns) / games:.1f} turns; the person gives {given:.0%} of the cards")
    print("  computer's first guess right, by round:", *(f"{fmean(answers[n]):.0%}" for n in sorted(answers)))


async def lateness() -> None:
    """On the real clock, and first, so that nothing is loaded yet: what a tap in another game would feel."""
    loop, late = asyncio.get_running_loop(), []

    async def tick() -> None:
        while True:
            due = loop.time() + 0.005
            await asyncio.sleep(0.005)
            late.append(1000 * (loop.time() - due))

    thinking = Thinking(Searches())
    party = await Party.open(surroundings={"slow_work": thinking, "computer_pace": 0})
    library()  # Any game loads this, with or without computer players.
    ticking = asyncio.create_task(tick())
    await party.host.do(*[AddComputer("hard")] * 4, Start())
    await party.host.reach("teams")
    loading, late = late, []
    await party.host.do(Begin())
    await party.watch()
    ticking.cancel()
    party.rooms.close()
    thinking.close()
    for label, times in (("first loading", loading), ("a game with no waits", late)):
        print(f"Event loop late during {label}: median {median(times):.1f} ms, most {max(times):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    games, rules = parser.parse_args().games, preset("times-up")
    asyncio.run(lateness())
    print(f"Cards a {rules.typed_seconds} s turn in rounds 1, 2 and 3; four computers, {games} games a row")
    for strength, skill in SKILLS.items():
        seconds = (
            SECONDS_A_CARD[round.kind] * TYPING_SLOWDOWN * skill.pair_slowness for round in rules.rounds
        )
        rows = {
            "assumed": [rules.typed_seconds / each for each in seconds],
            "watched": run(cards_a_turn(strength, games, hurry=False)),
            "skipped": run(cards_a_turn(strength, games, hurry=True)),
        }
        for label, row in rows.items():
            print(f"  {strength:7}{label:8}", *(f"{cards:5.1f}" for cards in row))
    run(play_now(5 * games))


if __name__ == "__main__":
    main()
