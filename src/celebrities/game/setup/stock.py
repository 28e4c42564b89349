"""Where cards come from: the library's packs and the host's imported list."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from random import Random
from statistics import fmean
from typing import TypeVar

from msgspec.structs import replace

from celebrities.cards import Card, library, look_up, name_key
from celebrities.game.core.state import DeckCard, Table
from celebrities.game.group.sizes import players_a_game
from celebrities.game.setup.seating import shares
from celebrities.rulesets import DeckRules

AnyCard = TypeVar("AnyCard", Card, DeckCard)


def size_settings(deck: DeckRules) -> tuple[int, ...]:
    return deck.cards, deck.cards_per_player, deck.draft_deal, deck.draft_keep


def deck_size(deck: DeckRules, players: int) -> int:
    """How many cards are dealt, before any are discarded."""
    return deck.draft_deal * players if deck.hand == "draft" else deck.cards + deck.cards_per_player * players


def cards_in_play(deck: DeckRules, players: int) -> int:
    return deck.draft_keep * players if deck.hand == "draft" else deck_size(deck, players)


def only_imported(deck: DeckRules) -> bool:
    return set(deck.sources) == {"imported"}


def sizes_by_source(table: Table) -> dict[str, int]:
    """Equal parts, with the other sources making up for a short imported list."""
    deck = table.rules.deck
    total = (cards_in_play if table.rules.teams.tables else deck_size)(deck, players_a_game(table))
    others = sorted(set(deck.sources) - {"imported"})
    imported = min(len(table.imported), total // (len(others) + 1)) if "imported" in deck.sources else 0
    sizes = dict(zip(others, shares(total - imported, len(others)), strict=True)) if others else {}
    return {"written": 0, "library": 0, "imported": imported} | sizes


def library_pool(deck: DeckRules, needed: int) -> Sequence[Card]:
    """The chosen boxes and side, or the whole of the packs if the filters leave too few there."""
    chosen = _filtered(deck, everywhere=False)
    return chosen if len(chosen) >= needed else _filtered(deck, everywhere=True)


@lru_cache(maxsize=64)
def _filtered(deck: DeckRules, *, everywhere: bool) -> tuple[Card, ...]:
    def suits(card: Card) -> bool:
        in_box = not deck.boxes or card.box in deck.boxes or card.pack != "names"
        return (
            (everywhere or (in_box and deck.side in ("both", card.side)))
            and (card.family or not deck.family)
            and card.difficulty <= deck.max_difficulty
            and (not deck.categories or card.category in deck.categories or card.pack != "names")
            and (not deck.eras or card.era in deck.eras or not card.era)
        )

    # A thing that two packs have is one card, and a picture if it can be.
    packs = sorted(deck.packs, key=lambda pack: pack == "pictures")
    cards = (card for pack in packs for card in library(deck.language, pack) if suits(card))
    return tuple({name_key(card.name): card for card in cards}.values())


def from_library(table: Table, count: int, beside: Sequence[DeckCard], random: Random) -> list[DeckCard]:
    """Up to `count` cards, in equal parts from each pack, and none that is `beside` them under any name."""
    deck = table.rules.deck
    pool = without(deck, library_pool(deck, count + len(table.game.cards)), beside)
    shuffled = random.sample(pool, len(pool))
    if not deck.boxes:
        shuffled.sort(key=lambda card: _hardness(card.language, card.box) if card.pack == "names" else 0)
    counts: Counter[str] = Counter()

    def place_in_pack(card: Card) -> int:
        counts[card.pack] += card.name not in table.played
        return counts[card.pack]

    shuffled.sort(key=place_in_pack)
    return list(map(dealt, freshest(table.played, shuffled, count)))


def dealt(card: Card) -> DeckCard:
    return DeckCard(card.name, card.category, card.bio, card.difficulty, picture=card.picture)


def recalled(table: Table, played: Iterable[str]) -> list[str]:
    """Of the cards that the host's device remembers, those that this table doesn't."""
    return [name for name in dict.fromkeys(played) if name not in table.played]


def from_list(table: Table, count: int, beside: Sequence[DeckCard], random: Random) -> list[DeckCard]:
    pool = unused_list(table, beside)
    return freshest(table.played, random.sample(pool, len(pool)), count)


def unused_list(table: Table, beside: Sequence[DeckCard]) -> list[DeckCard]:
    held = {name_key(card.name) for card in beside}
    return [card for card in table.imported if name_key(card.name) not in held]


def without(deck: DeckRules, pool: Iterable[Card], cards: Sequence[DeckCard]) -> list[Card]:
    """The box must not add Batman when somebody has written Bruce Wayne."""
    held = {card.name for card in cards} | {same.name for card in cards if (same := known(deck, card.name))}
    keys = set(map(name_key, held))
    return [card for card in pool if _key(card.name) not in keys]


_key = cache(name_key)
"""For the library's names, of which there are only so many."""


def freshest(played: Iterable[str], cards: list[AnyCard], count: int) -> list[AnyCard]:
    """None comes again until the table has had them all, and then the oldest come first."""
    ages = {name: place for place, name in enumerate(played, 1)}
    return sorted(cards, key=lambda card: ages.get(card.name, 0))[:count]


@cache
def _hardness(language: str, box: int) -> float:
    return fmean(card.difficulty for card in library(language) if card.box == box)


def known(deck: DeckRules, name: str) -> Card | None:
    """Unless words are in play, "Rose" is somebody's aunt, and keeps the hints that were written for her."""
    card = look_up(name, deck.language, deck.packs)
    return None if card and card.pack == "words" and "words" not in deck.packs else card


def described(deck: DeckRules, card: DeckCard) -> DeckCard:
    """With the library's bio and difficulty, where it knows the name and the card has none."""
    same = known(deck, card.name)
    if same is None:
        return card
    return replace(card, bio=card.bio or same.bio, difficulty=card.difficulty or same.difficulty, hints=())


def unclued(table: Table) -> int:
    """How many cards of the host's list a computer player could say nothing about."""
    deck = table.rules.deck
    if not table.has_computers or "imported" not in deck.sources:
        return 0
    bare = (card.name for card in table.imported if not card.bio and not card.hints)
    return sum(not look_up(name, deck.language, deck.packs) for name in bare)


def computers_can_give(table: Table) -> bool:
    """An odd card that they must pass is no loss, but one in five spoils their turns."""
    return unclued(table) * 5 <= len(table.imported)
