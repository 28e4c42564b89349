"""A rhyme that is meant as one.

Some word of a long clue rhymes with some word of the name far too often for that to be a foul. So it takes
a cue, a run of words that echoes the name, or a perfect rhyme that is all of a short clue.
"""

import itertools
import re
from functools import lru_cache

from celebrities.referee.lexicon import Lexicon
from celebrities.referee.names import Name
from celebrities.referee.text import Clue
from celebrities.referee.typos import edits, same_word, sound

_LAST_SYLLABLE = re.compile(r"[AEIOU]\w(?:-[^AEIOU]\w?)*$")
_SPELT_ENDING = re.compile(r"[aeiouy]+[^aeiouy]*e?s?$")
_OPENING = re.compile(r"^[^aeiouyAEU\d]*")
_SHORT_CLUE = 2
_WORDS_AFTER_CUE = 6


def rhyme(name: Name, clue: Clue) -> str | None:
    lexicon, cues = name.lexicon, name.lexicon.grammar.rhymes
    words = [word for word in clue.words if word not in lexicon.language.fillers and len(word) > 1]
    if cue := cues.cue.search(clue.line):
        for word in clue.line[cue.end() :].split()[:_WORDS_AFTER_CUE]:
            if word in words and not name.is_described_by(word):
                for part in name.parts:
                    if _loose(word, part, lexicon) or same_word(part, word, lexicon):
                        return word
        for word in words:
            if any(_perfect(word, part, lexicon) for part in name.parts):
                return word
    if cue := cues.plain_cue.search(clue.line):
        return cue[0]
    if len(words) <= _SHORT_CLUE and len(clue.words) <= _SHORT_CLUE + 2:
        for word in words:
            if any(_is_bare_rhyme(word, part, name) for part in name.parts) and not name.is_described_by(
                word
            ):
                return word
    found = _jingle(name, words) or _echo(name, clue) or _said_aloud(name, clue)
    return None if not found or all(name.is_described_by(word) for word in found.split()) else found


def _is_bare_rhyme(word: str, part: str, name: Name) -> bool:
    """Nobody hears a rhyme in a word of quite another length, least of all for a first name."""
    lexicon = name.lexicon
    if not _perfect(word, part, lexicon) or abs(_syllables(word) - _syllables(part)) > (
        part == name.words[-1]
    ):
        return False
    # Where rhymes are worked out from the spelling, a great many words have one, so it must be rich.
    if not lexicon.grammar.rhymes.sounds:
        return True
    said, meant = lexicon.language.sounds(word), lexicon.language.sounds(part)
    rich = max(3, len(lexicon.rhymes_of(part)[0]) + 1 if lexicon.rhymes_of(part) else 0)
    return _OPENING.sub("", said) == _OPENING.sub("", meant) or said[-rich:] == meant[-rich:]


def _syllables(word: str) -> int:
    return len(re.findall("[aeiou]+y?|y", re.sub("e[sd]?$", "", word))) or 1


def _jingle(name: Name, words: list[str]) -> str | None:
    """A short clue that is mostly rhymes, or that opens and closes as the name does: "fat flat hat"."""
    lexicon = name.lexicon
    if not name.parts or not 1 < len(words) <= _WORDS_AFTER_CUE:
        return None
    rhyming = {word for word in words if any(_perfect(word, part, lexicon) for part in name.parts)}
    first, last = name.parts[0], name.parts[-1]
    frames = (
        first != last
        and len(words) <= 3
        and _perfect(words[0], first, lexicon)
        and _loose(words[-1], last, lexicon)
    )
    return " ".join(words) if frames or len(rhyming) >= max(2, len(words) / 2) else None


def _echo(name: Name, clue: Clue) -> str | None:
    """Two words in a row for two of the name's: "fill plates" for Bill Gates."""
    lexicon = name.lexicon
    words = [word for word in clue.words if word not in lexicon.language.small_words]
    second_best = _loose if len(words) <= len(name.parts) + 1 else _perfect
    for first, second in itertools.pairwise(name.parts):
        for one, other in itertools.pairwise(words):
            if (_perfect(one, first, lexicon) and second_best(other, second, lexicon)) or (
                _perfect(other, second, lexicon) and second_best(one, first, lexicon)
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


def _perfect(word: str, part: str, lexicon: Lexicon) -> bool:
    """The same sounds from the main stress on. A word that no dictionary has goes by its spelling."""
    if word == part:
        return False
    word_rhymes, part_rhymes = lexicon.rhymes_of(word), lexicon.rhymes_of(part)
    if word_rhymes and part_rhymes:
        return any(sounds in part_rhymes for sounds in word_rhymes)
    rest = _OPENING.sub("", part)
    return len(rest) > 1 and (_OPENING.sub("", word) == rest or (len(part) > 5 and word.endswith(part[-5:])))


def _loose(word: str, part: str, lexicon: Lexicon) -> bool:
    return _perfect(word, part, lexicon) or not _endings(word, lexicon).isdisjoint(_endings(part, lexicon))


@lru_cache(maxsize=256)
def _endings(word: str, lexicon: Lexicon) -> frozenset[str]:
    """The last syllable from its vowel on, as said and as spelt."""
    matches = [_SPELT_ENDING.search(word[-8:]), *map(_LAST_SYLLABLE.search, lexicon.rhymes_of(word))]
    return frozenset(match[0] for match in matches if match)
