"""A rhyme that is meant as one.

Some word of a long clue rhymes with some word of the name far too often for that to be a foul. So it takes
a cue, a run of words that echoes the name, or a perfect rhyme that is all of a short clue.
"""

import itertools
import re
from functools import lru_cache

from celebrities.referee import tables
from celebrities.referee.names import SMALL_WORDS, Name
from celebrities.referee.text import Clue, word_set
from celebrities.referee.typos import edits, same_word, sound

_PLAIN_CUE = re.compile(
    r"(?<!nursery )(?<!wrote )(?<!writes )\b(?:rh?[yi]me?s?|rhyming) (?:with|w|avec)\b|^rhymes? \w+$"
    r"|name (?:\w+ ){0,2}(?:rhym\w+|sounds? (?:\w+ ){0,2}(?:like|similar|same))\b"
    r"|^(?:it )?sounds like(?! (?:an?|the|he|she|his|her|they|it|someone|somebody)\b)"
    r"|\breimt sich\b|\brima con\b"
)
_CUE = re.compile(
    r"\b(?:(?<!nursery )rhym\w+|sound(?:s|ing)? (?:\w+ ){0,2}?(?:like|similar|same)|pronounced|homophone"
    r"|suena|klingt|sonne)\b"
)
_FILLERS = SMALL_WORDS | word_set(
    "he she it is was his her as by or not like think so me we you who they be do no"
)
_LAST_SYLLABLE = re.compile(r"[AEIOU]\w(?:-[^AEIOU]\w?)*$")
_SPELT_ENDING = re.compile(r"[aeiouy]+[^aeiouy]*e?s?$")
_OPENING = re.compile(r"^[^aeiouy]*")
_SHORT_CLUE = 2
_WORDS_AFTER_CUE = 6


def rhyme(name: Name, clue: Clue) -> str | None:
    words = [word for word in clue.words if word not in _FILLERS and len(word) > 1]
    if cue := _CUE.search(clue.line):
        for word in clue.line[cue.end() :].split()[:_WORDS_AFTER_CUE]:
            if word in words and any(_loose(word, part) or same_word(part, word) for part in name.parts):
                return word
        for word in words:
            if any(_perfect(word, part) for part in name.parts):
                return word
    if cue := _PLAIN_CUE.search(clue.line):
        return cue[0]
    if len(words) <= _SHORT_CLUE and len(clue.words) <= _SHORT_CLUE + 2:
        for word in words:
            if any(_is_bare_rhyme(word, part, name) for part in name.parts):
                return word
    return _jingle(name, words) or _echo(name, clue) or _said_aloud(name, clue)


def _is_bare_rhyme(word: str, part: str, name: Name) -> bool:
    """Nobody hears a rhyme in a word of quite another length, least of all for a first name."""
    return _perfect(word, part) and abs(_syllables(word) - _syllables(part)) <= (part == name.words[-1])


def _syllables(word: str) -> int:
    return len(re.findall("[aeiou]+y?|y", re.sub("e[sd]?$", "", word))) or 1


def _jingle(name: Name, words: list[str]) -> str | None:
    """A short clue that is mostly rhymes, or that opens and closes as the name does: "fat flat hat"."""
    if not name.parts or not 1 < len(words) <= _WORDS_AFTER_CUE:
        return None
    rhyming = {word for word in words if any(_perfect(word, part) for part in name.parts)}
    first, last = name.parts[0], name.parts[-1]
    frames = first != last and len(words) <= 3 and _perfect(words[0], first) and _loose(words[-1], last)
    return " ".join(words) if frames or len(rhyming) >= max(2, len(words) / 2) else None


def _echo(name: Name, clue: Clue) -> str | None:
    """Two words in a row for two of the name's: "fill plates" for Bill Gates."""
    words = [word for word in clue.words if word not in SMALL_WORDS]
    second_best = _loose if len(words) <= len(name.parts) + 1 else _perfect
    for first, second in itertools.pairwise(name.parts):
        for one, other in itertools.pairwise(words):
            if (_perfect(one, first) and second_best(other, second)) or (
                _perfect(other, second) and second_best(one, first)
            ):
                return f"{one} {other}"
    return None


def _said_aloud(name: Name, clue: Clue) -> str | None:
    """A short clue that is the name when read out: "shake spear", "oh bomb ah"."""
    if not 1 < len(clue.words) <= _WORDS_AFTER_CUE:
        return None
    said = "".join(clue.words)
    for target in ("".join(name.words), *name.parts):
        is_close = len(target) > 4 and edits(said, target) <= len(target) // 2
        if is_close and edits(sound(said), sound(target)) <= len(sound(target)) // 5:
            return clue.line
    return None


def _perfect(word: str, part: str) -> bool:
    """The same sounds from the main stress on. A word that no dictionary has goes by its spelling."""
    if word == part:
        return False
    word_rhymes, part_rhymes = tables.rhymes_of(word), tables.rhymes_of(part)
    if word_rhymes and part_rhymes:
        return any(sounds in part_rhymes for sounds in word_rhymes)
    rest = _OPENING.sub("", part)
    return len(rest) > 1 and (_OPENING.sub("", word) == rest or (len(part) > 5 and word.endswith(part[-5:])))


def _loose(word: str, part: str) -> bool:
    return not _endings(word).isdisjoint(_endings(part))


@lru_cache(maxsize=256)
def _endings(word: str) -> frozenset[str]:
    """The last syllable from its vowel on, as said and as spelt."""
    matches = [_SPELT_ENDING.search(word[-8:]), *map(_LAST_SYLLABLE.search, tables.rhymes_of(word))]
    return frozenset(match[0] for match in matches if match)
