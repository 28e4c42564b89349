"""How many tables a group makes, and who is at which."""

from collections.abc import Sequence
from math import ceil
from random import Random

from celebrities.game.core.ids import PlayerId
from celebrities.game.core.state import Table

SMALLEST, USUAL, LARGEST = 4, 5, 6
WORTH_SPLITTING = 13


def table_count(players: int) -> int:
    return max(1, ceil(players / LARGEST), min(players // SMALLEST, round(players / USUAL)))


def players_a_game(table: Table) -> int:
    """The number that the deck's size and the game's length depend on."""
    return min(USUAL, len(table.present)) if table.rules.teams.tables else len(table.present)


def by_lot(group: Table, random: Random) -> list[list[PlayerId]]:
    """People who share a device stay together, and if there are enough of them they are a table."""
    by_device: dict[str, list[PlayerId]] = {}
    for player in random.sample(group.present, len(group.present)):
        by_device.setdefault(player.device, []).append(player.id)
    full = [party for party in by_device.values() if len(party) >= SMALLEST]
    rest = sorted((party for party in by_device.values() if len(party) < SMALLEST), key=len, reverse=True)
    left = sum(map(len, rest))
    tables: list[list[PlayerId]] = (
        [[] for _ in range(table_count(left))] if left >= SMALLEST or not full else []
    )
    for party in rest:
        min(tables or full, key=lambda seats: (_keeps_apart(group, seats, party), len(seats))).extend(party)
    return [*full, *filter(None, tables)]


def _keeps_apart(group: Table, seats: Sequence[PlayerId], party: Sequence[PlayerId]) -> bool:
    return any(one in seats and other in party for pair in group.apart for one, other in (pair, pair[::-1]))
