"""Is this the same name badly typed, or somebody else's?

One similarity score over a whole name can't tell: Bill Bates is closer to Bill Gates than Michelle Phiffer
is to Michelle Pfeiffer. So each word is judged alone, and a word that is real in its own right gets less
room than one that can only be a slip.
"""

from collections.abc import Iterator

from celebrities.referee import tables
from celebrities.referee.text import squeezed

Words = tuple[str, ...]
_LONGEST_NAME = 12


def edits(one: str, other: str) -> int:
    """Swapping two neighbouring letters is one edit."""
    from rapidfuzz.distance import OSA

    return OSA.distance(one, other)


def _sound(word: str) -> str:
    from jellyfish import metaphone

    return squeezed(metaphone(word))


@tables.table
def _libraries() -> int:
    return edits(_sound("warm"), "up")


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
    if not (word + typed).isalpha() or min(len(word), len(typed)) < 2:
        return False
    slips = min(edits(word, typed), edits(squeezed(word), squeezed(typed)))
    length = max(len(word), len(typed))
    if slips == 0:
        return True
    if slips > length / 2:
        return False
    sounds = edits(_sound(word), _sound(typed))
    rhymes = tables.rhymes()
    if sounds == 0 and set(rhymes.get(word, ())) & set(rhymes.get(typed, ())):
        return True
    if not tables.is_known(typed):
        return slips <= (length + 1) // 4 + (sounds <= 1 and length >= 5)
    if typed in tables.pet_names().get(word, ()) and sounds:
        return False
    if sounds == 0:
        return slips <= (length - 1) // 2 and (length > 4 or typed not in tables.proper_nouns())
    if slips == 1 and word[0] == typed[0]:
        return typed == word + "s" or word == typed + "s" or length >= 7 or typed not in tables.proper_nouns()
    return False
