"""The form that a round asks for: one word, or pictures alone."""

import re
import unicodedata

from celebrities.cards import fold
from celebrities.referee import tables
from celebrities.referee.text import FLAG, UNSPACED_SCRIPT, Clue, is_letter, word_set

_LETTER_PICTURES = "🔠🔡🔤"
_PREFIXES = word_set("anti co ex mid multi neo non post pre pro re semi un vice")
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
    if UNSPACED_SCRIPT.search(typed):
        return (
            typed if len(typed) > _LONGEST_UNSPACED_WORD or len(UNSPACED_SCRIPT.findall(typed)) > 2 else None
        )
    return None if _is_one_word(clue.words, typed) else typed


def _is_one_word(pieces: tuple[str, ...], typed: str) -> bool:
    word = "".join(pieces)
    if len(word) > _LONGEST_WORD and not tables.is_known(word):
        return False
    if len(pieces) > 1:
        hyphenated = "-".join(pieces)
        if hyphenated in tables.hyphenated_words() or hyphenated in tables.library_words():
            return True
        is_code = sum(len(piece) > 2 and piece.isalpha() for piece in pieces) == 0 or typed.count(
            "&"
        ) == 1 == len(pieces[0])
        has_prefix = len(pieces) == 2 and (
            pieces[0] in _PREFIXES or min(map(len, pieces)) == 1 or pieces[1].isdigit()
        )
        return is_code or has_prefix or word in tables.dictionary()
    if (
        word in tables.dictionary()
        or word in tables.library_words()
        or word.removesuffix("s") in tables.library_words()
    ):
        return True
    humps = [fold(hump) for hump in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", typed)]
    if len(humps) > 1 and all(map(_is_piece, humps)):
        return False
    return word in tables.rhymes() or not _splits(re.sub(r"\d", "", word))


def _is_piece(piece: str) -> bool:
    if len(piece) < 3:
        return piece in _SHORT_WORDS
    if len(piece) == 3:
        return piece in tables.common_words()
    return piece in tables.common_words() or piece in tables.proper_nouns() or piece in tables.library_words()


def _splits(word: str) -> bool:
    """Whether it is two or more words, long enough on average not to be there by chance."""
    fewest = {0: 0}
    for end in range(1, len(word) + 1):
        counts = [count + 1 for start, count in fewest.items() if _is_piece(word[start:end])]
        if counts:
            fewest[end] = min(counts)
    count = fewest.get(len(word), 0)
    return count > 1 and len(word) >= 3 * count - (count > 3) * count // 2 and not _has_affix(word)


def _has_affix(word: str) -> bool:
    stems = [word.removeprefix(prefix) for prefix in _PREFIXES] + [
        word.removesuffix(suffix) for suffix in ("less", "like", "able", "ness", "ship", "hood", "wise")
    ]
    return any(stem != word and stem in tables.dictionary() for stem in stems)
