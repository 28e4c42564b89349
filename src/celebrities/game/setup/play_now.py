"""A short game for somebody who is on their own."""

from celebrities.game.core import commands as c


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
