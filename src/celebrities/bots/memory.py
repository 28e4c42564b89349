"""What a computer player has learned of one game's deck, from its own views alone."""

from collections import defaultdict
from random import Random

from celebrities.game.core.state import Line
from celebrities.game.views.shapes import TableView, TurnView, YouView
from celebrities.referee.names import card_for
from celebrities.rulesets import DeckRules

_CLUES_REMEMBERED = 6


def lines_about(turn: TurnView, card: int) -> list[Line]:
    return [line for line in turn.lines if line.card == card]


class Memory:
    def __init__(self, recall: float, random: Random) -> None:
        self.deck: dict[str, tuple[str, ...]] = {}
        """Names believed to be in the deck, and the clues that won them."""
        self._recall, self._random = recall, random
        self._rules = DeckRules(sources=("library",))
        self._sightings: set[tuple[str, int]] = set()
        self._won: dict[int, tuple[int, list[str]]] = {}
        """By turn: its round, and the names in its review."""
        self._given: dict[tuple[int, str], dict[tuple[int, int], str]] = defaultdict(dict)
        self._ruled_out: dict[tuple[int, str], set[str]] = defaultdict(set)
        self._showings: dict[tuple[str, int], set[int]] = defaultdict(set)

    def see(self, table: TableView, you: YouView) -> None:
        self._rules = table.rules.deck
        for desk in you.desks:
            for written in filter(None, desk.cards):
                self.note(written.name)
        if review := table.review:
            # A later view of the same review puts right a card that was challenged or taken back.
            self._won[review.turn] = review.round, [self.name_of(p.name) for p in review.plays if p.name]
            for play in review.plays:
                if play.name:
                    self.note(play.name, review.turn, play.clues)
        elif turn := table.turn:
            self._follow(turn, table.round)
            if you.giving and you.giving.cards:
                self._hold(you.giving.cards[0].name, turn, table.round)
        else:  # The host has had the last turn replayed.
            self._won.pop(table.next_turn - 1, None)

    def name_of(self, written: str) -> str:
        """The library's name for a card, however a player wrote it."""
        return card_for(written, self._rules).name

    def note(self, written: str, turn: int = 0, clues: list[str] | None = None) -> None:
        """A name has one chance to stick for each turn in which it is seen."""
        name = self.name_of(written)
        if (name, turn) not in self._sightings:
            self._sightings.add((name, turn))
            if self._random.random() < self._recall:
                self.deck.setdefault(name, ())
        if clues and name in self.deck:
            self.deck[name] = tuple(dict.fromkeys((*self.deck[name], *clues)))[-_CLUES_REMEMBERED:]

    def _follow(self, turn: TurnView, round: int) -> None:
        for line in turn.lines[-1:]:
            if line.verdict == "wrong" and line.text:
                for clue in lines_about(turn, line.card):
                    if clue.verdict == "clue":
                        self._ruled_out[round, clue.text].add(self.name_of(line.text))

    def _hold(self, name: str, turn: TurnView, round: int) -> None:
        self.note(name, turn.number)
        self._showings[name, turn.number].add(turn.progress.card)
        for place, line in enumerate(turn.lines):
            if line.card == turn.progress.card and line.verdict == "clue":
                self._given[round, name][turn.number, place] = line.text

    def won_in(self, table: TableView) -> set[str]:
        """The names seen won in this round's finished turns."""
        names = {name for round, won in self._won.values() if round == table.round for name in won}
        return names | {self.name_of(name) for team in table.teams for name in team.face_up}

    def given(self, name: str, round: int) -> list[str]:
        """This player's own clues for a card in this round, repeats included."""
        return list(self._given[round, name].values())

    def showings(self, name: str, turn: TurnView) -> set[int]:
        """The places in this turn at which the giver held a card."""
        return self._showings[name, turn.number]

    def ruled_out(self, clues: list[str], round: int) -> set[str]:
        """Wrong answers to these very clues, which suggest that a missed card has come round again."""
        return {name for clue in clues for name in self._ruled_out.get((round, clue), ())}
