"""The three strengths, and what a computer player decides on."""

from msgspec import Struct

from celebrities.cards import Card
from celebrities.game.core.commands import Command
from celebrities.game.core.state import Strength


class Intention(Struct, frozen=True):
    seconds: float
    """How long a person would take over it. Anything that happens meanwhile calls for a new move."""
    command: Command


class Skill(Struct, frozen=True):
    knows_up_to: int
    """The hardest library cards that come readily to mind."""
    recall: float
    """The chance that one sight of a name is remembered."""
    muddle: float
    """The spread of the error in weighing one name against another."""
    first_clue_among: int
    """It opens with any one of this many best clues."""
    thinking_seconds: float
    letters_a_second: float
    pair_slowness: float
    """An all-computer team's time for a card, as a multiple of an ordinary pair's."""

    def knows(self, card: Card) -> bool:
        return 0 < card.difficulty <= self.knows_up_to

    def seconds_to_say(self, text: str) -> float:
        return self.thinking_seconds + min(len(text), _LONGEST_TYPING) / self.letters_a_second


_LONGEST_TYPING = 40

# knows up to, recall, muddle, first clue among, thinking, letters a second, pair slowness
SKILLS: dict[Strength, Skill] = {
    "easy": Skill(2, 0.5, 0.4, 3, 3.0, 8, 1.5),
    "medium": Skill(3, 0.8, 0.2, 2, 2.0, 12, 1.0),
    "hard": Skill(4, 1.0, 0.0, 1, 1.2, 18, 0.75),
}
