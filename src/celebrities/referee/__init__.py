"""Is this clue legal, and is this guess right. See docs/referee.md."""

from celebrities.referee.clues import Foul, FoulKind, check_clue
from celebrities.referee.guesses import Verdict, is_correct, is_plainly_meant, judge_guess, warm_up

__all__ = [
    "Foul",
    "FoulKind",
    "Verdict",
    "check_clue",
    "is_correct",
    "is_plainly_meant",
    "judge_guess",
    "warm_up",
]
