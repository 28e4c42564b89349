"""The score of a game with a computer partner, which rewards speed and few clues."""

from msgspec import Struct

from celebrities.game.core.state import Game, Solo, Turn

_FOR_A_CARD, _FOR_SPEED, _FOR_ONE_CLUE = 40, 30, 30
_QUICK_MS, _SLOW_MS = 6000, 24_000
_STARS_AT = (0.4, 0.65, 0.8)
"""Shares of a perfect game."""


class SoloScore(Struct):
    level: int
    day: str
    score: int
    stars: int
    next_star: int | None
    """The score that would have earned one more."""
    marks: list[list[int]]
    """Round by round, each card's points, from 0 to 100. Their order says nothing of the names."""


def solo_score(game: Game, solo: Solo, rounds: int) -> SoloScore:
    marks = [_marks(turns, len(game.deck)) for turns in game.rounds]
    score, perfect = sum(map(sum, marks)), 100 * len(game.deck) * rounds
    needed = [round(share * perfect) for share in _STARS_AT]
    return SoloScore(
        solo.level,
        solo.day,
        score,
        sum(score >= at for at in needed),
        next((at for at in needed if at > score), None),
        marks,
    )


def _marks(turns: list[Turn], cards: int) -> list[int]:
    """Time and clues spent on a card count against it however often it comes round."""
    spent: dict[int, tuple[int, int]] = {}
    marks = []
    for turn in turns:
        shown_ms = 0
        for place, play in enumerate(turn.plays):
            ms, clues = spent.get(play.card, (0, 0))
            ms += play.at_ms - shown_ms
            clues += sum(line.verdict == "clue" for line in turn.lines_about(place))
            spent[play.card], shown_ms = (ms, clues), play.at_ms
            # A card awarded in the review was not guessed, and there is no table to object.
            if play.result == "guessed" and any(line.verdict == "right" for line in turn.lines_about(place)):
                speed = min(1, max(0, (_SLOW_MS - ms) / (_SLOW_MS - _QUICK_MS)))
                marks.append(round(_FOR_A_CARD + _FOR_SPEED * speed + _FOR_ONE_CLUE / max(1, clues)))
    return marks + [0] * (cards - len(marks))
