"""A part of the name in a clue: plain, inflected, spaced out or disguised.

Matching is by whole words. Looking for "ali" inside "Italian" would refuse many fair clues.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from celebrities.cards import fold, name_key
from celebrities.languages.grammar import Endings
from celebrities.referee.lexicon import Lexicon
from celebrities.referee.names import Name
from celebrities.referee.text import UNSPACED_SCRIPT, Clue, squeezed
from celebrities.referee.typos import edits, same_word

Check = Callable[[Name, Clue], str | None]
"""Gives the offending part of the clue."""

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
        next((word for word in clue.words if word in name.parts), None)
        or next((word for word in clue.words for part in name.parts if _comes_from(word, part, name)), None)
        or _half_of_part(name, clue)
        or _spaced_out(name, clue)
        or _disguised(name, clue)
        or _characters(name, clue)
    )


def misspelt_part(name: Name, clue: Clue) -> str | None:
    """Backwards, stretched or a letter out. Real words are let be."""
    lexicon = name.lexicon
    for word in clue.words:
        if len(word) > 3 and not lexicon.is_known(word):
            for part in name.parts:
                if word[::-1] == part or squeezed(word) == squeezed(part):
                    return word
                is_near = len(part) > 4 and word[0] == part[0] and edits(word, part) <= 1 + (len(part) > 6)
                if is_near and same_word(part, word, lexicon):
                    return word
    return None


@lru_cache(maxsize=4096)
def inflections(part: str, lexicon: Lexicon) -> frozenset[str]:
    endings = lexicon.grammar.endings
    bases = {part}
    if len(part) > 4 and part.endswith("s") and not part.endswith("ss"):
        bases.add(part[:-1])
        bases.update(
            base for base in lexicon.singulars(part) if len(base) > 3 and base in lexicon.everyday_words
        )
    forms = bases | {part + ending for ending in endings.plural if len(ending) == 1 and ending not in "aeiou"}
    if part.endswith(("s", "x", "z", "ch", "sh")) or (len(part) > 3 and lexicon.is_common(part)):
        forms |= {part + ending for ending in endings.plural}
    if len(part) > 2 and int(number := lexicon.numerals.get(part, "0")) > 5:
        forms |= {form for form, other in lexicon.numerals.items() if other == number and len(form) > 2}
    for base in bases:
        if base in lexicon.common_words and base not in lexicon.pet_names:
            forms.update(_with_endings(base, endings.derived, endings, endings.shortest_root))
        elif base in lexicon.everyday_words:
            forms.update(
                _with_endings(base, endings.derived & endings.inflected, endings, endings.shortest_root)
            )
        if len(base) > 3:
            forms.update(_with_endings(base, endings.of_names, endings, 3))
    return frozenset(forms)


def _with_endings(base: str, added: Iterable[str], endings: Endings, shortest_root: int) -> Iterator[str]:
    root = (
        base + base[-1]
        if endings.doubling and endings.doubling.fullmatch(base)
        else endings.dropped.sub("", base)
    )
    for ending in added if len(root) >= shortest_root else ():
        if ending[0] not in "aeiouy":
            yield base + ending
        else:
            yield root + (ending[1:] if len(root) > 5 and root[-1] == ending[0] else ending)


def _comes_from(word: str, part: str, name: Name) -> bool:
    lexicon, language = name.lexicon, name.lexicon.language
    if word in inflections(part, lexicon):
        # In French "mes" is not the plural of "me", and Mr Parker is no kind of park.
        is_own_word = word in language.fillers or (
            word in lexicon.proper_nouns
            and part in lexicon.everyday_words
            and word not in lexicon.common_words
        )
        return word == part or not is_own_word
    if lexicon.is_common(part) and part not in lexicon.given_names and language.irregular.get(word) == part:
        return True
    if word[:3] == part[:3] and _shares_root(word, part, name):
        return True
    if len(part) < 4 or part not in word:
        return False
    is_known = lexicon.is_known(word)
    if not is_known and len(part) > 5:
        return True
    return _is_compound(word, part, lexicon) or (not is_known and _is_tacked_on(word, part, lexicon))


def _shares_root(word: str, part: str, name: Name) -> bool:
    """As "swimmer" does with "swimming", "boulangerie" with "boulanger", and "rojo" with "Roja"."""
    lexicon, endings = name.lexicon, name.lexicon.grammar.endings
    stem, root = lexicon.language.stem(part), endings.dropped.sub("", part)
    if len(root) > 6 and word.startswith(root) and word not in lexicon.proper_nouns:
        return True
    if name.card.category == "Action":
        return lexicon.language.stem(word) == stem or word in _with_endings(
            stem, endings.derived | endings.inflected, endings, 3
        )
    is_adjective = part != name.parts[0] and part in lexicon.everyday_words and word in lexicon.everyday_words
    if not (is_adjective or (name.is_ordinary_word and len(stem) >= endings.shortest_root)):
        return False
    return lexicon.language.stem(word) == stem and (
        name.is_ordinary_word or word.removeprefix(root) in endings.inflected
    )


def _is_tacked_on(word: str, part: str, lexicon: Lexicon) -> bool:
    """A made-up word that starts or ends with the part. An ordinary word may do so by chance."""
    return part in (word[: len(part)], word[-len(part) :]) and not lexicon.in_dictionary(
        lexicon.language.stem(word)
    )


def _is_compound(word: str, part: str, lexicon: Lexicon) -> bool:
    """As "Obamacare" and "blacksmith" are, but not "Hollywood" or "Johnson"."""
    if (word in lexicon.proper_nouns and part in lexicon.common_words) or (
        part in lexicon.given_names and word in lexicon.library_words and part not in lexicon.everyday_words
    ):
        return False
    joints, stem = lexicon.grammar.compounds.joints | {""}, lexicon.language.stem
    if word.startswith(part):
        rests = {word.removeprefix(part).removeprefix(joint) for joint in joints}
    elif word.endswith(part) and stem(word).endswith(
        stem(part)
    ):  # "Thinking" is "think", with no king in it.
        rests = {word.removesuffix(part).removesuffix(joint) for joint in joints}
    else:
        return False
    return any(len(rest) > 3 and _is_half(rest, lexicon) for rest in rests)


def _is_half(word: str, lexicon: Lexicon) -> bool:
    return lexicon.is_known(word) if lexicon.grammar.compounds.made_freely else word in lexicon.everyday_words


def _half_of_part(name: Name, clue: Clue) -> str | None:
    """The "bat" of Batman and the "sponge" of SpongeBob. Armstrong's "strong" alone or with "arm"."""
    lexicon = name.lexicon
    plain = {fold(hump) for word in _HUMPED.findall(name.forms[0]) for hump in word}
    if len(name.parts) == 1 and 2 < len(hero := lexicon.grammar.names.hero.sub("", name.parts[0])) < len(
        name.parts[0]
    ):
        plain |= {hero, hero.removesuffix("s")}
    for word in clue.words:
        if not plain.isdisjoint(lexicon.singulars(word)):
            return word
        for part in name.parts if len(word) > 3 and word not in lexicon.language.fillers else ():
            rest = part.removeprefix(word) if part.startswith(word) else part.removesuffix(word)
            if 2 < len(rest) < len(part) and (rest in clue.words or _are_halves(name, clue, word, rest)):
                return word
    return None


def _are_halves(name: Name, clue: Clue, word: str, rest: str) -> bool:
    """Within a longer clue, only the halves of an ordinary word count: the "tooth" of "toothbrush"."""
    lexicon = name.lexicon
    is_made_freely = lexicon.grammar.compounds.made_freely
    is_compound = name.is_ordinary_word or (is_made_freely and name.card.category == "Fictional")
    if len(clue.words) > 1 and not (is_compound and len(rest) > 3):
        return False
    return word in lexicon.common_words and (
        _is_half(rest, lexicon) or (is_made_freely and is_compound and len(rest) > 4)
    )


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
