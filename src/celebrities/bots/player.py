"""One computer player: views go in, and moves come out. It has no clock, and no sight of the table."""

from random import Random

from celebrities.bots import deck_making, pair_pace
from celebrities.bots.giving import Giver
from celebrities.bots.guessing import Guesser
from celebrities.bots.memory import Memory
from celebrities.bots.skill import SKILLS, Intention
from celebrities.game.core import commands as c
from celebrities.game.core.ids import PlayerId
from celebrities.game.core.state import Strength
from celebrities.game.views.shapes import TableView, TurnView, YouView

# Seconds for people to read the review, and to challenge, before a computer player starts its turn.
_BEFORE_A_TURN = 5.0
_FOR_EACH_WON_CARD = 0.75
_FOR_A_NEW_RULE = 4.0
_LONGEST_BEFORE_A_TURN = 15.0
_BEFORE_THE_CLOCK = 2.0
_UNSTEADINESS = (0.8, 1.2)


class ComputerPlayer:
    def __init__(self, player: PlayerId, strength: Strength, random: Random) -> None:
        self._player, self._skill, self._random = player, SKILLS[strength], random
        self._situation: object = None
        self._refusals = 0
        self._forget()

    def _forget(self) -> None:
        self._memory = Memory(self._skill.recall, self._random)
        self._giver = Giver(self._skill, self._memory, self._random)
        self._guesser = Guesser(self._player, self._skill, self._memory, self._random)

    def see(self, table: TableView, you: YouView) -> bool:
        """Take in a view, and say whether it calls for a new move. Otherwise the last move still stands."""
        if table.moment == "lobby":
            self._forget()
        self._table, self._you = table, you
        self._memory.see(table, you)
        turn = table.turn
        situation = (
            table.moment,
            table.next_turn,
            you.may,
            you.desks,
            you.hands,
            table.review,
            table.seats,
            self._has_company(),
            turn and (turn.progress.card, len(turn.lines), turn.hurried),
        )
        if situation == self._situation:
            return False
        self._situation, self._refusals = situation, 0
        return True

    def refused(self) -> None:
        """The next move is a more modest one. After a second refusal it waits for something to change."""
        self._refusals += 1

    def move(self) -> Intention | None:
        table, you, refused = self._table, self._you, self._refusals > 0
        if self._refusals > 1 or not self._has_company():
            return None
        if you.desks:
            return deck_making.write(
                you.desks[0], table.rules.deck, self._skill, self._random, refused=refused
            )
        if you.hands:
            return deck_making.choose(
                you.hands[0], table.rules.deck, self._skill, self._memory, refused=refused
            )
        if "start_turn" in you.may:
            won = sum(bool(play.name) for play in table.review.plays) if table.review else 0
            seconds = _BEFORE_A_TURN + won * _FOR_EACH_WON_CARD + table.new_round * _FOR_A_NEW_RULE
            return Intention(min(seconds, _LONGEST_BEFORE_A_TURN), c.StartTurn(table.next_turn))
        turn = table.turn
        move = self._in_turn(table, turn, you) if turn else None
        if turn is None or move is None:
            return None
        if pair_pace.computers_only(table, turn):
            return Intention(0, move.command) if turn.hurried else move
        return Intention(move.seconds * self._random.uniform(*_UNSTEADINESS), move.command)

    def _in_turn(self, table: TableView, turn: TurnView, you: YouView) -> Intention | None:
        """A pause is for people to end, since a view doesn't tell an outage's pause from a person's."""
        if turn.stage == "peek" and turn.giver == self._player:
            return Intention(_BEFORE_THE_CLOCK, c.StartClock(turn.number))
        if turn.stage == "running" and turn.giver == self._player:
            return self._giver.move(table, turn, you)
        if turn.stage == "running" and self._player in turn.guessers:
            return self._guesser.move(table, turn, you)
        return None

    def _has_company(self) -> bool:
        """A running turn is played out. Nothing begins in an empty room, or for guessers who are away."""
        table = self._table
        if table.moment == "running":
            return True
        here = [player for player in table.players if player.online and not player.left]
        about_to_give = table.turn or table.up
        if about_to_give and not any(player.id in about_to_give.guessers for player in here):
            return False
        return table.host_online or not all(player.computer for player in here)
