"""What the referee knows about words. Each table is read when first needed, or by `warm_up`.

A server loads them on a thread, beside its games. So they are built a little at a time, since one long call
would hold the interpreter, and from strings, tuples and dicts, which the garbage collector leaves alone.
"""

from collections.abc import Callable, Container, Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeVar

from celebrities.cards import fold, library
from celebrities.referee.word_list import WordList

DATA = Path(__file__).with_name("data")

_T = TypeVar("_T")
_loaders: list[Callable[[], object]] = []


def table(load: Callable[[], _T]) -> Callable[[], _T]:
    cached = cache(load)
    _loaders.append(cached)
    return cached


def warm_up() -> None:
    """Load every table now, so that no ruling has to wait for one."""
    for load in _loaders:
        load()


def _read(name: str) -> str:
    return (DATA / f"{name}.txt").read_text(encoding="utf-8")


def _word_list(name: str) -> WordList:
    return WordList(DATA / f"{name}.txt")


def grouped(pairs: Iterable[tuple[str, _T]]) -> dict[str, tuple[_T, ...]]:
    groups: dict[str, tuple[_T, ...]] = {}
    for key, value in pairs:
        groups[key] = (*groups.get(key, ()), value)
    return groups


everyday_words = table(lambda: _word_list("words-everyday"))
common_words = table(lambda: everyday_words() + _word_list("words-common"))
proper_nouns = table(lambda: _word_list("words-proper"))
dictionary = table(
    lambda: common_words() + proper_nouns() + _word_list("words-rare") + _word_list("words-recent")
)
hyphenated_words = table(lambda: _word_list("words-hyphenated"))
shared_surnames = table(lambda: frozenset(_read("surnames-shared").split()))
flags = table(lambda: frozenset(_read("flags").split()))
_rhymes = table(lambda: _word_list("rhymes"))


@table
def library_words() -> Container[str]:
    """Titles and characters that no dictionary has. Hyphenated ones are there both whole and in pieces."""
    written: set[str] = set()
    for card in library():
        written.update(" ".join((card.name, card.bio, *card.clues, *card.associations)).split())
    return {form: None for word in map(fold, written) for form in (word.replace(" ", "-"), *word.split())}


@table
def library_phrases() -> Container[str]:
    """Its phrases with the spaces taken out, such as "whitehouse"."""
    phrases = {text for card in library() for text in (card.name, *card.associations) if " " in text}
    return {fold(phrase).replace(" ", ""): None for phrase in phrases}


@table
def library_one_words() -> Container[str]:
    return {fold(word): None for card in library() for word in card.one_word_clues}


def is_known(word: str) -> bool:
    """Whether this is a real word or name, rather than a slip or a disguise."""
    return word in library_words() or bool(rhymes_of(word)) or word in dictionary()


@lru_cache(maxsize=1024)
def rhymes_of(word: str) -> tuple[str, ...]:
    """A word's sounds from its main stress on, for each way of saying it: "gates" has "EY-T-S"."""
    return tuple((_rhymes().entry(word) or "").split())


@table
def pet_names() -> dict[str, tuple[str, ...]]:
    """Both ways: "william" has "bill", and "bill" has "william"."""
    from nicknames import name_triplets

    pairs = [(row.name1, row.name2) for row in name_triplets() if row.relationship == "has_nickname"]
    return grouped(pairs + [(pet, formal) for formal, pet in pairs])


@table
def translations() -> dict[str, tuple[str, ...]]:
    """From English to the other languages, from each of those to English, and between them."""
    pairs: list[tuple[str, str]] = []
    for line in (_read("given-names") + _read("name-words")).splitlines():
        if not line.startswith("#"):
            english, foreign = map(str.split, line.split(":"))
            pairs += [(word, other) for word in english for other in foreign]
            pairs += [(word, other) for word in foreign for other in (english[0], *foreign) if other != word]
    return grouped(pairs)
