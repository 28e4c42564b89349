"""How long a game should take, and the deck that fits a given time."""

from math import ceil

from celebrities.game.setup.stock import cards_in_play
from celebrities.rulesets import RuleSet, amend
from celebrities.rulesets.ruleset import MAX_CARDS, MAX_HAND

# An assumed pace, set so that 40 cards take about the 40 minutes printed on a Time's Up! box.
SECONDS_A_CARD = {"describe": 12, "one-word": 9, "mime": 10, "statue": 10, "draw": 20, "custom": 12}
SECONDS_BETWEEN_TURNS = 20
SECONDS_TO_SET_UP = 240
SECONDS_TO_WRITE_A_CARD = 20
TYPING_SLOWDOWN = 1.5
_DRAFT_SPARE = 3


def expected_minutes(rules: RuleSet, players: int, computers: bool) -> int:
    cards = cards_in_play(rules.deck, players)
    return round((SECONDS_TO_SET_UP + cards * _seconds_a_card(rules, players, computers)) / 60)


def expected_turns(rules: RuleSet, players: int, computers: bool) -> int:
    guessing, turn = _pace(rules, computers)
    a_round = cards_in_play(rules.deck, players) * guessing / len(rules.rounds) / turn
    return ceil(a_round) * len(rules.rounds)


def fitted(rules: RuleSet, players: int, minutes: int, computers: bool) -> RuleSet:
    fitting = round((minutes * 60 - SECONDS_TO_SET_UP) / _seconds_a_card(rules, players, computers))
    cards = max(6, min(MAX_CARDS, fitting))
    if rules.deck.hand == "draft":
        most_dealt = min(MAX_HAND, MAX_CARDS // players)
        keep = max(1, min(most_dealt - _DRAFT_SPARE, round(cards / players)))
        return amend(rules, {"deck": {"draft_keep": keep, "draft_deal": keep + _DRAFT_SPARE}})
    return amend(rules, {"deck": {"cards": cards, "cards_per_player": 0}})


def _seconds_a_card(rules: RuleSet, players: int, computers: bool) -> float:
    guessing, turn = _pace(rules, computers)
    writing = SECONDS_TO_WRITE_A_CARD / players if "written" in rules.deck.sources else 0
    return guessing * (1 + SECONDS_BETWEEN_TURNS / turn) + writing


def _pace(rules: RuleSet, computers: bool) -> tuple[float, int]:
    """The seconds of clock that one card takes over all the rounds, and the seconds in a turn."""
    typed = rules.typed or computers
    guessing = sum(SECONDS_A_CARD[round.kind] for round in rules.rounds) * (TYPING_SLOWDOWN if typed else 1)
    return guessing, rules.typed_seconds if typed else rules.seconds
