"""A typed text as the referee reads it: pictures apart, letters folded."""

import re
import unicodedata
from functools import lru_cache

from celebrities.cards import fold
from celebrities.languages import Language

MAX_LENGTH = 1000
"""Five times what the game lets through. The rest of a longer text is not read."""

_MOST_WORDS = 120

# Enclosed and Braille letters count as symbols in Unicode, but people read them.
_DRAWN_LETTER = re.compile("[\u249c-\u24e9\u2801-\u28ff\U0001f110-\U0001f1ac\U0001f1e6-\U0001f1ff]")
FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")
UNSPACED_SCRIPT = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]+")
_POSSESSIVE = re.compile(r"(?<=\w)['’]s\b", re.IGNORECASE)
_KEYCAP = re.compile("[0-9#*]\ufe0f?\u20e3")


def without_pictures(text: str) -> str:
    """Emoji become spaces, and invisible characters go. Folding alone would spell out each emoji's name."""
    if text.isascii():
        return text
    return "".join(map(_readable, FLAG.sub(" ", _KEYCAP.sub(" ", text))))


def _readable(character: str) -> str:
    kind = unicodedata.category(character)
    if kind == "Cf" or "\ufe00" <= character <= "\ufe0f":
        return ""
    if kind in ("So", "Cn", "Co", "Cs", "Me") or (kind == "Sk" and character > "\uffff"):
        return character if _DRAWN_LETTER.match(character) else " "
    return character


def is_letter(character: str) -> bool:
    return character.isalnum() or bool(_DRAWN_LETTER.match(character))


@lru_cache(maxsize=8192)
def words_of(text: str, language: Language) -> tuple[str, ...]:
    return tuple(fold(language.without_elisions(without_pictures(text)).replace("&", " and ")).split())


class Clue:
    def __init__(self, typed: str, language: Language) -> None:
        self.typed, self._language = typed[:MAX_LENGTH], language
        self.text = without_pictures(self.typed)
        self.words = words_of(without_possessives(self.text), language)[:_MOST_WORDS]
        self.line = " ".join(self.words)

    def says(self, phrase: str) -> bool:
        """Whether these words are in the clue, spaced as given or run together."""
        words = words_of(without_possessives(phrase), self._language)
        return bool(words) and (f" {' '.join(words)} " in f" {self.line} " or "".join(words) in self.words)

    def as_typed(self, word: str) -> str:
        """The giver's own spelling of a folded word."""
        return next((typed for typed in re.findall(r"\w+", self.text) if fold(typed) == word), word)


def without_possessives(text: str) -> str:
    return _POSSESSIVE.sub("", text)


def squeezed(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())
