"""What happened. These are the stored format: a change needs a new version in `room/stored_format.py`."""

from msgspec import Struct

from celebrities.game.core.state import DeckCard, Knock, Line, Place, Question, Result, Strength
from celebrities.rulesets import RuleSet


class Event(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class Opened(Event, frozen=True):
    rules: RuleSet
    host: str


class Knocked(Event, frozen=True):
    knock: Knock


class KnockAnswered(Event, frozen=True):
    knock: int


class LetIn(Event, frozen=True):
    device: str


class ShownOut(Event, frozen=True):
    device: str


class SeatTaken(Event, frozen=True):
    """A new seat, or somebody else in an old one."""

    player: int
    name: str
    device: str
    borrowing: bool = False
    computer: Strength | None = None


class SeatMoved(Event, frozen=True):
    player: int
    device: str
    borrowing: bool


class Left(Event, frozen=True):
    player: int


class Renamed(Event, frozen=True):
    player: int
    name: str


class TimeGiven(Event, frozen=True):
    player: int
    seconds: int


class HostChanged(Event, frozen=True):
    device: str


class HostOffered(Event, frozen=True):
    key: str


class JudgeChanged(Event, frozen=True):
    player: int | None


class RulesSet(Event, frozen=True):
    rules: RuleSet
    answers: list[Question]


class ApartSet(Event, frozen=True):
    pairs: list[tuple[int, int]]


class DeckImported(Event, frozen=True):
    cards: list[DeckCard]


class BlanksGiven(Event, frozen=True):
    blanks: dict[int, int]


class Written(Event, frozen=True):
    player: int
    slot: int
    card: DeckCard | None


class Ready(Event, frozen=True):
    player: int
    dropped: list[int] = []


class Dealt(Event, frozen=True):
    cards: list[DeckCard]
    hands: dict[int, list[int]]


class Swapped(Event, frozen=True):
    player: int
    slot: int
    card: DeckCard


class TeamsDrawn(Event, frozen=True):
    teams: dict[int, list[int]]
    seats: list[int]
    neighbours: bool


class Moved(Event, frozen=True):
    """Into a team, which is new under neighbour scoring. A latecomer gets a `seat` too."""

    player: int
    team: int
    seat: int | None = None


class TypedSet(Event, frozen=True):
    team: int
    typed: bool


class Begun(Event, frozen=True):
    pass


class RoundStarted(Event, frozen=True):
    pile: list[int]


class Skipped(Event, frozen=True):
    next_team: int
    to_back: int | None


class TurnStarted(Event, frozen=True):
    team: int
    scorers: list[int]
    giver: int
    guessers: list[int]
    limit_ms: int
    typed: bool
    next_team: int
    carried: bool = False


class ClockStarted(Event, frozen=True):
    now: int


class Paused(Event, frozen=True):
    used_ms: int


class Buzzed(Event, frozen=True):
    now: int


class Hurried(Event, frozen=True):
    pass


class Tapped(Event, frozen=True):
    result: Result
    place: Place
    points: int
    at_ms: int


class Undone(Event, frozen=True):
    pass


class Said(Event, frozen=True):
    line: Line


class TurnEnded(Event, frozen=True):
    pile: list[int]
    used_ms: int


class TurnVoided(Event, frozen=True):
    pile: list[int]


class Challenged(Event, frozen=True):
    play: int
    player: int


class Dismissed(Event, frozen=True):
    play: int


class Amended(Event, frozen=True):
    play: int
    result: Result
    place: Place
    points: int
    pile: list[int]
    ruled: bool = False


class Ended(Event, frozen=True):
    pass


class Cleared(Event, frozen=True):
    """Back to the lobby for another game."""

    kept_teams: list[list[int]]
