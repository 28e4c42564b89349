"""What the referee knows about words. Each table is read when first needed, or by `warm_up`."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import TypeVar

from celebrities.cards import fold, library

DATA = Path(__file__).with_name("data")

_Table = TypeVar("_Table")
_loaders: list[Callable[[], object]] = []


def table(load: Callable[[], _Table]) -> Callable[[], _Table]:
    cached = cache(load)
    _loaders.append(cached)
    return cached


def warm_up() -> None:
    """Load every table now, so that no ruling has to wait for one."""
    for load in _loaders:
        load()


def _read(name: str) -> str:
    return (DATA / f"{name}.txt").read_text(encoding="utf-8")


def _word_list(name: str) -> Callable[[], frozenset[str]]:
    return table(lambda: frozenset(_read(name).split()))


def _grouped(pairs: Iterable[tuple[str, str]]) -> dict[str, tuple[str, ...]]:
    groups = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return {key: tuple(values) for key, values in groups.items()}


everyday_words = _word_list("words-everyday")
proper_nouns = _word_list("words-proper")
hyphenated_words = _word_list("words-hyphenated")
shared_surnames = _word_list("surnames-shared")
flags = _word_list("flags")


@table
def common_words() -> frozenset[str]:
    return everyday_words().union(_read("words-common").split())


@table
def dictionary() -> frozenset[str]:
    return common_words().union(proper_nouns(), _read("words-rare").split(), _read("words-recent").split())


@table
def library_words() -> frozenset[str]:
    """Titles and characters that no dictionary has. Hyphenated ones are there both whole and in pieces."""
    texts = (text for card in library() for text in (card.name, card.bio, *card.clues, *card.associations))
    written = {fold(word) for word in set(" ".join(texts).split())}
    return frozenset(form for word in written for form in (word.replace(" ", "-"), *word.split()))


@table
def library_phrases() -> frozenset[str]:
    """Its phrases with the spaces taken out, such as "whitehouse"."""
    phrases = {text for card in library() for text in (card.name, *card.associations) if " " in text}
    return frozenset(fold(phrase).replace(" ", "") for phrase in phrases)


@table
def library_one_words() -> frozenset[str]:
    return frozenset(fold(word) for card in library() for word in card.one_word_clues)


def is_known(word: str) -> bool:
    """Whether this is a real word or name, rather than a slip or a disguise."""
    return word in dictionary() or word in rhymes() or word in library_words()


@table
def rhymes() -> dict[str, tuple[str, ...]]:
    """A word's sounds from its main stress on, for each way of saying it: "gates" has "EY-T-S"."""
    lines = map(str.split, _read("rhymes").splitlines())
    return _grouped((word, line[0]) for line in lines for word in line[1:])


@table
def pet_names() -> dict[str, tuple[str, ...]]:
    """Both ways: "william" has "bill", and "bill" has "william"."""
    from nicknames import name_triplets

    pairs = [(row.name1, row.name2) for row in name_triplets() if row.relationship == "has_nickname"]
    return _grouped(pairs + [(pet, formal) for formal, pet in pairs])


@table
def translations() -> dict[str, tuple[str, ...]]:
    """From English to the other languages, from each of those to English, and between them."""
    pairs: list[tuple[str, str]] = []
    for line in (_read("given-names") + _read("name-words")).splitlines():
        if not line.startswith("#"):
            english, foreign = map(str.split, line.split(":"))
            pairs += [(word, other) for word in english for other in foreign]
            pairs += [(word, other) for word in foreign for other in (english[0], *foreign) if other != word]
    return _grouped(pairs)
