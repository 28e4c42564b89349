"""What a device can ask for. On the wire, `type` is the class name in snake case; see docs/protocol.md."""

import re
from typing import Annotated, Any

from msgspec import Meta, Struct

from celebrities.game.core.state import Moment, Question, Strength

Number = Annotated[int, Meta(ge=0, le=2**31)]
SHORTEST_KEY = 22
Key = Annotated[str, Meta(min_length=SHORTEST_KEY, max_length=128)]


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Command(Struct, frozen=True, tag=_snake_case, forbid_unknown_fields=True, omit_defaults=True):
    pass


def type_of(kind: type[Command]) -> str:
    """Its name on the wire."""
    return str(kind.__struct_config__.tag)


# Coming and going


class Join(Command, frozen=True):
    name: str


class Watch(Command, frozen=True):
    pass


class Claim(Command, frozen=True):
    player: Number


class Admit(Command, frozen=True):
    knock: Number
    replacing: Number | None = None


class TurnAway(Command, frozen=True):
    knock: Number


class AddPlayer(Command, frozen=True):
    name: str
    replacing: Number | None = None


class AddComputer(Command, frozen=True):
    strength: Strength = "medium"
    replacing: Number | None = None


class Remove(Command, frozen=True):
    player: Number


class Rename(Command, frozen=True):
    player: Number
    name: str


class Lend(Command, frozen=True):
    player: Number
    lender: Number | None = None


class GiveTime(Command, frozen=True):
    player: Number
    seconds: Annotated[int, Meta(ge=0, le=120)]


class MakeHost(Command, frozen=True):
    player: Number


class MakeJudge(Command, frozen=True):
    player: Number | None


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


class FitTime(Command, frozen=True):
    minutes: Annotated[int, Meta(ge=5, le=600)]


class KeepApart(Command, frozen=True):
    pairs: Annotated[list[tuple[Number, Number]], Meta(max_length=64)]


class OwnCard(Struct, frozen=True, omit_defaults=True):
    name: str
    category: str = ""
    bio: str = ""
    difficulty: Annotated[int, Meta(ge=0, le=4)] = 0


class UseDeck(Command, frozen=True):
    cards: list[OwnCard]


class Start(Command, frozen=True):
    pass


class GoOn(Command, frozen=True):
    moment: Moment
    """So that a second tap cannot skip the next step too."""


class EndGame(Command, frozen=True):
    pass


class PlayAgain(Command, frozen=True):
    new_teams: bool = False


# Making the deck


class Write(Command, frozen=True):
    player: Number
    slot: Number
    name: str
    category: str = ""
    hints: Annotated[list[str], Meta(max_length=3)] = []


class DoneWriting(Command, frozen=True):
    player: Number


class Swap(Command, frozen=True):
    player: Number
    slot: Number


class Keep(Command, frozen=True):
    player: Number
    drop: list[Number] = []


# Teams


class DrawTeams(Command, frozen=True):
    pass


class SitInOrder(Command, frozen=True):
    players: list[Number]


class ChangeTeam(Command, frozen=True, tag="move"):
    player: Number
    team: Number


class SetTyped(Command, frozen=True):
    team: Number
    typed: bool


class Begin(Command, frozen=True):
    pass


# A turn


class AboutTurn(Command, frozen=True):
    turn: Number


class StartTurn(AboutTurn, frozen=True):
    pass


class Skip(AboutTurn, frozen=True):
    player: Number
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
    player: Number
    text: str


class Accept(AboutCard, frozen=True):
    pass


class Award(AboutCard, frozen=True):
    pass


class TakeBack(AboutCard, frozen=True):
    pass


class Challenge(AboutCard, frozen=True):
    pass


class Rule(AboutCard, frozen=True):
    foul: bool
