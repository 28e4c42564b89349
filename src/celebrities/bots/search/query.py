"""Clues as a list of ideas. A card scores once for each idea, by the best of the ways it can match it."""

import re
from collections.abc import Iterator
from itertools import pairwise

from celebrities.bots.search import thesaurus
from celebrities.bots.search.emoji import meanings, split_emoji, terms_for
from celebrities.bots.search.index import Index
from celebrities.bots.search.profile import gender
from celebrities.bots.search.words import pairs, phrases
from celebrities.languages import Language
from celebrities.referee.typos import edits

Idea = dict[str, float]
"""The terms that would match, each with the points for a perfect match."""

PAIR_WEIGHTS = (0.15, 0.15, 0.5)
"""By how many words of the pair carry meaning."""
EMOJI_MEANING_WEIGHT = 0.8
TYPO_WEIGHT = 0.8
KIN_WEIGHT = 0.5
COMPOUND_WEIGHT = 0.6
GENDER_POINTS = 1.5
ERA_POINTS = 0.5
DECADE_POINTS = 1.5

_MOST_TYPOS = 4
_MOST_RESPELLINGS = 3
_LONGEST_WORD = 40
_SHORTEST_ROOT = 6
_SHORTEST_HALF = 4
_YEAR = re.compile(r"\b(1\d|20)\d\d(?=s?\b)")
_ERAS = ((1500, "medieval"), (1800, "1500-1799"), (1900, "1800s"), (1960, "1900-1959"), (2000, "1960-1999"))


def ideas(text: str, index: Index) -> list[Idea]:
    language = index.language
    said = [[word[:_LONGEST_WORD] for word in phrase] for phrase in phrases(text, language)]
    words = [word for phrase in said for word in phrase]
    telling = [word for word in dict.fromkeys(words) if word not in language.fillers]
    unknown = [w for w in telling if language.stem(w) not in index and not thesaurus.related(w, language)]

    found: dict[str, Idea] = {}
    for word in telling:
        ways = _kin(word, index) | _compounds(word, index) | thesaurus.related(word, language)
        if word in unknown[:_MOST_TYPOS]:
            ways |= _respellings(word, index)
        found[language.stem(word)] = _idea(language.stem(word), ways, index)
        if language.grammar.compounds.made_freely:
            for half in (half for halves in _halves(word, index) for half in halves):
                found.setdefault(half, {half: COMPOUND_WEIGHT * index.rarity(half)})
    for phrase in said:
        for (pair, meaningful), written in zip(pairs(phrase, language), pairwise(phrase), strict=True):
            ways = dict.fromkeys(thesaurus.synonyms(language).get(pair, ()), thesaurus.SYNONYM_WEIGHT)
            if meaningful == 2:  # "Light saber" is "lightsaber".
                ways[language.stem("".join(written))] = 1 / PAIR_WEIGHTS[2]
            idea = _idea(pair, ways, index)
            found.setdefault(pair, {term: points * PAIR_WEIGHTS[meaningful] for term, points in idea.items()})
    for picture in dict.fromkeys(split_emoji(text)):
        found[picture] = _idea(picture, _emoji_terms(picture, language), index)
    return [*found.values(), *_facts(text, words, language)]


def _idea(term: str, others: dict[str, float], index: Index) -> Idea:
    """A stand-in is never worth more than the term itself, however rare it is."""
    rarity = index.rarity(term)
    ways = {other: weight * min(rarity, index.rarity(other)) for other, weight in others.items()}
    return ways | {term: rarity}


def _kin(word: str, index: Index) -> dict[str, float]:
    """Words that differ from this one only in their last few letters: surreal, surrealism, surrealist."""
    root = word[: max(_SHORTEST_ROOT, len(word) - 3)]
    others = index.words_starting(root) if len(root) >= _SHORTEST_ROOT and word.isalpha() else []
    return {index.language.stem(other): KIN_WEIGHT for other in others if len(other) <= len(word) + 4}


def _compounds(word: str, index: Index) -> dict[str, float]:
    """The word written apart, as "light saber" is. In German, also the compounds that it is a half of."""
    language, ways = index.language, {}
    stem = language.stem(word)
    if not language.grammar.compounds.made_freely:
        ways = {half: KIN_WEIGHT for halves in _halves(word, index) for half in halves if stem not in index}
    elif len(stem) >= _SHORTEST_HALF:
        forms = [stem + ending for ending in ("", *sorted(language.grammar.endings.plural))]
        longer = [
            *index.words_starting(stem),
            *(other for form in forms for other in index.words_ending(form)),
        ]
        ways = {language.stem(other): COMPOUND_WEIGHT for other in longer if len(other) >= len(word) + 3}
    return ways | {" ".join(halves): 1.0 for halves in _halves(word, index)}


def _halves(word: str, index: Index) -> Iterator[tuple[str, str]]:
    """The stems of two words that cards have, and that make up this one: "backstabbed"."""
    language = index.language
    for cut in range(_SHORTEST_HALF - 1, len(word) - _SHORTEST_HALF + 1):
        joints = sorted(language.grammar.compounds.joints | {""})
        first = next(filter(index.has_word, map(word[:cut].removesuffix, joints)), "")
        if len(first) >= _SHORTEST_HALF - 1 and first not in language.fillers:
            second = language.stem(word[cut:])
            if second in index and second not in language.fillers:
                yield language.stem(first), second


def _respellings(word: str, index: Index) -> dict[str, float]:
    """Only words that start or end the same way are tried, since a phone cannot try them all in time."""
    slips = (len(word) > 3) + (len(word) > 7) if word.isalpha() else 0
    near = {*index.words_starting(word[:2]), *index.words_ending(word[-3:])} if slips else set()
    close = sorted((edits(word, other), other) for other in near if abs(len(other) - len(word)) <= slips)
    return {
        index.language.stem(other): TYPO_WEIGHT
        for count, other in close[:_MOST_RESPELLINGS]
        if count <= slips
    }


def _emoji_terms(emoji: str, language: Language) -> dict[str, float]:
    pieces = emoji.split("\u200d")
    terms = dict.fromkeys(pieces, EMOJI_MEANING_WEIGHT / 2)
    for each in [emoji] if emoji in meanings(language) else pieces:
        for term, weight in terms_for(each, language).items():
            alike = dict.fromkeys(thesaurus.synonyms(language).get(term, ()), thesaurus.SYNONYM_WEIGHT)
            for other, likeness in (alike | {term: 1.0}).items():
                terms[other] = max(terms.get(other, 0), EMOJI_MEANING_WEIGHT * weight * likeness)
    return terms


def _facts(text: str, words: list[str], language: Language) -> Iterator[Idea]:
    if who := gender(words, language):
        yield {who: GENDER_POINTS}
    if year := _YEAR.search(text):
        era = next((era for end, era in _ERAS if int(year[0]) < end), "2000s")
        yield {f"<{era}>": ERA_POINTS, f"{year[0][:3]}0s": DECADE_POINTS}
