"""How many teams, who is in them, and where everybody sits."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from math import ceil
from random import Random

from celebrities.game.core.ids import PlayerId
from celebrities.rulesets import TeamRules

NEIGHBOURS = 0
"""In place of a number of teams."""
Pair = tuple[PlayerId, PlayerId]
# Real tables need a few dozen steps. The cap keeps a contrived list of wishes from stalling the server.
_SEARCH_STEPS = 600
_TRIES_FOR_NEW_TEAMS = 20


def team_count(rules: TeamRules, players: int) -> int:
    """Answers for any size of table, since people may leave after the lobby's check."""
    most = max(1, players // 2)
    match rules.split:
        case "count":
            return min(rules.count, most)
        case "size":
            return max(1, players // rules.size)
        case _ if players < 3:
            return 1
        case "pairs" if players > 3:
            return most
        case "by-table-size" if players not in (3, 5, 7):
            return most if players in (4, 6, 8, 10) else ceil(players / 3)
        case _:
            return NEIGHBOURS


def fewest_players(rules: TeamRules) -> int:
    return {"count": 2 * rules.count, "size": rules.size, "neighbours": 3}.get(rules.split, rules.min_players)


def shares(total: int, parts: int) -> list[int]:
    """As equal as can be, the larger first."""
    return [total // parts + (part < total % parts) for part in range(parts)]


def seats_for(teams: Iterable[Sequence[PlayerId]]) -> list[PlayerId]:
    """One of each team in turn, which puts pairs opposite and moves the deck one seat to the left."""
    return [player for row in zip_longest(*teams) for player in row if player is not None]


def teams_for(seats: Sequence[PlayerId], count: int) -> list[list[PlayerId]]:
    """The reverse of `seats_for`."""
    count = count or len(seats)
    return [list(seats[first::count]) for first in range(count)]


def teamed(teams: Sequence[Sequence[PlayerId]], apart: Sequence[Pair]) -> Pair | None:
    """The first wish that these teams break."""
    return next((pair for pair in apart if any(pair[0] in team and pair[1] in team for team in teams)), None)


def draw(
    players: Sequence[PlayerId], count: int, apart: Sequence[Pair], random: Random
) -> list[list[PlayerId]] | None:
    """Random teams that split every pair in `apart`, or None if there are none."""
    sizes = shares(len(players), count or len(players))
    avoids: dict[PlayerId, set[PlayerId]] = {player: set() for player in players}
    for one, other in apart:
        avoids[one].add(other)
        avoids[other].add(one)
    order = _hardest_first(random.sample(players, len(players)), avoids)
    teams: list[list[PlayerId]] = [[] for _ in sizes]
    steps = iter(range(_SEARCH_STEPS))

    def place(index: int) -> bool:
        if index == len(order):
            return True
        if next(steps, None) is None:
            return False
        player = order[index]
        chairs = [team for team, size in enumerate(sizes) for _ in range(size - len(teams[team]))]
        random.shuffle(chairs)
        # Empty teams of one size are alike, so only one of them is tried.
        for team in {(sizes[team], *teams[team]): team for team in chairs}.values():
            if avoids[player].isdisjoint(teams[team]):
                teams[team].append(player)
                if place(index + 1):
                    return True
                teams[team].pop()
        return False

    return [random.sample(team, len(team)) for team in teams] if place(0) else None


def draw_afresh(
    players: Sequence[PlayerId],
    count: int,
    apart: Sequence[Pair],
    random: Random,
    old: Sequence[Sequence[PlayerId]],
) -> list[list[PlayerId]] | None:
    """As `draw`, but not the `old` teams again, if there are any others."""
    for _ in range(_TRIES_FOR_NEW_TEAMS):
        teams = draw(players, count, apart, random)
        if teams is None or _partners(teams) != _partners(old):
            break
    return teams


def _partners(teams: Sequence[Sequence[PlayerId]]) -> set[tuple[PlayerId, ...]]:
    """Who plays with whom. With no teams, or only one, that is who sits next to whom."""
    if 1 < len(teams) < sum(map(len, teams)):
        return {tuple(sorted(team)) for team in teams}
    seats = seats_for(teams)
    return set(zip(seats, seats[1:] + seats[:1], strict=True))


def _hardest_first(players: list[PlayerId], avoids: dict[PlayerId, set[PlayerId]]) -> list[PlayerId]:
    """Following each chain of wishes to its end shows a bad choice at once, and not many players later."""
    order: list[PlayerId] = []
    wishing = [player for player in players if avoids[player]]
    while wishing:
        placed = set(order)
        order.append(max(wishing, key=lambda player: (len(avoids[player] & placed), len(avoids[player]))))
        wishing.remove(order[-1])
    return order + [player for player in players if not avoids[player]]


def conflict(players: Sequence[PlayerId], count: int, apart: Sequence[Pair], random: Random) -> list[Pair]:
    """Of wishes that cannot all be met, some that conflict by themselves."""
    needed = list(apart)
    for pair in apart[:12]:
        others = [other for other in needed if other != pair]
        if draw(players, count, others, random) is None:
            needed = others
    return needed
