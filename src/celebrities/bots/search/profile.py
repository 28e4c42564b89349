"""What the search reads of one card, and how much each piece counts."""

from collections.abc import Iterable, Iterator

from celebrities.bots.search.emoji import meanings, split_emoji
from celebrities.cards import Card
from celebrities.cards.abroad import world_words
from celebrities.languages import Language

WOMAN, MAN = "<woman>", "<man>"

BEST_WORDS_WEIGHT = 2.5
ONE_WORD_WEIGHT = 1.7
CLUE_WEIGHT = 1.0
BIO_WEIGHT = 1.0
ASSOCIATION_WEIGHT = 1.2
LATER_ASSOCIATIONS = 0.02
"""The most obvious come first, so each counts a little less than the one before."""
ABROAD_WEIGHT = 0.8
FACT_WEIGHT = 0.5
NAME_WEIGHT = 0.3
EMOJI_WEIGHT = 2.0
EMOJI_MEANING_WEIGHT = 0.3
_ASSOCIATIONS_A_STEP = 8


def gender(words: Iterable[str], language: Language) -> str:
    """`WOMAN` or `MAN` if the words lean one way, else ""."""
    hints = language.grammar.hints
    lean = sum((word in hints.woman) - (word in hints.man) for word in words)
    return WOMAN if lean > 0 else MAN if lean < 0 else ""


def texts(card: Card, mentioned_by: Iterable[str], language: Language) -> Iterator[tuple[str, float]]:
    yield ",".join(card.one_word_clues[:2]), BEST_WORDS_WEIGHT
    yield ",".join(card.one_word_clues[2:]), ONE_WORD_WEIGHT
    yield ",".join(card.clues), CLUE_WEIGHT
    yield card.bio, BIO_WEIGHT
    for place in range(0, len(card.associations), _ASSOCIATIONS_A_STEP):
        weight = ASSOCIATION_WEIGHT / (1 + LATER_ASSOCIATIONS * (place + _ASSOCIATIONS_A_STEP / 2))
        yield ",".join(card.associations[place : place + _ASSOCIATIONS_A_STEP]), weight
    if card.key:
        yield ",".join(world_words(card, language.code)), ABROAD_WEIGHT
    said = language.grammar.hints.facts
    facts = (said.get(fact, "") for fact in (card.category, card.who, card.continent, card.era))
    yield ",".join((*facts, *card.nicknames, *card.aliases, *mentioned_by)), FACT_WEIGHT
    yield card.name.replace(" ", ","), NAME_WEIGHT
    known = filter(None, map(meanings(language).get, split_emoji(card.emoji)))
    yield (
        ",".join(
            word for each in known for word in dict.fromkeys((each.name, *each.keywords, *each.in_play))
        ),
        EMOJI_MEANING_WEIGHT,
    )


def marks(card: Card) -> Iterator[tuple[str, float]]:
    """The terms that are not words: its emoji and its era."""
    for emoji in split_emoji(card.emoji + card.picture):
        yield emoji, EMOJI_WEIGHT
    if card.era:
        yield f"<{card.era}>", EMOJI_WEIGHT
