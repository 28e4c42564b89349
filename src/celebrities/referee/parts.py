"""A part of the name in a clue: plain, inflected, spaced out or disguised.

Matching is by whole words. Looking for "ali" inside "Italian" would refuse many fair clues.
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from celebrities.cards import fold, name_key
from celebrities.referee import tables
from celebrities.referee.names import NUMERALS, Name
from celebrities.referee.text import UNSPACED_SCRIPT, Clue, is_short_syllable, squeezed
from celebrities.referee.typos import edits, same_word

Check = Callable[[Name, Clue], str | None]
"""Gives the offending part of the clue."""

_WORD_ENDINGS = ("ed", "ing", "er", "ers", "est", "y", "ish", "en", "ly", "ness", "dom", "ful", "less")
_NAME_ENDINGS = ("ian", "ians", "ean", "esque", "ism", "ist", "ists", "ite", "ites", "ic", "mania")
_IRREGULAR = {"man": "men", "woman": "women", "mouse": "mice", "wolf": "wolves", "child": "children"}
_HERO = re.compile("(.{3,}?)(?:woman|man|girl|boy)")
_HUMPED = re.compile("([A-Z][a-z]{3,})([A-Z][a-z]{2,})")
# Cyrillic and Greek letters that look like Latin ones.
_LOOK_ALIKES = str.maketrans("аесорхуіѕкмнтвαορνικτ", "aecopxyiskmhtbaopvikt")
_STAND_INS = {"0": "o", "1": "il", "3": "e", "4": "a", "5": "s", "6": "g", "7": "t", "8": "b", "9": "g"} | {
    "@": "a",
    "$": "s",
    "!": "il",
    "|": "il",
    "€": "e",
    "£": "l",
    "+": "t",
    "(": "c",
    "*": "a-z",
    "#": "a-z",
}


def part_of_name(name: Name, clue: Clue) -> str | None:
    if not name.words:
        return name.written.strip() if name.written.strip() in clue.typed else None
    return (
        next((word for word in clue.words for part in name.parts if _comes_from(word, part)), None)
        or _half_of_part(name, clue)
        or _spaced_out(name, clue)
        or _disguised(name, clue)
        or _characters(name, clue)
    )


def misspelt_part(name: Name, clue: Clue) -> str | None:
    """Backwards, stretched or a letter out. Real words are let be."""
    for word in clue.words:
        if len(word) > 3 and not tables.is_known(word):
            for part in name.parts:
                if word[::-1] == part or squeezed(word) == squeezed(part):
                    return word
                if len(part) > 4 and word[0] == part[0] and edits(word, part) <= 2 and same_word(part, word):
                    return word
    return None


@lru_cache(maxsize=4096)
def inflections(part: str) -> frozenset[str]:
    bases = {part}
    if len(part) > 4 and part.endswith("s") and not part.endswith("ss"):
        bases.add(part[:-1])
    forms = bases | {part + ("es" if part.endswith(("s", "x", "z", "ch", "sh")) else "s")}
    forms.add(_IRREGULAR.get(part, part))
    if part in NUMERALS and int(NUMERALS[part]) > 5:
        forms |= {form for form, number in NUMERALS.items() if number == NUMERALS[part] and len(form) > 2}
    for base in bases:
        if base in tables.common_words() and base not in tables.pet_names():
            forms.update(_with_endings(base, _WORD_ENDINGS))
        elif base in tables.everyday_words():
            forms.update(_with_endings(base, ("ed", "ing")))
        if len(base) > 3:
            forms.update(_with_endings(base, _NAME_ENDINGS))
        if len(base) > 5 and base.endswith("a"):
            forms |= {base + "n", base + "ns"}
    return frozenset(forms)


def _with_endings(base: str, endings: tuple[str, ...]) -> Iterator[str]:
    for ending in endings:
        if ending[0] not in "aeiy":
            yield base + ending
        elif is_short_syllable(base):
            yield base + base[-1] + ending
        else:
            yield base.removesuffix("e") + ending


def _comes_from(word: str, part: str) -> bool:
    if word in inflections(part):
        return True
    if len(part) < 4 or part not in word:
        return False
    if not tables.is_known(word):
        return len(part) > 5 or word.startswith(part) or word.endswith(part)
    # "Obamacare" and "blacksmith", but not "Hollywood" or "Johnson".
    rest = word.removeprefix(part) if word.startswith(part) else word.removesuffix(part)
    is_compound = len(rest) > 3 and rest != word and rest in tables.everyday_words()
    return is_compound and not (word in tables.proper_nouns() and part in tables.common_words())


def _half_of_part(name: Name, clue: Clue) -> str | None:
    """The "bat" of Batman and the "sponge" of SpongeBob. Armstrong's "strong" alone or with "arm"."""
    plain = {fold(hump) for word in _HUMPED.findall(name.written) for hump in word}
    if len(name.parts) == 1 and (hero := _HERO.fullmatch(name.parts[0])):
        plain.add(hero[1])
    for word in clue.words:
        if word in plain or word.removesuffix("s") in plain:
            return word
        for part in name.parts if len(word) > 3 else ():
            rest = part.removeprefix(word) if part.startswith(word) else part.removesuffix(word)
            if 2 < len(rest) < len(part) and (rest in clue.words or _are_halves(clue, word, rest)):
                return word
    return None


def _are_halves(clue: Clue, word: str, rest: str) -> bool:
    return len(clue.words) == 1 and word in tables.common_words() and rest in tables.everyday_words()


def _spaced_out(name: Name, clue: Clue) -> str | None:
    targets = {*name.parts, "".join(name.words), "".join(name.parts)}
    for start, first in enumerate(clue.words):
        joined, end = first, start + 1
        while any(target.startswith(joined) for target in targets):
            pieces = clue.words[start:end]
            if joined in targets and (len(joined) > 3 or len(pieces) in (1, len(joined))):
                return " ".join(pieces)
            if end == len(clue.words):
                break
            joined, end = joined + clue.words[end], end + 1
    return None


def _disguised(name: Name, clue: Clue) -> str | None:
    targets = (*name.parts, "".join(name.words))
    for typed in clue.text.split():
        token = typed.strip(".,;:?\"'“”)").rstrip("!").lower()
        if (token.isascii() and token.isalpha()) or not any(map(str.isalpha, token)):
            continue
        letters = [
            f"[{_STAND_INS[sign]}]" if sign in _STAND_INS else fold(sign)
            for sign in token.translate(_LOOK_ALIKES)
        ]
        shown = sum(letter not in ("", "[a-z]") for letter in letters)
        pattern = "".join(letters)
        if shown > 1 and any(len(t) > 2 and re.fullmatch(pattern, t + s) for t in targets for s in ("", "s")):
            return typed
    return None


def _characters(name: Name, clue: Clue) -> str | None:
    """Where words have no spaces between them: two characters of the name in a row, or one on its own."""
    key = name_key(name.written)
    for run in UNSPACED_SCRIPT.findall(clue.text):
        for start in range(max(len(run) - 1, 1)):
            if name_key(piece := run[start : start + 2]) in key:
                return str(piece)
    return None
