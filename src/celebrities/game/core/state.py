"""Everything that is true of a table. Only `apply` changes it."""

from collections import deque
from typing import Literal

from msgspec import Struct, field

from celebrities.rulesets import Round, RuleSet

Phase = Literal["lobby", "writing", "hands", "teams", "play", "over"]
Stage = Literal["peek", "running", "paused", "buzzed", "ended"]
Moment = Literal[
    "lobby", "writing", "hands", "teams", "between", "peek", "running", "paused", "buzzed", "final", "over"
]
"""The phase, with play told apart. `final` is the last turn's review."""
Result = Literal["guessed", "passed", "missed", "fouled", "retired", "unfinished"]
Place = Literal["won", "bottom", "aside", "out"]
"""Where a played card lies: with the team, under the pile, aside for the turn, or out of the round."""
Strength = Literal["easy", "medium", "hard"]
Verdict = Literal["clue", "right", "nearly", "wrong"]
Question = Literal["call", "children"]
News = Literal["joined", "left", "moved_device", "new_host", "replaced", "replayed"]


class DeckCard(Struct, frozen=True, omit_defaults=True, gc=False):
    name: str
    category: str = ""
    bio: str = ""
    difficulty: int = 0
    author: int | None = None
    hints: tuple[str, ...] = ()
    """From the writer, so that computer players can know a name that the library lacks."""


class Player(Struct, gc=False):
    id: int
    name: str
    device: str
    borrowing: bool = False
    """The seat is on somebody else's device."""
    computer: Strength | None = None
    extra_seconds: int = 0
    left: bool = False


class Knock(Struct, frozen=True):
    """A device asking for a new seat (`name`), for a seat back (`player`), or only to watch."""

    id: int
    device: str
    name: str = ""
    player: int | None = None


class Notice(Struct, frozen=True):
    """The latest change that the whole table should hear about."""

    number: int
    kind: News
    name: str


class Team(Struct):
    """Under neighbour scoring every seat is a team of one, and a card scores for two of them."""

    id: int
    members: list[int]
    """The next giver first."""
    scores: list[int] = []
    typed: bool = False


class Play(Struct, gc=False):
    card: int
    result: Result
    place: Place
    points: int
    at_ms: int


class Line(Struct, frozen=True, gc=False):
    """A typed clue or guess. A guess with no text means "no idea"."""

    card: int
    player: int
    text: str
    verdict: Verdict


class Turn(Struct):
    number: int
    team: int
    scorers: list[int]
    giver: int
    guessers: list[int]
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
    challenges: dict[int, int] = {}
    """Who challenged each play."""
    hurried: bool = False
    carried: bool = False
    ruled: set[int] = set()
    """The plays that the judge has decided."""

    def elapsed_ms(self, now: int) -> int:
        running_ms = max(0, now - self.since) if self.stage == "running" else 0
        return min(self.limit_ms, self.used_ms + running_ms)

    @property
    def last_tap_ms(self) -> int:
        return self.plays[-1].at_ms if self.plays else 0

    def lines_about(self, card: int) -> list[Line]:
        return [line for line in self.lines if line.card == card]


class Game(Struct):
    """Cards are named by their place in `cards`, which never leaves the server."""

    phase: Phase = "lobby"
    waiting: set[int] = set()
    """Who is still writing, or reading their hand."""
    blanks: dict[int, int] = {}
    written: dict[int, dict[int, DeckCard]] = {}
    cards: list[DeckCard] = []
    hands: dict[int, list[int]] = {}
    swaps: dict[int, int] = {}
    deck: list[int] = []
    teams: list[Team] = []
    team_of: dict[int, int] = {}
    """Leavers stay here and in `seats`, for the record."""
    seats: list[int] = []
    neighbours: bool = False
    rounds: list[list[Turn]] = []
    pile: deque[int] = field(default_factory=deque)
    retired: set[int] = set()
    turn: Turn | None = None
    """The turn being played, or else the one under review."""
    next_team: int = 0
    host_chose_next: bool = False
    replay_ms: int = 0
    """The carried time of a turn that is to be played again."""

    def team(self, team_id: int) -> Team:
        return next(team for team in self.teams if team.id == team_id)

    def ever_in(self, team_id: int) -> list[int]:
        """In seating order, leavers included. A team that everybody was moved out of keeps its givers."""
        if seats := [seat for seat in self.seats if self.team_of[seat] == team_id]:
            return seats
        givers = {turn.giver for turns in self.rounds for turn in turns if turn.team == team_id}
        return [seat for seat in self.seats if seat in givers]

    @property
    def live_turn(self) -> Turn | None:
        return self.turn if self.turn and self.turn.stage != "ended" else None

    @property
    def totals(self) -> list[int]:
        return [sum(team.scores) for team in self.teams]

    @property
    def winners(self) -> list[int]:
        totals = self.totals
        best = max(totals, default=0)
        return [place for place, total in enumerate(totals) if total == best]


class PastGame(Struct):
    game: Game
    rules: RuleSet
    names: dict[int, str]
    devices: set[str]


class Table(Struct):
    rules: RuleSet
    host: str
    """A device, since the host need not play."""
    devices: set[str]
    players: dict[int, Player] = {}
    judge: int | None = None
    knocks: dict[int, Knock] = {}
    knock_count: int = 0
    host_key: str = ""
    """The hash of a one-time key that moves the host's seat and role to whoever shows it."""
    notice: Notice | None = None
    answers: list[Question] = []
    apart: list[tuple[int, int]] = []
    imported: list[DeckCard] = []
    times_dealt: dict[str, int] = {}
    kept_teams: list[list[int]] = []
    turn_count: int = 0
    game: Game = field(default_factory=Game)
    past: list[PastGame] = []

    @property
    def present(self) -> list[Player]:
        return [player for player in self.players.values() if not player.left]

    @property
    def has_computers(self) -> bool:
        return any(player.computer for player in self.present)

    def seats_of(self, device: str) -> list[Player]:
        return [player for player in self.players.values() if player.device == device and not player.left]

    @property
    def judge_device(self) -> str:
        return self.host if self.judge is None else self.players[self.judge].device

    @property
    def round(self) -> Round:
        """The rule of the round last begun."""
        return self.rules.rounds[len(self.game.rounds) - 1]

    @property
    def moment(self) -> Moment:
        game = self.game
        if game.phase != "play":
            return game.phase
        if game.turn and game.turn.stage != "ended":
            return game.turn.stage
        more_rounds = len(game.rounds) < len(self.rules.rounds) and len(game.retired) < len(game.deck)
        return "between" if game.pile or more_rounds else "final"
