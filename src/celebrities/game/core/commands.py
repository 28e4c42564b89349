"""What a device can ask for. On the wire, `type` is the class name in snake case; see docs/protocol.md."""

import re
from datetime import date
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from celebrities.cards import MAX_NAME_LENGTH
from celebrities.game.core.ids import PlayerId, TeamId
from celebrities.game.core.state import CANVAS, Moment, Question, Strength
from celebrities.rulesets.ruleset import Pack

_SMALL = Meta(ge=0, le=2**31)
Number = Annotated[int, _SMALL]
Seat = Annotated[PlayerId, _SMALL]
FACES = 10_000
"""A face is a number, which the client turns into a drawing. Those from here up are computer players'."""
SOLO_LEVELS = 5
MAX_POINTS = 2000
Coordinates = Annotated[list[Annotated[int, Meta(ge=-1, le=CANVAS)]], Meta(max_length=2 * MAX_POINTS)]
SHORTEST_KEY = 22
Key = Annotated[str, Meta(min_length=SHORTEST_KEY, max_length=128)]


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Command(
    Struct, frozen=True, tag=_snake_case, forbid_unknown_fields=True, omit_defaults=True, kw_only=True
):
    """Any command may say what its sender was looking at, and when, so that it cannot act on a later game."""

    scene: Annotated[str, Meta(max_length=40)] | None = None
    made: Annotated[int, Meta(ge=0, le=2**53)] | None = None


def type_of(kind: type[Command]) -> str:
    """Its name on the wire."""
    return str(kind.__struct_config__.tag)


# Coming and going


class Join(Command, frozen=True):
    name: str


class Watch(Command, frozen=True):
    pass


class Claim(Command, frozen=True):
    player: Seat


class Admit(Command, frozen=True):
    knock: Number
    replacing: Seat | None = None


class TurnAway(Command, frozen=True):
    knock: Number | None = None
    """None for every knock that the sender may answer."""


class ShowOut(Command, frozen=True):
    watcher: Number


class AddPlayer(Command, frozen=True):
    name: str
    replacing: Seat | None = None


class AddComputer(Command, frozen=True):
    strength: Strength = "medium"
    replacing: Seat | None = None


class Remove(Command, frozen=True):
    player: Seat


class Rename(Command, frozen=True):
    player: Seat
    name: str


class ChooseFace(Command, frozen=True):
    player: Seat
    face: Annotated[int, Meta(ge=0, lt=FACES)]


class Lend(Command, frozen=True):
    player: Seat
    lender: Seat | None = None


class GiveTime(Command, frozen=True):
    player: Seat
    seconds: Annotated[int, Meta(ge=0, le=120)]


class MakeHost(Command, frozen=True):
    player: Seat


class MakeJudge(Command, frozen=True):
    player: Seat | None


class TakeOver(Command, frozen=True):
    pass


class OfferHost(Command, frozen=True):
    key: Key


class BecomeHost(Command, frozen=True):
    key: Key


# The lobby


class SetRules(Command, frozen=True):
    preset: str | None = None
    toml: str | None = None
    changes: dict[str, Any] = {}


class Answer(Command, frozen=True):
    question: Question
    yes: bool
    age: Annotated[int, Meta(ge=0, le=18)] | None = None
    """Of the youngest child."""


class FitTime(Command, frozen=True):
    minutes: Annotated[int, Meta(ge=5, le=600)]


class KeepApart(Command, frozen=True):
    pairs: Annotated[list[tuple[Seat, Seat]], Meta(max_length=64)]


class OwnCard(Struct, frozen=True, omit_defaults=True):
    name: str
    category: str = ""
    bio: str = ""
    difficulty: Annotated[int, Meta(ge=0, le=4)] = 0


class UseDeck(Command, frozen=True):
    cards: list[OwnCard]
    title: str = ""


Played = Annotated[list[Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]], Meta(max_length=4000)]
"""The cards that a device has seen in earlier games, the longest ago first."""


class Start(Command, frozen=True):
    played: Played = []


class GoOn(Command, frozen=True):
    moment: Moment
    """So that a second tap cannot skip the next step too."""
    turn: Number | None = None


class EndGame(Command, frozen=True):
    pass


class PlayAgain(Command, frozen=True):
    new_teams: bool = False


class PlaySolo(Command, frozen=True):
    level: Annotated[int, Meta(ge=1, le=SOLO_LEVELS)] = 1
    pack: Pack = "names"
    day: date | None = None
    """Plays that date's deck, whatever the level and pack."""
    played: Played = []


# A group at several tables


class Visit(Command, frozen=True):
    table: Annotated[TeamId, _SMALL] | Literal["own", "all"]


class Hold(Command, frozen=True):
    on: bool


# Making the deck


class Write(Command, frozen=True):
    player: Seat
    slot: Number
    name: str
    category: str = ""
    hints: Annotated[list[str], Meta(max_length=3)] = []


class DoneWriting(Command, frozen=True):
    player: Seat


class SendBack(Command, frozen=True):
    name: str


class Correct(Command, frozen=True):
    name: str
    to: str


class Swap(Command, frozen=True):
    player: Seat
    slot: Number


class Keep(Command, frozen=True):
    player: Seat
    drop: list[Number] = []


# Teams


class DrawTeams(Command, frozen=True):
    pass


class SitInOrder(Command, frozen=True):
    players: list[Seat]


class ChangeTeam(Command, frozen=True, tag="move"):
    player: Seat
    team: Annotated[TeamId, _SMALL]


class NameTeam(Command, frozen=True):
    team: Annotated[TeamId, _SMALL]
    name: str


class SetTyped(Command, frozen=True):
    team: Annotated[TeamId, _SMALL]
    typed: bool


class Begin(Command, frozen=True):
    pass


# A turn


class AboutTurn(Command, frozen=True):
    turn: Number


class StartTurn(AboutTurn, frozen=True):
    pass


class Skip(AboutTurn, frozen=True):
    player: Seat
    whole_team: bool = False


class StartClock(AboutTurn, frozen=True):
    pass


class Pause(AboutTurn, frozen=True):
    at: Number | None = None


class Hurry(AboutTurn, frozen=True):
    pass


class Replay(AboutTurn, frozen=True):
    pass


class Finish(AboutTurn, frozen=True):
    pass


class AboutCard(AboutTurn, frozen=True):
    card: Number
    """The card's place in the turn, from 0. It says nothing about which name it is."""


class Tap(AboutCard, frozen=True):
    at: Number | None = None
    """Milliseconds of the turn used, by the giver's own clock."""


class Got(Tap, frozen=True):
    pass


class Pass(Tap, frozen=True):
    pass


class Miss(Tap, frozen=True):
    pass


class Foul(Tap, frozen=True):
    pass


class Undo(AboutCard, frozen=True):
    pass


class LastCard(AboutCard, frozen=True):
    got: bool


class Retire(AboutCard, frozen=True):
    pass


class Clue(AboutCard, frozen=True):
    text: str


class Guess(AboutCard, frozen=True):
    player: Seat
    text: str


class KeepDrawing(AboutCard, frozen=True):
    drawing: Coordinates


class Accept(AboutCard, frozen=True):
    pass


class Award(AboutCard, frozen=True):
    pass


class TakeBack(AboutCard, frozen=True):
    pass


class Challenge(AboutCard, frozen=True):
    pass


class Withdraw(AboutCard, frozen=True):
    pass


class Rule(AboutCard, frozen=True):
    foul: bool
