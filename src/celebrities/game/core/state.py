"""Everything that is true of a table. Only `apply` changes it."""

from collections import deque
from typing import Literal

from msgspec import Struct, field

from celebrities.game.core.ids import CardId, PlayerId, TeamId
from celebrities.rulesets import Round, RuleSet

Phase = Literal["lobby", "writing", "hands", "teams", "play", "tables", "over"]
Stage = Literal["peek", "running", "paused", "buzzed", "ended"]
Moment = Literal[
    "lobby",
    "writing",
    "hands",
    "teams",
    "between",
    "peek",
    "running",
    "paused",
    "buzzed",
    "final",
    "tables",
    "over",
]
"""The phase, with play told apart. `final` is the last turn's review. At `tables` a group has split."""
Result = Literal["guessed", "passed", "missed", "fouled", "retired", "unfinished"]
Place = Literal["won", "bottom", "aside", "out"]
"""Where a played card lies: with the team, under the pile, aside for the turn, or out of the round."""
Drawing = list[int]
"""Pairs of x and y from 0 to `CANVAS`, with a pair of -1 before each stroke."""
CANVAS = 500
Strength = Literal["easy", "medium", "hard"]
Verdict = Literal["clue", "right", "nearly", "wrong"]
Question = Literal["call", "children"]
News = Literal[
    "joined",
    "left",
    "moved_device",
    "new_host",
    "replaced",
    "replayed",
    "ruled_fair",
    "ruled_foul",
    "awarded",
    "taken_back",
    "retired",
    "beaten",
    "withdrawn",
    "caught_up",
]


class DeckCard(Struct, frozen=True, omit_defaults=True, gc=False):
    name: str
    category: str = ""
    bio: str = ""
    difficulty: int = 0
    author: PlayerId | None = None
    hints: tuple[str, ...] = ()
    """From the writer, so that computer players can know a name that the library lacks."""
    picture: str = ""


class Loan(Struct, frozen=True, gc=False):
    """Where a lent seat came from, and whether it was only borrowing that device too."""

    device: str
    borrowing: bool


class Player(Struct, gc=False):
    id: PlayerId
    name: str
    device: str
    borrowing: bool = False
    """The seat is on somebody else's device."""
    computer: Strength | None = None
    extra_seconds: int = 0
    left: bool = False
    loan: Loan | None = None
    face: int = 0


class Knock(Struct, frozen=True):
    """A device asking for a new seat (`name`), for a seat back (`player`), or only to watch."""

    id: int
    device: str
    name: str = ""
    player: PlayerId | None = None


class Notice(Struct, frozen=True):
    """The latest change that the whole table should hear about."""

    number: int
    kind: News
    name: str


class Team(Struct):
    """Under neighbour scoring every seat is a team of one, and a card scores for two of them."""

    id: TeamId
    members: list[PlayerId]
    """The next giver first."""
    scores: list[int] = []
    typed: bool = False


class Play(Struct, gc=False):
    card: CardId
    result: Result
    place: Place
    points: int
    at_ms: int


class Line(Struct, frozen=True, gc=False):
    """A typed clue or guess. A guess with no text means "no idea"."""

    card: int
    player: PlayerId
    text: str
    verdict: Verdict


class Turn(Struct):
    number: int
    team: TeamId
    scorers: list[TeamId]
    giver: PlayerId
    guessers: list[PlayerId]
    limit_ms: int
    typed: bool
    stage: Stage = "peek"
    used_ms: int = 0
    since: int = 0
    """When the clock last started, or when the buzzer went."""
    plays: list[Play] = []
    won: int = 0
    passes: int = 0
    aside: int = 0
    undoable: bool = False
    lines: list[Line] = []
    challenges: dict[int, PlayerId] = {}
    """Who challenged each play."""
    hurried: bool = False
    carried: bool = False
    ruled: set[int] = set()
    """The plays that the judge has decided."""
    held: dict[int, CardId] = {}
    """By place, the cards that were on the giver's device when the turn was ended without it."""
    counts_until_ms: int = 0
    """A tap on one of those counts by itself if it was made by then."""
    claims: set[int] = set()
    """The plays that the giver won too late to count by themselves, and that the judge may award."""
    drawings: dict[int, Drawing] = {}
    """Those that won their card, by place."""

    def elapsed_ms(self, now: int) -> int:
        running_ms = max(0, now - self.since) if self.stage == "running" else 0
        return min(self.limit_ms, self.used_ms + running_ms)

    @property
    def last_tap_ms(self) -> int:
        return self.plays[-1].at_ms if self.plays else 0

    def lines_about(self, card: int) -> list[Line]:
        return [line for line in self.lines if line.card == card]


class Game(Struct):
    phase: Phase = "lobby"
    waiting: set[PlayerId] = set()
    """Who is still writing, or reading their hand."""
    blanks: dict[PlayerId, int] = {}
    written: dict[PlayerId, dict[int, DeckCard]] = {}
    reader: str = ""
    """The device of the host who approves the written cards."""
    approved: bool = False
    sent_back: dict[PlayerId, list[str]] = {}
    cards: list[DeckCard] = []
    hands: dict[PlayerId, list[CardId]] = {}
    swaps: dict[PlayerId, int] = {}
    deck: list[CardId] = []
    teams: list[Team] = []
    team_of: dict[PlayerId, TeamId] = {}
    """Leavers stay here and in `seats`, for the record."""
    seats: list[PlayerId] = []
    neighbours: bool = False
    rounds: list[list[Turn]] = []
    pile: deque[CardId] = field(default_factory=deque)
    retired: set[CardId] = set()
    turn: Turn | None = None
    """The turn being played, or else the one under review."""
    next_team: TeamId = TeamId(0)
    host_chose_next: bool = False
    computers_give: bool = True
    """False when they know too little of the deck to give clues, and so only guess."""
    replay_ms: int = 0
    """The carried time of a turn that is to be played again."""

    def team(self, team_id: TeamId) -> Team:
        return next(team for team in self.teams if team.id == team_id)

    def ever_in(self, team_id: TeamId) -> list[PlayerId]:
        """In seating order, leavers included. A team that everybody was moved out of keeps its givers."""
        if seats := [seat for seat in self.seats if self.team_of[seat] == team_id]:
            return seats
        givers = {turn.giver for turns in self.rounds for turn in turns if turn.team == team_id}
        return [seat for seat in self.seats if seat in givers]

    def leave_team(self, player: PlayerId) -> None:
        if player in self.team_of and player in (members := self.team(self.team_of[player]).members):
            members.remove(player)

    def turn_in_round(self, number: int) -> Turn | None:
        turns = self.rounds[-1] if self.rounds else []
        return next((turn for turn in reversed(turns) if turn.number == number), None)

    @property
    def live_turn(self) -> Turn | None:
        return self.turn if self.turn and self.turn.stage != "ended" else None

    @property
    def totals(self) -> list[int]:
        return [sum(team.scores) for team in self.teams]

    @property
    def winners(self) -> list[int]:
        """Places in `teams`. Nobody wins a game in which no turn was played."""
        totals = self.totals if any(self.rounds) else []
        best = max(totals, default=0)
        return [place for place, total in enumerate(totals) if total == best]


class Solo(Struct, frozen=True):
    """One person and a computer partner, playing for a score."""

    level: int
    day: str = ""
    """The date, if this is the daily deck."""


class PastGame(Struct):
    game: Game
    rules: RuleSet
    names: dict[PlayerId, str]
    devices: set[str]
    faces: dict[PlayerId, int] = {}
    team_names: dict[TeamId, str] = {}
    solo: Solo | None = None
    tables: "dict[TeamId, PastGame]" = {}


class Table(Struct):
    rules: RuleSet
    host: str
    """A device, since the host need not play."""
    owner: str
    """The device that may delete the games. Taking over as host does not move it."""
    devices: dict[str, int]
    """Those that have been let in, each with a number by which the host can name it."""
    devices_seen: int = 1
    barred: dict[str, str] = {}
    """The devices that the host has put out, each with the name that it played under. They must knock."""
    players: dict[PlayerId, Player] = {}
    judge: PlayerId | None = None
    knocks: dict[int, Knock] = {}
    knock_count: int = 0
    host_key: str = ""
    """The hash of a one-time key that moves the host's seat and role to whoever shows it."""
    key_is_owners: bool = True
    notice: Notice | None = None
    minutes: int = 0
    """The length that the host chose, which the deck goes on being fitted to."""
    answers: list[Question] = []
    apart: list[tuple[PlayerId, PlayerId]] = []
    imported: list[DeckCard] = []
    list_title: str = ""
    played: dict[str, None] = {}
    """The names of the cards that these people have had, the longest ago first."""
    kept_teams: list[list[PlayerId]] = []
    turn_count: int = 0
    deal: int = 1
    """Counts the lobbies, so unlike the number of games it also counts those that were abandoned."""
    game: Game = field(default_factory=Game)
    past: list[PastGame] = []
    team_names: dict[TeamId, str] = {}
    have_given: set[PlayerId] = set()
    solo: Solo | None = None
    tables: "dict[TeamId, Table]" = {}
    """When a group has split, each of its teams is a table with a game of its own."""
    number: TeamId | None = None
    """Which of a group's tables this is."""
    host_sees: TeamId | Literal["own", "all"] = "own"
    on_hold: bool = False

    @property
    def present(self) -> list[Player]:
        return [player for player in self.players.values() if not player.left]

    @property
    def has_computers(self) -> bool:
        return any(player.computer for player in self.present)

    def seats_of(self, device: str) -> list[Player]:
        return [player for player in self.players.values() if player.device == device and not player.left]

    def tell(self, kind: News, name: str = "") -> None:
        self.notice = Notice(self.notice.number + 1 if self.notice else 1, kind, name)

    def lent_by(self, device: str) -> list[Player]:
        """The seats that a device gets back for the asking: its player's own, and those that came with it."""
        loans = [
            (player, player.loan) for player in self.present if player.loan and player.loan.device == device
        ]
        return [] if all(loan.borrowing for _, loan in loans) else [player for player, _ in loans]

    @property
    def watchers(self) -> list[str]:
        seated = {self.host, *(player.device for player in self.present)}
        return [device for device in self.devices if device not in seated]

    def seen_by(self, device: str) -> "Table":
        """The table that a device is at: one of the group's, or else this one."""
        if self.game.phase != "tables":
            return self
        number = self.whereabouts(self.seats_of(device)).get(device)
        return self if number is None else self.tables[number]

    def whereabouts(self, players: list[Player]) -> dict[str, TeamId]:
        """In a group that has split, the table that the host and these players are at, by device."""
        where = {player.device: self.game.team_of[player.id] for player in players}
        if self.host_sees == "all":
            where.pop(self.host, None)
        elif self.host_sees != "own":
            where[self.host] = self.host_sees
        return {device: number for device, number in where.items() if number in self.tables}

    @property
    def in_play(self) -> "list[Table]":
        """Every table at which a turn could be running."""
        return list(self.tables.values()) if self.game.phase == "tables" else [self]

    @property
    def host_reads(self) -> bool:
        """Whether the host is approving the written cards. One who plays never does."""
        plays = any(not seat.borrowing for seat in self.seats_of(self.host))
        return self.game.phase == "writing" and self.game.reader == self.host and not plays

    def may_read(self, number: int, device: str) -> bool:
        """Whether a device may open the past game with that number, counted from 1."""
        if not 1 <= number <= len(self.past):
            return False
        # Nobody gets in with the code alone while an ending shows. In a later lobby anybody can.
        on_show = number == len(self.past) and self.game.phase == "over" and device in self.devices
        return on_show or device in self.past[number - 1].devices

    @property
    def scene(self) -> str:
        """Changes when a phase or a turn begins or ends, and never comes back."""
        where = self.game.phase if self.number is None else f"{self.game.phase}{self.number}"
        return f"{self.deal}-{where}-{self.turn_count}{'+' if self.game.live_turn else ''}"

    @property
    def judge_device(self) -> str:
        return self.host if self.judge is None else self.players[self.judge].device

    @property
    def round(self) -> Round:
        """The rule of the round last begun."""
        return self.rules.rounds[len(self.game.rounds) - 1]

    @property
    def awaits_round(self) -> bool:
        return self.moment == "between" and not self.game.pile

    @property
    def round_number(self) -> int:
        """From 0: the round being played, or the one that the next turn opens."""
        return max(0, len(self.game.rounds) - (not self.awaits_round))

    @property
    def cards_left(self) -> int:
        game = self.game
        if self.awaits_round or game.phase != "play":
            return len(game.deck) - len(game.retired)
        return len(game.pile) + (game.live_turn.aside if game.live_turn else 0)

    @property
    def moment(self) -> Moment:
        game = self.game
        if game.phase != "play":
            return game.phase
        if game.turn and game.turn.stage != "ended":
            return game.turn.stage
        more_rounds = len(game.rounds) < len(self.rules.rounds) and len(game.retired) < len(game.deck)
        return "between" if game.pile or more_rounds else "final"
