"""What the lobby's plain questions do to the rules."""

from typing import Any

from msgspec import to_builtins

from celebrities.game.core.state import Question
from celebrities.game.setup.stock import only_imported
from celebrities.rulesets import RuleSet, amend, preset


def answered(rules: RuleSet, question: Question, yes: bool) -> RuleSet:
    """A "no" puts the same settings back to the rulebook's."""
    book = preset(rules.base)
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
