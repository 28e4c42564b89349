"""The ways to split a table that the lobby offers."""

from msgspec import Struct
from msgspec.structs import replace

from celebrities.game.setup import seating
from celebrities.rulesets import RuleSet, TeamRules, preset


class Layout(Struct, frozen=True):
    """A way to split the table, and the `teams` rules that choose it."""

    split: str
    count: int
    sizes: list[int]
    """Empty for neighbour scoring."""
    chosen: bool


def layouts(rules: RuleSet, players: int) -> list[Layout]:
    """The splits worth offering a table of this size, the rulebook's first."""
    if rules.teams.tables:
        return []
    book = preset(rules.base).teams
    choices = [(book.split, book.count), (rules.teams.split, rules.teams.count), ("count", 2)]
    if players % 2:
        choices += [("pairs", 2), ("neighbours", 2)]
    if players < 4:
        choices.append(("count", 1))
    # Choosing one changes these two settings only, so the rest must be judged as they stand.
    splits = [replace(rules.teams, split=split, count=count) for split, count in choices]
    current = seating.team_count(rules.teams, players) if suits(rules.teams, players) else None
    offered: dict[int, Layout] = {}
    for split in splits:
        if suits(split, players):
            count = seating.team_count(split, players)
            sizes = seating.shares(players, count) if count else []
            offered.setdefault(count, Layout(split.split, split.count, sizes, count == current))
    return list(offered.values())


def suits(teams: TeamRules, players: int) -> bool:
    by_the_book = teams.split in ("pairs", "by-table-size")
    return players >= seating.fewest_players(teams) and not (by_the_book and players > teams.max_players)
