"""Text as search terms: stems, and pairs of neighbouring stems."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

from celebrities.cards import fold
from celebrities.referee.text import is_short_syllable, without_pictures, word_set

DATA = Path(__file__).with_name("data")

_ARTICLES = word_set("a an the and")
FILLERS = word_set(
    "of in on at to for with by from as into onto about after before over under up out off or but not no "
    "so if than then that this these those there here is are was were be been being am has have had do "
    "does did will would can could i me my you your he him his she her it its we us our they them "
    "their who whom whose what which when where why how also very just all any some one such "
    "both each other own too only ever while famous "
    "famously known well popular name named called following person guy someone"
)
_BREAK = re.compile(r"[,;:!?()|\n“”\"]|(?<=\w{3})\.\s")
_POSSESSIVE = re.compile(r"['’]s\b")
_DECADES = {
    word: f"19{digit}0s"
    for digit, spelt in enumerate(
        ["twenties", "thirties", "forties", "fifties", "sixties", "seventies", "eighties", "nineties"], 2
    )
    for word in (spelt, f"{digit}0s")
}
_AMERICAN = {"grey": "gray", "moustache": "mustache", "programme": "program", "defence": "defense"} | {
    "jewellery": "jewelry",
    "pyjamas": "pajamas",
    "men": "man",
    "women": "woman",
    "won": "win",
}
_BRITISH_ENDING = re.compile(r"(?<=\w{3})our(?=$|ful|it|ist)|(?<=\w{3})is(?=$|ation)|(?<=\w[tb])r$")
_AMERICAN_ENDING = {"our": "or", "is": "iz", "r": "er"}
_ENDING = re.compile(r"(?<=\w{3})(?<!e)ed$|(?<=[aeiouy]\w)(?<=\w{3})ing$|(?<=\w{4})ing$")
_DOUBLED = re.compile(r"(?<=\w{2})([bdglmnprt])\1$")


def rows(file: str) -> list[list[str]]:
    return [line.split("\t") for line in (DATA / file).read_text(encoding="utf-8").splitlines()]


@cache
def _base_forms() -> dict[str, str]:
    return {form: base for form, base in rows("irregular.tsv") if form not in FILLERS} | _DECADES | _AMERICAN


@lru_cache(maxsize=65536)
def stem(word: str) -> str:
    """Inflections and British spellings go. "Painter" stays apart from "paint": the thesaurus links those."""
    word = _base_forms().get(word, word)
    if len(word) < 4 or word in FILLERS or not word.isalpha():
        return word
    if word.endswith("s") and not word.endswith(("ss", "us", "is")):
        word = word[:-1]
    if (bare := _ENDING.sub("", word)) != word:
        # "Starred" is "star", but "stared" is "stare".
        word = _DOUBLED.sub(r"\1", bare) if _DOUBLED.search(bare) else bare + "e" * is_short_syllable(bare)
    if word.endswith("e") and len(word) > 3 and not is_short_syllable(word[:-1]):
        word = word[:-1]
    if word.endswith("y"):
        word = word[:-1] + "i"
    return _BRITISH_ENDING.sub(lambda ending: _AMERICAN_ENDING[ending[0]], word.replace("ll", "l"))


def phrases(text: str) -> Iterator[list[str]]:
    """The folded words between one comma or full stop and the next."""
    for piece in _BREAK.split(_POSSESSIVE.sub("", without_pictures(text))):
        if words := [word for word in fold(piece).split() if word not in _ARTICLES]:
            yield words


def pairs(words: list[str]) -> Iterator[tuple[str, int]]:
    """Each pair of neighbours, and how many of the two carry meaning.

    A pair is written without a space, so that "light saber" is the same term as "lightsaber".
    """
    for first, second in pairwise(words):
        meaningful = (first not in FILLERS) + (second not in FILLERS)
        yield stem(first) + ("" if meaningful == 2 else " ") + stem(second), meaningful


def term(text: str) -> str:
    """The term for a word, or for the last two words of a phrase."""
    words = [word for phrase in phrases(text) for word in phrase]
    return next(pairs(words[-2:]))[0] if len(words) > 1 else "".join(map(stem, words))
