"""A rule set is data. Every key is described in docs/house-rules.md."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from celebrities.messages import LANGUAGES
from celebrities.rulesets.faults import RulesError

MAX_CARDS = 1000
MAX_HAND = 20
MAX_PLAYERS = 64
MAX_PLAYERS_AT_TABLES = 200

_PRINTABLE = r"^[^\x00-\x1f\x7f-\x9f\ud800-\udfff]*\Z"
Preset = Literal["celebrities", "times-up", "fishbowl", "draft"]
"""The files in `presets/`, in the order in which they are offered. The first is the default."""
Seconds = Annotated[int, Meta(ge=1, le=3600)]
RoundKind = Literal["describe", "one-word", "mime", "statue", "draw", "custom"]
Medium = Literal["words", "one-word", "gestures", "drawing"]
"""How a round's clues are given. Where a team types, emoji stand in for anything but words."""
MEDIUM_OF: dict[RoundKind, Medium] = {
    "describe": "words",
    "one-word": "one-word",
    "mime": "gestures",
    "statue": "gestures",
    "draw": "drawing",
    "custom": "words",
}
Pack = Literal["names", "words", "titles", "pictures"]
Category = Literal[
    "Artist", "Contemporary", "Entertainer", "Fictional", "Historical", "Musician", "Sports", "Writer"
]
Era = Literal["ancient", "medieval", "1500-1799", "1800s", "1900-1959", "1960-1999", "2000s"]


class _Rules(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """Stored games spell out every key, so that a later change of default cannot rewrite them."""


class Round(_Rules, frozen=True):
    kind: RoundKind
    wording: Annotated[str, Meta(max_length=200, pattern=_PRINTABLE)] = ""
    """The table's own words for the rule, shown in place of the standard ones."""
    passes: Annotated[int, Meta(ge=0, le=99)] | Literal["any"] = "any"
    guesses: Literal["one", "any"] = "any"
    passed_card: Literal["bottom", "turn", "round"] = "turn"
    """It may come round again, is barred for the turn, or leaves the round unscored."""
    missed_card: Literal["bottom", "turn"] = "turn"
    category_clue: bool = False

    def __post_init__(self) -> None:
        if self.kind == "custom" and not self.wording.strip():
            raise RulesError("rules_no_wording")

    @property
    def medium(self) -> Medium:
        return MEDIUM_OF[self.kind]

    @property
    def wordless(self) -> bool:
        """A typed clue must be all emoji."""
        return self.medium not in ("words", "one-word")

    @property
    def takes_turns(self) -> bool:
        """Each clue waits for a guess before another is given."""
        return self.kind in ("one-word", "statue")


class DeckRules(_Rules, frozen=True):
    sources: Annotated[
        tuple[Literal["written", "library", "imported"], ...], Meta(min_length=1, max_length=3)
    ]
    cards: Annotated[int, Meta(ge=1, le=MAX_CARDS)] = 40
    cards_per_player: Annotated[int, Meta(ge=0, le=50)] = 0
    """Added to `cards` for each player."""
    hand: Literal["discard", "swap", "draft", "none"] = "none"
    hand_limit: Annotated[int, Meta(ge=1, le=MAX_HAND)] = 2
    """How many cards a player may discard or swap."""
    draft_deal: Annotated[int, Meta(ge=1, le=MAX_HAND)] = 8
    draft_keep: Annotated[int, Meta(ge=1, le=MAX_HAND)] = 5
    language: Literal[LANGUAGES] = "en"  # type: ignore[valid-type]  # The codes are the folders' names.
    """Of the cards, and so of the referee and the computer players."""
    pack: Pack | Annotated[tuple[Pack, ...], Meta(min_length=1, max_length=4)] = "names"
    theme: Annotated[str, Meta(max_length=60, pattern=_PRINTABLE)] = ""
    """What the players are to write, in place of a famous name."""
    approval: bool = False
    """A host with no seat reads the written cards before they are dealt."""
    boxes: Annotated[tuple[Literal[1, 2, 3, 4], ...], Meta(max_length=4)] = ()
    """Of names. With none, the deal goes on through all of them, the easiest first."""
    side: Literal["blue", "yellow", "both"] = "both"
    family: bool = False
    max_difficulty: Annotated[int, Meta(ge=1, le=4)] = 4
    categories: Annotated[tuple[Category, ...], Meta(max_length=8)] = ()
    eras: Annotated[tuple[Era, ...], Meta(max_length=7)] = ()

    def __post_init__(self) -> None:
        if self.draft_keep > self.draft_deal:
            raise RulesError("rules_more_than", key="draft_keep", other="draft_deal")

    @property
    def packs(self) -> tuple[Pack, ...]:
        return (self.pack,) if isinstance(self.pack, str) else tuple(dict.fromkeys(self.pack))


class TeamRules(_Rules, frozen=True):
    split: Literal["pairs", "by-table-size", "count", "size", "neighbours"] = "pairs"
    count: Annotated[int, Meta(ge=1, le=MAX_PLAYERS // 2)] = 2
    size: Annotated[int, Meta(ge=2, le=MAX_PLAYERS)] = 2
    min_players: Annotated[int, Meta(ge=2, le=MAX_PLAYERS)] = 4
    """The book's own range, which holds for the `pairs` and `by-table-size` splits."""
    max_players: Annotated[int, Meta(ge=2, le=MAX_PLAYERS)] = MAX_PLAYERS
    seating: Literal["circle", "list"] = "circle"
    players_choose: bool = True
    tables: bool = False
    """Split into tables of 4 to 6, each of which plays a game of its own."""

    def __post_init__(self) -> None:
        if self.min_players > self.max_players:
            raise RulesError("rules_more_than", key="min_players", other="max_players")


class RuleSet(_Rules, frozen=True):
    name: Annotated[str, Meta(min_length=1, max_length=40, pattern=_PRINTABLE)]
    deck: DeckRules
    rounds: Annotated[tuple[Round, ...], Meta(min_length=1, max_length=10)]
    teams: TeamRules = TeamRules()
    seconds: Seconds = 30
    typed_seconds: Seconds = 90
    typed: bool = False
    """Every team types its clues and guesses."""
    card_before_clock: bool = False
    timekeeper: bool = False
    at_buzzer: Literal["bottom", "shuffle"] = "bottom"
    won_cards: Literal["aside", "face-up"] = "aside"
    answer: Literal["full", "common"] = "common"
    forbidden: Annotated[
        tuple[Literal["name", "nickname", "translation", "rhyme", "spelling"], ...], Meta(max_length=5)
    ] = ("name", "rhyme", "spelling")
    initials_allowed: bool = False
    carry_time: bool = False
    opener: Literal["next", "lowest", "alternate"] = "next"
    foul_ends_turn: bool = False
    foul_costs_point: bool = False
    points: Literal["one", "difficulty"] = "one"
    base: Preset = "celebrities"
    """The preset that these rules were made from, which is what the lobby puts settings back to."""
