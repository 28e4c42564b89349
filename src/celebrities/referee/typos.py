"""Is this the same name badly typed, or somebody else's?

One similarity score over a whole name can't tell: Bill Bates is closer to Bill Gates than Michelle Phiffer
is to Michelle Pfeiffer. So each word is judged alone, and a word that is real in its own right gets less
room than one that can only be a slip. A first name gets the least, since relatives share the rest.
"""

import re
from collections.abc import Iterator

from celebrities.referee.lexicon import Lexicon
from celebrities.referee.text import squeezed

Words = tuple[str, ...]
_LONGEST_NAME = 12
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


def outline(word: str) -> str:
    """Without the choices that spelling leaves open in any language: Gandhi and Ghandi, Erik and Eric."""
    plain = re.sub(
        "(?<![cs])h", "", squeezed(word).replace("ph", "f").replace("sch", "sh").replace("ch", "sh")
    )
    return squeezed(re.sub("(?:ie|ey)$", "i", plain).translate(_WRITTEN_ALIKE))


def same_words(name: Words, typed: Words, lexicon: Lexicon, *, is_famous: bool = False) -> bool:
    """A famous surname is enough to tell that "Ray Orbison" is Roy."""
    if "".join(name) == "".join(typed):
        return True
    if len(name) == len(typed):
        return _all_same(name, typed, lexicon, is_famous)
    if abs(len(name) - len(typed)) > 1 or len(name) > _LONGEST_NAME:
        return False
    # A space too many or too few: "Di Caprio", "davinchi".
    if len(name) > len(typed):
        return any(_all_same(joined, typed, lexicon, is_famous) for joined in _joinings(name, typed))
    return any(_all_same(name, joined, lexicon, is_famous) for joined in _joinings(typed, name))


def _all_same(name: Words, typed: Words, lexicon: Lexicon, is_famous: bool) -> bool:
    if not all(same_word(word, other, lexicon) for word, other in zip(name[1:], typed[1:], strict=True)):
        return False
    # In "Aunt Julia" the first name comes second.
    later = [pair for pair in zip(name[1:], typed[1:], strict=True) if lexicon.given_names.issuperset(pair)]
    if not is_famous and any(
        is_other_gender(*pair, lexicon) or _is_another_first_name(*pair, lexicon) for pair in later
    ):
        return False
    first, said = name[0], typed[0]
    if len(name) == 1:
        return same_word(first, said, lexicon) and not _is_another_word(first, said, lexicon)
    if is_other_gender(first, said, lexicon):
        return False
    if (
        is_famous
        and name[1:] == typed[1:]
        and len(first) > 2
        and first[0] == said[0]
        and edits(first, said) == 1
        and not (len(said) > len(first) and said in lexicon.given_names)
    ):
        return True
    if (
        name[1:] != typed[1:]
        and said in lexicon.pet_names.get(first, ())
        and not _are_said_alike(first, said, lexicon)
    ):
        return False
    return same_word(first, said, lexicon) and (is_famous or not _is_another_first_name(first, said, lexicon))


def _joinings(longer: Words, shorter: Words) -> Iterator[Words]:
    for place, word in enumerate(shorter):
        first, second = longer[place : place + 2]
        # A dropped initial or numeral must not pass for a typo.
        if edits(first + second, word) < min(edits(first, word), edits(second, word), 3):
            yield (*longer[:place], first + second, *longer[place + 2 :])


def same_word(word: str, typed: str, lexicon: Lexicon) -> bool:
    """Whether `typed` would be taken for `word` if the rest of the name were right."""
    if word == typed:
        return True
    if not (word + typed).isalpha():
        return False
    slips = slips_between(word, typed)
    if slips == 0:
        return len(word) > 1
    if slips > max(2, len(word) / 2):
        return False
    if _are_said_alike(word, typed, lexicon):
        return True
    if min(len(word), len(typed)) < 3:
        return False
    sounds = edits(sound(word), sound(typed))
    # A long name has many spellings, some of which the lists of names have too.
    if lexicon.is_known(typed) and (len(word) < 9 or lexicon.in_dictionary(typed)):
        return _is_mix_up(word, typed, slips, sounds, lexicon)
    if word[0] != typed[0] and sound(word)[:1] != sound(typed)[:1]:
        return slips <= 1
    if len(word) < 9 and len(squeezed(typed)) > len(word) + 1:
        return False
    sounds_close = sounds <= (len(word) > 7) + (len(word) > 11)
    if sounds > 1 and len(word) < 8:
        return slips <= 1
    return slips <= (len(word) + 1) // 4 + (sounds_close and len(word) > 4)


def is_close(word: str, typed: str) -> bool:
    """Whether `typed` might be an attempt at `word`, though it could as well be something else."""
    if not (word + typed).isalpha():
        return word == typed
    slips, length = slips_between(word, typed), max(len(word), len(typed))
    if slips <= max(length > 2, length // 3):
        return True
    heard, said = sound(word), sound(typed)
    return heard[:1] == said[:1] and (slips <= length / 2 or (len(heard) > 2 and edits(heard, said) <= 1))


def _are_said_alike(word: str, typed: str, lexicon: Lexicon) -> bool:
    if len(word) > 2 and outline(word) == outline(typed):
        return True
    if lexicon.grammar.rhymes.sounds:
        return lexicon.language.sounds(word) == lexicon.language.sounds(typed)
    return sound(word) == sound(typed) and not set(lexicon.rhymes_of(word)).isdisjoint(
        lexicon.rhymes_of(typed)
    )


def _is_mix_up(word: str, typed: str, slips: int, sounds: int, lexicon: Lexicon) -> bool:
    """For two real words or names: Farrell for Ferrell, but not Hunt for Hurt or Steve for Stephen."""
    length = max(len(word), len(typed))
    is_name = typed in lexicon.proper_nouns or typed in lexicon.given_names
    if sounds == 0:
        return slips <= 1 + (min(len(word), len(typed)) > 6) and (
            length > 4 or (len(word) > 3 and not is_name)
        )
    if slips > 1 + (len(word) > 8 and sounds == 1) or word[0] != typed[0]:
        return False
    if typed in lexicon.pet_names.get(word, ()):
        return False
    is_swap = length > 5 and sorted(word) == sorted(typed)
    is_plural = typed == word + "s" or word == typed + "s"
    return (
        length >= 7
        or is_swap
        or is_plural
        or (not is_name and len(word) > (4 if lexicon.in_dictionary(typed) else 5))
    )


def _is_another_word(word: str, typed: str, lexicon: Lexicon) -> bool:
    """With nothing else to go on, a real word means itself: Pluto is not a slip for Plato."""
    if word == typed:
        return False
    if is_other_gender(word, typed, lexicon) or (lexicon.is_common(word) and lexicon.is_common(typed)):
        return True
    if word in lexicon.given_names and _is_another_first_name(word, typed, lexicon):
        return True
    if typed in lexicon.proper_nouns:
        return outline(word) != outline(typed)
    return lexicon.is_known(typed) and not _are_said_alike(word, typed, lexicon)


def _is_another_first_name(word: str, typed: str, lexicon: Lexicon) -> bool:
    """Jan is not Jon, nor Grandpa Grandma, but Steven is Stephen."""
    if word == typed:
        return False
    if _are_said_alike(word, typed, lexicon):
        return (
            word[0] != typed[0]
            and "h" in (word[0], typed[0])
            and lexicon.is_known(word)
            and lexicon.is_known(typed)
        )
    if sorted(word) == sorted(typed):
        return typed in lexicon.given_names and (word in lexicon.given_names or word[-1] != typed[-1])
    if typed in lexicon.given_names:
        return len(word) < 6 or slips_between(word, typed) > 1 or word[-1] != typed[-1]
    is_name = word in lexicon.given_names or word in lexicon.proper_nouns
    return not is_name and lexicon.in_dictionary(word) and lexicon.in_dictionary(typed)


def is_other_gender(word: str, typed: str, lexicon: Lexicon) -> bool:
    """Paula is not Paul."""
    shorter, longer = sorted((word, typed), key=len)
    if len(word) == len(typed):
        return word[:-1] == typed[:-1] and {word[-1], typed[-1]} == {"a", "o"}
    return longer.startswith(shorter) and longer[len(shorter) :] in lexicon.grammar.endings.feminine
