"""Text as search terms. A term is a stem, or the stems of two neighbouring words with a space between."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from celebrities.cards import fold
from celebrities.languages import Language
from celebrities.referee.text import without_pictures, without_possessives

BREAK = ","
"""Stands between two phrases."""
END = ";"
"""Stands for a line break."""

_FULL_STOP = re.compile(r"\.(?<=\w{3}\.) ")
_PUNCTUATION = dict.fromkeys(',;:!?¿¡()|“”„«»"', f" {BREAK} ") | {"\n": f" {END} ", "'": "", "’": ""}


def tokens(text: str, language: Language) -> list[str]:
    """Folded words and the breaks between them, without articles. It takes a whole pack in one call."""
    text = _FULL_STOP.sub(f"{BREAK} ", language.without_elisions(without_possessives(text)))
    plain = text.translate({ord(character): _folded(character) for character in set(text)})
    unsaid = language.articles | language.conjunctions
    return [token for token in plain.split() if token not in unsaid]


def _folded(character: str) -> str:
    if character in _PUNCTUATION:
        return _PUNCTUATION[character]
    readable = without_pictures(character)
    return fold(readable) or " " * len(readable)


def phrases(text: str, language: Language) -> list[list[str]]:
    """The folded words between one comma or full stop and the next."""
    runs = groupby(tokens(text, language), key=lambda token: token in (BREAK, END))
    return [list(words) for is_break, words in runs if not is_break]


def pairs(words: list[str], language: Language) -> Iterator[tuple[str, int]]:
    """The term for each pair of neighbours, and how many of the two carry meaning."""
    for pair in pairwise(words):
        yield " ".join(map(language.stem, pair)), sum(word not in language.fillers for word in pair)


def term(text: str, language: Language) -> str:
    """The term for a word, or for the last two words of a phrase."""
    words = [word for phrase in phrases(text, language) for word in phrase]
    return " ".join(map(language.stem, words[-2:]))
