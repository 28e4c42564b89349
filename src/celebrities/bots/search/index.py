"""The library, turned round so that a term leads to its cards. Built once and never changed."""

import math
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from celebrities.bots.search.profile import profile
from celebrities.bots.search.words import FILLERS, phrases, stem, term
from celebrities.cards import Card, fold

_STEPS = 255
_LEADING_ASSOCIATIONS = 8
_TYPICAL_CARDS = 12
_COMPANIONS = 6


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
        self._leads = [
            {term(text) for text in (*card.one_word_clues, *card.associations[:_LEADING_ASSOCIATIONS])}
            for card in cards
        ]
        texts = ",".join(text for card in cards for text in (card.bio, *card.clues, *card.associations))
        words = Counter(word for phrase in phrases(texts) for word in phrase if word not in FILLERS)
        self.vocabulary = [
            word for word, _ in words.most_common() if len(word) > 3 and stem(word) in postings
        ]

    def __contains__(self, term: str) -> bool:
        return term in self._postings

    def cards_with(self, term: str) -> Iterator[tuple[int, float]]:
        return ((entry >> 8, (entry & _STEPS) / _STEPS) for entry in self._postings.get(term, ()))

    def rarity(self, term: str) -> float:
        """BM25's inverse document frequency."""
        count = max(len(self._postings.get(term, ())), 1)
        return math.log(1 + (len(self.cards) - count + 0.5) / (count + 0.5))

    def companions(self, term: str) -> dict[str, float]:
        """What this term's cards are known for, and what share of them: "dunk" gives "basketball"."""
        typical = sorted(self._postings.get(term, ()), key=lambda entry: -(entry & _STEPS))[:_TYPICAL_CARDS]
        counts = Counter(lead for entry in typical for lead in sorted(self._leads[entry >> 8]))
        return {lead: count / (len(typical) + 1) for lead, count in counts.most_common(_COMPANIONS)}


def _mentions(cards: Sequence[Card]) -> dict[str, list[str]]:
    """For each name, the names of the cards that speak of it: a link that works one way works both."""
    names = {term(card.name): card.name for card in cards if " " in card.name}
    mentions = defaultdict(list)
    for card in cards:
        for mentioned in {names.get(term(text)) for text in card.associations if text[:1].isupper()} - {
            card.name
        }:
            if mentioned:
                mentions[mentioned].append(card.name)
    return mentions
