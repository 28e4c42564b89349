"""The lobby's plain questions, and how long a game should take."""

from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from celebrities.game import commands as c
from celebrities.game import seating
from celebrities.game.state import Question
from celebrities.game.stock import cards_in_play, only_imported
from celebrities.rulesets import RuleSet, TeamRules, amend, preset
from celebrities.rulesets.ruleset import MAX_CARDS, MAX_HAND

# An assumed pace, set so that 40 cards take about the 40 minutes printed on a Time's Up! box.
SECONDS_A_CARD = {"describe": 12, "one-word": 9, "mime": 10, "statue": 10, "custom": 12}
SECONDS_BETWEEN_TURNS = 20
SECONDS_TO_SET_UP = 240
SECONDS_TO_WRITE_A_CARD = 20
TYPING_SLOWDOWN = 1.5
_DRAFT_SPARE = 3


class Layout(Struct, frozen=True):
    """A way to split the table, and the `teams` rules that choose it."""

    split: str
    count: int
    sizes: list[int]
    """Empty for neighbour scoring."""
    chosen: bool


def rulebook(rules: RuleSet) -> RuleSet:
    return preset(rules.base)


def answered(rules: RuleSet, question: Question, yes: bool) -> RuleSet:
    """A "no" puts the same settings back to the rulebook's."""
    book = rulebook(rules)
    changes: dict[str, Any]
    if question == "call":
        changes = {
            "seconds": 45 if yes else book.seconds,
            "teams": {"split": "count", "count": 2, "seating": "list"} if yes else to_builtins(book.teams),
            "deck": {
                "cards": 40 if yes else book.deck.cards,
                "cards_per_player": 0 if yes else book.deck.cards_per_player,
            },
        }
        if only_imported(rules.deck):  # The host's list decides how many cards there are.
            del changes["deck"]
    else:
        rounds = to_builtins(rules.rounds)
        for ours, printed in zip(rounds, book.rounds, strict=False):
            if printed.passes == 0:
                ours["passes"] = int(yes)
        changes = {"rounds": rounds, "deck": {"family": yes}}
        if "imported" not in rules.deck.sources:
            changes["deck"]["sources"] = ["library"] if yes else book.deck.sources
    return amend(rules, changes)


def expected_minutes(rules: RuleSet, players: int) -> int:
    cards = cards_in_play(rules.deck, players)
    return round((SECONDS_TO_SET_UP + cards * _seconds_a_card(rules, players)) / 60)


def fitted(rules: RuleSet, players: int, minutes: int) -> RuleSet:
    cards = max(
        6, min(MAX_CARDS, round((minutes * 60 - SECONDS_TO_SET_UP) / _seconds_a_card(rules, players)))
    )
    if rules.deck.hand == "draft":
        most_dealt = min(MAX_HAND, MAX_CARDS // players)
        keep = max(1, min(most_dealt - _DRAFT_SPARE, round(cards / players)))
        return amend(rules, {"deck": {"draft_keep": keep, "draft_deal": keep + _DRAFT_SPARE}})
    return amend(rules, {"deck": {"cards": cards, "cards_per_player": 0}})


def _seconds_a_card(rules: RuleSet, players: int) -> float:
    guessing = sum(SECONDS_A_CARD[round.kind] for round in rules.rounds) * (
        TYPING_SLOWDOWN if rules.typed else 1
    )
    turn = rules.typed_seconds if rules.typed else rules.seconds
    writing = SECONDS_TO_WRITE_A_CARD / players if "written" in rules.deck.sources else 0
    return guessing * (1 + SECONDS_BETWEEN_TURNS / turn) + writing


def layouts(rules: RuleSet, players: int) -> list[Layout]:
    """The splits worth offering a table of this size, the rulebook's first."""
    book = rulebook(rules).teams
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


def play_now(name: str) -> list[c.Command]:
    """One person and a computer partner, from an empty table to the first turn."""
    changes = {
        "card_before_clock": False,
        # In 90 seconds one giver can clear all 8 cards, and the other would sit the round out.
        "typed_seconds": 60,
        "answer": "common",
        "deck": {
            "sources": ["library"],
            "cards": 8,
            "cards_per_player": 0,
            "hand": "none",
            "max_difficulty": 1,
        },
        "teams": {"split": "count", "count": 1, "seating": "list"},
        "rounds": [
            {"kind": "describe", "category_clue": True},
            {"kind": "one-word", "guesses": "one", "missed_card": "bottom"},
            {"kind": "mime", "guesses": "one", "missed_card": "bottom"},
        ],
    }
    # The computer gives first, which shows a newcomer how a turn goes.
    return [
        c.Join(name),
        c.AddComputer("hard"),
        c.SetRules(changes=changes),
        c.Start(),
        c.SitInOrder([2, 1]),
        c.Begin(),
    ]
