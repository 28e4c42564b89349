"""Clues as a list of ideas. A card scores once for each idea, by the best of the ways it can match it."""

import re
from collections.abc import Iterator

from celebrities.bots.search import thesaurus
from celebrities.bots.search.emoji import meanings, split_emoji
from celebrities.bots.search.index import Index
from celebrities.bots.search.profile import gender
from celebrities.bots.search.words import FILLERS, pairs, phrases, stem

Idea = dict[str, float]
"""The terms that would match, each with the points for a perfect match."""

PAIR_WEIGHTS = (0.15, 0.15, 0.5)
"""By how many words of the pair carry meaning."""
EMOJI_MEANING_WEIGHT = 0.8
TYPO_WEIGHT = 0.8
KIN_WEIGHT = 0.5
GENDER_POINTS = 1.5
ERA_POINTS = 0.5
DECADE_POINTS = 1.5

_MOST_TYPOS = 4
_LONGEST_HALF = 12
_YEAR = re.compile(r"\b(1\d|20)\d\d(?=s?\b)")
_ERAS = ((1500, "medieval"), (1800, "1500-1799"), (1900, "1800s"), (1960, "1900-1959"), (2000, "1960-1999"))


def ideas(text: str, index: Index) -> list[Idea]:
    said = list(phrases(text))
    words = list(dict.fromkeys(word for phrase in said for word in phrase if word not in FILLERS))
    unknown = [word for word in words if stem(word) not in index and stem(word) not in thesaurus.wordnet()]

    found: dict[str, Idea] = {}
    for word in words:
        ways = dict.fromkeys(map(stem, index.kin(word)), KIN_WEIGHT) | thesaurus.related(stem(word))
        if stem(word) not in index:
            ways |= _halves(word, index)
        if word in unknown[:_MOST_TYPOS]:
            ways |= _respellings(word, index)
        found[stem(word)] = _idea(stem(word), ways, index)
    for phrase in said:
        for pair, meaningful in pairs(phrase):
            ways = dict.fromkeys(thesaurus.synonyms().get(pair, ()), thesaurus.SYNONYM_WEIGHT)
            idea = _idea(pair, ways, index)
            found.setdefault(pair, {term: points * PAIR_WEIGHTS[meaningful] for term, points in idea.items()})
    for picture in dict.fromkeys(split_emoji(text)):
        found[picture] = _idea(picture, _emoji_terms(picture), index)
    return [*found.values(), *_facts(text)]


def _idea(term: str, others: dict[str, float], index: Index) -> Idea:
    """A stand-in is never worth more than the term itself, however rare it is."""
    rarity = index.rarity(term)
    ways = {other: weight * min(rarity, index.rarity(other)) for other, weight in others.items()}
    return ways | {term: rarity}


def _halves(word: str, index: Index) -> dict[str, float]:
    """A compound that no card has, such as "backstabbed", may still be made of words that they do."""
    cuts = [(stem(word[:cut]), stem(word[cut:])) for cut in range(4, min(len(word) - 3, _LONGEST_HALF))]
    return {half: KIN_WEIGHT for halves in cuts if all(half in index for half in halves) for half in halves}


def _respellings(word: str, index: Index) -> dict[str, float]:
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    slips = (len(word) > 3) + (len(word) > 7) if word.isalpha() else 0
    close = process.extract(word, index.vocabulary, scorer=OSA.distance, score_cutoff=slips, limit=3)
    return {stem(other): TYPO_WEIGHT for other, _, _ in close}


def _emoji_terms(emoji: str) -> dict[str, float]:
    pieces = emoji.split("\u200d")
    terms = dict.fromkeys(pieces, EMOJI_MEANING_WEIGHT / 2)
    known = meanings()
    for meaning in [known[emoji]] if emoji in known else [known[piece] for piece in pieces if piece in known]:
        for term, weight in meaning.terms.items():
            alike = dict.fromkeys(thesaurus.synonyms().get(term, ()), thesaurus.SYNONYM_WEIGHT)
            for other, likeness in (alike | {term: 1.0}).items():
                terms[other] = max(terms.get(other, 0), EMOJI_MEANING_WEIGHT * weight * likeness)
    return terms


def _facts(text: str) -> Iterator[Idea]:
    if who := gender(text):
        yield {who: GENDER_POINTS}
    if year := _YEAR.search(text):
        era = next((era for end, era in _ERAS if int(year[0]) < end), "2000s")
        yield {f"<{era}>": ERA_POINTS, f"{year[0][:3]}0s": DECADE_POINTS}
