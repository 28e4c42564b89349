"""Is this the same name badly typed, or somebody else's?

One similarity score over a whole name can't tell: Bill Bates is closer to Bill Gates than Michelle Phiffer
is to Michelle Pfeiffer. So each word is judged alone, and a word that is real in its own right gets less
room than one that can only be a slip.
"""

import re
from collections.abc import Iterator

from celebrities.referee import tables
from celebrities.referee.text import squeezed

Words = tuple[str, ...]
_LONGEST_NAME = 12


def edits(one: str, other: str) -> int:
    """Swapping two neighbouring letters is one edit."""
    from rapidfuzz.distance import OSA

    return OSA.distance(one, other)


def sound(word: str) -> str:
    from jellyfish import metaphone

    return squeezed(re.sub("^[AEIOU]", "A", metaphone(word)).removesuffix("Y"))


@tables.table
def _libraries() -> int:
    """So that warming up imports them too."""
    return edits(sound("warm"), "up")


def same_words(name: Words, typed: Words) -> bool:
    if "".join(name) == "".join(typed):
        return True
    if len(name) == len(typed):
        return all(map(same_word, name, typed))
    if abs(len(name) - len(typed)) > 1 or len(name) > _LONGEST_NAME:
        return False
    # A space too many or too few: "Di Caprio", "davinchi".
    longer, shorter = (name, typed) if len(name) > len(typed) else (typed, name)
    return any(
        all(map(same_word, joined, shorter)) and _keeps_both(pair, shorter[place])
        for place, pair, joined in _joinings(longer)
    )


def _joinings(words: Words) -> Iterator[tuple[int, Words, Words]]:
    for place in range(len(words) - 1):
        pair = words[place : place + 2]
        yield place, pair, (*words[:place], "".join(pair), *words[place + 2 :])


def _keeps_both(pair: Words, word: str) -> bool:
    """A dropped initial or numeral must not pass for a typo."""
    return edits("".join(pair), word) < min(edits(pair[0], word), edits(pair[1], word), 3)


def same_word(word: str, typed: str) -> bool:
    if word == typed:
        return True
    if not (word + typed).isalpha():
        return False
    slips = min(edits(word, typed), edits(squeezed(word), squeezed(typed)))
    if slips == 0:
        return len(word) > 1
    if slips > max(2, len(word) / 2):
        return False
    sounds = edits(sound(word), sound(typed))
    if sounds == 0 and set(tables.rhymes_of(word)) & set(tables.rhymes_of(typed)):
        return True
    if min(len(word), len(typed)) < 3:
        return False
    if tables.is_known(typed):
        return _is_mix_up(word, typed, slips, sounds)
    starts_alike = word[0] == typed[0] or sound(word)[:1] == sound(typed)[:1]
    return slips <= ((len(word) + 1) // 4 + (sounds <= 1 and len(word) > 5) if starts_alike else 1)


def _is_mix_up(word: str, typed: str, slips: int, sounds: int) -> bool:
    """For two real words or names: Farrell for Ferrell, but not Hunt for Hurt or Steve for Stephen."""
    length = max(len(word), len(typed))
    is_name = typed in tables.proper_nouns() or typed in tables.pet_names()
    if sounds == 0:
        return slips <= (length - 1) // 2 and (length > 4 or not is_name)
    if (
        slips > 1 + (len(word) > 8 and sounds == 1)
        or word[0] != typed[0]
        or typed in tables.pet_names().get(word, ())
    ):
        return False
    is_swap = length > 5 and sorted(word) == sorted(typed)
    is_plural = typed == word + "s" or word == typed + "s"
    return length >= 7 or is_swap or is_plural or (len(word) > 3 and not is_name)
