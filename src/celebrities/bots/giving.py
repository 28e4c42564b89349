"""A computer player as the giver in a running turn."""

from random import Random

from celebrities.bots import pair_pace
from celebrities.bots.clues import SHRUG, clues_for
from celebrities.bots.memory import Memory, lines_about
from celebrities.bots.skill import Intention, Skill
from celebrities.game.core import commands as c
from celebrities.game.play.typed import MAX_LINES
from celebrities.game.views.shapes import TableView, TurnView, YouView
from celebrities.referee import is_plainly_meant

# Seconds of silence from a person before the giver adds a clue, and before it passes if it has no more.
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
        """What `PairClock` had left after the giver's last move, by turn and round."""

    def move(self, table: TableView, turn: TurnView, you: YouView) -> Intention | None:
        move = self._with_people(table, turn, you)
        return self._paced(move, table, turn) if move and pair_pace.computers_only(table, turn) else move

    def _with_people(self, table: TableView, turn: TurnView, you: YouView) -> Intention | None:
        if not you.giving or not you.giving.cards:
            return None
        card, place, skill = you.giving.cards[0], turn.progress.card, self._skill
        lines = lines_about(turn, place)
        is_nearly = "accept" in you.may and [line.verdict for line in lines[-1:]] == ["nearly"]
        if is_nearly and is_plainly_meant(card.name, lines[-1].text, rules=table.rules):
            return Intention(skill.thinking_seconds, c.Accept(turn.number, place))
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
            return Intention(skill.thinking_seconds, c.LastCard(turn.number, place, got=False))

        shrugs = sum(not line.text for line in lines)
        stuck = not fresh or shrugs >= _SHRUGS_BEFORE_PASS or verdicts.count("wrong") >= _WRONG_BEFORE_PASS
        if "pass" in you.may and (stuck or "clue" not in you.may):
            return Intention(
                _SILENCE_BEFORE_PASS if silence else skill.thinking_seconds, c.Pass(turn.number, place)
            )
        if silence and not (fresh and "clue" in you.may):
            return None

        fresh.sort(key=given.count)
        clue = self._random.choice(fresh[: 1 if given else skill.first_clue_among]) if fresh else SHRUG
        seconds = SILENCE_BEFORE_CLUE if silence else skill.seconds_to_say(clue)
        return Intention(seconds, c.Clue(turn.number, place, clue))

    def _clues(self, table: TableView, you: YouView, name: str, category: str, bio: str) -> tuple[str, ...]:
        known = self._memory.name_of(name)
        hinted = (card for card in you.taught if card.hints and self._memory.name_of(card.name) == known)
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

    def _paced(self, move: Intention, table: TableView, turn: TurnView) -> Intention:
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
            return Intention(seconds, c.LastCard(turn.number, turn.progress.card, got=False))
        self._seconds_left[turn.number, table.round] = left
        return Intention(seconds, move.command)
