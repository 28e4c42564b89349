"""The shape of what devices are told. Nothing is in a view unless `viewing` put it there."""

from msgspec import Struct

from celebrities.game.core.ids import PlayerId, TeamId
from celebrities.game.core.state import (
    DeckCard,
    Line,
    Moment,
    Notice,
    Question,
    Result,
    Solo,
    Stage,
    Strength,
)
from celebrities.game.play.rotation import Up
from celebrities.game.setup.layouts import Layout
from celebrities.rulesets import RuleSet
from celebrities.rulesets.wording import Wording


class CardView(Struct, omit_defaults=True, gc=False):
    name: str
    category: str
    bio: str
    points: int
    picture: str = ""


class PlayerView(Struct, omit_defaults=True, gc=False):
    id: PlayerId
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
    face: int = 0


class TeamView(Struct):
    id: TeamId
    members: list[PlayerId]
    scores: list[int]
    typed: bool
    name: str
    """Empty until the team gives itself one."""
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
    team: TeamId
    giver: PlayerId
    guessers: list[PlayerId]
    timekeeper: PlayerId | None
    typed: bool
    hurried: bool
    drawn: bool
    limit_ms: int
    lines: list[Line]
    progress: Progress


class PlayView(Struct):
    result: Result
    points: int
    name: str | None
    clues: list[str]
    open: bool
    challenger: PlayerId | None
    ruled: bool = False
    """The judge has decided, and nobody else can award, take back or challenge it."""


class ReviewView(Struct):
    turn: int
    round: int
    team: TeamId
    giver: PlayerId
    guessers: list[PlayerId]
    plays: list[PlayView]


class Problem(Struct):
    code: str
    params: dict[str, str | int]


class LobbyView(Struct):
    cards: int
    minutes: int
    imported: int
    list: str
    """The title of the host's list."""
    obstacle: Problem | None
    chosen_minutes: int
    house_rules: bool
    """The host has changed something that choosing a preset would undo."""
    unclued: int
    """Cards of the host's list that the computer players know nothing about."""
    computers_give: bool
    turns: int
    """Expected. With fewer turns than players, somebody never gives."""
    tables: int
    """How many there would be, if the group is large enough to be worth splitting or has chosen to."""


class Standing(Struct):
    """One of a group's tables, as everybody may see it. It names no card."""

    table: TeamId
    moment: Moment
    round: int
    cards_left: int
    won: int
    pace: float
    """Cards won in a minute of clock."""
    waiting_for: PlayerId | None


class GroupView(Struct):
    table: TeamId | None
    """The one that this view is of. None for the view of the whole group."""
    on_hold: bool
    standings: list[Standing]
    """Empty for a table that is still playing."""


class TableView(Struct):
    """The same for every device that has been let in."""

    moment: Moment
    scene: str
    now: int
    """The server's clock, in milliseconds from no particular time."""
    game: int
    rules: RuleSet
    wording: Wording
    answers: list[Question]
    players: list[PlayerView]
    host_online: bool
    guests_seen: bool
    notice: Notice | None
    lobby: LobbyView | None
    layouts: list[Layout]
    teams: list[TeamView]
    seats: list[PlayerId]
    neighbours: bool
    round: int
    """From 0: the round being played, or the one that the next turn opens."""
    new_round: bool
    cards_left: int
    next_turn: int
    up: Up | None
    turn: TurnView | None
    review: ReviewView | None
    winners: list[TeamId]
    host_reads: bool
    solo: Solo | None
    group: GroupView | None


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
    player: PlayerId
    cards: list[WrittenView | None]
    sent_back: list[str]


class Hand(Struct):
    player: PlayerId
    cards: list[CardView]
    drop_least: int
    drop_most: int
    swaps_left: int


class KnockView(Struct):
    id: int
    name: str
    player: PlayerId | None
    seat_name: str


class ClaimView(Struct):
    turn: int
    card: int
    giver: PlayerId
    name: str
    open: bool
    """It is still in the pile, so it can be awarded."""


class WatcherView(Struct):
    id: int
    online: bool


class YouView(Struct, omit_defaults=True):
    seats: list[PlayerId]
    roles: list[str]
    may: list[str]
    asked: KnockView | None = None
    knocks: list[KnockView] = []
    lent: list[PlayerId] = []
    watchers: list[WatcherView] = []
    claims: list[ClaimView] = []
    desks: list[Desk] = []
    to_read: list[str] = []
    hands: list[Hand] = []
    giving: Giving | None = None
    unguessed: dict[int, str] = {}
    """In the review, the giver's own unguessed cards."""
    apart: list[tuple[PlayerId, PlayerId]] = []
    past_games: list[int] = []
    taught: list[DeckCard] = []
    """For a computer player: every name with a hint that the library lacks, in the deck or not."""
