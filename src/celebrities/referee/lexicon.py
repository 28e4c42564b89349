"""What the referee knows about one language's words. Each table is read when it is first needed.

A server loads them on a thread, beside its games. So they are built a little at a time, since one long call
would hold the interpreter, and from strings, tuples and dicts, which the garbage collector leaves alone.
"""

from collections.abc import Container, Iterable, Iterator
from functools import cache, cached_property, lru_cache
from typing import TypeVar

from celebrities.cards import Card, fold, library
from celebrities.languages import SHARED, Language, WordList, language
from celebrities.referee.text import words_of

_T = TypeVar("_T")
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
_HIGHEST_NUMERAL = 30


@cache
def lexicon(code: str) -> "Lexicon":
    """Raises ValueError for a code that is not one of the game's languages."""
    return Lexicon(language(code))


def grouped(pairs: Iterable[tuple[str, _T]]) -> dict[str, tuple[_T, ...]]:
    groups: dict[str, tuple[_T, ...]] = {}
    for key, value in pairs:
        groups[key] = (*groups.get(key, ()), value)
    return groups


def _shared(name: str) -> str:
    return (SHARED / f"{name}.txt").read_text(encoding="utf-8")


@cache
def flags() -> frozenset[str]:
    return frozenset(_shared("flags").split())


def _translation_lines(name: str) -> Iterator[tuple[list[str], list[str]]]:
    for line in _shared(name).splitlines():
        if not line.startswith("#"):
            english, foreign = map(str.split, line.split(":"))
            yield english, foreign


class Lexicon:
    def __init__(self, language: Language) -> None:
        self.language, self.grammar = language, language.grammar
        self.titles = self.grammar.names.honorifics | self.grammar.names.ranks
        self.rhymes_of = lru_cache(maxsize=1024)(self._rhymes_of)

    def load(self) -> None:
        """Read every table now."""
        for name, member in vars(Lexicon).items():
            if isinstance(member, cached_property):
                getattr(self, name)

    def words(self, text: str) -> tuple[str, ...]:
        return words_of(text, self.language)

    def is_known(self, word: str) -> bool:
        """Whether this is a real word or name, rather than a slip or a disguise."""
        return word in self.library_words or word in self._pronunciations or self.in_dictionary(word)

    def in_dictionary(self, word: str) -> bool:
        return word in self.proper_nouns or self.is_ordinary(word)

    def is_first_name(self, word: str) -> bool:
        return word in self.given_names or word in self.first_names

    def is_ordinary(self, word: str) -> bool:
        return any(form in self._ordinary_words for form in self.singulars(word))

    def is_common(self, word: str) -> bool:
        return any(form in self.common_words for form in self.singulars(word))

    def singulars(self, word: str) -> list[str]:
        """The word, and what it would be without a plural ending. Not every word list has the plurals."""
        endings = (ending for ending in self.grammar.endings.plural if word.endswith(ending))
        return [word, *(word.removesuffix(ending) for ending in endings if len(word) > len(ending) + 2)]

    def _rhymes_of(self, word: str) -> tuple[str, ...]:
        """A word's sounds from its main stress on, for each way of saying it: "gates" has "EY-T-S"."""
        if rhyming_part := self.grammar.rhymes.rhyming_part:
            found = rhyming_part.search(self.language.sounds(word))
            return (found[0],) if found else ()
        return tuple((self._pronunciations.entry(word) or "").split())

    def _list(self, name: str) -> WordList:
        return WordList(self.language.folder / "referee" / f"{name}.txt")

    @cached_property
    def everyday_words(self) -> WordList:
        return self._list("words-everyday")

    @cached_property
    def common_words(self) -> WordList:
        return self.everyday_words + self._list("words-common")

    @cached_property
    def _ordinary_words(self) -> WordList:
        return self.common_words + self._list("words-rare") + self._list("words-recent")

    @cached_property
    def hyphenated_words(self) -> WordList:
        return self._list("words-hyphenated")

    @cached_property
    def _pronunciations(self) -> WordList:
        return self._list("rhymes")

    @cached_property
    def proper_nouns(self) -> WordList:
        return WordList(SHARED / "words-proper.txt")

    @cached_property
    def first_names(self) -> WordList:
        """Many more than `given_names`, too many to look for in a clue. "f" or "m" follows most."""
        return self._list("first-names")

    @cached_property
    def surnames(self) -> WordList:
        return self._list("surnames")

    @cached_property
    def said_alike(self) -> dict[str, tuple[str, ...]]:
        """The spellings of each name that has several: "sean" has "shaun"."""
        lines = (line for line in _shared("said-alike").splitlines() if not line.startswith("#"))
        names = (name.split() for line in lines for name in line.split(","))
        return grouped((one, other) for name in names for one in name for other in name)

    @cached_property
    def shared_surnames(self) -> frozenset[str]:
        return frozenset(_shared("surnames-shared").split())

    def _cards(self) -> Iterator[Card]:
        return (card for pack in ("names", "titles", "words") for card in library(self.language.code, pack))

    @cached_property
    def library_words(self) -> Container[str]:
        """Titles and characters that no dictionary has. Hyphenated ones are there whole and in pieces."""
        written: set[str] = set()
        for card in self._cards():
            written.update(" ".join((card.name, card.bio, *card.clues, *card.associations)).split())
        folded = (fold(self.language.without_elisions(word)) for word in written)
        return {form: None for word in folded for form in (word.replace(" ", "-"), *word.split())}

    @cached_property
    def library_phrases(self) -> Container[str]:
        """Its phrases with the spaces taken out, such as "whitehouse"."""
        phrases = {text for card in self._cards() for text in (card.name, *card.associations) if " " in text}
        return {fold(phrase).replace(" ", ""): None for phrase in phrases}

    @cached_property
    def library_one_words(self) -> Container[str]:
        return {fold(word): None for card in self._cards() for word in card.one_word_clues}

    @cached_property
    def pet_names(self) -> dict[str, tuple[str, ...]]:
        """Both ways: "william" has "bill", and "bill" has "william". English ones count in any language."""
        from nicknames import name_triplets

        pairs = [(row.name1, row.name2) for row in name_triplets() if row.relationship == "has_nickname"]
        pairs += [(name, pet) for name, pets in self.grammar.names.pet_names.items() for pet in sorted(pets)]
        return grouped(pairs + [(pet, formal) for formal, pet in pairs])

    @cached_property
    def given_names(self) -> frozenset[str]:
        listed = (name for line in _translation_lines("given-names") for names in line for name in names)
        return frozenset((*self.pet_names, *listed))

    @cached_property
    def translations(self) -> dict[str, tuple[str, ...]]:
        """From English to the other languages, from each of those to English, and between them."""
        pairs: list[tuple[str, str]] = []
        for english, foreign in (*_translation_lines("given-names"), *_translation_lines("name-words")):
            pairs += [(word, other) for word in english for other in foreign]
            pairs += [(word, other) for word in foreign for other in (english[0], *foreign) if other != word]
        return grouped(pairs)

    @cached_property
    def numerals(self) -> dict[str, str]:
        """The digits for each way of writing a small number, folded and without spaces."""
        table = {}
        for number in range(1, _HIGHEST_NUMERAL + 1):
            roman = "x" * (number // 10) + _ROMAN_UNITS[number % 10]
            for form in (str(number), roman, *self.language.spelt_out(number)):
                table[fold(form).replace(" ", "")] = str(number)
        return table
