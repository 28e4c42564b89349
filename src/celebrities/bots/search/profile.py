"""How strongly each term belongs to one card."""

import re
from collections import defaultdict
from collections.abc import Iterator

from celebrities.bots.search.emoji import meanings, split_emoji
from celebrities.bots.search.words import FILLERS, pairs, phrases, stem
from celebrities.cards import Card

WOMAN, MAN = "<woman>", "<man>"

ONE_WORD_WEIGHT = 1.5
CLUE_WEIGHT = 1.0
BIO_WEIGHT = 1.0
ASSOCIATION_WEIGHT = 1.2
LATER_ASSOCIATIONS = 0.02
"""The most obvious come first, so each counts a little less than the one before."""
PART_OF_PHRASE = 0.5
FACT_WEIGHT = 0.5
NAME_WEIGHT = 0.3
EMOJI_WEIGHT = 2.0
EMOJI_MEANING_WEIGHT = 0.5
SATURATION = 0.8
TYPICAL_TERMS = 200
SHORTEST_TEXT = 0.1
"""As a share of the typical one."""

_FACT_WORDS = {
    "Artist": "artist, art",
    "Entertainer": "entertainer, celebrity",
    "Fictional": "fictional, character, fiction",
    "Historical": "historical, history",
    "Musician": "musician, music, song, singer, album",
    "Sports": "sport, athlete, player",
    "Writer": "writer, author, write, book, literature",
    "group": "group, band",
    "Africa": "Africa, African",
    "Asia": "Asia, Asian",
    "Europe": "Europe, European",
    "North America": "American",
    "South America": "South America, South American, Latin",
    "ancient": "ancient, BC, antiquity",
    "medieval": "medieval, Middle Ages",
    "1800s": "1800s, 19th century, nineteenth century",
    "1900-1959": "20th century",
    "1960-1999": "20th century",
}
_SHE = re.compile(r"\b(?:she|her|hers|herself|actress|woman|female|girl|lady|heroine)\b", re.IGNORECASE)
_HE = re.compile(r"\b(?:he|him|his|himself|man|male|boy|guy|bloke)\b", re.IGNORECASE)


def gender(text: str) -> str:
    """`WOMAN` or `MAN` if the text leans one way, else ""."""
    lean = len(_SHE.findall(text)) - len(_HE.findall(text))
    return WOMAN if lean > 0 else MAN if lean < 0 else ""


def profile(card: Card, mentioned_by: tuple[str, ...] = ()) -> dict[str, float]:
    """Strengths lie between 0 and 1. A term that comes up again gains less each time."""
    counts: dict[str, float] = defaultdict(float)
    for text, weight in _texts(card, mentioned_by):
        for words in phrases(text):
            for word in words:
                if word not in FILLERS:
                    counts[stem(word)] += weight * (PART_OF_PHRASE if len(words) > 1 else 1)
            for pair, _ in pairs(words):
                counts[pair] += weight
    for year in [term for term in counts if len(term) == 4 and term.isdigit()]:
        counts[f"{year[:3]}0s"] += FACT_WEIGHT
    for emoji in split_emoji(card.emoji):
        counts[emoji] += EMOJI_WEIGHT
        for term, weight in meanings()[emoji].terms.items() if emoji in meanings() else ():
            counts[term] += EMOJI_MEANING_WEIGHT * weight
    # As in BM25, a word counts for more in a shorter text, such as the hints for a written card.
    half_way = SATURATION * max(SHORTEST_TEXT, len(counts) / TYPICAL_TERMS) ** 0.5
    strengths = {term: count / (count + half_way) for term, count in counts.items()}
    if who := {"woman": WOMAN, "man": MAN}.get(card.who) or gender(" ".join((card.bio, *card.clues))):
        strengths[who] = 1.0
    if card.era:
        strengths[f"<{card.era}>"] = 1.0
    return strengths


def _texts(card: Card, mentioned_by: tuple[str, ...]) -> Iterator[tuple[str, float]]:
    yield ",".join(card.one_word_clues), ONE_WORD_WEIGHT
    yield ",".join(card.clues), CLUE_WEIGHT
    yield card.bio, BIO_WEIGHT
    for place, association in enumerate(card.associations):
        yield association, ASSOCIATION_WEIGHT / (1 + LATER_ASSOCIATIONS * place)
    facts = (card.category, card.who, card.continent, card.era)
    yield ",".join(_FACT_WORDS.get(fact, "") for fact in facts), FACT_WEIGHT
    yield ",".join((*card.nicknames, *card.aliases)), FACT_WEIGHT
    yield ",".join(mentioned_by), FACT_WEIGHT
    yield card.name.replace(" ", ","), NAME_WEIGHT
