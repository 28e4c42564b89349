"""A computer player as the giver in a running turn. It never accepts a guess that the referee refused."""

from random import Random

from celebrities.bots import pair_pace
from celebrities.bots.clues import SHRUG, clues_for
from celebrities.bots.memory import Memory, lines_about
from celebrities.bots.skill import Move, Skill
from celebrities.game.core import commands as c
from celebrities.game.play.typed import MAX_LINES
from celebrities.game.views.shapes import TableView, TurnView, YouView
from celebrities.referee.names import card_for

# How long a person's silence lasts before the giver adds a clue, or with none to add passes.
SILENCE_BEFORE_CLUE = 9.0
_SILENCE_BEFORE_PASS = 25.0
_AFTER_THE_BUZZER = 1.0
_SHRUGS_BEFORE_PASS = 2
_WRONG_BEFORE_PASS = 4
_SHOWINGS_BEFORE_STOPPING = 2


class Giver:
    def __init__(self, skill: Skill, memory: Memory, random: Random) -> None:
        self._skill, self._memory, self._random = skill, memory, random
        self._form: dict[int, float] = {}
        self._seconds_left: dict[tuple[int, int], float] = {}
        """By the pair's own clock, for each turn and its round."""

    def move(self, table: TableView, turn: TurnView, you: YouView) -> Move | None:
        move = self._with_people(table, turn, you)
        return self._paced(move, table, turn) if move and pair_pace.computers_only(table, turn) else move

    def _with_people(self, table: TableView, turn: TurnView, you: YouView) -> Move | None:
        if not you.giving or not you.giving.cards:
            return None
        card, place, skill = you.giving.cards[0], turn.progress.card, self._skill
        lines = lines_about(turn, place)
        verdicts = [line.verdict for line in lines if line.verdict != "nearly"]
        silence = verdicts[-1:] == ["clue"]
        if silence and pair_pace.computers_only(table, turn):
            return None

        clues = self._clues(table, you, card.name, card.category, card.bio)
        given = self._memory.given(card.name, table.round)
        fresh = [clue for clue in clues if clue not in {line.text for line in lines}]
        guesses = table.rules.rounds[table.round].guesses
        hopeless = not lines and self._going_in_circles(turn, card.name, len(clues), guesses)
        if hopeless or len(turn.lines) >= MAX_LINES - 2:
            return Move(skill.thinking_seconds, c.LastCard(turn.number, place, got=False))

        shrugs = sum(not line.text for line in lines)
        stuck = not fresh or shrugs >= _SHRUGS_BEFORE_PASS or verdicts.count("wrong") >= _WRONG_BEFORE_PASS
        if "pass" in you.may and (stuck or "clue" not in you.may):
            return Move(
                _SILENCE_BEFORE_PASS if silence else skill.thinking_seconds, c.Pass(turn.number, place)
            )
        if silence and not (fresh and "clue" in you.may):
            return None

        fresh.sort(key=given.count)
        clue = self._random.choice(fresh[: 1 if given else skill.first_clue_among]) if fresh else SHRUG
        seconds = SILENCE_BEFORE_CLUE if silence else skill.seconds_to_say(clue)
        return Move(seconds, c.Clue(turn.number, place, clue))

    def _clues(self, table: TableView, you: YouView, name: str, category: str, bio: str) -> tuple[str, ...]:
        known = card_for(name).name
        hinted = (card for card in you.taught if card.hints and card_for(card.name).name == known)
        hints = (hint for card in hinted for hint in card.hints)
        return clues_for(name, (*hints, bio), category, table.rules, table.round)

    def _going_in_circles(self, turn: TurnView, name: str, clues: int, guesses: str) -> bool:
        """The pile has come round with no win, and this card has had every clue: the table need not wait."""
        last_win = max((line.card for line in turn.lines if line.verdict == "right"), default=-1)
        showings = [
            card for card in self._memory.showings(name, turn) if last_win < card < turn.progress.card
        ]
        if not showings:
            return False
        return guesses == "any" or len(showings) >= max(clues, _SHOWINGS_BEFORE_STOPPING)

    def _paced(self, move: Move, table: TableView, turn: TurnView) -> Move:
        if turn.number not in self._form:
            self._form[turn.number] = self._random.uniform(*pair_pace.FORM)
        clock = pair_pace.PairClock(pair_pace.seconds_a_card(table, turn), self._form[turn.number])
        clock.follow(turn, one_guess=table.rules.rounds[table.round].guesses == "one")
        limit = turn.limit_ms / 1000
        if table.rules.carry_time:  # A skipped turn leaves more on the real clock than the pair had left.
            limit = min(limit, self._seconds_left.get((turn.number - 1, table.round - 1), limit))
        is_clue = isinstance(move.command, c.Clue)
        seconds = clock.clue_seconds if is_clue else clock.pass_seconds
        left = limit - clock.used - seconds - clock.answer_seconds * is_clue
        if left <= 0:
            # When the turn is watched, the buzzer comes first and this is never sent.
            seconds = limit - clock.used + _AFTER_THE_BUZZER
            return Move(seconds, c.LastCard(turn.number, turn.progress.card, got=False))
        self._seconds_left[turn.number, table.round] = left
        return Move(seconds, move.command)
