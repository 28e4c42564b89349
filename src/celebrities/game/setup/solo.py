"""A short game for one person and a computer partner: levels, and a deck of the day."""

from datetime import date
from hashlib import sha256

from celebrities.cards import Card, library
from celebrities.game.core import commands as c
from celebrities.game.core import events as e
from celebrities.game.core.context import Context
from celebrities.game.core.state import Solo, Table
from celebrities.game.setup import stock
from celebrities.game.setup.teams import seated
from celebrities.rulesets import RuleSet, amend, preset

CARDS = 6
_DIFFICULTIES = {1: (1,), 2: (1, 2), 3: (2,), 4: (2, 3), 5: (3, 4)}
_DAILY_LEVEL = 2
_RULES = {
    "card_before_clock": False,
    # Short enough that one giver seldom clears the deck while the other sits the round out.
    "typed_seconds": 45,
    "answer": "common",
    "opener": "alternate",
    "teams": {"split": "count", "count": 1, "seating": "list"},
    "rounds": [
        {"kind": "describe", "category_clue": True},
        {"kind": "one-word", "guesses": "one", "missed_card": "bottom"},
        {"kind": "mime", "guesses": "one", "missed_card": "bottom"},
    ],
}


def play_now(name: str, game: c.PlaySolo | None = None) -> list[c.Command]:
    """From an empty table to the first turn."""
    return [c.Join(name), c.AddComputer("hard"), game or c.PlaySolo()]


def obstacle(table: Table) -> str | None:
    return None if sorted(bool(player.computer) for player in table.present) == [False, True] else "not_now"


def play_solo(table: Table, command: c.PlaySolo, context: Context) -> list[e.Event]:
    language, day = table.rules.deck.language, command.day
    pack, level = ("names", _DAILY_LEVEL) if day else (command.pack, command.level)
    recalled = stock.recalled(table, command.played)
    pool = _graded(library(language, pack), level)
    if day:
        cards = _of_the_day(pool, language, day)
    else:
        cards = stock.freshest([*recalled, *table.played], context.random.sample(pool, len(pool)), CARDS)
    # The computer opens a newcomer's first game, which shows how a turn goes. After that they take turns.
    games = len(table.past) + len(recalled) // CARDS
    order = sorted(table.present, key=lambda player: bool(player.computer) == bool(games % 2))
    return [
        e.Cleared([]),
        e.RulesSet(_rules(language, pack), []),
        e.SoloSet(Solo(level, day.isoformat() if day else "")),
        e.Recalled(recalled),
        e.Dealt(list(map(stock.dealt, cards)), {}),
        seated([[player.id for player in order]], 1),
        e.Begun(),
    ]


def _rules(language: str, pack: str) -> RuleSet:
    deck = {"sources": ["library"], "cards": CARDS, "cards_per_player": 0, "hand": "none"}
    return amend(preset("celebrities"), _RULES | {"deck": deck | {"language": language, "pack": pack}})


def _graded(cards: tuple[Card, ...], level: int) -> list[Card]:
    """A pack with few hard cards makes up the top levels from the hardest that it has."""
    suited = [card for card in cards if card.difficulty in _DIFFICULTIES[level]]
    nearest = sorted(cards, key=lambda card: abs(card.difficulty - _DIFFICULTIES[level][-1]))
    return suited if len(suited) >= 10 * CARDS else nearest[: 10 * CARDS]


def _of_the_day(pool: list[Card], language: str, day: date) -> list[Card]:
    """The days work through the pool in an order set by a hash, which is the same on every computer."""
    lap, place = divmod(day.toordinal(), len(pool) // CARDS)
    order = sorted(pool, key=lambda card: sha256(f"{language} {lap} {card.key}".encode()).digest())
    return order[place * CARDS : (place + 1) * CARDS]
