"""The form that a round asks for: one word, or pictures alone."""

import re
import unicodedata

from celebrities.cards import fold
from celebrities.referee.lexicon import Lexicon, flags
from celebrities.referee.text import FLAG, UNSPACED_SCRIPT, Clue, is_letter

_LETTER_PICTURES = "🔠🔡🔤"
_LONGEST_WORD = 30
_LONGEST_UNSPACED_WORD = 8


def writing(clue: Clue) -> str | None:
    """Letters or digits, plain or drawn as emoji. A real flag is a picture, though it is made of letters."""
    for flag in FLAG.findall(clue.typed):
        if flag not in flags():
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


def run_together(clue: Clue, lexicon: Lexicon) -> str | None:
    """Several words passed off as one: "top-hat", "TopHat", "tophat"."""
    typed = clue.text.strip()
    if runs := UNSPACED_SCRIPT.findall(typed):
        is_one = len(typed) <= _LONGEST_UNSPACED_WORD and len(runs) <= 2
    else:
        # An elided article, as in "l'eau", doesn't make a second word.
        elided = lexicon.language.without_elisions(typed) != typed and len(clue.words) == 2
        pieces = clue.words[elided:]
        is_one = (
            _belong_together(pieces, lexicon)
            if len(pieces) > 1
            else _is_one_word("".join(pieces), typed, lexicon)
        )
    return None if is_one else typed


def _belong_together(pieces: tuple[str, ...], lexicon: Lexicon) -> bool:
    """As in "hip-hop", "ex-wife", "U.S.A." and "R&B"."""
    hyphenated, compounds = "-".join(pieces), lexicon.grammar.compounds
    if len(pieces) == 2:
        first, second = pieces
        if compounds.made_freely or first in compounds.prefixes or len(first) == 1 or second.isdigit():
            return True
    is_short = len(pieces) == 2 or compounds.made_freely or pieces[1] in lexicon.language.small_words
    return (
        any(form in lexicon.hyphenated_words for form in lexicon.singulars(hyphenated))
        or lexicon.in_dictionary("".join(pieces))
        or all(len(piece) == 1 or piece.isdigit() or piece == "and" for piece in pieces)
        or (is_short and len(pieces) <= 3 and hyphenated in lexicon.library_words)
    )


def _is_one_word(word: str, typed: str, lexicon: Lexicon) -> bool:
    if lexicon.in_dictionary(word) or word in lexicon.library_one_words:
        return True
    if any(form in lexicon.library_words for form in lexicon.singulars(word)):
        return True
    humps = [fold(hump) for hump in re.split(r"(?<=[^\W\dA-Z])(?=[A-Z])", typed)]
    if len(word) > _LONGEST_WORD or (
        len(humps) > 1
        and all(_is_word(hump, lexicon) or (len(hump) > 3 and lexicon.in_dictionary(hump)) for hump in humps)
    ):
        return False
    if word in lexicon.library_phrases:
        return False
    if lexicon.grammar.compounds.made_freely or lexicon.is_known(word) or _has_affix(word, lexicon):
        return True
    return not _splits(re.sub(r"\d", "", word), lexicon)


def _is_word(piece: str, lexicon: Lexicon) -> bool:
    if len(piece) < 3:
        return piece in lexicon.grammar.compounds.short_words
    is_name = len(piece) > 3 and (piece in lexicon.proper_nouns or piece in lexicon.library_words)
    return is_name or piece in lexicon.common_words


def _splits(word: str, lexicon: Lexicon) -> bool:
    """Almost any name can be cut into obscure little words, so with three or more they must be plain ones."""
    if any(
        _is_word(word[:cut], lexicon) and _is_word(word[cut:], lexicon) for cut in range(3, len(word) - 2)
    ):
        return True
    fewest = {0: 0}
    for end in range(1, len(word) + 1):
        counts = [count + 1 for start, count in fewest.items() if _is_plain_word(word[start:end], lexicon)]
        if counts:
            fewest[end] = min(counts)
    count = fewest.get(len(word), 0)
    return count > 1 and len(word) > 2 * count + 2


def _is_plain_word(piece: str, lexicon: Lexicon) -> bool:
    return piece in lexicon.everyday_words if len(piece) == 3 else _is_word(piece, lexicon)


def _has_affix(word: str, lexicon: Lexicon) -> bool:
    """As in "unfunny", or in a form of a verb that the word lists lack."""
    compounds, endings = lexicon.grammar.compounds, lexicon.grammar.endings
    roots = [*map(word.removeprefix, compounds.prefixes), *map(word.removesuffix, compounds.suffixes)]
    stem = lexicon.language.stem(word)
    roots += [stem + ending for ending in endings.inflected]
    return any(root != word and lexicon.in_dictionary(root) for root in roots)
