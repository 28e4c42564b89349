"""What happened. These are the stored format: a change needs a new version in `room/stored_format.py`."""

from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from celebrities.game.core.ids import CardId, PlayerId, TeamId
from celebrities.game.core.state import (
    DeckCard,
    Drawing,
    Knock,
    Line,
    Place,
    Question,
    Result,
    Solo,
    Strength,
)
from celebrities.rulesets import RuleSet


class Event(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class AboutPeople(Event, frozen=True):
    pass


class AboutPlay(Event, frozen=True):
    pass


class AboutTables(Event, frozen=True):
    pass


class Opened(Event, frozen=True):
    rules: RuleSet
    host: str


class Knocked(AboutPeople, frozen=True):
    knock: Knock


class KnockAnswered(AboutPeople, frozen=True):
    knock: int


class LetIn(AboutPeople, frozen=True):
    device: str


class ShownOut(AboutPeople, frozen=True):
    device: str
    barred_as: str | None = None
    """Given when the host put it out: its player's name, which is empty for a watcher."""


class SeatTaken(AboutPeople, frozen=True):
    """A new player. In format 1, a replacement took over the id of the player replaced."""

    player: PlayerId
    name: str
    device: str
    borrowing: bool = False
    computer: Strength | None = None
    face: int | None = None


class SeatMoved(AboutPeople, frozen=True):
    player: PlayerId
    device: str
    borrowing: bool
    lent: bool = False


class Replaced(AboutPeople, frozen=True):
    """The old player leaves, and keeps their turns in the record."""

    old: PlayerId
    new: PlayerId


class Left(AboutPeople, frozen=True):
    player: PlayerId


class Renamed(AboutPeople, frozen=True):
    player: PlayerId
    name: str


class FaceChosen(AboutPeople, frozen=True):
    player: PlayerId
    face: int


class TimeGiven(AboutPeople, frozen=True):
    player: PlayerId
    seconds: int


class HostChanged(AboutPeople, frozen=True):
    device: str
    acting: bool = False
    """The new host only runs the game, and the owner stays the same."""


class HostOffered(AboutPeople, frozen=True):
    key: str
    acting: bool = False


class JudgeChanged(AboutPeople, frozen=True):
    player: PlayerId | None


class RulesSet(Event, frozen=True):
    rules: RuleSet
    answers: list[Question]
    minutes: int = 0


class ApartSet(Event, frozen=True):
    pairs: list[tuple[PlayerId, PlayerId]]


class DeckImported(Event, frozen=True):
    cards: list[DeckCard]
    title: str = ""


class Recalled(Event, frozen=True):
    """Cards from before this table was opened, the longest ago first."""

    played: list[str]


class BlanksGiven(Event, frozen=True):
    blanks: dict[PlayerId, int]
    reader: str = ""


class Written(Event, frozen=True):
    player: PlayerId
    slot: int
    card: DeckCard | None


class SentBack(Event, frozen=True):
    player: PlayerId
    slot: int


class Approved(Event, frozen=True):
    pass


class Ready(Event, frozen=True):
    player: PlayerId
    dropped: list[CardId] = []


class Dealt(Event, frozen=True):
    cards: list[DeckCard]
    hands: dict[PlayerId, list[CardId]]


class Swapped(Event, frozen=True):
    player: PlayerId
    slot: int
    card: DeckCard


class TeamsDrawn(Event, frozen=True):
    teams: dict[TeamId, list[PlayerId]]
    seats: list[PlayerId]
    neighbours: bool


class Moved(Event, frozen=True):
    """Into a team, which is new under neighbour scoring. A latecomer gets a `seat` too."""

    player: PlayerId
    team: TeamId
    seat: int | None = None


class TeamNamed(Event, frozen=True):
    team: TeamId
    name: str


class TypedSet(Event, frozen=True):
    team: TeamId
    typed: bool


class Begun(Event, frozen=True):
    computers_give: bool = True
    first_team: TeamId | None = None


class RoundStarted(AboutPlay, frozen=True):
    pile: list[CardId]


class Skipped(AboutPlay, frozen=True):
    next_team: TeamId
    to_back: PlayerId | None


class TurnStarted(AboutPlay, frozen=True):
    team: TeamId
    scorers: list[TeamId]
    giver: PlayerId
    guessers: list[PlayerId]
    limit_ms: int
    typed: bool
    next_team: TeamId
    carried: bool = False


class ClockStarted(AboutPlay, frozen=True):
    now: int


class Paused(AboutPlay, frozen=True):
    used_ms: int


class Buzzed(AboutPlay, frozen=True):
    now: int


class Hurried(AboutPlay, frozen=True):
    pass


class Tapped(AboutPlay, frozen=True):
    result: Result
    place: Place
    points: int
    at_ms: int


class Undone(AboutPlay, frozen=True):
    pass


class Said(AboutPlay, frozen=True):
    line: Line


class Drawn(AboutPlay, frozen=True):
    turn: int
    play: int
    drawing: Drawing


class TurnEnded(AboutPlay, frozen=True):
    pile: list[CardId]
    used_ms: int
    held: list[CardId] = []
    """From the card in hand on, those that an unreachable giver may still be playing."""
    counts_until_ms: int = 0


class TappedLate(AboutPlay, frozen=True):
    """Sets a play of a turn that has ended, or adds the next one."""

    turn: int
    play: int
    result: Result
    place: Place = "aside"
    points: int = 0
    at_ms: int = 0
    pile: list[CardId] | None = None
    """None leaves the pile as it is."""
    claimed: bool = False


class TurnVoided(AboutPlay, frozen=True):
    pile: list[CardId]


class Challenged(AboutPlay, frozen=True):
    play: int
    player: PlayerId


class Dismissed(AboutPlay, frozen=True):
    play: int


class Withdrawn(AboutPlay, frozen=True):
    play: int


class Amended(AboutPlay, frozen=True):
    play: int
    result: Result
    place: Place
    points: int
    pile: list[CardId]
    ruled: bool = False


class SoloSet(Event, frozen=True):
    solo: Solo


class TableOpened(AboutTables, frozen=True):
    table: TeamId
    rules: RuleSet


class AtTable(AboutTables, frozen=True):
    """What happened at one of a group's tables."""

    table: TeamId
    events: "list[AnyEvent]"


class Visited(AboutTables, frozen=True):
    table: TeamId | Literal["own", "all"]


class HoldSet(AboutTables, frozen=True):
    on: bool


class Ended(Event, frozen=True):
    pass


class Cleared(Event, frozen=True):
    """Back to the lobby for another game."""

    kept_teams: list[list[PlayerId]]


def kinds(family: type[Event] = Event) -> list[type[Event]]:
    """Every event that can be stored."""
    return [kind for member in family.__subclasses__() for kind in kinds(member)] or [family]


if TYPE_CHECKING:
    AnyEvent = Event
else:
    AnyEvent = reduce(or_, kinds())
