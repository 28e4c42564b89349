"""How far a typed word is from the one that was meant. A likely slip costs less than an unlikely one."""

import heapq
import math
import re
import tomllib
from collections.abc import Iterator
from functools import cache, lru_cache

from celebrities.languages import SHARED, Language
from celebrities.referee.text import word_set

# Fitted to the benchmark's guesses, with the allowances in typos.py. A consonant left out is about 1.
DOUBLED = 0.2
SILENT = 0.4
SAME_CONSONANT = 0.2
SAME_VOWEL = 0.45
READ_AS_FOREIGN = 0.15
FIRST_VOWEL = 1.1
LIKE_VOWEL = 0.7
LATER_VOWEL = 0.4
"""It is seldom stressed, so people can't hear which it is."""
NEXT_KEY = 0.5
LIKE_CONSONANT = 0.95
OTHER_LETTER = 1.3
SWAPPED = 0.55
SHUFFLED = 0.9
VOWEL_LEFT_OUT = 0.35
CONSONANT_LEFT_OUT = 0.9
ADDED = 1.0
FINAL_S = 0.4
AT_THE_START = 0.5
AT_THE_END = 0.2

_VOWELS = frozenset("aeiouy")
_ALIKE = word_set("ei ou bp bv cg cs dt fv gk lr mn sz vw")

_Sounds = list[set[tuple[str, int]]]
"""For each place in a word, the sounds that can start there, and where each ends."""
_Step = tuple[int, int, float]
"""The places reached in the word and in the typing, and the cost."""


def cost_of(word: str, typed: str, language: Language, *, up_to: float) -> float:
    """Of the cheapest slips that turn `word` into `typed`. Beyond `up_to` it is infinite."""
    waiting, passed = [(0.0, 0, 0)], set()
    while waiting:
        cost, at, place = heapq.heappop(waiting)
        if (at, place) == (len(word), len(typed)):
            return cost
        if (at, place) not in passed:
            passed.add((at, place))
            for steps in (_by_finger, _by_ear):
                for end, typed_end, more in steps(word, typed, at, place, language):
                    if cost + more <= up_to:
                        heapq.heappush(waiting, (cost + more, end, typed_end))
    return math.inf


def _by_finger(word: str, typed: str, at: int, place: int, language: Language) -> Iterator[_Step]:
    meant, hit = word[at : at + 1], typed[place : place + 1]
    opening = 0 if at and place else AT_THE_START

    def step(letters: int, typed_letters: int, cost: float) -> _Step:
        ends = at + letters, place + typed_letters
        return *ends, cost + opening + AT_THE_END * (ends == (len(word), len(typed)))

    if meant:
        yield step(1, 0, VOWEL_LEFT_OUT if meant in _VOWELS else CONSONANT_LEFT_OUT)
        if word[:at].endswith(meant):
            yield at + 1, place, DOUBLED
    if hit:
        yield step(0, 1, ADDED)
        if typed[:place].endswith(hit):
            yield at, place + 1, DOUBLED
    if word[at:] + typed[place:] == "s":
        yield len(word), len(typed), FINAL_S
    if meant == hit:
        yield at + 1, place + 1, 0
    elif meant and hit:
        yield step(1, 1, _in_place_of(word, at, hit, language))
        for count, cost in ((2, SWAPPED), (3, SHUFFLED)):
            letters = word[at : at + count]
            if len(letters) == count and sorted(letters) == sorted(typed[place : place + count]):
                yield at + count, place + count, cost + opening


def _in_place_of(word: str, at: int, hit: str, language: Language) -> float:
    meant, keys = word[at], language.grammar.letters.keyboard
    are_alike = "".join(sorted(meant + hit)) in _ALIKE
    if _VOWELS.issuperset(meant + hit):
        is_later = re.search("[aeiouy][^aeiouy]", word[:at]) and at + 1 < len(word)
        return LATER_VOWEL if is_later else LIKE_VOWEL if are_alike else FIRST_VOWEL
    if meant + hit in keys or hit + meant in keys:
        return NEXT_KEY
    return LIKE_CONSONANT if are_alike else OTHER_LETTER


def _by_ear(word: str, typed: str, at: int, place: int, language: Language) -> Iterator[_Step]:
    at_home, heard = _sounds(word, language.code)[at], _sounds(typed, language.code)[place]
    yield from ((at, end, SILENT) for sound, end in heard if sound == "silent")
    for sound, end in _sounds(word, None)[at]:
        abroad = 0 if (sound, end) in at_home else READ_AS_FOREIGN
        if sound == "silent":
            yield end, place, SILENT + abroad
            continue
        for typed_end in (typed_end for other, typed_end in heard if other == sound):
            spellings = {word[at:end], typed[place:typed_end]}
            # English can spell most vowels with any one letter, but Jan is not Jen.
            if not spellings <= set("aeiou"):
                is_vowel = sound[0] in "aeiou" and spellings != {"i", "y"}
                yield end, typed_end, (SAME_VOWEL if is_vowel else SAME_CONSONANT) + abroad


@lru_cache(maxsize=256)
def _sounds(word: str, code: str | None) -> _Sounds:
    """As that language would read the word, or any of them."""
    starting: _Sounds = [set() for _ in range(len(word) + 1)]
    for sound, spelling in _spellings(code):
        for found in spelling.finditer(word):
            starting[found.start()].add((sound, found.end()))
    return starting


@cache
def _spellings(code: str | None) -> list[tuple[str, re.Pattern[str]]]:
    tables = tomllib.loads((SHARED / "sounds.toml").read_text(encoding="utf-8"))
    read = tables.values() if code is None else (tables["any"], tables[code])
    return [
        (sound, re.compile(way)) for table in read for sound, ways in table.items() for way in ways.split()
    ]
