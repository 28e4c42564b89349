"""The other cards that a guess might mean: those of the pack, and those in the deck."""

from collections.abc import Iterable
from functools import lru_cache

from celebrities.cards import Card, fold
from celebrities.referee.names import Name, Roster, ends_of, read_name, roster, spoken
from celebrities.referee.slips import cost_of
from celebrities.referee.typos import Words, are_said_alike, slips_between

_MOST_SLIPS_FROM_ANOTHER = 2


def resembling(names: Iterable[str], *texts: str) -> tuple[str, ...]:
    """Those with a word that starts or ends like one in the texts. A long list is slow to read whole."""
    ends = frozenset().union(*map(_ends, texts))
    return tuple(name for name in names if not ends.isdisjoint(_ends(name)))


@lru_cache(maxsize=4096)
def _ends(text: str) -> frozenset[str]:
    return frozenset(end for word in fold(text).split() for end in ends_of(word))


class Rivals:
    def __init__(self, name: Name, deck: Iterable[str], packs: tuple[str, ...]) -> None:
        self._name, self._card, self._lexicon = name, name.card, name.lexicon
        language = name.lexicon.language.code
        dealt = Roster((read_name(other, language, packs).card for other in deck), name.lexicon)
        self._rosters = roster(language, name.card.pack or "names"), dealt

    def named(self, key: str) -> list[Card]:
        """The other cards that have a name spelt like this."""
        # 孔子 is matched to no library entry, yet "Kongzi", which the library has, is its own spelling.
        if key == "".join(spoken(self._name.forms[0], self._lexicon)):
            return []
        return [card for each in self._rosters for card in each.owners.get(key, ()) if self._is_other(card)]

    def _is_other(self, card: Card) -> bool:
        return card.key != self._card.key if card.key else card.name != self._card.name

    def fits_another(self, form: Words, reading: Words, typed: Words) -> bool:
        """Whether another card's name fits the typing at least as well as `form` fits this reading of it."""
        key, language = "".join(spoken(" ".join(typed), self._lexicon)), self._lexicon.language
        meant, said = "".join(form), "".join(reading)
        if self.named(key):
            return True
        if meant == said:
            return False
        slips = min(slips_between(meant, said), _MOST_SLIPS_FROM_ANOTHER)
        if not (near := self._within(slips, key)):
            return False
        own = min(cost_of(meant, said, language, up_to=slips), slips)
        return any(cost_of(other, key, language, up_to=own) <= own for other in near)

    def _within(self, slips: int, key: str) -> list[str]:
        """Only names that share an end with it are tried, since trying them all is slow on a phone."""
        alike = {
            other for each in self._rosters for end in ends_of(key) for other in each.ending.get(end, ())
        }
        near = (other for other in alike if abs(len(other) - len(key)) <= slips)
        return [other for other in near if slips_between(other, key) <= slips and self.named(other)]

    def is_shared(self, words: Words) -> bool:
        bearers = (card for each in self._rosters for card in each.bearers.get(words[-1], ()))
        return any(
            self._is_other(card) and set(words) <= set(spoken(card.name, self._lexicon)) for card in bearers
        )

    def is_anothers_surname(self, word: str, typed: str) -> bool:
        """Claude Manet is a mix-up of two painters, and not a slip."""
        if word.removesuffix("s") == typed.removesuffix("s") or are_said_alike(word, typed, self._lexicon):
            return False
        bearers = (card for each in self._rosters for card in each.bearers.get(typed, ()))
        alike = (card for card in bearers if card.category == self._card.category)
        return any(self._is_other(card) and spoken(card.name, self._lexicon)[-1] == typed for card in alike)
