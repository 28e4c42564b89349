"""The form that a round asks for: one word, or pictures alone."""

import re
import unicodedata

from celebrities.cards import fold
from celebrities.referee import tables
from celebrities.referee.text import FLAG, UNSPACED_SCRIPT, Clue, is_letter, word_set

_LETTER_PICTURES = "🔠🔡🔤"
_PREFIXES = word_set("anti co ex mid multi neo non post pre pro re semi un vice")
_SUFFIXES = word_set("less like able ness ship hood wise")
_SHORT_WORDS = word_set("a i am an as at be by do go he in is it me mr my no of on or to tv uk up us we")
_LONGEST_WORD = 30
_LONGEST_UNSPACED_WORD = 8


def writing(clue: Clue) -> str | None:
    """Letters or digits, plain or drawn as emoji. A real flag is a picture, though it is made of letters."""
    for flag in FLAG.findall(clue.typed):
        if flag not in tables.flags():
            return str(flag)
    for token in clue.text.split():
        if any(map(is_letter, token)):
            return token
    return next((sign for sign in clue.typed if sign in _LETTER_PICTURES or _is_boxed_word(sign)), None)


def _is_boxed_word(sign: str) -> bool:
    return sign > "\u3000" and unicodedata.normalize("NFKC", sign).isalpha()


def several_words(clue: Clue) -> str | None:
    words = [token for token in clue.text.split() if any(map(is_letter, token))]
    return " ".join(words) if len(words) > 1 else None


def run_together(clue: Clue) -> str | None:
    """Several words passed off as one: "top-hat", "TopHat", "tophat"."""
    typed = clue.text.strip()
    if runs := UNSPACED_SCRIPT.findall(typed):
        is_one = len(typed) <= _LONGEST_UNSPACED_WORD and len(runs) <= 2
    elif len(clue.words) > 1:
        is_one = _belong_together(clue.words)
    else:
        is_one = _is_one_word(clue.line, typed)
    return None if is_one else typed


def _belong_together(pieces: tuple[str, ...]) -> bool:
    """As in "hip-hop", "ex-wife", "U.S.A." and "R&B"."""
    hyphenated = "-".join(pieces)
    return (
        hyphenated in tables.hyphenated_words()
        or "".join(pieces) in tables.dictionary()
        or (len(pieces) == 2 and (pieces[0] in _PREFIXES or len(pieces[0]) == 1 or pieces[1].isdigit()))
        or all(len(piece) == 1 or piece.isdigit() or piece == "and" for piece in pieces)
        or (len(pieces) == 2 and hyphenated in tables.library_words())
    )


def _is_one_word(word: str, typed: str) -> bool:
    forms = (word, word.removesuffix("s"))
    if any(form in tables.dictionary() or form in tables.library_words() for form in forms):
        return True
    humps = [fold(hump) for hump in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", typed)]
    if len(word) > _LONGEST_WORD or (len(humps) > 1 and all(map(_is_word, humps))):
        return False
    if word in tables.library_phrases():
        return False
    is_listed = bool(tables.rhymes_of(word)) or word in tables.library_one_words()
    return is_listed or _has_affix(word) or not _splits(re.sub(r"\d", "", word))


def _is_word(piece: str) -> bool:
    if len(piece) < 3:
        return piece in _SHORT_WORDS
    is_name = len(piece) > 3 and (piece in tables.proper_nouns() or piece in tables.library_words())
    return is_name or piece in tables.common_words()


def _splits(word: str) -> bool:
    """Almost any name can be cut into obscure little words, so with three or more they must be plain ones."""
    if any(_is_word(word[:cut]) and _is_word(word[cut:]) for cut in range(3, len(word) - 2)):
        return True
    fewest = {0: 0}
    for end in range(1, len(word) + 1):
        counts = [count + 1 for start, count in fewest.items() if _is_plain_word(word[start:end])]
        if counts:
            fewest[end] = min(counts)
    count = fewest.get(len(word), 0)
    return count > 1 and len(word) > 2 * count + 2


def _is_plain_word(piece: str) -> bool:
    return piece in tables.everyday_words() if len(piece) == 3 else _is_word(piece)


def _has_affix(word: str) -> bool:
    stems = [*map(word.removeprefix, _PREFIXES), *map(word.removesuffix, _SUFFIXES)]
    return any(stem != word and stem in tables.dictionary() for stem in stems)
