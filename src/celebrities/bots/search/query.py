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

PAIR_WEIGHTS = [0.15, 0.15, 0.5]
"""By how many words of the pair carry meaning."""
EMOJI_MEANING_WEIGHT = 0.8
COMPANION_WEIGHT = 0.4
TYPO_WEIGHT = 0.8
GENDER_POINTS = 1.5
ERA_POINTS = 1.0
RARITY_POWER = 1.0

_MOST_WORDS = 120
_MOST_TYPOS = 4
_FEW_WORDS = 10
_YEAR = re.compile(r"\b(1\d|20)\d\d(?=s?\b)")
_ERAS = ((1500, "medieval"), (1800, "1500-1799"), (1900, "1800s"), (1960, "1900-1959"), (2000, "1960-1999"))


def ideas(text: str, index: Index) -> list[Idea]:
    said = list(phrases(text))
    words = list(dict.fromkeys(word for phrase in said for word in phrase if word not in FILLERS))[
        -_MOST_WORDS:
    ]
    emoji = list(dict.fromkeys(split_emoji(text)))[-_MOST_WORDS:]
    is_brief = len(words) + len(emoji) <= _FEW_WORDS
    unknown = [word for word in words if stem(word) not in index and stem(word) not in thesaurus.wordnet()]

    found: dict[str, Idea] = {}
    for word in words:
        ways = thesaurus.related(stem(word))
        if word in unknown[:_MOST_TYPOS]:
            ways |= _respellings(word, index)
        found[stem(word)] = _idea(stem(word), ways, index, is_brief)
    for phrase in said:
        for pair, meaningful in pairs(phrase):
            ways = dict.fromkeys(thesaurus.synonyms().get(pair, ()), thesaurus.SYNONYM_WEIGHT)
            idea = _idea(pair, ways, index, False)
            found.setdefault(pair, {term: points * PAIR_WEIGHTS[meaningful] for term, points in idea.items()})
    for picture in emoji:
        found[picture] = _idea(picture, _emoji_terms(picture), index, is_brief)
    return [*found.values(), *_facts(text)]


def _idea(term: str, others: dict[str, float], index: Index, with_companions: bool) -> Idea:
    """A stand-in is never worth more than the term itself, however rare it is."""
    if with_companions:
        for companion, share in index.companions(term).items():
            others[companion] = max(others.get(companion, 0), COMPANION_WEIGHT * share)
    rarity = index.rarity(term)
    ways = {
        other: weight * min(rarity, index.rarity(other)) ** RARITY_POWER for other, weight in others.items()
    }
    return ways | {term: rarity**RARITY_POWER}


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
            for other in thesaurus.synonyms().get(term, ()):
                terms[other] = max(
                    terms.get(other, 0), EMOJI_MEANING_WEIGHT * weight * thesaurus.SYNONYM_WEIGHT
                )
            terms[term] = max(terms.get(term, 0), EMOJI_MEANING_WEIGHT * weight)
    return terms


def _facts(text: str) -> Iterator[Idea]:
    if who := gender(text):
        yield {who: GENDER_POINTS}
    if year := _YEAR.search(text):
        era = next((era for end, era in _ERAS if int(year[0]) < end), "2000s")
        yield {f"<{era}>": ERA_POINTS, f"{year[0][:3]}0s": 2 * ERA_POINTS}
