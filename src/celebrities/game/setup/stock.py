"""Where cards come from: the library and the host's imported list."""

from collections.abc import Sequence, Set
from functools import lru_cache
from random import Random

from celebrities.cards import Card, library, look_up, name_key
from celebrities.game.core.state import DeckCard, Table
from celebrities.game.setup.seating import shares
from celebrities.rulesets import DeckRules


@lru_cache(maxsize=4096)
def same_name(name: str) -> str:
    """Equal for two cards that should be one, "Elvis Presley" and its other full forms included."""
    known = look_up(name)
    return name_key(known.name if known else name)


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
    total = deck_size(deck, len(table.present))
    others = sorted(set(deck.sources) - {"imported"})
    imported = min(len(table.imported), total // (len(others) + 1)) if "imported" in deck.sources else 0
    sizes = dict(zip(others, shares(total - imported, len(others)), strict=True)) if others else {}
    return {"written": 0, "library": 0, "imported": imported} | sizes


def library_pool(deck: DeckRules, needed: int) -> Sequence[DeckCard]:
    """The chosen boxes and side, or the whole library if the filters leave too few there."""
    chosen = _filtered(deck, everywhere=False)
    return chosen if len(chosen) >= needed else _filtered(deck, everywhere=True)


@lru_cache(maxsize=64)
def _filtered(deck: DeckRules, *, everywhere: bool) -> tuple[DeckCard, ...]:
    def suits(card: Card) -> bool:
        return (
            (everywhere or (card.box in deck.boxes and deck.side in ("both", card.side)))
            and (card.family or not deck.family)
            and card.difficulty <= deck.max_difficulty
            and (not deck.categories or card.category in deck.categories)
            and (not deck.eras or card.era in deck.eras)
        )

    return tuple(
        DeckCard(card.name, card.category, card.bio, card.difficulty) for card in library() if suits(card)
    )


def take(
    table: Table, pool: Sequence[DeckCard], count: int, held: Set[str], random: Random
) -> list[DeckCard]:
    """Up to `count` cards whose `same_name` is not held, and none again until the table has had them all."""
    taken: list[DeckCard] = []
    if count:
        for card in sorted(
            random.sample(pool, len(pool)), key=lambda card: table.times_dealt.get(card.name, 0)
        ):
            if not held or same_name(card.name) not in held:
                taken.append(card)
                if len(taken) == count:
                    break
    return taken


def described(card: DeckCard) -> DeckCard:
    """With the library's bio and difficulty, where it knows the name and the card has none."""
    known = look_up(card.name)
    if known is None:
        return card
    return DeckCard(
        card.name, card.category, card.bio or known.bio, card.difficulty or known.difficulty, card.author
    )
