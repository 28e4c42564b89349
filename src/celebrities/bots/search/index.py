"""The library, turned round so that a term leads to its cards. Built once and never changed."""

import math
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence

from celebrities.bots.search.profile import profile
from celebrities.bots.search.words import FILLERS, term
from celebrities.cards import Card, fold

_STEPS = 255
_SHORTEST_ROOT = 6


class Index:
    def __init__(self, cards: Sequence[Card]) -> None:
        self.cards = cards
        self.places = {card.name: place for place, card in enumerate(cards)}
        self.folded_names = [f" {fold(card.name)} " for card in cards]
        # A card's place and strength share one integer: as tuples, they would take ten times the memory.
        postings: dict[str, array[int]] = defaultdict(lambda: array("I"))
        mentions = _mentions(cards)
        for place, card in enumerate(cards):
            for each, strength in profile(card, tuple(mentions[card.name])).items():
                postings[each].append(place << 8 | round(strength * _STEPS))
        self._postings = dict(postings)
        written = {word for card in cards for word in _prose(card).split()}
        self.vocabulary = sorted(set(fold(" ".join(written)).split()) - FILLERS)

    def __contains__(self, term: str) -> bool:
        return term in self._postings

    def cards_with(self, term: str) -> Iterator[tuple[int, float]]:
        return ((entry >> 8, (entry & _STEPS) / _STEPS) for entry in self._postings.get(term, ()))

    def rarity(self, term: str) -> float:
        """BM25's inverse document frequency."""
        count = max(len(self._postings.get(term, ())), 1)
        return math.log(1 + (len(self.cards) - count + 0.5) / (count + 0.5))

    def kin(self, word: str) -> list[str]:
        """Words that differ from this one only in their last few letters: surreal, surrealism, surrealist."""
        root = word[: max(_SHORTEST_ROOT, len(word) - 3)]
        if len(root) < _SHORTEST_ROOT or not word.isalpha():
            return []
        first, last = bisect_left(self.vocabulary, root), bisect_left(self.vocabulary, root + "~")
        return [other for other in self.vocabulary[first:last] if len(other) <= len(word) + 4]


def _prose(card: Card) -> str:
    return " ".join((card.bio, *card.clues, *card.one_word_clues, *card.associations))


def _mentions(cards: Sequence[Card]) -> dict[str, list[str]]:
    """For each name, the names of the cards that speak of it: a link that works one way works both."""
    names = {term(card.name): card.name for card in cards if " " in card.name}
    mentions = defaultdict(list)
    for card in cards:
        for key in {term(text) for text in card.associations if text[:1].isupper()} & names.keys():
            if names[key] != card.name:
                mentions[names[key]].append(card.name)
    return mentions
