"""Is this guess right?"""

import re
from collections.abc import Iterator
from typing import Literal

from celebrities.cards import name_key
from celebrities.referee import tables
from celebrities.referee.names import (
    HONORIFICS,
    PARTICLES,
    SMALL_WORDS,
    SUFFIXES,
    TITLES,
    Name,
    bearers,
    owners,
    read_name,
    spoken,
)
from celebrities.referee.text import MAX_LENGTH, UNSPACED_SCRIPT, squeezed
from celebrities.referee.typos import Words, edits, same_word, same_words
from celebrities.rulesets import RuleSet, preset

Verdict = Literal["right", "nearly", "wrong"]
_LEAD_IN = re.compile(r"^\W*(?:(?:is it|is that|it['’]?s|it is|maybe|i think|how about|oh|um+)\b\W+)+", re.I)


def rule_set(rules: str | RuleSet) -> RuleSet:
    return rules if isinstance(rules, RuleSet) else preset(str(rules))


def is_correct(
    name: str, guess: str, *, rules: str | RuleSet = "celebrities", language: str | None = None
) -> bool:
    """Whether the guess wins the card. Raises RulesError for an unknown rule set."""
    return judge_guess(name, guess, rules=rules, language=language) == "right"


def judge_guess(
    name: str, guess: str, *, rules: str | RuleSet = "celebrities", language: str | None = None
) -> Verdict:
    """A part of the name that is not enough under these rules is "nearly".

    Another library person is never right. Raises RulesError for an unknown rule set.
    """
    book = rule_set(rules)
    short_will_do = book.answer == "common"
    card, guess = read_name(name, language or book.deck.language, book.deck.packs), guess[:MAX_LENGTH]
    if guess.strip() and name_key(guess) == name_key(card.written):
        return "right"
    if UNSPACED_SCRIPT.search(card.written) and UNSPACED_SCRIPT.search(guess):
        # Folded to Latin letters, different Chinese characters would be one.
        return "nearly" if name_key(guess) in name_key(card.written) else "wrong"
    typed = spoken(_LEAD_IN.sub("", guess))
    if not typed:
        return "wrong"
    forms = [spoken(form) for form in dict.fromkeys((card.written, card.card.name, *card.card.aliases))]
    if _matches(card, typed, [*forms, *(form for full in forms for form in _trimmed(card, full))]):
        return "right"
    if _matches(card, typed, list(_short_forms(card))):
        return "right" if short_will_do else "nearly"
    return "nearly" if any(_is_part(card, form, typed) for form in forms) else "wrong"


def _matches(name: Name, typed: Words, forms: list[Words]) -> bool:
    readings = [typed]
    if len(typed) > 1 and typed[0] in TITLES and not any(form[:1] and form[0] in TITLES for form in forms):
        readings.append(typed[1:])
    for reading in readings:
        for form in forms:
            if form and (same_words(form, reading) or (len(form) == 2 and form == reading[::-1])):
                slips = (
                    0 if form == reading[::-1] else edits(squeezed("".join(form)), squeezed("".join(reading)))
                )
                if not _is_somebody_else(name, "".join(typed), slips):
                    return True
    return False


def _is_somebody_else(name: Name, typed: str, slips: int) -> bool:
    """Whether another library name fits the typing at least as well as this card's does."""
    rivals = [typed] if typed in owners() else []
    if slips and not rivals:
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        close = process.extract(typed, _keys(), scorer=OSA.distance, score_cutoff=slips)
        rivals = [key for key, _, _ in close]
    # 孔子 is matched to no library entry, yet "Kongzi", which the library has, is its own spelling.
    own = "".join(spoken(name.written))
    return any(card != name.card for key in rivals if key != own for card in owners()[key])


@tables.table
def _keys() -> tuple[str, ...]:
    return tuple(owners())


def _trimmed(name: Name, form: Words) -> Iterator[Words]:
    """Still the full name: without "Sir", "Jr." or a middle initial, unless that makes it two people's."""
    untitled = tuple(word for word in form if word not in HONORIFICS | SUFFIXES)
    bare = tuple(
        w for place, w in enumerate(untitled) if len(w) > 1 or place in (0, len(untitled) - 1) or w.isdigit()
    )
    for shorter in (untitled, bare):
        if shorter != form and len(shorter) > 1 and not _is_shared(name, shorter):
            yield shorter


def _is_shared(name: Name, words: Words) -> bool:
    others = (card for card in bearers().get(words[-1], ()) if card != name.card)
    return any(set(words) <= set(spoken(card.name)) for card in others)


def _short_forms(name: Name) -> Iterator[Words]:
    """What the person is commonly known by. With no library entry to say, a surname that stands out."""
    shorts = [spoken(short) for short in name.card.short_names]
    words = tuple(word for word in spoken(name.card.name) if word not in SUFFIXES)
    if len(words) > 1:
        surname = words[-1]
        if words[-2] not in SMALL_WORDS and _stands_out(surname) and not _is_shared(name, (surname,)):
            shorts.append((surname,))
            shorts += [words[start:] for start in range(1, len(words) - 1) if words[start] in PARTICLES]
        if (surname,) in shorts:
            shorts += [(pet, surname) for pet in tables.pet_names().get(words[0], ())]
            shorts += [(words[0], surname)] if len(words) > 2 else []
    yield from shorts


def _stands_out(surname: str) -> bool:
    widespread = (tables.shared_surnames(), tables.everyday_words(), tables.pet_names())
    return len(surname) > 2 and surname.isalpha() and not any(surname in words for words in widespread)


def _is_part(name: Name, form: Words, typed: Words) -> bool:
    """Some of the name's words, or all of them with a pet name for the first."""
    if len(typed) > len(form) or all(word in SMALL_WORDS | PARTICLES or len(word) < 2 for word in typed):
        return False
    if len(typed) > 1 and any(card != name.card for card in owners().get("".join(typed), ())):
        return False
    if len(typed) > 1 and typed[0] in tables.pet_names().get(form[0], ()):
        typed = typed[1:]
    remaining = iter(form)
    return len(typed) < len(form) and all(any(same_word(word, each) for word in remaining) for each in typed)
