"""Some cards, turned round so that a term leads to them.

Building it only notes where each word stands. Stemming a whole pack would take seconds on a phone, so a
term's words are found, and its cards weighed, when it is first asked for.
"""

import math
import re
from array import array
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from celebrities.bots.search import profile
from celebrities.bots.search.words import BREAK, END, tokens
from celebrities.cards import Card
from celebrities.languages import Language

PART_OF_PHRASE = 0.5
DECADE_WEIGHT = 0.5
SATURATION = 1.1
UNSEEN = 2.0
"""Imagined uses of each term, so that one on a few cards says little about their category."""
TYPICAL_LENGTH = 350
SHORTEST_TEXT = 0.1
"""As a share of the typical one."""

_DECADE = re.compile(r"\d{3}0s")
_LONGEST_ENDING = 9
# A stemmer may have changed the last letter to one of these, as in "fli" for "fly".
_CHANGED_LETTERS = ("e", "i", "l", "t", "x")


class Index:
    def __init__(self, cards: Sequence[Card], language: Language) -> None:
        self.cards, self.language = cards, language
        self._categories = Counter(card.category for card in cards)
        mentions = _mentions(cards)
        self._texts: list[tuple[int, float]] = []
        """The card and the weight of each line that was read."""
        lines = []
        self._marks: dict[str, dict[int, float]] = defaultdict(dict)
        for place, card in enumerate(cards):
            for text, weight in profile.texts(card, mentions[card.name], language):
                lines.append(text.replace("\n", BREAK))
                self._texts.append((place, weight))
            for mark, weight in profile.marks(card):
                self._marks[mark][place] = self._marks[mark].get(place, 0) + weight

        read = tokens("\n".join(lines) + "\n", language)
        positions: dict[str, array[int]] = defaultdict(lambda: array("I"))
        for position, token in enumerate(read):
            positions[token].append(position)
        self._is_break = bytes(map((BREAK, END).__contains__, read))
        self._line_ends = positions.pop(END)
        positions.pop(BREAK, None)
        self._positions = dict(positions)
        self._note_cards(read)

        words = [word for word in positions if word not in language.fillers]
        self._by_standard = sorted(zip(language.standard(words), words, strict=True))
        self._words = sorted(words)
        self._backwards = sorted(word[::-1] for word in words)
        self.strengths = lru_cache(maxsize=16384)(self._strengths)
        self._where = lru_cache(maxsize=512)(self._positions_of)

    def _note_cards(self, read: list[str]) -> None:
        last_ends = {place: end for (place, _), end in zip(self._texts, self._line_ends, strict=False)}
        self._half_way, start = [], 0
        for place, end in last_ends.items():
            # As in BM25, a word counts for more in a shorter text, such as the hints for a written card.
            self._half_way.append(SATURATION * max(SHORTEST_TEXT, (end - start) / TYPICAL_LENGTH) ** 0.5)
            told = {"woman": profile.WOMAN, "man": profile.MAN}.get(self.cards[place].who)
            if who := told or profile.gender(read[start:end], self.language):
                self._marks[who][place] = math.inf
            start = end

    def __contains__(self, term: str) -> bool:
        return bool(self.strengths(term))

    def rarity(self, term: str) -> float:
        """BM25's inverse document frequency."""
        count = max(len(self.strengths(term)), 1)
        return math.log(1 + (len(self.cards) - count + 0.5) / (count + 0.5))

    def leanings(self, term: str) -> dict[str, float]:
        """For each category, how much likelier the term is on its cards than on any card, as a logarithm."""
        strengths, seen = self.strengths(term), defaultdict[str, float](float)
        for place, strength in strengths.items():
            seen[self.cards[place].category] += strength
        total = sum(strengths.values()) + UNSEEN
        return {
            category: math.log((seen[category] * len(self.cards) / count + UNSEEN) / total)
            for category, count in self._categories.items()
        }

    def has_word(self, word: str) -> bool:
        return word in self._positions

    def words_starting(self, letters: str) -> list[str]:
        return _starting(self._words, letters)

    def words_ending(self, letters: str) -> list[str]:
        return [word[::-1] for word in _starting(self._backwards, letters[::-1])]

    def _strengths(self, term: str) -> dict[int, float]:
        """By card, between 0 and 1. A term that comes up again gains less each time."""
        counts: dict[int, float] = defaultdict(float, self._marks.get(term, {}))
        for position, share in self._occurrences(term):
            place, weight = self._texts[bisect_left(self._line_ends, position)]
            counts[place] += weight * share
        return {place: 1 / (1 + self._half_way[place] / count) for place, count in counts.items()}

    def _occurrences(self, term: str) -> Iterator[tuple[int, float]]:
        first, _, second = term.partition(" ")
        if second:
            few, many, step = self._where(first), self._where(second), 1
            if len(few) > len(many):
                few, many, step = many, few, -1
            yield from ((position, 1.0) for position in few if position + step in many)
            return
        for position in self._where(term):
            is_alone = self._is_break[position - 1] and self._is_break[position + 1]
            yield position, 1.0 if is_alone else PART_OF_PHRASE
        for year in self.words_starting(term[:3]) if _DECADE.fullmatch(term) else ():
            if len(year) == 4:
                yield from ((position, DECADE_WEIGHT) for position in self._positions[year])

    def _positions_of(self, stem: str) -> frozenset[int]:
        if stem in self.language.fillers:
            return frozenset(self._positions.get(stem, ()))
        opening = stem[:-1] if stem.endswith(_CHANGED_LETTERS) and len(stem) > 2 else stem
        first, last = (bisect_left(self._by_standard, (each,)) for each in (opening, opening + "~"))
        longest = len(stem) + _LONGEST_ENDING * (len(stem) > 2)
        words = (word for standard, word in self._by_standard[first:last] if len(standard) <= longest)
        return frozenset().union(
            *(self._positions[word] for word in words if self.language.stem(word) == stem)
        )


def _starting(words: list[str], letters: str) -> list[str]:
    return words[bisect_left(words, letters) : bisect_left(words, letters + "~")]


def _mentions(cards: Sequence[Card]) -> dict[str, list[str]]:
    """For each name, the names of the cards that speak of it: a link that works one way works both."""
    names = {card.name for card in cards if " " in card.name}
    mentions = defaultdict(list)
    for card in cards:
        for name in names.intersection(card.associations) - {card.name}:
            mentions[name].append(card.name)
    return mentions
