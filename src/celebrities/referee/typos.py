"""Is this the same name badly typed, or somebody else's?

One similarity score over a whole name can't tell: Bill Bates is closer to Bill Gates than Michelle Phiffer
is to Michelle Pfeiffer. So each word is judged alone. Its slips have a cost, and it has an allowance, which
is smaller the likelier the typed word is to be meant as it stands.
"""

import re
from collections.abc import Iterator
from math import prod

from celebrities.referee.lexicon import Lexicon
from celebrities.referee.slips import cost_of
from celebrities.referee.text import squeezed

Words = tuple[str, ...]

PER_LETTER, GROWTH, MOST_FOR_LENGTH = 0.14, 1.28, 3
# What multiplies the allowance, by what was typed.
A_NAME = 0.57
AN_ORDINARY_WORD = 0.9
ANOTHER_FIRST_NAME = 0.6
A_LONGER_OR_SHORTER_FIRST_NAME = 0.45
A_FEMININE_ENDING = 0.6
THE_SAME_CONSONANTS = 1.3
THE_SAME_SOUND = 1.4
# And by the rest of the card.
A_SINGLE_WORD = 0.45
A_COMMON_SURNAME = 0.75
FAMOUS = 1.3
A_RARE_WORD_RIGHT = 1.35

MOST_BETWEEN_FIRST_NAMES = 0.7
MOST_BETWEEN_ORDINARY_WORDS = 0.55

_LONGEST_NAME = 12
_LONGEST_WORD = 30
_WRITTEN_ALIKE = str.maketrans("yzcq", "iskk")


def edits(one: str, other: str) -> int:
    """Swapping two neighbouring letters is one edit."""
    from rapidfuzz.distance import OSA

    return OSA.distance(one, other)


def slips_between(word: str, typed: str) -> int:
    """A doubled letter is not counted."""
    return min(edits(word, typed), edits(squeezed(word), squeezed(typed)))


def sound(word: str) -> str:
    """The consonants that are heard."""
    from jellyfish import metaphone

    return squeezed(re.sub("^[AEIOU]", "A", metaphone(word)).rstrip("WY"))


def _outline(word: str) -> str:
    """Without the choices that spelling leaves open in any language: Gandhi and Ghandi, Erik and Eric."""
    plain = re.sub(
        "(?<![cs])h", "", squeezed(word).replace("ph", "f").replace("sch", "sh").replace("ch", "sh")
    )
    return squeezed(re.sub("(?:ie|ey)$", "i", plain).translate(_WRITTEN_ALIKE))


def same_words(name: Words, typed: Words, lexicon: Lexicon, room: float = 1) -> bool:
    """`room` multiplies every word's allowance."""
    if "".join(name) == "".join(typed):
        return True
    if len(name) == len(typed):
        return _all_same(name, typed, lexicon, room)
    if abs(len(name) - len(typed)) > 1 or len(name) > _LONGEST_NAME:
        return False
    # A space too many or too few: "Di Caprio", "davinchi".
    if len(name) > len(typed):
        return any(_all_same(joined, typed, lexicon, room) for joined in _joinings(name, typed))
    return any(_all_same(name, joined, lexicon, room) for joined in _joinings(typed, name))


def _all_same(name: Words, typed: Words, lexicon: Lexicon, room: float) -> bool:
    pairs = list(zip(name, typed, strict=True))
    if len(name) == 1:
        # With nothing else to go on, an ordinary word means itself: beer is not a slip for bear.
        return not _are_ordinary(*pairs[0], lexicon) and same_word(*pairs[0], lexicon, room * A_SINGLE_WORD)
    if any(word == said and _is_rare(word, lexicon) for word, said in pairs):
        room *= A_RARE_WORD_RIGHT
    return all(
        same_word(word, said, lexicon, room * (A_COMMON_SURNAME if place and word in lexicon.surnames else 1))
        for place, (word, said) in enumerate(pairs)
    )


def _joinings(longer: Words, shorter: Words) -> Iterator[Words]:
    for place, word in enumerate(shorter):
        first, second = longer[place : place + 2]
        # A dropped initial or numeral must not pass for a typo.
        if slips_between(first + second, word) < min(slips_between(first, word), slips_between(second, word)):
            yield (*longer[:place], first + second, *longer[place + 2 :])


def same_word(word: str, typed: str, lexicon: Lexicon, room: float = 1) -> bool:
    """Whether `typed` would be taken for `word` if the rest of the name were right."""
    if word == typed or typed in lexicon.said_alike.get(word, ()):
        return True
    lengths = len(word), len(typed)
    if not (word + typed).isalpha() or min(lengths) < 2 or max(lengths) > _LONGEST_WORD:
        return False
    if lexicon.titles.issuperset((word, typed)) or edits(word, typed) > 1 + max(lengths) * 2 / 3:
        return False
    if are_woman_and_man(word, typed, lexicon):
        return False
    for_length: float = min(PER_LETTER * len(word) ** GROWTH, MOST_FOR_LENGTH)
    is_alike = are_said_alike(word, typed, lexicon)
    allowance = for_length * room * prod(_factors(word, typed, lexicon, is_alike))
    # However long they are, Rolando is not Orlando, and an exercise is no exorcist.
    if lexicon.is_first_name(word) and lexicon.is_first_name(typed):
        allowance = min(allowance, MOST_BETWEEN_FIRST_NAMES * room)
    elif _are_ordinary(word, typed, lexicon) and not is_alike:
        allowance = min(allowance, MOST_BETWEEN_ORDINARY_WORDS)
    return cost_of(word, typed, lexicon.language, up_to=allowance) <= allowance


def _factors(word: str, typed: str, lexicon: Lexicon, is_alike: bool) -> Iterator[float]:
    is_first_name = lexicon.is_first_name(typed)
    if is_first_name or any(
        typed in names for names in (lexicon.surnames, lexicon.proper_nouns, lexicon.library_words)
    ):
        yield A_NAME
    elif lexicon.in_dictionary(typed):
        yield AN_ORDINARY_WORD
    if is_first_name and lexicon.is_first_name(word):
        yield ANOTHER_FIRST_NAME
    if is_first_name and not is_alike and (word.startswith(typed) or typed.startswith(word)):
        yield A_LONGER_OR_SHORTER_FIRST_NAME
    if has_feminine_ending(word, typed, lexicon):
        yield A_FEMININE_ENDING
    if sound(word) == sound(typed):
        yield THE_SAME_CONSONANTS
    if is_alike:
        yield THE_SAME_SOUND


def _is_rare(word: str, lexicon: Lexicon) -> bool:
    """Few other people have it, so "Orbison" all but settles who is meant."""
    is_widespread = word in lexicon.surnames or word in lexicon.titles or lexicon.is_common(word)
    return len(word) > 3 and not is_widespread and not lexicon.is_first_name(word)


def _are_ordinary(word: str, typed: str, lexicon: Lexicon) -> bool:
    return word != typed and lexicon.is_ordinary(word) and lexicon.is_common(typed)


def is_close(word: str, typed: str) -> bool:
    """Whether `typed` might be an attempt at `word`, though it could as well be something else."""
    if not (word + typed).isalpha():
        return word == typed
    slips, length = slips_between(word, typed), max(len(word), len(typed))
    if slips <= max(length > 2, length // 3):
        return True
    heard, said = sound(word), sound(typed)
    return heard[:1] == said[:1] and (slips <= length / 2 or (len(heard) > 2 and edits(heard, said) <= 1))


def are_said_alike(word: str, typed: str, lexicon: Lexicon) -> bool:
    if (len(word) > 2 and _outline(word) == _outline(typed)) or typed in lexicon.said_alike.get(word, ()):
        return True
    if lexicon.grammar.rhymes.sounds:
        return lexicon.language.sounds(word) == lexicon.language.sounds(typed)
    return sound(word) == sound(typed) and not set(lexicon.rhymes_of(word)).isdisjoint(
        lexicon.rhymes_of(typed)
    )


def has_feminine_ending(word: str, typed: str, lexicon: Lexicon) -> bool:
    """Whether one is the other with such an ending, as Paula is Paul."""
    shorter, longer = sorted((word, typed), key=len)
    if len(word) == len(typed):
        return word[:-1] == typed[:-1] and {word[-1], typed[-1]} == {"a", "o"}
    return longer.startswith(shorter) and longer[len(shorter) :] in lexicon.grammar.endings.feminine


def are_woman_and_man(one: str, other: str, lexicon: Lexicon) -> bool:
    return {lexicon.first_names.entry(one), lexicon.first_names.entry(other)} == {"f", "m"}
