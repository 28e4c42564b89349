"""The clock of a turn that only computer players take part in.

They read from one library, so left alone they would win a card every few seconds. The giver holds each new
card back until a human pair would have reached it. The time is worked out from the lines said and never
measured, so a turn that people skip, which is played without the waits, comes to the same result.
"""

from statistics import fmean

from msgspec import Struct

from celebrities.bots.skill import SKILLS
from celebrities.game.setup.length import SECONDS_A_CARD, TYPING_SLOWDOWN
from celebrities.game.views.shapes import PlayerView, TableView, TurnView

FORM = (0.75, 1.25)
"""The range of a random factor on each turn's pace, since pairs have good and bad turns."""

# As shares of the time for one card.
_CLUE, _ANSWER, _PASS = 0.2, 0.25, 0.15


def playing(table: TableView, turn: TurnView) -> list[PlayerView]:
    return [
        player for player in table.players if player.id in (turn.giver, *turn.guessers) and not player.left
    ]


def computers_only(table: TableView, turn: TurnView) -> bool:
    return all(player.computer for player in playing(table, turn))


def seconds_a_card(table: TableView, turn: TurnView) -> float:
    """What the lobby assumes of people typing, scaled by the mean slowness of the computers that play."""
    slowness = fmean(
        SKILLS[player.computer].pair_slowness for player in playing(table, turn) if player.computer
    )
    return SECONDS_A_CARD[table.rules.rounds[table.round].kind] * TYPING_SLOWDOWN * slowness


class PairClock(Struct):
    card_seconds: float
    form: float = 1.0
    used: float = 0.0
    won: int = 0

    @property
    def answer_seconds(self) -> float:
        return _ANSWER * self.card_seconds

    @property
    def pass_seconds(self) -> float:
        return _PASS * self.card_seconds

    @property
    def clue_seconds(self) -> float:
        # Aiming each win at the middle of its share makes the mean count come out unrounded.
        win_due = (self.won + 0.5) * self.card_seconds * self.form
        return max(_CLUE * self.card_seconds, win_due - self.answer_seconds - self.used)

    def follow(self, turn: TurnView, one_guess: bool) -> None:
        """Wind on through the turn so far."""
        for card in range(turn.progress.card + 1):
            verdict = None
            for verdict in (line.verdict for line in turn.lines if line.card == card):
                self.used += self.clue_seconds if verdict == "clue" else self.answer_seconds
                self.won += verdict == "right"
            answered = verdict == "right" or (one_guess and verdict == "wrong")
            if card < turn.progress.card and not answered:
                self.used += self.pass_seconds
