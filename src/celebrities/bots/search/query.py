"""Clues as a list of ideas. A card scores once for each idea, by the best of the ways it can match it."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from celebrities.bots.search import thesaurus
from celebrities.bots.search.emoji import meanings, split_emoji, terms_for
from celebrities.bots.search.index import Index
from celebrities.bots.search.profile import gender
from celebrities.bots.search.words import pairs, phrases
from celebrities.cards import fold
from celebrities.languages import Language
from celebrities.referee.lexicon import lexicon
from celebrities.referee.typos import edits

Idea = dict[str, float]
"""The terms that would match, each with the points for a perfect match."""

PAIR_WEIGHTS = (0.15, 0.15, 0.5)
"""By how many words of the pair carry meaning."""
EVERYDAY_WEIGHT = 0.8
CAPITAL_WEIGHT = 1.2
"""A name or a title in a clue is likelier to be the point of it than an everyday word is."""
EMOJI_MEANING_WEIGHT = 0.8
TYPO_WEIGHT = 0.8
KIN_WEIGHT = 0.5
COMPOUND_WEIGHT = 0.6
GENDER_POINTS = 2.0
ERA_POINTS = 0.5
DECADE_POINTS = 1.5

_SURE_LEANING = 3
_MOST_TYPOS = 4
_MOST_RESPELLINGS = 3
_LONGEST_WORD = 40
_SHORTEST_ROOT = 6
_SHORTEST_HALF = 3
_CAPITALISED = re.compile(r"(?<=[^.!?] )[A-ZÀ-Þ]\w+")
_YEAR = re.compile(r"\b(1\d|20)\d\d(?=s?\b)")
_ERAS = ((1500, "medieval"), (1800, "1500-1799"), (1900, "1800s"), (1960, "1900-1959"), (2000, "1960-1999"))


def ideas(text: str, indexes: list[Index]) -> list[Idea]:
    """Words are looked for in all the indexes. The first, which is the library's, says how rare they are."""
    index, language = indexes[0], indexes[0].language
    said = [[word[:_LONGEST_WORD] for word in phrase] for phrase in phrases(text, language)]
    words = [word for phrase in said for word in phrase]
    telling = [word for word in dict.fromkeys(words) if word not in language.fillers]
    unknown = [w for w in telling if language.stem(w) not in index and not thesaurus.related(w, language)]
    everyday = lexicon(language.code).everyday_words
    capitalised = (
        () if language.grammar.names.nouns_have_capitals else set(map(fold, _CAPITALISED.findall(text)))
    )

    found: dict[str, Idea] = {}
    for word in telling:
        ways: dict[str, float] = {}
        for each in indexes:
            ways |= _kin(word, each) | _compounds(word, each)
            ways |= _respellings(word, each) if word in unknown[:_MOST_TYPOS] else {}
        worth = CAPITAL_WEIGHT if word in capitalised else EVERYDAY_WEIGHT if word in everyday else 1
        stem = language.stem(word)
        found[stem] = _scaled(_idea(stem, ways | thesaurus.related(word, language), index), worth)
        # Each half of a German compound is an idea, as it would be in "garden gnome".
        for half in _long_halves(word, indexes) if language.grammar.compounds.made_freely else ():
            found.setdefault(half, {half: COMPOUND_WEIGHT * index.rarity(half)})
    for phrase in said:
        for (pair, meaningful), written in zip(pairs(phrase, language), pairwise(phrase), strict=True):
            ways = dict.fromkeys(thesaurus.synonyms(language).get(pair, ()), thesaurus.SYNONYM_WEIGHT)
            if meaningful == 2:  # "Light saber" is "lightsaber".
                ways[language.stem("".join(written))] = 1 / PAIR_WEIGHTS[2]
            found.setdefault(pair, _scaled(_idea(pair, ways, index), PAIR_WEIGHTS[meaningful]))
    for picture in dict.fromkeys(split_emoji(text)):
        found[picture] = _idea(picture, _emoji_terms(picture, language), index)
    return [*found.values(), *_facts(text, words, language)]


def categories_suggested(text: str, index: Index) -> dict[str, float]:
    """From -1 to 1. "Album" suggests a musician, even one whose entry lacks the word."""
    language = index.language
    words = (word[:_LONGEST_WORD] for phrase in phrases(text, language) for word in phrase)
    total: dict[str, float] = defaultdict(float)
    for stem in dict.fromkeys(language.stem(word) for word in words if word not in language.fillers):
        for category, leaning in index.leanings(stem).items():
            total[category] += leaning
    return {category: math.tanh(leaning / _SURE_LEANING) for category, leaning in total.items()}


def _idea(term: str, others: dict[str, float], index: Index) -> Idea:
    """A stand-in is never worth more than the term itself, however rare it is."""
    rarity = index.rarity(term)
    ways = {other: weight * min(rarity, index.rarity(other)) for other, weight in others.items()}
    return ways | {term: rarity}


def _scaled(idea: Idea, factor: float) -> Idea:
    return {term: points * factor for term, points in idea.items()}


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
        ways = {} if stem in index else dict.fromkeys(_long_halves(word, [index]), KIN_WEIGHT)
    elif len(stem) > _SHORTEST_HALF:
        forms = [stem + ending for ending in ("", *sorted(language.grammar.endings.plural))]
        longer = [
            *index.words_starting(stem),
            *(other for form in forms for other in index.words_ending(form)),
        ]
        ways = {language.stem(other): COMPOUND_WEIGHT for other in longer if len(other) >= len(word) + 3}
    return ways | {" ".join(halves): 1.0 for halves in _halves(word, index)}


def _long_halves(word: str, indexes: list[Index]) -> list[str]:
    """A short second half is too often a mere ending."""
    splits = (halves for index in indexes for halves in _halves(word, index))
    return [half for halves in splits if len(halves[1]) > _SHORTEST_HALF for half in halves]


def _halves(word: str, index: Index) -> Iterator[tuple[str, str]]:
    """The stems of two words that make up this one, as in "backstabbed", if some card has the second."""
    language = index.language

    def is_word(half: str) -> bool:
        return index.has_word(half) or (
            language.grammar.compounds.made_freely and lexicon(language.code).in_dictionary(half)
        )

    for cut in range(_SHORTEST_HALF, len(word) - _SHORTEST_HALF + 1):
        joints = sorted(language.grammar.compounds.joints | {""})
        first = next(filter(is_word, map(word[:cut].removesuffix, joints)), "")
        if len(first) >= _SHORTEST_HALF and first not in language.fillers:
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
