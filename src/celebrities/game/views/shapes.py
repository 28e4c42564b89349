"""The shape of what devices are told. Nothing is in a view unless `viewing` put it there."""

from msgspec import Struct

from celebrities.game.core.state import DeckCard, Line, Moment, Notice, Question, Result, Stage, Strength
from celebrities.game.play.rotation import Up
from celebrities.game.setup.layouts import Layout
from celebrities.rulesets import RuleSet


class CardView(Struct, gc=False):
    name: str
    category: str
    bio: str
    points: int


class PlayerView(Struct, omit_defaults=True, gc=False):
    id: int
    name: str
    online: bool = False
    host: bool = False
    judge: bool = False
    borrowing: bool = False
    computer: Strength | None = None
    extra_seconds: int = 0
    busy: bool = False
    """Still writing, or reading their hand."""
    left: bool = False


class TeamView(Struct):
    id: int
    members: list[int]
    scores: list[int]
    typed: bool
    face_up: list[str]
    """Won in this round's finished turns, where the rules show them."""


class Progress(Struct, gc=False):
    """All that a spoken tap changes for the table."""

    card: int
    won: int
    cards_left: int
    left_ms: int
    totals: list[int]
    landed: dict[int, str]
    """Names won in this turn, by their place in it. An update adds to those already sent."""


class TurnView(Struct):
    number: int
    stage: Stage
    team: int
    giver: int
    guessers: list[int]
    timekeeper: int | None
    typed: bool
    hurried: bool
    limit_ms: int
    lines: list[Line]
    progress: Progress


class PlayView(Struct):
    result: Result
    points: int
    name: str | None
    clues: list[str]
    open: bool
    challenger: int | None
    ruled: bool = False
    """The judge has decided, and nobody else can award, take back or challenge it."""


class ReviewView(Struct):
    turn: int
    round: int
    team: int
    giver: int
    guessers: list[int]
    plays: list[PlayView]


class Problem(Struct):
    code: str
    params: dict[str, str | int]


class LobbyView(Struct):
    cards: int
    minutes: int
    imported: int
    obstacle: Problem | None


class TableView(Struct):
    """The same for every device that has been let in."""

    moment: Moment
    game: int
    rules: RuleSet
    answers: list[Question]
    players: list[PlayerView]
    host_online: bool
    guests_seen: bool
    notice: Notice | None
    lobby: LobbyView | None
    layouts: list[Layout]
    teams: list[TeamView]
    seats: list[int]
    neighbours: bool
    round: int
    """From 0: the round being played, or the one that the next turn opens."""
    new_round: bool
    cards_left: int
    next_turn: int
    up: Up | None
    turn: TurnView | None
    review: ReviewView | None
    winners: list[int]


class DoorView(Struct):
    """For a device that has only the code: enough to join, or to ask for a seat back."""

    moment: Moment
    rules: str
    players: list[PlayerView]


class Giving(Struct, gc=False):
    cards: list[CardView]
    """The card in hand, then those held so that the giver never waits for the network."""
    previous: CardView | None
    passes_left: int | None
    may: list[str]


class WrittenView(Struct):
    name: str
    category: str
    hints: tuple[str, ...]
    known: bool


class Desk(Struct):
    player: int
    cards: list[WrittenView | None]


class Hand(Struct):
    player: int
    cards: list[CardView]
    drop_least: int
    drop_most: int
    swaps_left: int


class KnockView(Struct):
    id: int
    name: str
    player: int | None


class YouView(Struct, omit_defaults=True):
    seats: list[int]
    roles: list[str]
    may: list[str]
    asked: KnockView | None = None
    knocks: list[KnockView] = []
    desks: list[Desk] = []
    hands: list[Hand] = []
    giving: Giving | None = None
    unguessed: dict[int, str] = {}
    """In the review, the giver's own unguessed cards."""
    apart: list[tuple[int, int]] = []
    past_games: list[int] = []
    taught: list[DeckCard] = []
    """For a computer player: every name with a hint that the library lacks, in the deck or not."""
