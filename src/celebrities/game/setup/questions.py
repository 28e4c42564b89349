"""What the lobby's plain questions do to the rules."""

from itertools import zip_longest
from typing import Any

from msgspec import to_builtins

from celebrities.game.core.state import Question
from celebrities.game.setup.stock import only_imported
from celebrities.rulesets import RuleSet, amend, preset

_READING_AGE, _AGE_FOR_NAMES = 7, 10


def _cards_for(age: int | None) -> dict[str, Any]:
    if age is None or age >= _AGE_FOR_NAMES:
        return {"pack": "names", "max_difficulty": 4}
    return (
        {"pack": "words", "max_difficulty": 2}
        if age >= _READING_AGE
        else {"pack": "pictures", "max_difficulty": 4}
    )


def answered(rules: RuleSet, question: Question, yes: bool, age: int | None = None) -> RuleSet:
    """A "no" puts the same settings back to the rulebook's."""
    book = preset(rules.base)
    changes: dict[str, Any]
    if question == "call":
        changes = {
            "seconds": 45 if yes else book.seconds,
            "teams": {"split": "count", "count": 2, "seating": "list"}
            if yes
            else to_builtins(book.teams) | {"tables": rules.teams.tables},
            "deck": {
                "cards": 40 if yes else book.deck.cards,
                "cards_per_player": 0 if yes else book.deck.cards_per_player,
            },
        }
        # The host's list, or a size that the host has chosen, decides how many cards there are.
        usual = (book.deck.cards, book.deck.cards_per_player) if yes else (40, 0)
        if only_imported(rules.deck) or (rules.deck.cards, rules.deck.cards_per_player) != usual:
            del changes["deck"]
    else:
        rounds = to_builtins(rules.rounds)
        for ours, printed in zip_longest(rounds, book.rounds[: len(rounds)]):
            if yes and ours["passes"] == 0:
                ours["passes"] = 1
            elif not yes and ours["passes"] == 1 and printed and printed.passes == 0:
                ours["passes"] = 0
        changes = {"rounds": rounds, "deck": {"family": yes}}
        if "imported" not in rules.deck.sources:
            changes["deck"] |= {
                "sources": ["library"] if yes else book.deck.sources,
                **_cards_for(age if yes else None),
            }
    return amend(rules, changes)
